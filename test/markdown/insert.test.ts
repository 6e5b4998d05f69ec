import { Parser } from "commonmark";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fingerprintOf } from "../../src/markdown/fingerprint";
import { insertInline } from "../../src/markdown/inline";
import { appendBlock, insertBlock } from "../../src/markdown/insert";
import { outline } from "../../src/markdown/outline";
import { applyEdits } from "../../src/markdown/text";
import { markEntry, removeEntry } from "../../src/save/journal";
import { messyNote } from "./notes";

const BLOCK = "> [!varto] Room\n> - Rolled";

/** `¦` marks the cursor, before and after. */
function inserted(insert, marked, words) {
  const edit = insert(marked.replace("¦", ""), marked.indexOf("¦"), words);
  const text = applyEdits(marked.replace("¦", ""), [edit]);
  return `${text.slice(0, edit.cursor)}¦${text.slice(edit.cursor)}`;
}

describe("a block goes on lines of its own, with the cursor below it", () => {
  test.each([
    ["an empty note", "¦", "B\n\n¦"],
    ["a blank line", "One\n\n¦\n\nTwo", "One\n\nB\n\n¦\n\nTwo"],
    ["the line after prose", "One\n¦", "One\n\nB\n\n¦"],
    ["a gap between paragraphs", "One\n¦\nTwo", "One\n\nB\n\n¦\n\nTwo"],
    ["the middle of a word", "Fo¦rward\nNext", "Forward\n\nB\n\n¦\n\nNext"],
    ["the start of a paragraph", "¦One", "B\n\n¦\n\nOne"],
    ["a table", "| a |\n| -¦ |\n| 1 |\n\n^id\nTwo", "| a |\n| - |\n| 1 |\n\n^id\nTwo\n\nB\n\n¦"],
    ["a table without outer pipes", "a | b¦\n- | -\n1 | 2", "a | b\n- | -\n1 | 2\n\nB\n\n¦"],
    ["a fence", "```\nco¦de\n\nmore\n```\nTwo", "```\ncode\n\nmore\n```\n\nB\n\n¦\n\nTwo"],
    ["an unclosed fence", "One\n```\nco¦de", "One\n\nB\n\n¦\n\n```\ncode"],
    ["frontmatter", "¦---\na: 1\n---\nOne", "---\na: 1\n---\n\nB\n\n¦\n\nOne"],
    ["a callout", "> a¦\n> b\nlazy", "> a\n> b\nlazy\n\nB\n\n¦"],
    ["a list", "1. a¦\n\n   more\n2. b", "1. a\n\n   more\n2. b\n\nB\n\n¦"],
    ["an underlined heading", "Title¦\n===", "Title\n===\n\nB\n\n¦"],
    ["emphasis over two lines", "*one¦\ntwo*", "*one\ntwo*\n\nB\n\n¦"],
    ["a comment", "%%\none\n¦\ntwo\n%%", "%%\none\n\ntwo\n%%\n\nB\n\n¦"],
    ["a formula", "$$\nx\n¦\n$$", "$$\nx\n\n$$\n\nB\n\n¦"],
    ["a note with CRLF", "One\r\nTwo¦", "One\r\nTwo\r\n\r\nB\r\n\r\n¦"],
    ["a byte order mark", "¦\uFEFFOne", "\uFEFFB\n\n¦\n\nOne"],
  ])("in %s", (_, before, after) => expect(inserted(insertBlock, before, "B")).toBe(after));
});

describe("words go into a sentence without parting anything", () => {
  test.each([
    ["I roll ¦", "I roll W¦"],
    ["I ro¦ll it", "I roll W¦ it"],
    ["See [[A no¦te]].", "See [[A note]] W¦."],
    ["(¦)", "(W¦)"],
    ["The end¦.", "The end W¦."],
    ["An oath. ^oath¦", "An oath. W¦ ^oath"],
    ["> ¦[!note] Title", "> [!note] W¦ Title"],
    ["- ¦[ ] task", "- [ ] W¦ task"],
    ["1¦. item", "1. W¦ item"],
    ["- ¦", "- W¦"],
    ["A **bo¦ld** #tag", "A **bold** W¦ #tag"],
    ["#npc¦/varto", "#npc/varto W¦"],
    ["Pi 3¦.14", "Pi 3.14 W¦"],
    ["So $a¦ + b$", "So $a + b$ W¦"],
    ["See[^¦1]", "See[^1] W¦"],
    ["¦# Title", "# W¦ Title"],
    ["| a |\n| -¦-- |", "| a |\n| --- |\n\nW\n\n¦"],
    ["---\na: ¦1\n---", "---\na: 1\n---\n\nW\n\n¦"],
    ["```varto\nseed: a¦\n```", "```varto\nseed: a\n```\n\nW\n\n¦"],
  ])("%j", (before, after) => expect(inserted(insertInline, before, "W")).toBe(after));

  test("a pipe is escaped in a table", () =>
    expect(inserted(insertInline, "| a ¦ |", "[[N|x]]")).toBe("| a [[N\\|x]]¦ |"));
});

test("wherever the cursor is, the block stands at the top level and every fence is as it was", () => {
  const bodies = (text) =>
    outline(text).fences.map(({ body }) =>
      body
        .map((line) => line.text)
        .join("\n")
        .trim(),
    );
  const holds = fc.property(messyNote, fc.nat(), (text, at) => {
    const edit = insertBlock(text, at % (text.length + 1), BLOCK);
    const after = applyEdits(text, [edit]);
    expect(edit.to).toBe(edit.from);
    expect(bodies(after)).toEqual(bodies(text));
    const line = after.slice(0, after.indexOf(BLOCK)).split("\n").length;
    let quote = new Parser().parse(after).firstChild;
    while (quote && quote.sourcepos[0][0] !== line) quote = quote.next;
    expect([quote?.type, quote?.sourcepos[1][0]]).toEqual(["block_quote", line + 1]);
  });
  fc.assert(holds, { seed: 2, numRuns: 5000 });
});

test("a block goes to the same place whether or not the note above it has to be read", () => {
  // A comment's mark at the top makes the whole note count.
  const head = "%% %%\n\n";
  const same = fc.property(messyNote, fc.nat(), (text, place) => {
    const offset = place % (text.length + 1);
    const [near, whole] = [
      insertBlock(text, offset, BLOCK),
      insertBlock(head + text, head.length + offset, BLOCK),
    ];
    expect([near.from, near.insert]).toEqual([whole.from - head.length, whole.insert]);
  });
  fc.assert(same, { seed: 7, numRuns: 3000 });
});

describe("taking a block out again", () => {
  const removed = (text) => {
    const edit = removeEntry(
      text,
      markEntry("here", BLOCK, "", () => 0),
    );
    return edit && applyEdits(text, [edit]);
  };

  test.each(["One\n\n", "One\r\n\r\n", ""])("restores %j", (text) => {
    expect(removed(applyEdits(text, [appendBlock(text, BLOCK)]))).toBe(text);
  });

  test("keeps the prose around it", () => expect(removed(`One\n\n${BLOCK}\n\nTwo`)).toBe("One\n\nTwo"));

  test.each([
    [0, `One\n\n${BLOCK}\n\nTwo\n\n${BLOCK}\n\n`],
    [1, `${BLOCK}\n\nOne\n\nTwo\n\n${BLOCK}\n\n`],
    [2, `${BLOCK}\n\nOne\n\n${BLOCK}\n\nTwo\n\n`],
  ])("takes copy %i from among its twins, and no twin in place of an edited one", (copy, before) => {
    const parts = [BLOCK, "One", BLOCK, "Two", BLOCK];
    const event = markEntry(
      "here",
      BLOCK,
      before,
      () => [0, before.indexOf("Two"), before.length][copy] ?? 0,
    );
    const note = (pieces) => `${pieces.join("\n\n")}\n\n`;
    expect(applyEdits(note(parts), [removeEntry(note(parts), event) as never])).toBe(before);
    expect(
      removeEntry(note(parts.map((part, at) => (at === 2 * copy ? `${part}!` : part))), event),
    ).toBeNull();
  });

  test("a fingerprint is what it always was", () => expect(fingerprintOf(BLOCK)).toBe("26-6b8vja"));

  test.each([
    ["edited", `${BLOCK}!`],
    ["added to", `${BLOCK}\n> Mine`],
    ["run on into", `${BLOCK}\nMine`],
    ["copied", `${BLOCK}\n\n${BLOCK}`],
    ["linked to", `${BLOCK}\n\n^mine`],
    ["quoted in a fence", `~~~\n\n${BLOCK}\n\n~~~`],
  ])("leaves one that was %s", (_, text) => expect(removed(text)).toBeNull());
});
