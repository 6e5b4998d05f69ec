import type { PluginManifest } from "obsidian";
import { installDomHelpers } from "./api/dom";
import { dataPath } from "./api/plugin";
import { listenForHotkeys } from "./api/scope";
import { App } from "./app";
import { createControls } from "./controls";
import type { HostOptions } from "./options";
import { imitatePointer, imitateSwipe, stallForeignResizes } from "./shell/input";
import { restoreLayout, savedTheme, setTheme } from "./shell/layout";
import { drawShell } from "./shell/shell";
import { switches } from "./switches";
import { Store } from "./vault/store";

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

/** The text is put in the page, and not linked, so that a pop-out can copy it and be styled at once. */
async function addStyleSheets(...urls: string[]): Promise<void> {
  for (const text of await Promise.all(urls.map(download))) {
    document.head.createEl("style", { text, attr: { "data-sheet": "" } });
  }
}

function keepUnsavedText({ store, workspace }: App): void {
  window.addEventListener("pagehide", () => {
    const unsaved = new Map<string, string>();
    for (const { file, saver } of workspace.markdownViews()) {
      if (file && saver.isUnsaved) unsaved.set(file.path, saver.diskText(file));
    }
    store.rescue(unsaved);
  });
}

async function start(options: HostOptions): Promise<void> {
  installDomHelpers(window);
  listenForHotkeys(window);
  imitatePointer(window);
  stallForeignResizes();
  Object.assign(switches, options.switches);
  setTheme(options.theme ?? savedTheme());
  await addStyleSheets("/host.css", "/plugin/styles.css");

  const manifest = JSON.parse(await download("/plugin/manifest.json")) as PluginManifest;
  const files = {
    ...(options.notes ?? (JSON.parse(await download("/vault.json")) as Record<string, string>)),
  };
  if (options.settings !== undefined) files[dataPath(manifest.id)] = JSON.stringify(options.settings);
  const app = new App(await Store.open(files), manifest);
  keepUnsavedText(app);
  drawShell(app);
  imitateSwipe(app);
  await app.plugins.enablePlugin(manifest.id);
  await restoreLayout(app);
  window.host = createControls(app);
  window.app = app;
}

start(window.hostOptions ?? {}).catch((error) => {
  document.body.createEl("p", { cls: "host-error", text: `The preview could not start. ${String(error)}` });
  reportError(error);
});
