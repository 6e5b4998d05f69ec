// Generated notes, as untidy as real ones, for the properties of reading and writing.
import fc from "fast-check";

const PREFIXES = [
  "",
  "",
  "",
  "> ",
  ">",
  "> > ",
  "- ",
  "  ",
  "    ",
  "1. ",
  "   ",
  "\t",
  "-\t",
  "> - ",
  ">   ",
  "10) ",
  " ",
];
const LINES = [
  ...[
    "",
    "",
    "",
    "Prose goes on.",
    "**bold",
    "word**",
    "# Heading",
    "---",
    "===",
    "* * *",
    "- item",
    "-",
    "2. second",
  ],
  ...[
    "```",
    "````",
    "~~~",
    "```varto",
    "````varto",
    "~~~varto",
    "``` varto extra",
    "```varto `x`",
    "```js",
    "``` ",
  ],
  ...[
    "seed: a",
    "1. enter A2",
    "| a | b |",
    "| - | - |",
    "[!note] Title",
    "<div>",
    "</div>",
    "<!--",
    "-->",
    "<pre>",
    "</pre>",
    "<b>",
  ],
  ...["^block-id", "%%", "$$", "日本語 é 🎲"],
];

const line = fc.tuple(fc.constantFrom(...PREFIXES), fc.constantFrom(...LINES)).map((parts) => parts.join(""));

/** The first prefix opens the container, and the second carries it on. */
const PLACES = [
  ["", ""],
  ["> ", "> "],
  [">", ">"],
  ["> > ", "> > "],
  ["- ", "  "],
  ["1. ", "   "],
  ["-\t", "\t"],
  ["> - ", ">   "],
  ["  ", "  "],
];

export function fenceIn([first, rest]: string[], body: string[], marks = "```", language = "varto") {
  return [
    first + marks + language,
    ...[...body, marks].map((text) => (text ? rest + text : rest?.trimEnd())),
  ];
}

const game = (body: string[], language?: string) =>
  fc
    .tuple(fc.constantFrom(...PLACES), fc.constantFrom("```", "````", "~~~"))
    .map(([place, marks]) => fenceIn(place, body, marks, language));

export const messyNote = fc
  .array(
    fc.oneof({ weight: 6, arbitrary: line.map((text) => [text]) }, game(["seed: a", "", "1. enter A2"])),
    { maxLength: 25 },
  )
  .map((chunks) => ["Opening line", ...chunks.flat()].join("\n"));

/** A messy note around a game, saved in any of the ways that notes are. */
export function noteAround(body: string[], language?: string) {
  const parts = {
    start: fc.constantFrom("", "\uFEFF"),
    head: fc.constantFrom([], ["---", "tags: [a]", "---"]),
    before: fc.array(line, { maxLength: 8 }),
    fence: game(body, language),
    after: fc.array(line, { maxLength: 8 }),
    ending: fc.constantFrom("\n", "\r\n"),
  };
  return fc
    .record(parts)
    .map(
      ({ start, head, before, fence, after, ending }) =>
        start + [...head, ...before, ...fence, ...after].join(ending),
    );
}
