// Drives the host from Node. It knows nothing of the test runner, so a benchmark or a script can use it.
import type { Browser, BrowserContext, Page } from "playwright-core";
import { launchBrowser } from "../../scripts/browser.mjs";
import { startPreview } from "../../scripts/preview.mjs";
import type { Controls } from "./controls";
import type { HostOptions } from "./options";
import type { Mode } from "./workspace/markdown-view";

export interface VaultOptions extends HostOptions {
  viewport?: { width: number; height: number };
  touch?: boolean;
  reducedMotion?: boolean;
  /** CommonJS source to run in place of the built `main.js`. */
  plugin?: string;
}

type Action = {
  [K in keyof Controls]: Controls[K] extends (...args: never[]) => unknown ? K : never;
}[keyof Controls];

/** One vault in a browser context of its own. */
export class OpenVault {
  readonly #problems: string[] = [];
  #options?: Awaited<ReturnType<Page["addInitScript"]>>;

  constructor(
    readonly page: Page,
    readonly context: BrowserContext,
    readonly url: string,
  ) {
    context.on("weberror", (event) =>
      this.#problems.push(`Page error: ${event.error().stack || event.error().message}`),
    );
    context.on("request", (request) => {
      if (/^(?:http|ws)/.test(request.url()) && !request.url().startsWith(url))
        this.#problems.push(`A request left the server: ${request.url()}`);
    });
    context.on("console", (message) => {
      if (message.text().startsWith("Host failure: ")) this.#problems.push(message.text());
    });
  }

  /** Starts afresh: nothing is left of any vault that the page held before. */
  async start({
    plugin,
    notes,
    switches,
    settings,
    theme,
    viewport,
    reducedMotion,
  }: VaultOptions): Promise<void> {
    const { context, page } = this;
    await page.setViewportSize(viewport ?? { width: 1280, height: 1000 });
    await page.emulateMedia({ reducedMotion: reducedMotion ? "reduce" : "no-preference", media: null });
    if (plugin !== undefined) {
      const body = `export default function (require, module, exports) {${plugin}\n}`;
      await context.route("**/plugin/module.js", (route) =>
        route.fulfill({ body, contentType: "text/javascript" }),
      );
    }
    const options: HostOptions = { notes, switches, settings, theme };
    await this.#options?.dispose();
    this.#options = await page.addInitScript(
      `window.hostOptions = JSON.parse(${JSON.stringify(JSON.stringify(options))});`,
    );
    await page.goto(this.url);
    await this.#ready();
  }

  /** Erases the vault, and keeps the page for another `start`: a new one costs more than most tests. */
  async clear(): Promise<void> {
    const { context, page } = this;
    for (const other of context.pages()) if (other !== page) await other.close();
    await context.unrouteAll();
    await page.mouse.move(0, 0);
    await page.goto(`${this.url}blank.html`);
    await page.evaluate(async () => {
      localStorage.clear();
      await new Promise((resolve) => (indexedDB.deleteDatabase("vault").onsuccess = resolve));
    });
  }

  /** Calls one of the functions on `window.host`. */
  host<K extends Action>(
    action: K,
    ...args: Parameters<Controls[K]>
  ): Promise<Awaited<ReturnType<Controls[K]>>> {
    const call = ([name, values]: [Action, unknown[]]) =>
      Reflect.apply(Reflect.get(window.host, name), null, values);
    return this.page.evaluate(call, [action, args] as [Action, unknown[]]);
  }

  open(path: string, mode: Mode = "source"): Promise<void> {
    return this.host("open", path, mode);
  }

  async popOut(path: string, mode: Mode = "source"): Promise<Page> {
    const [popup] = await Promise.all([this.page.waitForEvent("popup"), this.host("popOut", path, mode)]);
    return popup;
  }

  /** Starts a command, and says whether it applied. An id with no colon is the plugin's. */
  command(id: string): Promise<boolean> {
    return this.page.evaluate((name) => {
      const { commands, plugins } = window.app;
      return commands.executeCommandById(name.includes(":") ? name : `${plugins.manifest.id}:${name}`);
    }, id);
  }

  /** The note as it stands, saved or not. */
  text(path: string): Promise<string> {
    return this.host("text", path);
  }

  /** The file's exact text, once every editor has saved. */
  async disk(path: string): Promise<string> {
    await this.host("saveAll");
    return this.host("disk", path);
  }

  /** Focuses the active editor and places its cursor. Lines count from 0. */
  setCursor(line: number | "end", ch = 0): Promise<void> {
    return this.page.evaluate(
      ({ line, ch }) => {
        const editor = window.app.workspace.recentNote?.editor;
        if (!editor) throw new Error("No note is being edited.");
        editor.focus();
        editor.setCursor(line === "end" ? editor.lineCount() : line, ch);
      },
      { line, ch },
    );
  }

  /** The text of every notice shown since the page loaded. */
  notices(): Promise<string[]> {
    return this.page.evaluate(() => window.host.notices);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.#ready();
  }

  /** Returns, and forgets, the page errors, host failures and outside requests so far. */
  async takeProblems(): Promise<string[]> {
    // A round trip lets the events that are on their way arrive.
    if (!this.page.isClosed()) await this.page.evaluate(() => undefined);
    return this.#problems.splice(0);
  }

  close(): Promise<void> {
    return this.context.close();
  }

  async #ready(): Promise<void> {
    const error = await this.page.evaluate(async () => {
      while (!("app" in window || document.querySelector(".host-error")))
        await new Promise((resolve) => window.setTimeout(resolve, 5));
      return document.querySelector(".host-error")?.textContent;
    });
    if (error) throw new Error([error, ...(await this.takeProblems())].join("\n"));
  }
}

/** Starts a server and a browser. `pluginFolder` holds the three release files, and is the checkout by default. */
export async function startHost({ pluginFolder, flags }: { pluginFolder?: string; flags?: string[] } = {}) {
  const browser: Browser = await launchBrowser(flags);
  const server = await startPreview({ pluginFolder });
  return {
    browser,
    /** Without `notes`, the vault is the demo vault. */
    async openVault(options: VaultOptions = {}): Promise<OpenVault> {
      const context = await browser.newContext({ hasTouch: options.touch, isMobile: options.touch });
      context.setDefaultTimeout(20_000);
      const vault = new OpenVault(await context.newPage(), context, server.url);
      await vault.start(options);
      return vault;
    },
    async close(): Promise<void> {
      await browser.close();
      await server.close();
    },
  };
}
