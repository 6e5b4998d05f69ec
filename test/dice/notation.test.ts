import { describe, expect, it } from "vitest";
import { DiceError } from "../../src/dice/error";
import { luckyDie } from "../../src/dice/luck";
import { parseDice } from "../../src/dice/notation";
import { describeRoll, rangeOf, rollDice, showDice } from "../../src/dice/roll";

const rolled = (text: string, ...dice: number[]) => rollDice(parseDice(text), luckyDie({ dice }));

describe("notation", () => {
  it.each<[string, number[], string, number, string]>([
    ["2D6", [3, 4], "2d6", 7, "3 + 4"],
    [" d20 + 3 ", [11], "d20+3", 14, "11"],
    ["3d4x10", [1, 2, 3], "3d4x10", 60, "1 + 2 + 3"],
    ["3d4 × 10", [1, 2, 3], "3d4x10", 60, "1 + 2 + 3"],
    ["d6*1,000", [2], "d6x1000", 2000, "2"],
    ["1d6−1", [1], "1d6-1", 0, "1"],
    ["2+d6*3", [4], "2+d6x3", 14, "4"],
    ["(2+d6)*3", [4], "(2+d6)x3", 18, "4"],
    ["10-d4-d4", [1, 2], "10-d4-d4", 7, "1, 2"],
    ["d6÷2", [5], "d6/2", 2.5, "5"],
    ["-d6x0", [5], "-d6x0", 0, "5"],
    ["d%", [100], "d%", 100, "100"],
    ["d66", [3, 5], "d66", 35, "35"],
    ["d066", [7], "d066", 7, "7"],
    ["4df", [1, 2, 3, 3], "4dF", 1, "-1 0 1 1"],
    ["4d6kh3", [1, 5, 4, 3], "4d6kh3", 12, "5 + 4 + 3, dropped 1"],
    ["2d20kl", [17, 4], "2d20kl", 4, "4, dropped 17"],
    ["4d6dl1", [2, 2, 6, 3], "4d6dl1", 11, "2 + 6 + 3, dropped 2"],
    ["3d6 dh2", [2, 5, 6], "3d6dh2", 2, "2, dropped 5 and 6"],
    ["d6!", [6, 6, 2], "d6!", 14, "6! + 6! + 2"],
    ["2d6r1", [1, 4, 1, 5], "2d6r1", 9, "1→1→5 + 4"],
    ["d6ro<3", [1, 2], "d6ro<3", 2, "1→2"],
    ["3d6 ≥ 5", [5, 4, 6], "3d6>=5", 2, "5✓ 4 6✓"],
    ["7", [], "7", 7, ""],
    ["+2", [], "+2", 2, ""],
  ])("rolls %s", (text, dice, notation, total, faces) => {
    expect(rolled(text, ...dice)).toEqual({ notation, total, faces });
  });

  it.each([
    ["", /nothing to roll/],
    ["2d6+", /at the end, expected a number or a die/],
    ["2d6 junk", /character 5.*"junk"/],
    ["2d6 3", /character 5/],
    ["2d6 d8", /character 5/],
    ["2d6++3", /character 5/],
    ["d0", /character 2.*at least one side/],
    ["0d6", /number of dice/],
    ["1.5d6", /number of dice/],
    ["1d6/0", /character 5.*would divide by zero/],
    ["6/(d2-1)", /could divide by zero/],
    ["(d6", /closing bracket/],
    ["2d6kh3", /keep 3 of 2/],
    ["4d6kh3kl1", /already/],
    ["d1!", /explode for ever/],
    ["d6r<7", /re-rolled for ever/],
    ["6d6>=", /number to compare/],
    ["5000d6+5001d6", /10,000 dice/],
    ["d1000001", /1,000,000 sides/],
    ["999999999x999999999", /too large/],
    ["1+".repeat(500) + "1", /1,000 characters/],
  ])("refuses %.20s with the place and the cause", (text, message) => {
    expect(() => parseDice(text)).toThrow(DiceError);
    expect(() => parseDice(text)).toThrow(message);
  });

  it("rolls right up to the limits", () => {
    expect(rollDice(parseDice("10000d1000000"), (sides) => sides).total).toBe(1e10);
    expect(rolled(`${"(".repeat(499)}d6${")".repeat(499)}`, 2).total).toBe(2);
  });

  it("counts explosions and re-rolls towards the limit on dice", () => {
    expect(() => rollDice(parseDice("d6!"), () => 6)).toThrow(/10,000 dice/);
    expect(() => rollDice(parseDice("d6r1"), () => 1)).toThrow(/10,000 dice/);
  });

  it.each([
    ["3d4x10", 30, 120],
    ["d6-d4", -3, 5],
    ["d66", 11, 66],
    ["4dF", -4, 4],
    ["4d6dl1", 3, 18],
    ["2d6r1", 4, 12],
    ["6d6>=5", 0, 6],
  ])("knows the range of %s", (text, min, max) => {
    expect(rangeOf(parseDice(text))).toEqual({ min, max });
  });
});

describe("a roll as text", () => {
  it("gives the journal the dice and the total", () => {
    expect(describeRoll(rolled("2d6+3", 3, 4))).toBe("2d6+3 (3 + 4) = 10");
    expect(describeRoll(rolled("d20", 14))).toBe("d20 = 14");
    expect(describeRoll({ ...rolled("d20", 14), real: true })).toBe("d20 = 14 🎲");
  });

  it("gives a log the dice, or the total if they are not known", () => {
    expect(showDice(rolled("1d8-1", 5))).toBe("1d8-1: 5");
    expect(showDice({ notation: "2d6", total: 7, faces: "", real: true })).toBe("2d6 = 7 🎲");
    expect(showDice(rolled("7"))).toBe("7");
  });

  it("shows only the first hundred dice", () => {
    expect(rolled("10000d6").faces).toMatch(/^(\d \+ ){100}…$/);
  });
});

describe("luck from a script", () => {
  it("uses the given faces, and then the seed", () => {
    const [die, seeded] = [luckyDie({ dice: [2], seed: "owl" }), luckyDie({ seed: "owl" })];
    expect([die(6), die(1000), die(1000)]).toEqual([2, seeded(1000), seeded(1000)]);
  });

  it.each<[unknown, RegExp]>([
    [{ dice: [7] }, /is 7, but a d6/],
    [{ dice: [0] }, /is 0/],
    [{ dice: [1.5] }, /whole numbers/],
    [{ dice: "3" }, /list/],
    [{ seed: {} }, /seed/],
    ["owl", /object/],
  ])("refuses %j", (luck, message) => {
    expect(() => luckyDie(luck as never)(6)).toThrow(message);
  });
});

it.each([
  ["d44", [3, 4], 34],
  ["d88", [8, 1], 81],
  ["d666", [1, 2, 6], 126],
  ["1d66%", [3, 5], 35],
  ["d68%", [6, 8], 68],
  ["d044", [40], 40],
  ["dice: 2d6", [3, 4], 7],
  ["`dice: 2d6`", [3, 4], 7],
])("%s on %j is %d", (notation, dice, total) => {
  const tidy = parseDice(parseDice(notation).notation);
  expect(rollDice(tidy, luckyDie({ dice })).total).toBe(total);
});
