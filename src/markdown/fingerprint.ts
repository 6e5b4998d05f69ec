// Finds a run of blocks again by its length and a hash, without keeping its words.
import { seededDie } from "../dice/seeded";
import { BLOCK_ID_LINE } from "./insert";
import { type Span, outline, readableFrom } from "./outline";
import { rememberingLast } from "./remember";
import { type Line, type TextEdit, isBlank, splitLines } from "./text";

/** Logs hold these, so the way that one is made never changes. */
export function fingerprintOf(markdown: string): string {
  return `${markdown.length}-${seededDie(markdown)(2 ** 32).toString(36)}`;
}

const linesOf = rememberingLast(splitLines);

/** Each run of lines that has this fingerprint, whatever the note's line endings. */
function runsWith(lines: readonly Line[], fingerprint: string): Span[] {
  const wanted = parseInt(fingerprint, 10);
  const runs: Span[] = [];
  let [first, length] = [0, -1];
  lines.forEach(({ text }, last) => {
    length += text.length + 1;
    while (length > wanted && first <= last) length -= (lines[first++]?.text.length ?? 0) + 1;
    // No block starts on an empty line.
    if (length !== wanted || !lines[first]?.text) return;
    const run = lines.slice(first, last + 1).map((line) => line.text);
    if (fingerprintOf(run.join("\n")) === fingerprint) runs.push({ first, last, unclosed: false });
  });
  return runs;
}

/** Each run of whole, top-level blocks that has this fingerprint. Blocks are read only from just above the first. */
export function findByFingerprint(text: string, fingerprint: string): Span[] {
  const lines = linesOf(text);
  const runs = runsWith(lines, fingerprint);
  if (!runs[0]) return [];
  const skipped = readableFrom(text, lines[runs[0].first]?.start ?? 0);
  const rest = outline(text.slice(skipped));
  const above = lines.length - rest.lines.length;
  const firsts = new Set(rest.blocks.map(({ first }) => above + first));
  const lasts = new Set(rest.blocks.map(({ last }) => above + last));
  return runs.filter(({ first, last }) => firsts.has(first) && lasts.has(last));
}

/** How many of these runs start before `offset`. */
export function countBefore(text: string, spans: readonly Span[], offset: number): number {
  const lines = linesOf(text);
  return spans.filter(({ first }) => (lines[first]?.start ?? 0) < offset).length;
}

/** Null if a block id under them shows that something links to them. */
export function removeBlocks(text: string, span: Span): TextEdit | null {
  const lines = linesOf(text);
  const [above, first, last, below, next] = [
    span.first - 1,
    span.first,
    span.last,
    span.last + 1,
    span.last + 2,
  ].map((number) => lines[number]);
  if (!first || !last || [below, next].some((line) => BLOCK_ID_LINE.test(line?.text ?? ""))) return null;
  // One blank line goes with them, and one stays between their neighbours.
  if (above?.text === "" && (!below || isBlank(below.text)))
    return { from: above.start, to: last.next, insert: "" };
  return { from: first.start, to: !above && below?.text === "" ? below.next : last.next, insert: "" };
}
