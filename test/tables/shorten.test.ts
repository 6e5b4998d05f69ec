import fc from "fast-check";
import { expect, test } from "vitest";
import { takesProse } from "../../src/markdown/inline";
import { readTables } from "../../src/tables/read";
import { shortened, shortenedAround } from "../../src/tables/shorten";
import { grid, note } from "./vault";

const RECORD = "> [!varto] Room\n> - **Size:** 7 squares.\n> - **Exits:** 2.";
const IDLE = [
  RECORD,
  "We go on, past [[Well|the well]].",
  "Night noises",
  "Roll a d6.\nThen rest.",
  "“Hush”",
];
const OTHER = [
  grid("d2 | Sky", "1 | Sun", "2 | Fog").trim(),
  "Roll | Foe\n-|-\n1-3 | Rat\n4-6 | Bat",
  "1. Rope\n2. Chalk",
  "3. Twine",
  "- Inn\n- Forge",
  "  Indented",
  "## Fen",
  "Moor\n---",
  "**Omens**",
  "> [!note] Signs",
  "^sky",
  "---",
  "```",
  "<!-- a\n\nAside\n\nAnd more\n\nEnds -->",
  "",
];

const listing = (text: string) =>
  readTables(note(text)).map(({ name, aliases, headings, kind, link, dice, rows }) => [
    [name, aliases, headings, link],
    [kind, dice.notation, rows.length],
  ]);

test("a shortened note lists the same tables, and takes prose in the same places, as it grows", () => {
  const paragraph = fc.oneof({ arbitrary: fc.constantFrom(...IDLE), weight: 4 }, fc.constantFrom(...OTHER));
  fc.assert(
    fc.property(fc.array(paragraph, { maxLength: 60, size: "max" }), (paragraphs) => {
      const text = paragraphs.join("\n\n");
      for (const share of [0.3, 0.7, 1]) {
        const offset = Math.floor(text.length * share);
        const short = shortenedAround(text, offset);
        expect(listing(short.text)).toEqual(listing(text));
        expect(takesProse(short.text, short.offset)).toBe(takesProse(text, offset));
      }
    }),
    { numRuns: 500 },
  );
});

test("a paragraph of millions of lines does not overflow the stack", () => {
  expect(shortened("a\n".repeat(5e6))).toHaveLength(1e7);
});

test("a long journal comes down to a few paragraphs", () => {
  expect(shortened(`${IDLE.join("\n\n")}\n\n`.repeat(1000)).length).toBeLessThan(300);
});
