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
  if (bodyStart > 0) scanner.blocks.push({ kind: "frontmatter", first: 0, last: bodyStart - 1 });
  lines.forEach((line, number) => {
    if (number >= bodyStart) scanner.read(line, number);
  });
  scanner.finish();
  return { lines, fences: scanner.fences, blocks: scanner.blocks };
});

export function lineNumberAt(text: string, offset: number): number {
  return outline(text).lines.findIndex(({ end }) => offset <= end);
}

/** Reads only the stretches of a note in which a fence or raw HTML can open, since it runs on every click. */
const skim = rememberingLast((text): { fences: Fence[]; stretches: { from: number; to: number }[] } => {
  const scanner = new BlockScanner();
  const frontmatter = frontmatterOf(text);
  let number = frontmatter.length;
  let offset = frontmatter.at(-1)?.next ?? 0;
  const stretches = [{ from: 0, to: offset }];
  let marks = ["```", "~~~", "<"].map((mark) => ({ mark, at: -1 }));
  for (;;) {
    for (const next of marks) if (next.at < offset) next.at = text.indexOf(next.mark, offset);
    marks = marks.filter(({ at }) => at >= 0);
    if (marks.length === 0) return { fences: scanner.fences, stretches };
    const mark = Math.min(...marks.map(({ at }) => at));
    const from = offset + freshStart(text.slice(offset, mark + 1));
    number += countLines(text.slice(offset, from));
    for (const line of linesFrom(text, from)) {
      scanner.read(line, number++);
      offset = line.next;
      if (offset > mark && scanner.atRest) break;
    }
    stretches.push({ from, to: offset });
  }
});

/** The same fences as `outline` finds. */
export function findFences(text: string): Fence[] {
  return skim(text).fences;
}

/** An offset before `offset` from which the rest of the note reads the same, without all that is above it. */
export function readableFrom(text: string, offset: number): number {
  const start = freshStart(text.slice(0, offset));
  const above = text.slice(0, start);
  const leansOnAbove =
    /^(?:---|\uFEFF)/.test(text.slice(start, start + 3)) ||
    ["%%", "$$"].some((mark) => above.includes(mark)) ||
    skim(text).stretches.some(({ from, to }) => from < start && start < to);
  return leansOnAbove ? 0 : start;
}

/** The last line that is flush left after an empty one. Whatever was open above it has ended there. */
function freshStart(prose: string): number {
  for (let end = prose.lastIndexOf("\n"); end > 1; end = prose.lastIndexOf("\n", end - 1)) {
    if (/\n\r?\n\S$/.test(prose.slice(end - 2, end + 2))) return end + 1;
  }
  return 0;
}

export function countLines(prose: string): number {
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
    if (opened >= 0) spans.push({ first: opened, last: number });
    opened = opened < 0 ? number : -1;
  });
  return spans;
}
