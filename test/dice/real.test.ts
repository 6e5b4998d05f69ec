import { describe, expect, it } from "vitest";
import { DiceError } from "../../src/dice/error";
import { parseDice } from "../../src/dice/notation";
import { readRealRoll } from "../../src/dice/real";

describe("real dice", () => {
  it.each([
    ["2d6", "3 4", 7],
    ["2d6", "3+4", 7],
    ["2d6", "3, 4", 7],
    ["2d6", "5", 5],
    ["2d6+3", "3 4", 10],
    ["2d6+3", "10", 10],
    ["1d6+3", "4", 7],
    ["1d6+3", "=4", 4],
    ["3d4x10", "70", 70],
    ["d66", "35", 35],
    ["d66", "3 5", 35],
    ["d%", "00", 100],
    ["d100", "07", 7],
    ["d10", "0", 10],
    ["4dF", "+ + - 0", 1],
    ["4dF", "++-0", 1],
    ["4dF", "1 1 -1 0", 1],
    ["4dF", "−2", -2],
    ["d6!", "6 2", 8],
    ["d6!", "8", 8],
    ["2d6r1", "1 4 5", 9],
    ["4d6kh3", "1 2 3 4", 9],
    ["6d6>=5", "0", 0],
    ["500d1000", "9999", 9999],
  ])("reads %s typed as %s", (text, typed, total) => {
    expect(readRealRoll(parseDice(text), typed)).toMatchObject({ total, real: true });
  });

  it.each([
    ["3d4x10", "35", /No roll of 3d4x10 makes 35/],
    ["d66", "17", /makes 17/],
    ["d66", "3 7", /cannot show 37/],
    ["2d6", "13", /at most 12/],
    ["2d6", "1", /at least 2/],
    ["2d6", "3 7", /d6 cannot show 7/],
    ["2d6", "1 2 3", /3 numbers, but 2d6 needs 2/],
    ["3d6", "1 2", /another die/],
    ["2d6", "4.5", /No roll/],
    ["1d6+3", "8", /= and the total/],
    ["d6!", "6", /another die/],
    ["d6!", "=12", /No roll/],
    ["2d6r1", "3", /at least 4/],
    ["d6", "four", /not a number/],
    ["d6", " ", /Type the faces/],
  ])("refuses %s typed as %s", (text, typed, message) => {
    expect(() => readRealRoll(parseDice(text), typed)).toThrow(DiceError);
    expect(() => readRealRoll(parseDice(text), typed)).toThrow(message);
  });
});
