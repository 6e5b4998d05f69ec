// What a code block processor is told of where its block is.
import { type Block, fence, type Mode, PLAIN_NOTE, type Probes, type Tools } from "./tools";
import { frames } from "./waiting";

const QUOTE = `Before\n\n> [!tip] Title\n> One\n>\n${fence().replace(/^/gm, "> ")}\n>\n> Two\n\nAfter`;
const LIST = `Before\n\n- One\n- Two\n${fence().replace(/^/gm, "  ")}\n- Three\n\nAfter`;
/** The fence is on line 2 of its section, and line 10 of its note. */
const EMBEDDED = `One\n\nTwo\n\nThree\n\nFour\n\n## Part\n\n${fence()}\n`;

const infoOf = ({ context, el }: Block) => context.getSectionInfo(el);

async function plainInfo(tools: Tools) {
  await tools.open(PLAIN_NOTE);
  const info = infoOf(await tools.block());
  if (!info) throw new Error("there is no section info");
  return info;
}

async function extentIn(tools: Tools, note: string, mode: Mode) {
  await tools.open(note, mode);
  const info = infoOf(await tools.block());
  if (!info) return "null";
  return info.lineEnd - info.lineStart > 2 ? "container" : "fence";
}

async function embed(tools: Tools) {
  const inner = await tools.create(EMBEDDED);
  const { file } = await tools.open(`Before\n\n![[${inner.basename}#Part]]\n\nAfter`, "preview");
  return { inner, outer: file, block: await tools.block() };
}

export const SECTIONS: Probes = {
  async sectionInfo(tools) {
    const { editor } = await tools.open(PLAIN_NOTE);
    const before = infoOf(await tools.block())?.lineStart;
    if (before === undefined) return "null";
    editor.replaceRange("Above\n\n", { line: 0, ch: 0 });
    await frames();
    const after = infoOf(await tools.block())?.lineStart;
    if (after === undefined) return "null after an edit";
    return after === before + 2 ? "exact" : "stale";
  },

  sectionText: async (tools) => ((await plainInfo(tools)).text.includes("Before") ? "file" : "section"),
  rangeHasFenceLines: async (tools) => (await plainInfo(tools)).lineStart === 2,
  quoteRangeInEditor: (tools) => extentIn(tools, QUOTE, "source"),
  quoteRangeInReading: (tools) => extentIn(tools, QUOTE, "preview"),
  listRange: (tools) => extentIn(tools, LIST, "preview"),

  async embedInfo(tools) {
    const info = infoOf((await embed(tools)).block);
    if (!info) return "null";
    return info.lineStart < 10 ? "fragment" : "file";
  },

  async embedSourcePath(tools) {
    const { inner, outer, block } = await embed(tools);
    return { [inner.path]: "embedded", [outer.path]: "host" }[block.context.sourcePath] ?? "neither";
  },

  async canvasSourcePath(tools) {
    const { path } = await tools.openCanvas(fence());
    return { "": "empty", [path]: "canvas" }[(await tools.block()).context.sourcePath] ?? "neither";
  },
};
