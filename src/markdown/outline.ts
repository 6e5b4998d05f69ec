import { rememberingLast } from "./remember";
import { type Block, BlockScanner, type Fence } from "./scanner";
import { type Line, linesFrom, splitLines } from "./text";

export interface Outline {
  lines: Line[];
  fences: Fence[];
  blocks: Block[];
}

export type Span = Omit<Block, "kind">;

/** The run of lines, if any, that has this line in it. */
export function holding<Run extends Pick<Block, "first" | "last">>(
  runs: readonly Run[],
  line: number,
): Run | undefined {
  return runs.find(({ first, last }) => first <= line && line <= last);
}

/** The lines of a note's frontmatter, with both of its rules. */
export function frontmatterOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of linesFrom(text)) {
    const isRule = line.text.trimEnd() === "---";
    if (lines.length === 0 && !isRule) break;
    if (lines.push(line) > 1 && isRule) return lines;
  }
  return [];
}

/** Every line and block of a note. */
export const outline = rememberingLast((text): Outline => {
  const lines = splitLines(text);
  const scanner = new BlockScanner();
  const bodyStart = frontmatterOf(text).length;
  if (bodyStart > 0)
    scanner.blocks.push({ kind: "frontmatter", first: 0, last: bodyStart - 1, unclosed: false });
  lines.forEach((line, number) => {
    if (number >= bodyStart) scanner.read(line, number);
  });
  scanner.finish();
  return { lines, fences: scanner.fences, blocks: scanner.blocks };
});

export function lineNumberAt(text: string, offset: number): number {
  return outline(text).lines.findIndex(({ end }) => offset <= end);
}

/** The same fences as `outline` finds. It runs on every click, so it skips the prose in which none can open. */
export const findFences = rememberingLast((text): Fence[] => {
  const scanner = new BlockScanner();
  const mayOpenRaw = /```|~~~|</g;
  const frontmatter = frontmatterOf(text);
  let number = frontmatter.length;
  let offset = frontmatter.at(-1)?.next ?? 0;
  for (;;) {
    mayOpenRaw.lastIndex = offset;
    const mark = mayOpenRaw.exec(text)?.index;
    if (mark === undefined) return scanner.fences;
    const start = offset + freshStart(text.slice(offset, mark + 1));
    number += countLines(text.slice(offset, start));
    for (const line of linesFrom(text, start)) {
      scanner.read(line, number++);
      offset = line.next;
      if (offset > mark && scanner.atRest) break;
    }
  }
});

/** The last line that is flush left after an empty one. Whatever was open above it has ended there. */
function freshStart(prose: string): number {
  for (let end = prose.lastIndexOf("\n"); end > 1; end = prose.lastIndexOf("\n", end - 1)) {
    if (/\n\r?\n\S$/.test(prose.slice(end - 2, end + 2))) return end + 1;
  }
  return 0;
}

function countLines(prose: string): number {
  let count = prose.includes("\r") ? (prose.match(/\r(?!\n)/g)?.length ?? 0) : 0;
  for (let end = prose.indexOf("\n"); end >= 0; end = prose.indexOf("\n", end + 1)) count++;
  return count;
}

/** Obsidian's comments and formulas that run over several lines. */
export function markedSpans({ lines, fences }: Outline, mark: "%%" | "$$"): Span[] {
  const spans: Span[] = [];
  let opened = -1;
  lines.forEach(({ text }, number) => {
    if (!text.includes(mark) || text.replace(/`[^`]*`/g, "").split(mark).length % 2 === 1) return;
    if (holding(fences, number)) return;
    if (opened >= 0) spans.push({ first: opened, last: number, unclosed: false });
    opened = opened < 0 ? number : -1;
  });
  return spans;
}
