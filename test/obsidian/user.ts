// What a check can do in a vault. It is typed by Obsidian's own API, so that nothing of the test host's can slip in.
import assert from "node:assert/strict";
import type { App, MarkdownView, PaneType, Plugin } from "obsidian";
import type { Page } from "playwright-core";
import manifest from "../../manifest.json";
import { reload } from "./connect";
import { eventually } from "./waiting";

/** Obsidian does not document these two, but has no other way to reach a command or a plugin. */
type FullApp = App & {
  commands: { executeCommandById(id: string): boolean };
  plugins: { plugins: Record<string, Plugin | undefined> };
};

/** The type of the view that shows a game in a sidebar or a tab. */
const SIDEBAR = "varto-game";

export type Mode = "source" | "preview";

export class User {
  constructor(readonly page: Page) {}

  /** Runs a function in the main window. It can use nothing from around it but `given`. */
  async inApp<Result, Given = undefined>(
    run: (app: FullApp, given: Given) => Result | Promise<Result>,
    given?: Given,
  ): Promise<Result> {
    const app = await this.page.evaluateHandle("window.app");
    return app.evaluate(run as never, given);
  }

  /** Runs a function on the note that was last in front. */
  async inNote<Result, Given = undefined>(
    run: (view: MarkdownView, given: Given) => Result | Promise<Result>,
    given?: Given,
  ): Promise<Result> {
    const view = await this.page.evaluateHandle("window.app.workspace.getMostRecentLeaf().view");
    return view.evaluate(run as never, given);
  }

  /** Returns once the note's links and headings can be found. */
  async create(path: string, text: string): Promise<void> {
    await this.inApp(async ({ vault }, note) => void (await vault.create(note.path, note.text)), {
      path,
      text,
    });
    if (!path.endsWith(".md")) return;
    await eventually(`${path} to be indexed`, () =>
      this.inApp(({ vault, metadataCache }, name) => {
        const file = vault.getFileByPath(name);
        return Boolean(file && metadataCache.getFileCache(file));
      }, path),
    );
  }

  open(path: string, mode: Mode = "source", where: PaneType | false = false): Promise<void> {
    return this.inApp(
      async ({ vault, workspace }, { path, mode, where }) => {
        const file = vault.getFileByPath(path);
        if (!file) throw new Error(`The vault has no "${path}".`);
        await workspace.getLeaf(where).openFile(file, { active: true, state: { mode, source: false } });
      },
      { path, mode, where },
    );
  }

  async write(path: string, text: string, mode: Mode = "source"): Promise<void> {
    await this.create(path, text);
    await this.open(path, mode);
  }

  async popOut(path: string, mode: Mode): Promise<Page> {
    const [popOut] = await Promise.all([
      this.page.context().waitForEvent("page"),
      this.open(path, mode, "window"),
    ]);
    return popOut;
  }

  rename(from: string, to: string): Promise<void> {
    return this.inApp(
      async ({ vault }, { from, to }) => {
        const file = vault.getFileByPath(from);
        if (!file) throw new Error(`The vault has no "${from}".`);
        await vault.rename(file, to);
      },
      { from, to },
    );
  }

  /** The note as its editor has it, or else the disk. It saves nothing, since that would hide a lost write. */
  text(path: string): Promise<string> {
    return this.inApp(async ({ vault, workspace }, name) => {
      const views = workspace.getLeavesOfType("markdown").map(({ view }) => view as MarkdownView);
      const editing = views.find((view) => view.file?.path === name && view.getMode() === "source");
      const file = vault.getFileByPath(name);
      return editing?.editor.getValue() ?? (file ? vault.read(file) : "");
    }, path);
  }

  /** Does something, and waits until the note has changed. */
  async changing(path: string, act: () => Promise<unknown>): Promise<void> {
    const before = await this.text(path);
    await act();
    await eventually(`${path} to change`, async () => (await this.text(path)) !== before);
  }

  /** Focuses the note, with the cursor at the end of a line. Lines count from 0, and -1 is the last. */
  putCursor(line: number): Promise<void> {
    return this.inNote(({ editor }, wanted) => {
      const line = wanted < 0 ? editor.lastLine() : wanted;
      editor.focus();
      editor.setCursor({ line, ch: editor.getLine(line).length });
    }, line);
  }

  async command(id: string): Promise<void> {
    const applied = await this.inApp(({ commands }, name) => commands.executeCommandById(name), id);
    assert.ok(applied, `The command ${id} did not apply.`);
  }

  /** Lets the window draw, so that any scrolling settles. */
  frames(count = 10): Promise<void> {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise((resolve) => window.requestAnimationFrame(resolve));
    }, count);
  }

  /** Loads the vault and the plugin afresh, as "Reload app without saving" does, but saves first. */
  async reload(): Promise<void> {
    await this.inApp(async ({ workspace }) => {
      for (const { view } of workspace.getLeavesOfType("markdown"))
        await (view as Partial<MarkdownView>).save?.();
      workspace.requestSaveLayout();
      // The stand-in has saved its layout already.
      await workspace.requestSaveLayout.run?.();
    });
    await reload(this.page, manifest.id);
  }

  /** Leaves no dialog, notice, note or game on show. */
  async closeAll(): Promise<void> {
    const { page } = this;
    for (let tries = 0; tries < 5 && (await page.locator(".modal-container, .menu").count()) > 0; tries++)
      await page.keyboard.press("Escape");
    await this.inApp(
      ({ workspace }, types) => {
        for (const leaf of types.flatMap((type) => workspace.getLeavesOfType(type))) leaf.detach();
        for (const notice of document.querySelectorAll(".notice")) notice.remove();
      },
      ["markdown", "canvas", "image", SIDEBAR],
    );
  }
}
