// Panes, sidebars, dialogs and pop-out windows.
import { EditorView } from "@codemirror/view";
import { Modal } from "obsidian";
import { fence, LONG_PROSE, type Probes, SIDE_VIEW } from "./tools";
import { delayOf, frames, until } from "./waiting";

export const WINDOWS: Probes = {
  async canvasIsActiveFile(tools) {
    await tools.open("Prose");
    const canvas = await tools.openCanvas(fence());
    await tools.block();
    return tools.app.workspace.getActiveFile() === canvas;
  },

  async lineMovesCursor(tools) {
    const { file, view, editor } = await tools.open(LONG_PROSE);
    await view.leaf.openFile(file, { active: true, eState: { line: 600 } });
    await frames();
    return editor.getCursor().line === 600;
  },

  async scrollStateScrolls(tools) {
    const { file, view, editor } = await tools.open(LONG_PROSE);
    await view.leaf.openFile(file, { active: true, eState: { scroll: 600 } });
    await frames();
    return editor.getScrollInfo().top > window.innerHeight;
  },

  async modalCloseMs({ app }) {
    const modal = new Modal(app);
    modal.open();
    await frames();
    return delayOf(
      "the dialog to close",
      () => modal.close(),
      () => !modal.containerEl.isConnected,
    );
  },

  async sidebarHidesEditor(tools) {
    const { workspace } = tools.app;
    await tools.open("Prose");
    if (!workspace.activeEditor) throw new Error("no editor was active to begin with");
    await workspace.ensureSideLeaf(SIDE_VIEW, "right", { active: true, reveal: true });
    await frames();
    return !workspace.activeEditor;
  },

  async foreignEditor(tools) {
    const { view } = await tools.open("Prose");
    return EditorView.findFromDOM(view.containerEl)?.state.doc.toString() !== "Prose";
  },

  async popoutResizeStalls(tools) {
    const { contentEl } = await tools.show(await tools.create("Prose"), "preview", "window");
    const el = contentEl.createDiv({ text: "One line" });
    const popOut = el.win as typeof window;
    if (popOut === window) throw new Error("no window opened");
    const heights = { main: 0, own: 0 };
    const observers = [
      new ResizeObserver(() => (heights.main = el.offsetHeight)),
      new popOut.ResizeObserver(() => (heights.own = el.offsetHeight)),
    ];
    for (const observer of observers) observer.observe(el);
    const first = await until("the window's own observer", () => heights.own);
    el.createDiv({ text: "Another" });
    await until("the window's own observer", () => heights.own > first);
    await frames(10, popOut);
    const keepsUp = heights.main === heights.own;
    await frames();
    for (const observer of observers) observer.disconnect();
    if (heights.main !== heights.own) return true;
    return keepsUp ? false : { value: false, but: "it reports only when the main window draws" };
  },
};
