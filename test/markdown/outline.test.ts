import { Parser } from "commonmark";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findFences, outline } from "../../src/markdown/outline";
import { bodyOf } from "../../src/save/fence";
import { locate } from "../../src/save/locate";
import { messyNote } from "./notes";

function commonMarkFences(text) {
  const fences: unknown[] = [];
  const walker = new Parser().parse(text).walker();
  for (let step = walker.next(); step; step = walker.next()) {
    const { type, info, literal, sourcepos } = step.node;
    if (type !== "code_block" || info === null) continue;
    const body = (literal ?? "").split("\n").map((line) => line.trim());
    fences.push({ language: info.split(/\s/)[0], first: sourcepos[0][0] - 1, body: body.join("\n").trim() });
  }
  return fences;
}

test("the fence finder agrees with a CommonMark parser", () => {
  let games = 0;
  const agrees = fc.property(messyNote, (text) => {
    expect(findFences(text)).toEqual(outline(text).fences);
    const ours = findFences(text).map((fence) => ({
      language: fence.language,
      first: fence.first,
      body: bodyOf(fence)
        .map((line) => line.trim())
        .join("\n")
        .trim(),
    }));
    games += ours.filter(({ language }) => language === "varto").length;
    expect(ours).toEqual(commonMarkFences(text));
  });
  fc.assert(agrees, { seed: 1, numRuns: 5000 });
  expect(games).toBeGreaterThan(3000);
});

test("skipping prose finds the same fences and offsets, whatever the line endings", () => {
  const agrees = fc.property(
    messyNote,
    fc.constantFrom("\r\n", "\r", "\n\n"),
    fc.constantFrom("", "\uFEFF"),
    (note, ending, start) => {
      const text = start + note.replace("Opening line\n", "").replaceAll("\n", ending);
      expect(findFences(text)).toEqual(outline(text).fences);
    },
  );
  fc.assert(agrees, { seed: 7, numRuns: 2000 });
});

const GAME = "```varto\nseed: a\n```";
const seen = (where: object[] = [], hadTwin = false) => ({
  language: "varto",
  body: ["seed: a"],
  where: () => where as [],
  hadTwin,
});
const clue = (first, last, nth = 0, alike = 1) => ({ first, last, nth, alike });

test("a fence shown inside another fence, or in frontmatter, is not a game", () => {
  expect(locate(`\`\`\`\`md\n${GAME}\n\`\`\`\``, seen())).toEqual({
    found: null,
    because: "changed",
  });
  expect(findFences(`---\nnote: |\n${GAME}\n---`)).toEqual([]);
});

test("an unclosed fence is never written to", () => {
  expect(locate("```varto\nseed: a", seen())).toEqual({ found: null, because: "unclosed" });
  expect(locate("> ```varto\n> seed: a\n\n```", seen())).toEqual({
    found: null,
    because: "unclosed",
  });
});

test("twins are told apart only by a clue that accounts for them", () => {
  const note = `${GAME}\n\n${GAME}`;
  expect(locate(note, seen())).toEqual({ found: null, because: "twins" });
  expect(locate(note, seen([clue(0, 9)]))).toEqual({ found: null, because: "twins" });
  expect(locate(note, seen([clue(4, 6)])).found?.first).toBe(4);
  expect(locate(note, seen([clue(0, 9, 1, 2)])).found?.first).toBe(4);
});

test("a stale view of one twin does not write to the other", () => {
  const note = `\`\`\`varto\nseed: a\n1. enter A2\n\`\`\`\n\n${GAME}`;
  expect(locate(note, seen([clue(0, 3)], true))).toEqual({ found: null, because: "twins" });
  expect(locate(note, seen([clue(5, 7)], true)).found?.first).toBe(5);
});
