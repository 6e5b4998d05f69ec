import { BOARD, clicks, inRounds, journal, median, print, withNote } from "./measure";

/** The least that a plugin can do: a button that rewrites one line of its fence. */
const ONE_LINE_PLUGIN = `module.exports.default = class extends require("obsidian").Plugin { onload() {
  this.registerMarkdownCodeBlockProcessor("varto", (source, el) => {
    el.createEl("button", { text: source, cls: "varto", attr: { "data-room": "B1" } }).onclick = (event) => {
      event.stopPropagation();
      this.app.workspace.activeEditor.editor.replaceRange(String(Math.random()), { line: 3, ch: 0 }, { line: 3, ch: source.length });
    };
  });
} };`;

export async function board() {
  for (const [size, bytes] of [
    ["100 KB", 100_000],
    ["1 MB", 1_000_000],
  ] as const) {
    const time = (mode, selectors, plugin?) =>
      withNote(
        journal(BOARD, bytes),
        async (vault) => median((await clicks(vault, selectors, 120)).slice(20)),
        mode,
        plugin,
      );
    const moves = ['[data-room="B1"]', '[data-room="A1"]'];
    const [editing = 0, reading = 0, least = 0] = await inRounds([
      () => time("source", moves),
      () => time("preview", moves),
      () => time("source", moves.slice(0, 1), ONE_LINE_PLUGIN),
    ]);
    print(
      `A click in a ${size} note: ${editing.toFixed(1)} ms, ${(editing / least).toFixed(1)} times one line's ${least.toFixed(1)} ms; Reading view ${reading.toFixed(1)} ms`,
    );
  }
}
