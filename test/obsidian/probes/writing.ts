// What becomes of a write, through the editor or to the disk.
import type { TFile } from "obsidian";
import { LONG_PROSE, ORIGIN, type Probes, type Tools } from "./tools";
import { delayOf, frames, happensWithin, until } from "./waiting";

const START = { line: 0, ch: 0 };

/** By way of `process`, since `read` may change the line endings. */
const onDisk = ({ app }: Tools, file: TFile) => app.vault.process(file, (text) => text);

export const WRITING: Probes = {
  async writeScrollsToCursor(tools) {
    const { editor } = await tools.open(LONG_PROSE);
    editor.focus();
    editor.setCursor({ line: editor.lastLine(), ch: 0 });
    await frames();
    editor.scrollTo(0, 0);
    await frames();
    if (editor.getScrollInfo().top > 0) throw new Error("the note would not scroll back");
    editor.transaction({ changes: [{ from: START, text: "New " }] });
    await frames();
    return editor.getScrollInfo().top > window.innerHeight;
  },

  async readingIgnoresEditor(tools) {
    const { file, view, editor } = await tools.open("Old", "preview");
    editor.replaceRange("New ", START);
    await frames();
    await view.save();
    return !(await onDisk(tools, file)).includes("New");
  },

  async livePreviewGuardsProperties(tools) {
    const { editor } = await tools.open("---\nxp: 1\ngold: 2\n---\nProse");
    editor.transaction({ changes: [{ from: { line: 1, ch: 0 }, to: { line: 2, ch: 0 }, text: "" }] });
    const hasLostLine = !editor.getValue().includes("xp");
    editor.transaction({ changes: [{ from: { line: 1, ch: 0 }, text: "hp: 3\n" }] });
    return !hasLostLine || !editor.getValue().includes("hp");
  },

  async typingRestartsSave(tools) {
    const { file, editor } = await tools.open("Prose");
    const { size } = file.stat;
    // For half as long again as an editor waits before it saves.
    for (let key = 0; key < 30 && file.stat.size === size; key++) {
      editor.replaceRange("a", START);
      await sleep(100);
    }
    if (file.stat.size !== size) return false;
    await until("the note to be saved", () => file.stat.size !== size);
    return true;
  },

  async conflictWinner(tools) {
    const { file, view, editor } = await tools.open("One\n\nTwo");
    editor.replaceRange("Typed ", START);
    await tools.app.vault.modify(file, "One\n\nTwo written");
    await happensWithin(500, () => editor.getValue().includes("written"));
    await view.save();
    const text = await onDisk(tools, file);
    if (text.includes("Typed")) return text.includes("written") ? "both, merged" : "editor";
    return text.includes("written") ? "disk" : "neither";
  },

  async saveKeepsLineEndings(tools) {
    const { file, view, editor } = await tools.open("One\r\nTwo\r\n");
    editor.replaceRange("New ", START);
    await view.save();
    const text = await onDisk(tools, file);
    if (!text.includes("New")) throw new Error("the note was not saved");
    return text.includes("\r\n");
  },

  readKeepsCrlf: async (tools) =>
    (await tools.app.vault.read(await tools.create("One\r\nTwo"))).includes("\r"),

  async paneSyncMs(tools) {
    const { file, editor } = await tools.open("Old");
    const other = await tools.show(file, "source", "split");
    const type = () => editor.replaceRange("New ", START);
    return delayOf("the second pane", type, () => other.editor.getValue().includes("New"));
  },

  async originIsUserEvent(tools) {
    const { editor } = await tools.open("Old");
    editor.transaction({ changes: [{ from: START, text: "New " }] }, ORIGIN);
    return tools.sawOrigin;
  },

  async metadataTrails(tools) {
    const { file, editor } = await tools.open("Prose");
    const { size } = file.stat;
    editor.replaceRange("# Heading\n\n", START);
    // The cache is asked until the save, which would tell it anyway.
    const isSaved = () => file.stat.size !== size;
    await happensWithin(500, () => isSaved() || tools.app.metadataCache.getFileCache(file)?.headings?.length);
    return isSaved() || !tools.app.metadataCache.getFileCache(file)?.headings?.length;
  },
};
