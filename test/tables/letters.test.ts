import { expect, test } from "vitest";
import { withLetterD } from "../../src/dice/letters";
import { parseDice, tryDice } from "../../src/dice/notation";
import { dice } from "../../src/save/codecs";
import { AMOUNT } from "../../src/tables/amounts";
import { grid, rollOn, summary } from "./vault";

test.each([
  ["2W6", "2d6"],
  ["k6 + k4", "d6+d4"],
  ["1к8+1", "1d8+1"],
  ["2T6", "2d6"],
  ["3Д6", "3d6"],
  ["4k6k3", "4d6k3"],
  ["W%", "d%"],
])("%s is %s, which is what a game's log gets", (written, notation) => {
  expect([parseDice(written).notation, dice.read(written), AMOUNT.read(written)]).toEqual(
    Array(3).fill(notation),
  );
});

test.each(["2k", "two", "W", "2d6 k6"])("%s is no roll", (text) => expect(tryDice(text)).toBeNull());

test.each(["K9", "T34", "Week6", "4d6k3"])("%s has no other letter for a die", (text) => {
  expect(withLetterD(text)).toBe(text);
});

test.each([
  [grid("W3 | Wetter", "1 | Nebel", "2-3 | Regen"), "d3: 1 Nebel, 2..3 Regen"],
  [grid("2T6 | Väder", "2-6 | Dimma", "7+ | Regn"), "2d6: 2..6 Dimma, 7.. Regn"],
  ["- 1W4 Wölfe\n- 2W4 Ratten", "d2: 1 1W4 Wölfe, 2 2W4 Ratten"],
])("%j is read as %s", (text, read) => expect(summary(text)).toBe(read));

test.each([
  ["2W6 Silberknöpfe", "5 Silberknöpfe"],
  ["k6 szczurów", "2 szczurów"],
  ["1к8+1к4 крыс", "5 крыс"],
  ["`dice: 2T6`", "5"],
  ["`dice: 1W2[[#Tiere]]`", "Eule, Eule"],
  ["K9 patrols", "K9 patrols"],
])("the result %s becomes %s", (result, text) => {
  const note = `${grid("d1 | Fund", `1 | ${result}`)}# Tiere\n1. Maus\n2. Dachs\n3. Eule`;
  expect(rollOn(note, { dice: [1, 2, 3, 3] })).toMatchObject({ text, warnings: [] });
});

test("a row names the die for the rows under it", () => {
  const text = "1. Кража (к4)\n   - 1-3: Носки\n   - 4: Корона\n2. Сон";
  expect(rollOn(text, { dice: [1, 4] }).text).toBe("Кража: Корона");
});
