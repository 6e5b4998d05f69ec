import { expect, test } from "vitest";
import { FIELD_NAMES } from "../../src/party/hero";
import { settleDoubts } from "../../src/sheets/doubts";
import { readHeroNote } from "../../src/sheets/hero-note";
import { run } from "../run";
import { vault } from "../tables/vault";
import { SAVINGS, fence, hero, props } from "./notes";

test("each number has its line of the note, in YAML too", () => {
  const text =
    props("# a comment", "bio: |", "  hp: 99 once", "health:", "  now: 3", "  max: 34") +
    "\nSave:: 12\n" +
    fence("note_to_self: none", '"ac": 17', "attacks:", "  # her best", "  - shove", "  - axe +6 (1d10)");
  for (const save of Object.values(SAVINGS))
    expect(hero(save(text)).sources).toEqual({
      hp: "line 7, “health max: 34”",
      save: "line 10, “Save: 12”",
      ac: "line 13, “ac: 17”",
      attack: "line 17, “attacks: axe +6 (1d10)”",
      damage: "line 17, “attacks: axe +6 (1d10)”",
    });
});

test("with only hit dice, a hero takes their average", () => {
  expect(hero(props("hd: 2", "ac: 3"))).toEqual({
    name: "Oda",
    numbers: { hp: 9, ac: 16 },
    sources: { hp: "line 2, “hd: 2”, on average", ac: "line 3, “ac: 3”, taken as descending" },
    doubts: {},
    warnings: [],
  });
});

test.each([
  [props("ac: 3"), "ac", [16, 3]],
  [props("ac: 7"), "ac", [7, 12]],
  [props("armor: 2"), "ac", [14, 2, 17]],
  [props("base ac: 10", "dex: 14"), "ac", [10]],
  [props("hp: 20") + "HP:: 25\n", "hp", [20, 25]],
  [props("hp: 20", "flail:", "  damage: 1d8"), "damage", ["1d8"]],
])("a number in doubt is not a hero's until they choose it: %j", (text, field, values) => {
  const { numbers, doubts, failure } = hero(text);
  expect([numbers[field], failure]).toEqual([undefined, undefined]);
  expect(doubts[field].choices.map(({ value }) => value)).toEqual(values);
});

test("a question offers each reading and then the default", () => {
  const asked = [];
  const decide = ({ options }) => {
    asked.push(options.map(({ label }) => label));
    return { choice: options[1].id, value: 0 };
  };
  expect(run(settleDoubts(hero(props("ac: 3")), FIELD_NAMES), { ...vault({}), decide })).toEqual({ ac: 3 });
  expect(asked).toEqual([["AC 16", "AC 3", "AC 14, the default"]]);
});

test("what cannot be used is quoted, and is not replaced by a guess", () => {
  expect(hero(props("hp: 9 + 2 per rank", "hd: 2", "ac: 150", "save: 12"))).toMatchObject({
    numbers: { save: 12 },
    warnings: [expect.stringContaining("line 4, “ac: 150”"), expect.stringContaining("“hp: 9 + 2 per rank”")],
  });
});

test("a note that is missing, or has no numbers, says so", () => {
  expect(hero(props("eggs: 6")).failure).toContain("“Oda” has no hit points");
  expect(run(readHeroNote("[[Gone]]"), vault({})).failure).toBe("The note “Gone” cannot be found.");
});
