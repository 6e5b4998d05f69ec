// Finds a run of blocks again by its length and a hash, without keeping its words.
import { seededDie } from "../dice/seeded";
import { BLOCK_ID_LINE } from "./insert";
import { type Span, outline, readableFrom } from "./outline";
import { rememberingLast } from "./remember";
import { gapBetween, isGap, tidy, unquoted } from "./spacing";
import { type TextEdit, isBlank, splitLines } from "./text";

/** Logs hold these, so the way that one is made never changes. */
export function fingerprintOf(markdown: string): string {
  return `${markdown.length}-${seededDie(markdown)(2 ** 32).toString(36)}`;
}

const linesOf = rememberingLast(splitLines);

/** A line as it may have been written, and the lines of the note that it stands for. */
interface Row extends Span {
  text: string;
}

/** Without empty lines in a quote, and with one where several stand together outside it. */
function closeUp(rows: readonly Row[]): Row[] {
  const kept: Row[] = [];
  for (const row of rows) {
    const above = kept.at(-1);
    if (above && (isGap(row.text) ? above.text.startsWith(">") : !row.text && !above.text))
      above.last = row.last;
    else kept.push({ ...row });
  }
  return kept;
}

/** The note as it is, and as it would be with the spacing that each release has written. */
const spacingsOf = rememberingLast((note): Row[][] => {
  const rows = linesOf(note).map(({ text }, line) => ({ text, first: line, last: line }));
  const close = closeUp(rows.map((row) => ({ ...row, text: tidy(row.text) })));
  const open = close.flatMap((row, at) => {
    const text = gapBetween(close[at - 1]?.text ?? "", row.text);
    return text ? [{ text, first: -1, last: -1 }, row] : row;
  });
  return [rows, closeUp(rows), close, open];
});

/** Each run of rows that has this fingerprint, whatever the note's line endings. `others` are known not to. */
function runsWith(rows: readonly Row[], fingerprint: string, others: Set<string>): Span[] {
  const wanted = parseInt(fingerprint, 10);
  const runs: Span[] = [];
  let start = 0;
  let length = -1;
  rows.forEach(({ text, last }, end) => {
    length += text.length + 1;
    while (length > wanted && start <= end) length -= (rows[start++]?.text.length ?? 0) + 1;
    const top = rows[start];
    // No block starts on an empty line.
    if (length !== wanted || !top?.text || top.first < 0) return;
    const run = rows
      .slice(start, end + 1)
      .map((row) => row.text)
      .join("\n");
    if (!others.has(run) && fingerprintOf(run) === fingerprint) runs.push({ first: top.first, last });
    else others.add(run);
  });
  return runs;
}

/**
 * Each run of whole, top-level blocks that has this fingerprint, or had it before a change of spacing alone.
 * Blocks are read only from just above the first.
 */
export function findByFingerprint(text: string, fingerprint: string): Span[] {
  const lines = linesOf(text);
  // Hashing is slow, and most runs are the same in every spacing.
  const others = new Set<string>();
  const runs = spacingsOf(text)
    .flatMap((rows) => runsWith(rows, fingerprint, others))
    .sort((a, b) => a.first - b.first);
  if (!runs[0]) return [];
  const skipped = readableFrom(text, lines[runs[0].first]?.start ?? 0);
  const rest = outline(text.slice(skipped));
  const above = lines.length - rest.lines.length;
  const firsts = new Set(rest.blocks.map(({ first }) => above + first));
  const lasts = new Set(rest.blocks.map(({ last }) => above + last));
  // Several spacings may find the same run.
  return runs.filter(({ first, last }) => lasts.has(last) && firsts.delete(first));
}

/** Whether the note has each line's words. It is far quicker than a search, which most new entries are spared. */
export function mayHold(text: string, markdown: string): boolean {
  const pattern = (line: string): string =>
    unquoted(line)
      .replace(/[^\w\s]/g, "\\$&")
      .replace(/\s+/g, "\\s+");
  return markdown.split("\n").every((line) => new RegExp(pattern(line)).test(text));
}

/** How many of these runs start before `offset`. */
export function countBefore(text: string, spans: readonly Span[], offset: number): number {
  const lines = linesOf(text);
  return spans.filter(({ first }) => (lines[first]?.start ?? 0) < offset).length;
}

/** Null if a block id under them shows that something links to them. */
export function removeBlocks(text: string, span: Span): TextEdit | null {
  const lines = linesOf(text);
  const [above, first] = [lines[span.first - 1], lines[span.first]];
  const [last, below, next] = lines.slice(span.last, span.last + 3);
  if (!first || !last || [below, next].some((line) => BLOCK_ID_LINE.test(line?.text ?? ""))) return null;
  // One blank line goes with them, and one stays between their neighbours.
  if (above?.text === "" && (!below || isBlank(below.text)))
    return { from: above.start, to: last.next, insert: "" };
  return { from: first.start, to: !above && below?.text === "" ? below.next : last.next, insert: "" };
}
