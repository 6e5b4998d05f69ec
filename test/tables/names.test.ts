import { expect, test } from "vitest";
import { findTable } from "../../src/tables/find";
import { groupsOf } from "../../src/tables/groups";
import { readTables } from "../../src/tables/read";
import { grid, note, rollOn } from "./vault";

const TABLE = grid("d4 | Result", "1-2 | Rat", "3-4 | Bat");

test.each([
  ["", "Wilds"],
  ["## Fen", "Fen"],
  ["## Fen\n**Night noises**", "Night noises"],
  ["## Fen\n**Night noises:**\n\nThey carry over the water.", "Night noises"],
  ["## Fen\n**Night noises**\n\n`dice: [[Wilds#^noises]]`", "Night noises"],
  ["## Fen\nNight noises", "Night noises"],
  ["## Fen\nd4 Night noises\nThey carry.", "d4 Night noises"],
  ["## Fen\n> [!note]- Night noises", "Night noises"],
  ["## Fen\nTable 3: Night noises", "Table 3: Night noises"],
  ["## Fen: by night", "Fen: by night"],
  ["## d6 Encounters", "d6 Encounters"],
  ["## Fen\n`dice: [](Wilds.md#^noises)`", "Fen"],
  ["## Fen\n**Terrain:** marsh", "Fen"],
  ["## Fen\n**Range** 30 feet", "Fen"],
  ["## Fen\n**d4** Night noises", "d4 Night noises"],
  ["## Fen\nterrain:: marsh", "Fen"],
  ["## Fen\nRoll at dusk:", "Fen"],
  ["## Fen\n**Roll once a watch**", "Fen"],
  ["## Fen\nWhen the party camps:", "Fen"],
  ["## Fen\n*Source: The Marsh Book*", "Fen"],
  ["## Fen\n*The Marsh Book p. 12*", "Fen"],
  ["## Fen\nAdapted from an old zine", "Fen"],
  ["## Fen\n[[The Marsh Book]]", "Fen"],
  ["## Fen\n#marsh #night", "Fen"],
  ["## Fen\n**d4**", "Fen"],
  ["# Fen\n### Type: Wetland", "Fen"],
  ["# Fen\n## Table", "Fen"],
])("under %j, a table is called %s", (above, name) => {
  expect(rollOn(`${above}\n\n${TABLE}`).name).toBe(name);
});

test("a link by words that are no longer a table's name still finds it", () => {
  const wilds = note(`# Fen\n${grid("d2 | Sky", "1 | Sun", "2 | Fog")}\nRoll at dusk:\n\n${TABLE}`);
  expect(findTable(wilds, "Roll at dusk").rows[0]?.cells).toEqual(["Rat"]);
});

test.each([
  [TABLE, "dice"],
  ["- 1-2: Rat\n- 3-4: Bat", "dice"],
  [grid("d2 | Drains", "1 | STR 1", "2 | DEX 1"), "dice"],
  ["- Rat\n- Bat", "plain"],
  ["- Strength\n- Dexterity\n- Wisdom", "plain"],
  [grid("Day | Sky", "1 | Sun", "2 | Fog"), "plain"],
  [grid("Load carried | Pace", "1-4 | Brisk", "5-8 | Slow"), "plain"],
  [grid("Wurf | Laune", "2-6 | Kalt", "7-12 | Warm"), "dice"],
  [grid("Dusk roll | Foe", "1-4 | Rat", "5-8 | Bat"), "dice"],
  [grid("# | Foe", "1-4 | Rat", "5-8 | Bat"), "dice"],
  ["- [ ] Rope\n- [x] Mule", "clutter"],
  ["- Rope", "clutter"],
  [grid("STR | DEX | CON", "10 | 14 (+2) | 9", "+0 | +2 | -1"), "clutter"],
  [grid("Ability | Score", "Str | 10", "Dex | 14", "Wil | 9"), "clutter"],
])("%j is %s", (text, kind) => {
  expect(readTables(note(text)).map((table) => table.kind)).toEqual([kind]);
});

test("the tables under a heading are a group, once", () => {
  const tables = readTables(
    note(`# Book\n## Stranger\n### Looks\n${TABLE}### Wants\n${TABLE}## Sky\n${TABLE}`),
  );
  expect(groupsOf(tables).map(({ name, tables: { length } }) => `${name} ${length}`)).toEqual([
    "Book 3",
    "Stranger 2",
  ]);
});
