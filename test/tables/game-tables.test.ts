import { expect, test } from "vitest";
import { rollBeast, rollTreasure } from "../../src/dungeon/occupancy";
import { rollUnmapped } from "../../src/dungeon/unmapped";
import { AMOUNT, HIT_DICE } from "../../src/tables/amounts";
import { withDice } from "../play";
import { grid } from "./vault";

test.each([
  ["2-8", "2d4"],
  ["10–60", "1d6x10"],
  ["3 to 7", "1d5+2"],
  ["1-44", "1d044"],
  ["50 gp", "50"],
  ["1,200 gold pieces", "1200"],
  ["2d6 × 10 gp", "2d6x10"],
  ["12 (3d6+2)", "3d6+2"],
  ["1d6 (bite)", "1d6"],
  ["1d8-1", "1d8-1"],
  ["8-2", undefined],
  ["50 sp", undefined],
])("the amount %s is %s", (written, dice) => expect(AMOUNT.read(written)).toBe(dice));

test("hit dice are d8s unless they say otherwise", () => {
  expect(["2", "3+1**", "1-1", "½", "2d10"].map((written) => HIT_DICE.read(written))).toEqual([
    "2d8",
    "3d8+1",
    "1d8-1",
    "1d4",
    "2d10",
  ]);
});

function rolled(step, text: string, dice: number[]) {
  const warnings: unknown[] = [];
  const { events, failure } = withDice(rollUnmapped(step), dice, [], {
    houseNote: (path) => (/ beasts|Treasure/.test(path) ? { path, text } : null),
    warn: (...warning) => warnings.push(warning),
  });
  expect(failure).toBeUndefined();
  return { event: events[0], warnings };
}

test("a book's column titles are understood, and any other column is kept as words", () => {
  const { event, warnings } = rolled(
    rollBeast,
    grid(
      "d1 | Creature | No. Appearing | HD | AC | Dmg | Exp | Morale",
      "1 | Imp | 2-8 | 3 | 13 (hide) | 1-6 | 1,050 XP | 7",
    ),
    [1, 1, 2, 3],
  );
  expect(event).toMatchObject({
    name: "Imp",
    number: 5,
    hp: "3d8",
    ac: 13,
    attack: 3,
    damage: "1d6",
    xp: 1050,
  });
  expect([event.special, warnings]).toEqual([expect.stringMatching(/^Morale: \d+$/), []]);
  expect(rolled(rollTreasure, grid("d1 | Loot | Value", "1 | Purse | 10-60 gp"), [1, 4])).toMatchObject({
    event: { gold: 40 },
    warnings: [],
  });
});

test("a count in a beast's name is its number", () => {
  expect(
    rolled(rollBeast, grid("d1 | Beast | HP | AC | Damage", "1 | 1d4 goblins | 4 | 13 | 1d6"), [1, 1, 3])
      .event,
  ).toMatchObject({ name: "goblins", number: 3 });
});
