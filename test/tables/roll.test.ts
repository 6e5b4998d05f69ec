import { describe, expect, it } from "vitest";
import type { Answerer } from "../../src/dice/procedure";
import { LIKELIHOODS, askOracle, inspire } from "../../src/tables/oracle";
import { expand, rollTable } from "../../src/tables/roll";
import { TableError } from "../../src/tables/table";
import { run } from "../run";
import { grid, note, rollOn, vault } from "./vault";

const FOES = `${grid("d2 | Foe | Lair", "1 | Rat | Pit", "2 | Bat | Cave")}^foes`;
const expanded = (text: string, ...dice: number[]) =>
  run(expand(text, "Old foes.md"), vault({ "Old foes": FOES }, dice));

describe("rolling on a table", () => {
  it("gives one column, or all of them", () => {
    expect(rollOn(FOES, { dice: [2] })).toMatchObject({ roll: 2, row: "Bat · Cave", warnings: [] });
    expect(rollOn(FOES, { roll: 1, column: "lair" }).text).toBe("Pit");
    expect(() => rollOn(FOES, { column: "Hoard" })).toThrow('no column "Hoard". Try "Foe", "Lair".');
  });

  it("chooses between key columns that share their results", () => {
    const text = grid("Day | Night | Foe", "1-5 | 1 | Elk", "6 | 2-3 | Wolf", "— | 4-6 | Ghost");
    expect([rollOn(text, { roll: 4 }).row, rollOn(text, { roll: 4, column: "Night" }).row]).toEqual([
      "Elk",
      "Ghost",
    ]);
  });

  it("gives one row where a key column has blanks beside another's keys", () => {
    const text = grid(
      "Town: d2 | Wilds: d8 | Foe",
      "1 | 1-3 | Cur",
      " | 4-5 | Elk",
      " | 6 | Boar",
      "2 | 7-8 | Thief",
    );
    expect([rollOn(text, { roll: 1 }).row, rollOn(text, { roll: 6, column: "Wilds: d8" }).row]).toEqual([
      "Cur",
      "Boar",
    ]);
  });

  it("reads tens and units that carry on in a column with no title", () => {
    const text = grid(
      "d4 d2 | | | ",
      "11 | a | 31 | e",
      "12 | b | 32 | f",
      "21 | c | 41 | g",
      "22 | d | 42 | h",
    );
    expect([rollOn(text, { dice: [1, 2] }), rollOn(text, { dice: [4, 1] })]).toMatchObject([
      { text: "b", warnings: [] },
      { text: "g", warnings: [] },
    ]);
  });

  it("passes over the blanks in a short column with no keys", () => {
    expect(rollOn(grid("Foe | Lair", "Rat | Pit", "Bat | "), { column: "Lair" }).dice.notation).toBe("d1");
  });

  it("takes the first row on an overlap, and warns", () => {
    expect(rollOn(grid("d4 | Foe", "1-3 | Rat", "3-4 | Bat"), { dice: [3] })).toMatchObject({
      row: "Rat",
      warnings: ["Wilds.md, line 4: 3 is also on line 3, which comes first and was used."],
    });
  });

  it("rolls again on a gap, and warns", () => {
    expect(rollOn(grid("d4 | Foe", "1 | Rat", "3-4 | Bat"), { dice: [2, 2, 4] })).toMatchObject({
      roll: 4,
      warnings: ["Wilds.md, line 4: no row has 2, so it was rolled again."],
    });
  });

  it("warns of a row whose key cannot be read", () => {
    expect(rollOn(grid("d2 | Foe", "1-2 | Rat", "l | Bat")).warnings[0]).toMatch(
      /line 4: this row is left out/,
    );
  });

  it("refuses a table that its die cannot reach, and a number that is not on it", () => {
    expect(() => rollOn(grid("d4 | Foe", "7 | Rat"))).toThrow(/line 1: d4 keeps missing/);
    expect(() => rollOn(FOES, { roll: 9 })).toThrow(/no row has 9/);
    expect(() => rollOn(FOES, { roll: 1.5 })).toThrow(/whole number/);
  });

  it("asks for a named modifier, and stops at the table's ends", () => {
    const Wilds = grid("d6 + CHA | Mood", "2-5 | Cold", "6-8 | Warm");
    const roll = (value: number) => {
      const answerer: Answerer = { ...vault({ Wilds }, [4]), decide: () => ({ choice: "roll", value }) };
      return run(rollTable("[[Wilds]]"), answerer);
    };
    expect(roll(2)).toMatchObject({ roll: 6, row: "Warm", dice: { notation: "d6+2" } });
    expect([roll(9).row, roll(-9).row, rollOn(Wilds, { dice: [5] }).row]).toEqual(["Warm", "Cold", "Cold"]);
  });

  it("falls back on a built-in table only when no note has its name", () => {
    expect(run(rollTable("[[Action]]", { roll: 11 }), vault({})).text).toBe("Abandon");
    expect(run(rollTable("Action"), vault({ Action: "- Sing" })).text).toBe("Sing");
    expect(() => run(rollTable("[[Lost]]"), vault({}))).toThrow('There is no note "Lost".');
    expect(() => run(rollTable(7 as never), vault({}))).toThrow(TableError);
  });
});

describe("a table's layout", () => {
  it.each([
    grid("d2 | Plot | ", "1 | Theft (d4) | ", " | 1-3 | Socks", " | 4 | Crown", "2 | Nap | "),
    grid("d2 | Plot", "1 | Theft:", " | 1-3: Socks", " | 4: Crown", "2 | Nap"),
    "1. Theft (d4)\n   - 1-3: Socks\n   - 4: Crown\n2. Nap",
  ])("gives one of the rows under a row: %j", (text) => {
    expect(rollOn(text, { dice: [1, 4] })).toMatchObject({ text: "Theft: Crown", warnings: [] });
  });

  it("asks which of two dice to use, and gives a script the one that covers the rows", () => {
    const Wilds = grid("d2 or d4 | Slip", "1-2 | Spill", "3-4 | Fall");
    const asked = { ...vault({ Wilds }), decide: () => ({ choice: "d2", value: 0 }) };
    expect([run(rollTable("Wilds"), asked).dice.notation, rollOn(Wilds).dice.notation]).toEqual(["d2", "d4"]);
  });

  it("reads a last key of 0 as the highest face", () => {
    expect(rollOn(grid("Roll | Luck", "1-99 | None", "0 | All"), { dice: [100] }).text).toBe("All");
  });

  it("warns of a row that the die can never reach", () => {
    expect(rollOn(grid("2d6 | Foe", "1 | Rat", "2-12 | Bat")).warnings).toEqual([
      "Wilds.md, line 3: 2d6 can never roll 1, so it never gives this row.",
    ]);
    expect(rollOn(grid("d66 | Foe", "11-16 | Rat", "17 | Owl", "21-66 | Bat")).warnings[0]).toMatch(
      /line 4: d66 can never roll 17/,
    );
  });
});

describe("dice in a result", () => {
  it.each([
    ["D6 goblins", "2 goblins"],
    ["An extra 1d4 wolves (1d6 hp each)", "An extra 2 wolves (1d6 hp each)"],
    ["You take 1d6 fire damage", "You take 2 fire damage"],
    ["1d6 [[Imp]]s for a 1d4-day trip", "2 [[Imp]]s for a 2-day trip"],
    ["Goblins (1d4)", "Goblins (1d4 = 2)"],
    ["2d4 goblins attack at dusk", "4 goblins attack at dusk"],
    ["A crate of 1d6 clay jars, each sealed", "A crate of 2 clay jars, each sealed"],
    ["1d4 wild boar", "2 wild boar"],
    ["[[Heron]] (1d4)", "[[Heron]] (1d4 = 2)"],
    ["Purse (1d6 gp)", "Purse (1d6 = 2 gp)"],
    ["The horn calls 1d4 hounds", "The horn calls 1d4 = 2 hounds"],
    ["Eine Truhe mit 1W6 Ringen", "Eine Truhe mit 1W6 = 2 Ringen"],
    ["1W6 Schaden pro Runde", "1W6 = 2 Schaden pro Runde"],
    ["Bandit, `dice: 1d6` hp", "Bandit, 2 hp"],
    ["Lose `dice: 1d6` hp each time you run", "Lose 1d6 = 2 hp each time you run"],
    ["Its edge deals +`dice: 1d4` damage", "Its edge deals +1d4 = 2 damage"],
    ["Gold: 1d6x10", "Gold: 1d6x10 = 20"],
    [String.raw`\2d6 rats`, "2d6 rats"],
    ["`dice: 1d20+4|noform|text(+4)` to hit", "+4 to hit"],
    ["`dice: 4d6` (14) coins", "4d6 (14) coins"],
  ])("makes “%s” into “%s”", (text, result) => {
    expect(expanded(text, 2, 2)).toEqual({ text: result, warnings: [] });
  });

  it.each([
    "Sword (1d8)",
    "Gaff (d6)",
    "Heavy (d10 both hands, slow)",
    "Knotted (d8 off hand)",
    "Heals 1d4+2 hp",
    "1d8 cold damage",
    "1d4 Wis damage",
    "Al alba, tira un d8 adicional",
    "Chew it to restore d4 Grit",
    "Whenever it rings, 1d4 bats come",
    "1d6 coins per day",
    "1d3 times per fight",
    "Gaff (1d8 damage, long)",
    "Spear 1d6, shield",
    "It deals 2d6 damage",
    "1d6 damage per round",
    "At noon, roll 1d6: on a 1 it sulks",
    "Add 1d4 to your next d20 roll",
    "7 (2d6) coins",
    "`2d6 × 10` (70) coins",
    "Room D4 holds bones",
  ])("leaves “%s” as it is", (text) => expect(expanded(text)).toEqual({ text, warnings: [] }));

  it("keeps the statistics of a table that has no die, and still counts its plurals", () => {
    const text = grid(
      "Bane | Effect | Edge | Reach | Guards",
      "Adder | 1d4 Str | `dice: 1d6` knife | 1d8 | 1d4 snakes",
    );
    expect(rollOn(`${text}| Asp |`, { dice: [1, 2, 3] }).text).toBe(
      "Adder · 1d4 Str · 1d6 = 2 knife · 1d8 · 3 snakes",
    );
  });

  it("shows marked dice that are damage, in a list with no die", () => {
    const text = "- Rank 2: `dice: 1d8` damage\n- Rank 3";
    expect(rollOn(text, { dice: [1, 5] }).text).toBe("Rank 2: 1d8 = 5 damage");
  });

  it("goes by the column, where a cell is only dice", () => {
    expect(rollOn(grid("d1 | Arm | Damage | Number", "1 | Gaff | 1d8 | 1d4"), { dice: [1, 3] }).text).toBe(
      "Gaff · 1d8 · 3",
    );
  });
});

describe("a plain link", () => {
  const NOTES = {
    Wilds: "",
    Foes: grid("d2 | Foe", "1 | Rat", "2 | Bat"),
    Town: "- Inn\n- Forge",
    Tale: "Words.",
  };
  const followed = (text) => run(expand(text, "Wilds.md"), vault(NOTES, [1, 2]));

  it.each([
    ["Roll on [[Foes]]", "Rat"],
    ["A den; roll twice on the [[Foes]] table.", "A den; Rat, Bat."],
    ["Roll 1d2 times on [[Foes]]", "Bat"],
    ["Roll `1d2` times on [[Foes]]", "Bat"],
    ["Roll **1d2** times on [[Foes]]", "Bat"],
    ["Roll `dice: 1d2 + 1` times on [[Foes]]", expect.stringMatching(/^Bat, .at$/)],
    ["Roll `d2` on [[Foes]]", "Rat"],
    ["▶[a foe](Foes.md) + [[Foes]]", "Rat + Bat"],
    ["Tracks → [[Foes]]", "Tracks → Rat"],
    ["Roll on [[Town]]", "Inn"],
  ])("is followed in “%s”", (text, result) => expect(followed(text)).toEqual({ text: result, warnings: [] }));

  it.each([
    "See [[Foes]]",
    "A road → [[Town]]",
    "→ [[Tale]]",
    "→ [[Lost]]",
    "Roll on [[Foes]] or [[Town]]",
    "Do not roll on [[Foes]]",
  ])("stays a link in “%s”", (text) => expect(followed(text)).toEqual({ text, warnings: [] }));

  it("warns if the words say to roll on it and it leads to no table", () => {
    expect(followed("Roll on [[Tale]]")).toEqual({
      text: "Roll on [[Tale]]",
      warnings: [expect.stringContaining("Tale.md has no table")],
    });
  });
});

describe("nested rolls", () => {
  it.each([
    ["ignoring results above 2", [3, 4, 3, 1, 2]],
    ["ignore 3-4", [3, 4, 1, 3, 2]],
    ["re-rolling 3 or higher", [3, 4, 1, 2]],
    ["ignoring duplicates", [3, 1, 1, 3, 2]],
    ["with a d2", [3, 1, 2]],
  ])("keeps to “roll twice, %s”", (bounds, dice) => {
    expect(rollOn(`1. Rat\n2. Bat\n3. Roll twice, ${bounds}\n4. Owl`, { dice }).text).toMatch(/Rat; Bat$/);
  });

  it("rolls again in the column that was chosen, wherever in its row that is written", () => {
    const text = grid("d3 | Foe | Lair", "1 | Rat | Pit", "2 | Roll twice | —", "3 | Bat | Roll again");
    expect(rollOn(text, { dice: [2, 1, 1], column: "Lair" }).text).toBe("Pit; Pit");
    expect(rollOn(text, { dice: [3, 1] }).text).toBe("Bat · Pit");
  });

  it("gives distinct results for |u, and says so if there are too few", () => {
    expect(expanded("`dice: 2[[Old foes]]|Foe|u`", 1, 1, 1, 2).text).toBe("Rat, Bat");
    expect(expanded("`dice: 3[[Old foes]]|u`").warnings).toEqual([expect.stringContaining("too few rows")]);
  });

  it("takes Fudge dice before a link for the table's die", () => {
    const Wilds = `- \`dice: 4dF[[#Soil]]\`\n# Soil\n${grid("Roll | Soil", "-4 to -1 | Ash", "0-4 | Loam")}`;
    expect(rollOn(Wilds, { dice: [1, 1, 1, 1, 2] }).text).toBe("Ash");
  });

  it("refuses a result of more than 50,000 characters", () => {
    expect(() => rollOn(`- \`dice: 900[[#Long]]\`\n# Long\n- ${"x".repeat(100)}`)).toThrow(
      "A result is limited to 50,000 characters",
    );
  });

  it.each([
    ["2d4 rats", "3 rats"],
    ["d4+1 rats, 1d6 × 1,000gp", "2 rats, 2000gp"],
    ["`1d4` rats or `dice: 1d6 + 1|nodice`", "1 rats or 3"],
    ["**1d4**!", "**1**!"],
    ["`dice: [[Old foes#^foes]]`", "Rat · Pit"],
    ["`dice:[[Old foes^foes]]|Lair`", "Pit"],
    ["`dice: [[#^foes]]\\|Lair\\|nodice`", "Pit"],
    ["`dice: [[Old foes#^foes|Lair]]`", "Pit"],
    ["`dice: [](Old%20foes.md#^foes)|Foe`", "Rat"],
    ["`dice: 2[[Old foes^foes]]|Foe`", "Rat, Bat"],
    ["`dice: 2d[[Old foes]]|Foe`", "Rat, Bat"],
    ["`dice: 1d4[[Old foes]]|Foe`", "Bat"],
    ["a dice: [[Old foes#^foes]]|Foe here", "a Rat here"],
  ])("makes %s", (text, result) => {
    expect(expanded(text, 1, 2)).toEqual({ text: result, warnings: [] });
  });

  it.each([
    "[[Old foes]] [[2d6 foes|1d4]] [1d4](2d6.md)",
    "Roll a d20 in room D4",
    "#d6 `x = 1d4` add6 https://a.b/1d4",
  ])("leaves %s alone", (text) => expect(expanded(text)).toEqual({ text, warnings: [] }));

  it.each(["`dice: [[Lost]]`", "`dice: [[Old foes#^lost]]`", "`dice: [[Old foes]]|Lost`", "`dice: 2d`"])(
    "keeps %s as text, with a warning",
    (text) => expect(expanded(text)).toEqual({ text, warnings: [expect.stringContaining(text)] }),
  );

  it.each([
    ["Roll again", "Rat"],
    ["*Re-roll.*", "Rat"],
    ["Roll twice on this table", "Rat; Bat"],
    ["Roll two more times", "Rat; Bat"],
    ["Fog, and roll again", "Fog, and roll again → Rat"],
    ["Roll twice on the hoard table", "Roll twice on the hoard table"],
    ["Roll twice and take the higher", "Roll twice and take the higher"],
    ["A curse; roll again each dawn", "A curse; roll again each dawn"],
    ["Save, and on a failure, roll again", "Save, and on a failure, roll again"],
    ["Foes must roll twice to hit", "Foes must roll twice to hit"],
  ])("follows “%s”", (row, text) => {
    expect(rollOn(`1. Rat\n2. Bat\n3. ${row}`, { dice: [3, 1, 2] })).toMatchObject({ row, text });
  });

  it("chains roll twice, unless the row says to ignore itself", () => {
    expect(rollOn("1. Rat\n2. Roll twice", { dice: [2, 2, 1, 1, 1] }).text).toBe("Rat; Rat; Rat");
    expect(rollOn("1. Rat\n2. Roll twice, ignoring 2", { dice: [2, 2, 1, 1] }).text).toMatch(/→ Rat; Rat$/);
  });

  it("goes 20 levels deep and no further", () => {
    const chain = (levels: number) =>
      Array.from({ length: levels }, (_, at) => `# T${at}\n- \`dice: [[#T${at + 1}]]\`\n`).join("") +
      `# T${levels}\n- End`;
    expect(rollOn(chain(20)).text).toBe("End");
    expect(() => rollOn(chain(21))).toThrow(/limited to 20 levels\.$/);
  });

  it("names a cycle", () => {
    const notes = { Egg: "- `dice: [[Hen]]`", Hen: "- `dice: [[Egg]]`" };
    expect(() => run(rollTable("[[Egg]]"), vault(notes))).toThrow(/20 levels.*cycle: Egg → Hen → Egg/);
  });

  it("makes 1,000 rolls and no more", () => {
    expect(expanded("`dice: 1000[[Old foes]]`").warnings).toEqual([]);
    expect(() => expanded("`dice: 1001[[Old foes]]`")).toThrow(/1,000 rolls/);
    expect(() => expanded("1d6 ".repeat(1001))).toThrow(/1,000 rolls/);
  });
});

describe("the oracle", () => {
  it("says yes 15, 30, 50, 70 and 85 times in a hundred, and can give all six answers", () => {
    const answers = LIKELIHOODS.map((likelihood) =>
      Array.from({ length: 20 }, (_, face) => run(askOracle(likelihood), vault({}, [face + 1])).text),
    );
    expect(answers.map((all) => all.filter((one) => one.startsWith("Yes")).length * 5)).toEqual([
      15, 30, 50, 70, 85,
    ]);
    for (const all of answers) expect(new Set(all).size).toBe(6);
  });

  it("inspires with an action and a theme", () => {
    expect(run(inspire(), vault({}, [1, 2, 6, 6]))).toMatchObject([{ text: "Ambush" }, { text: "a wound" }]);
  });

  it("names the note and line of a player's broken oracle", () => {
    const answerer = { ...vault({}), houseNote: () => note(FOES, "Tables/Oracle.md") };
    expect(() => run(askOracle("Likely"), answerer)).toThrow(
      'Tables/Oracle.md, line 1: there is no column "Likely"',
    );
  });
});
