// Finds a run of blocks again by its length and a hash, without keeping its words.
import { seededDie } from "../dice/seeded";
import { BLOCK_ID_LINE } from "./insert";
import { type Span, outline } from "./outline";
import { type TextEdit, isBlank } from "./text";

/** Logs hold these, so the way that one is made never changes. */
export function fingerprintOf(markdown: string): string {
  return `${markdown.length}-${seededDie(markdown)(2 ** 32).toString(36)}`;
}

/** Each run of whole, top-level blocks that has this fingerprint, whatever the note's line endings. */
export function findByFingerprint(text: string, fingerprint: string): Span[] {
  const { lines, blocks } = outline(text);
  const length = parseInt(fingerprint, 10);
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.text.length + 1);
  const endingAt = new Map(blocks.map(({ last }) => [(starts[last + 1] ?? 0) - 1, last]));
  return blocks.flatMap(({ first }) => {
    const last = endingAt.get((starts[first] ?? 0) + length) ?? -1;
    const markdown = lines
      .slice(first, last + 1)
      .map((line) => line.text)
      .join("\n");
    return last >= first && fingerprintOf(markdown) === fingerprint ? [{ first, last, unclosed: false }] : [];
  });
}

/** Null if a block id under them shows that something links to them. */
export function removeBlocks(text: string, span: Span): TextEdit | null {
  const { lines } = outline(text);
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
