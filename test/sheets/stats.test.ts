import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { unattended } from "../../src/dice/procedure";
import { readHero } from "../../src/party/hero-line";
import { newHero } from "../../src/party/party";
import { holdersAt, statCalled, statsHeld } from "../../src/sheets/stat-names";
import { statsIn } from "../../src/sheets/stats";
import { run } from "../run";

const read = (text: string) =>
  statsHeld({ stats: statsIn(text, parse, { title: "Brakka" }) })
    .map(({ name, value }) => `${name} ${value}`)
    .join(", ");

test.each([
  ["properties", "---\ndex: +3\nWis Mod: -1\nclass: thief\nborn: 2020-01-02\n---", "dex 3, wis_mod -1"],
  [
    "nested keys",
    "---\nstats:\n  str: 16 (+3)\nhorse:\n  str: 18\n---",
    "str.score 16, str.mod 3, horse.str 18",
  ],
  [
    "a list of named items",
    "---\nskills:\n  - name: Climb\n    value: 4\n  - stealth: 2\n---",
    "climb 4, stealth 2",
  ],
  [
    "a stat block",
    "```statblock\nname: Brakka\nstats: [8, 9, 10, 11, 12, 13]\n```",
    "str 8, dex 9, con 10, int 11, wis 12, cha 13",
  ],
  [
    "fields",
    "DEX:: 14\nShe is quick [luck:: 2], and (grit:: +1 (12)).",
    "dex 14, luck 2, grit.mod 1, grit.score 12",
  ],
  ["a stat line", "**STR** 12, **DEX** 9 | WIL 7/11", "str 12, dex 9, wil.now 7, wil.max 11"],
  ["one with only spaces", "STR 12 DEX 9 (−1)", "str 12, dex.score 9, dex.mod -1"],
  [
    "a list in a callout",
    "> [!info] Stats\n> - **Dex:** +2\n> - Sleight of hand: 5",
    "dex 2, sleight_of_hand 5",
  ],
  [
    "a table across",
    "| STR | DEX | CON |\n|-|-|-|\n| 16 (+3) | 9 | 10 |",
    "str.score 16, str.mod 3, dex 9, con 10",
  ],
  ["a table down", "| Stat | Value |\n|-|-|\n| STR | 16 |\n| DEX | 9 |", "str 16, dex 9"],
  [
    "one with two columns",
    "| Stat | Score | Mod |\n|-|-|-|\n| STR | 16 | +3 |\n| DEX | 9 | 0 |\n| CON | 8 | -1 |",
    "str.score 16, str.mod 3, dex.score 9, dex.mod 0, con.score 8, con.mod -1",
  ],
  [
    "one with two rows",
    "| | STR | DEX |\n|-|-|-|\n| Score | 16 | 9 |\n| Mod | +3 | 0 |",
    "str.score 16, dex.score 9, str.mod 3, dex.mod 0",
  ],
  ["two pairs abreast", "| | | | |\n|-|-|-|-|\n| STR | 16 | INT | 8 |", "str 16, int 8"],
  [
    "headings",
    "# Brakka\n## Ability scores\nDEX 14\n## Mule\nDEX 6\n## Session 3\nDex: 2",
    "dex 14, mule.dex 6, session_3.dex 2",
  ],
  ["a companion in a list", "Dex: 14\n\n- Horse\n  - Dex: 10", "dex 14, horse.dex 10"],
  [
    "prose, rolls, code and comments",
    "She lost dex 3 days ago.\nd20+dex (14; dex 3) = 17\n```\ndex: 1\n```\n%%\ndex: 2\n%%\n~~dex: 4~~",
    "",
  ],
  ["CRLF and a byte-order mark", "\uFEFF---\r\ndex: 2\r\n---\r\nWis: 1\r\n", "dex 2, wis 1"],
])("numbers in %s", (_, text, stats) => expect(read(text)).toBe(stats));

describe("a name", () => {
  const NOTES = {
    Brakka: "---\nstats:\n  dex: 3\n  str: 16 (+3)\nsaves:\n  dex: 5\nluck: 1\nattack: 6\n---",
    "Sister Ilse": "Wis mod: +2\nLuck: 4",
    Mule: "Str: 18",
  };
  function find(names: string[], heroes: string[], here = "", answers: number[] = [], picked: string[] = []) {
    const asked: string[][] = [];
    const answerer = {
      ...unattended(() => 1),
      parseYaml: parse,
      note: (link) => (NOTES[link] ? { path: `${link}.md`, text: NOTES[link] } : null),
      decide: ({ options }) => (
        asked.push(options.map(({ label }) => label)),
        { choice: options[answers.shift() ?? 0].id, value: 0 }
      ),
    };
    const roller = {
      heroes: heroes.map((line) => newHero(readHero(line))),
      home: "",
      note: { path: "Here.md", text: here },
    };
    const holders = run(holdersAt(roller), answerer);
    const stats = names.map((name) => run(statCalled(name, holders, "", picked), answerer));
    return [stats.map(({ who, name, value }) => `${who} ${name} ${value}`).join(", "), ...asked];
  }
  const PARTY = ["Brakka, note [[Brakka]], attack +1", "Ilse, note [[Sister Ilse]], save 9"];

  test.each([
    ["wis_mod", "Ilse wis_mod 2"],
    ["WisMod", "Ilse wis_mod 2"],
    ["ilse.luck", "Ilse luck 4"],
    ["[[Sister Ilse]].luck", "Sister Ilse luck 4"],
    ["Mule.str", "Mule str 18"],
    ["str_mod", "Brakka str.mod 3"],
    ["saves.dex", "Brakka saves.dex 5"],
    ["Brakka.attack", "Brakka attack 6"],
    ["Ilse.save", "Ilse save 9"],
    ["torches", "undefined torches 2"],
  ])("%s needs no question", (name, stat) =>
    expect(find([name], PARTY, "Torches: 2\nWis mod: 9")).toEqual([stat]),
  );

  test("is asked about if two heroes have it, and the roll's next name is the same hero's", () =>
    expect(find(["luck", "attack"], PARTY, "", [1])).toEqual([
      "Ilse luck 4, Ilse attack 2",
      ["Brakka: luck 1", "Ilse: luck 4"],
    ]));

  test("offers both a score and its modifier, and works out neither", () => {
    expect(find(["str"], PARTY, "", [1])).toEqual([
      "Brakka str.mod 3",
      ["Brakka: str.score 16", "Brakka: str.mod 3"],
    ]);
    expect(() => find(["Mule.str_mod"], PARTY)).toThrow(
      "There is no number called “str_mod” for Mule. The known names are str.",
    );
  });

  test("is asked about if a note gives it twice", () =>
    expect([find(["dex"], PARTY)[1], find(["dex"], [], "Dex: 1\nDex: 2\nDex: 1")[1]]).toEqual([
      ["Brakka: stats.dex 3", "Brakka: saves.dex 5"],
      ["dex 1, on line 1", "dex 2, on line 2"],
    ]));

  test("is not asked about again when the roll is repeated", () => {
    const picked = [];
    find(["str"], PARTY, "", [1], picked);
    expect(find(["str"], PARTY, "", [], picked)).toEqual(["Brakka str.mod 3"]);
  });

  test.each([
    [
      "cha",
      PARTY,
      /“cha” for Brakka, Ilse or this note\. The known names are stats\.dex, str\.score, .*wis_mod/,
    ],
    ["cha", [], /Give it as “cha: 2”/],
    ["[[Nobody]].dex", [], /no note called “Nobody”/],
  ])("that is unknown says what is known: %s", (name, heroes, message) =>
    expect(() => find([name], heroes)).toThrow(message),
  );
});
