// When blocks are drawn and dropped, and what a pointer does to them.
import { fence, LONG_PROSE, PLAIN_NOTE, type Probes } from "./tools";
import { delayOf, frames, happensWithin, until } from "./waiting";

export const DRAWING: Probes = {
  async drawsBeforeUnload(tools) {
    const { editor } = await tools.open(PLAIN_NOTE);
    const old = await tools.block();
    editor.replaceRange("new ", { line: 3, ch: 0 });
    const { drawnAt } = await tools.block("new block");
    return drawnAt < (old.unloadedAt ?? Infinity);
  },

  async drawsDetached(tools) {
    await tools.open(PLAIN_NOTE);
    return (await tools.block()).wasDetached;
  },

  async readingDropsSections(tools) {
    const { view } = await tools.open(`${PLAIN_NOTE}\n\n${LONG_PROSE}\n\n${fence("last")}`, "preview");
    const first = await tools.block();
    const scroller = view.containerEl.find(".markdown-reading-view .markdown-preview-view");
    await until("the end of the note", () => {
      scroller.scrollTop = scroller.scrollHeight;
      return tools.shown("last");
    });
    await frames(20);
    if (first.unloadedAt !== undefined) return true;
    return first.el.isConnected ? false : "taken out of the page, but not unloaded";
  },

  async readingRedrawMs(tools) {
    const { file } = await tools.open(PLAIN_NOTE, "preview");
    await tools.block();
    const change = () => tools.app.vault.process(file, (text) => text.replace("block", "changed"));
    return delayOf("the new block", change, () => tools.shown("changed"));
  },

  async clickMovesCursor(tools) {
    const { editor } = await tools.open(PLAIN_NOTE);
    editor.setCursor({ line: 0, ch: 0 });
    const { el } = await tools.block();
    // Otherwise the press selects text, and CodeMirror may follow that selection before any click has bubbled.
    el.addEventListener("mousedown", (event) => event.preventDefault());
    await tools.point("click", el.querySelector("p"));
    return [2, 3, 4].includes(editor.getCursor().line);
  },

  async appleFocus(tools) {
    await tools.open(PLAIN_NOTE, "preview");
    const button = (await tools.block()).el.querySelector("button");
    await tools.point("click", button);
    return document.activeElement !== button;
  },

  async labelsAreTooltips(tools) {
    await tools.open(PLAIN_NOTE, "preview");
    const { el } = await tools.block();
    const labelled = el.createEl("p", { text: "Labelled", attr: { "aria-label": "A label" } });
    // This is the call that throws for an SVG element.
    let wasAsked = false;
    labelled.isShown = () => (wasAsked = true);
    await tools.point("move", el.querySelector("p"));
    await tools.point("move", labelled);
    return happensWithin(1500, () => wasAsked || document.querySelector(".tooltip"));
  },
};
