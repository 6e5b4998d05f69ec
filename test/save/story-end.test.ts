import { expect, test } from "vitest";
import { insertBlock } from "../../src/markdown/insert";
import { applyEdits } from "../../src/markdown/text";
import { storyEnd } from "../../src/save/story-end";

const MAP = "```varto-dungeon\nseed: a\n```";

test.each([
  ["## Tonight\n\n\n\n## Loose threads\n", "## Tonight|ENTRY|## Loose threads"],
  ["## Tonight\r\nWe set out.\r\n## Loose threads\r\n", "## Tonight|We set out.|ENTRY|## Loose threads"],
  ["## Tonight\n### Dusk\nRain.\n# Index", "## Tonight|### Dusk|Rain.|ENTRY|# Index"],
  ["## Tonight\nA\n## Tonight\nB\n## Debts", "## Tonight|A|## Tonight|B|ENTRY|## Debts"],
  ["## Earlier\nA\n## Later\nB", "## Earlier|A|## Later|B|ENTRY"],
  ["```\n## Tonight\n```\n## Later", "```|## Tonight|```|## Later|ENTRY"],
  [`## Tonight\n## Map\n${MAP}`, "## Tonight|## Map|```varto-dungeon|seed: a|```|ENTRY"],
])("with no cursor, the story of %j goes on in its place", (text, lines) => {
  const written = applyEdits(text, [insertBlock(text, storyEnd(text), "ENTRY")]);
  expect(
    written
      .split(/[\r\n]+/)
      .filter(Boolean)
      .join("|"),
  ).toBe(lines);
});
