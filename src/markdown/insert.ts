import {
  type Outline,
  type Span,
  holding,
  lineNumberAt,
  markedSpans,
  outline,
  readableFrom,
} from "./outline";
import { type TextEdit, endingNear, isBlank } from "./text";

export interface Insertion extends TextEdit {
  /** Where prose can go on, as an offset in the edited note. */
  cursor: number;
  /** Where the words themselves start, likewise. */
  result?: number;
}

export const BLOCK_ID_LINE = /^\s*\^[\w-]+\s*$/;
/** What can run on from one line of a paragraph to the next, makes it a table, or names it as one block. */
const RUNS_ON = /[|*_`[<~=$%^]|^\s/;

/** Puts `block` on lines of its own, as near to `offset` as it can go without parting anything. */
export function insertBlock(text: string, offset: number, block: string): Insertion {
  const skipped = readableFrom(text, offset);
  const rest = text.slice(skipped);
  const note = outline(rest);
  const { lines } = note;
  const found = lineNumberAt(rest, offset - skipped);
  const before = lineToPrecede(note, found < 0 ? lines.length - 1 : found, offset - skipped);
  const ending = endingNear(text, offset);
  const [above, here, below] = [lines[before - 1], lines[before], lines[before + 1]];

  // Without a blank line on each side, the neighbouring prose would be drawn into a callout.
  const gap = above && !isBlank(above.text) ? ending : "";
  const head = (here ? "" : ending) + gap + block.split("\n").join(ending) + ending + ending;
  const onBlank = !here || isBlank(here.text);
  const tail = !onBlank ? ending + ending : below && !isBlank(below.text) ? ending : "";
  const from = skipped + (here?.start ?? rest.length);
  return {
    from,
    to: from,
    insert: head + tail,
    cursor: from + head.length,
    result: from + head.search(/[^\r\n]/),
  };
}

export function appendBlock(text: string, block: string): Insertion {
  return insertBlock(text, text.length, block);
}

function lineToPrecede(note: Outline, number: number, offset: number): number {
  const spans = unpartableSpans(note);
  const line = note.lines[number];
  const span = holding(spans, number);
  if (!span) return !line || isBlank(line.text) || offset <= line.start ? number : number + 1;
  const inFrontmatter = span.first === 0 && note.blocks[0]?.kind === "frontmatter";
  const atItsStart = number === span.first && offset <= (line?.start ?? 0) && !inFrontmatter;
  return atItsStart || span.unclosed ? span.first : span.last + 1;
}

/** Runs of lines that must stay together, in order and merged where they overlap. */
function unpartableSpans(note: Outline): Span[] {
  const { lines, blocks } = note;
  const spans: Span[] = [];
  blocks.forEach((block, index) => {
    const texts = lines.slice(block.first, block.last + 1).map(({ text }) => text);
    const previous = blocks[index - 1];
    // A table's "- | -" line looks like a list, and a block id names what is above it, even across a blank line.
    const tableGoesOn =
      previous?.last === block.first - 1 &&
      [block.first - 1, block.first].every((line) => lines[line]?.text.includes("|"));
    if (previous && (tableGoesOn || BLOCK_ID_LINE.test(texts[0] ?? "")))
      spans.push({ ...block, first: previous.first });
    else if (block.kind !== "prose" || texts.some((text) => RUNS_ON.test(text))) spans.push({ ...block });
  });
  spans.push(...markedSpans(note, "%%"), ...markedSpans(note, "$$"));
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.first - b.first)) {
    const previous = merged.at(-1);
    if (!previous || span.first > previous.last) merged.push(span);
    else if (span.last >= previous.last) {
      previous.last = span.last;
      previous.unclosed ||= span.unclosed;
    }
  }
  return merged;
}
