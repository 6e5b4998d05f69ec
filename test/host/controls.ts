import { dataPath } from "./api/plugin";
import type { App } from "./app";
import { probe, type WriteRoute } from "./probe";
import type { Reading } from "./render/reading";
import { setTheme } from "./shell/layout";
import { switches } from "./switches";
import type { TFile } from "./vault/files";
import { drawOnce } from "./workspace/file-views";
import { LooseEditor } from "./workspace/loose-editor";
import type { Mode } from "./workspace/markdown-view";

/** `window.host`: what a test can see and do that a plugin cannot. */
export function createControls(app: App) {
  const { vault, workspace, store } = app;
  let exported: Reading | undefined;

  const fileAt = (path: string): TFile => {
    const file = vault.getFileByPath(path);
    if (!file) throw new Error(`The vault has no "${path}".`);
    return file;
  };
  const openIn = (where: false | "tab" | "split" | "window") => async (path: string, mode?: Mode) => {
    const file = fileAt(path);
    await workspace.getLeaf(where).openFile(file, { state: { mode } });
  };
  const closeExport = () => {
    exported?.unload();
    document.querySelector("body > .print")?.detach();
  };

  return {
    app,
    switches,
    failures: probe.failures,
    notices: probe.notices,
    tooltips: probe.tooltips,
    reads: probe.reads,
    setTheme,

    open: openIn(false),
    openTab: openIn("tab"),
    split: openIn("split"),
    popOut: openIn("window"),
    /** Scrolls the active note to a line, or to a `#Heading`. Blocks far out of sight are not drawn. */
    reveal: (place: number | string) => workspace.recentNote?.reveal(place),

    /** The note as its user last saw it: an unsaved editor's text, or else the disk's. */
    text: (path: string) => workspace.unsavedViewOf(fileAt(path))?.getViewData() ?? vault.peek(fileAt(path)),
    /** The disk's text at this moment, without saving first. */
    disk: (path: string) => vault.peek(fileAt(path)),
    pluginData: (): unknown => JSON.parse(store.get(dataPath(app.plugins.manifest.id))?.text ?? "null"),

    async saveAll() {
      await Promise.all(workspace.markdownViews().map((view) => view.save()));
    },

    /** With no `route`, whichever kind of write comes first fails. */
    failNextWrite(path: string, route?: WriteRoute) {
      probe.doomedWrites.push({ path, route });
    },

    slowDisk(delayMs: number) {
      probe.diskDelayMs = delayMs;
    },

    /** Creates or replaces a file behind every editor's back. */
    sync(path: string, text: string) {
      vault.put(path, text, "sync");
    },

    remove: (path: string) => vault.delete(fileAt(path)),

    async createNotes(notes: Record<string, string>) {
      for (const [path, text] of Object.entries(notes)) vault.put(path, text, "sync");
      await store.flush();
    },

    /** Unloads every pane on a note, leaving a deferred leaf behind another tab. */
    async defer(path: string) {
      for (const { leaf } of workspace.viewsOf(fileAt(path))) {
        if (leaf.parent.front === leaf) {
          workspace.setActiveLeaf(leaf);
          workspace.setActiveLeaf(workspace.getLeaf("tab"));
        }
        await leaf.defer();
      }
    },

    /** Opens a canvas with one text card, in a new tab. */
    async openCanvasCard(text: string) {
      const path = await app.fileManager.getAvailablePathForAttachment("Untitled.canvas");
      const file = vault.put(path, JSON.stringify({ nodes: [{ type: "text", text }] }), "sync");
      await workspace.getLeaf("tab").openFile(file);
    },

    /** Starts editing a canvas's text card, or else one `#Heading` of a note, as its embed would. */
    editLoosely(path?: string, subpath?: string) {
      const parent = workspace.getMostRecentLeaf()?.view.containerEl.querySelector(".view-content");
      workspace.looseEditor = new LooseEditor(
        app,
        parent ?? document.body,
        path ? fileAt(path) : null,
        subpath,
      );
    },

    /** Draws a note into `.print`, where it stays until `closeExport`. Returns the HTML that would be printed. */
    async exportPdf(path: string) {
      closeExport();
      const el = document.body
        .createDiv("print theme-light")
        .createDiv("markdown-preview-view markdown-rendered");
      const pending: Promise<unknown>[] = [];
      exported = drawOnce(el, vault.peek(fileAt(path)), { app, kind: "export", path: () => path, pending });
      if (switches.exportWaits) await Promise.all(pending);
      return el.innerHTML;
    },
    closeExport,
  };
}

export type Controls = ReturnType<typeof createControls>;
