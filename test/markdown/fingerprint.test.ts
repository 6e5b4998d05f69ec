import fc from "fast-check";
import { expect, test } from "vitest";
import { findByFingerprint, fingerprintOf } from "../../src/markdown/fingerprint";
import { outline } from "../../src/markdown/outline";
import { splitLines } from "../../src/markdown/text";
import { OWN_NOTE, markEntry } from "../../src/save/journal";
import { messyNote } from "./notes";

const wordsOf = (text: string, first: number, last: number) =>
  splitLines(text)
    .slice(first, last + 1)
    .map((line) => line.text)
    .join("\n");

/** Tries every run of the whole note's blocks. */
function runsSaying(text: string, words: string) {
  const { blocks } = outline(text);
  const length = words.split("\n").length;
  return blocks
    .map(({ first }) => ({ first, last: first + length - 1 }))
    .filter(
      ({ first, last }) =>
        blocks.some((block) => block.last === last) && wordsOf(text, first, last) === words,
    );
}

/** Marks of comments and formulas make a search start at the top, so some notes have none. */
const note = fc
  .record({
    start: fc.constantFrom("", "\uFEFF"),
    head: fc.constantFrom("", "---\ntags: [a]\n---\n", "---\n\nkey\n\nvalue\n\n---\n", "---\n"),
    parts: fc.array(messyNote, { minLength: 1, maxLength: 3 }),
    opening: fc.constantFrom("", "Prose", "- item", "> [!varto] Room"),
    twice: fc.boolean(),
    marks: fc.constantFrom("$&", "", ""),
    ending: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
  })
  .map(
    ({ start, head, parts, opening, twice, marks, ending }) =>
      start +
      (head + [...parts, ...(twice ? parts : [])].join("\n\n"))
        .replaceAll("Opening line", opening)
        .replace(/%%|\$\$/g, marks)
        .replaceAll("\n", ending),
  );

test("a search from just above an entry finds what a reading of the whole note does", () => {
  let [found, twinned, missed] = [0, 0, 0];
  const agrees = fc.property(note, fc.nat(), fc.nat(3), fc.boolean(), (text, at, more, whole) => {
    const { lines, blocks } = outline(text);
    const runs = whole && blocks.length > 0 ? blocks : lines.map((_, line) => ({ first: line, last: line }));
    const chosen = runs.slice(at % runs.length).slice(0, more + 1);
    const words = wordsOf(text, chosen[0]?.first ?? 0, chosen.at(-1)?.last ?? 0);
    const expected = runsSaying(text, words);
    const spans = findByFingerprint(text, fingerprintOf(words));
    expect(spans).toEqual(expect.arrayContaining(expected));
    // Any other is whole blocks too, and differs only in its spacing.
    for (const span of spans) {
      const saying = wordsOf(text, span.first, span.last);
      expect(runsSaying(text, saying)).toContainEqual(span);
      expect(saying.match(/[^\s>]+/g)).toEqual(words.match(/[^\s>]+/g));
    }
    expect(markEntry(OWN_NOTE, words, text, () => text.length).of ?? 1).toBe(spans.length + 1);
    found += Number(expected.length > 0);
    twinned += Number(expected.length > 1);
    missed += Number(expected.length === 0);
  });
  fc.assert(agrees, { seed: 3, numRuns: 2000 });
  expect(Math.min(found, twinned, missed)).toBeGreaterThan(200);
});

test("an item in the middle of a list is not a block, even after a blank line", () => {
  expect(findByFingerprint("Prose\n\n- one\n\n- two\n\n- three", fingerprintOf("- three"))).toEqual([]);
  expect(findByFingerprint("Prose\n\n- one\n\n- two\n\n- three", fingerprintOf("- two\n\n- three"))).toEqual(
    [],
  );
});
