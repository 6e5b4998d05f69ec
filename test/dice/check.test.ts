import { expect, test } from "vitest";
import { describeCheck, namesIn, parseCheck, succeeds } from "../../src/dice/check";
import { luckyDie } from "../../src/dice/luck";
import { parseDice } from "../../src/dice/notation";
import { readRealRoll } from "../../src/dice/real";
import { describeRoll, rollDice } from "../../src/dice/roll";
import { literal } from "../../src/markdown/write";

const VALUES = { dex: 3, wis: 14, str: -1, wis_mod: 2, xp: 2, dfence: 4, kenning: 1, stärke: 2 };
const check = (text: string, who?: string) =>
  parseCheck(text, (name) => ({ name: name.toLowerCase(), value: VALUES[name.toLowerCase()], who }));

function told(text: string, dice: number[], who?: string) {
  const parsed = check(text, who);
  return describeCheck(parsed, rollDice(parsed.dice, luckyDie({ dice })), literal).join("");
}

test.each([
  ["d20+dex", [14], "d20+dex (14; dex 3) = 17"],
  ["d20 + DEX vs 17", [14], "d20+dex vs 17 (14; dex 3) = 17, success"],
  ["d20+dex vs. 18", [14], "d20+dex vs 18 (14; dex 3) = 17, failure"],
  ["d20-str", [5], "d20-str (5; str -1) = 6"],
  ["d20 under wis", [14], "d20 under wis (wis 14) = 14, success"],
  ["d20 under wis-2", [13], "d20 under wis-2 (wis 14) = 13, failure"],
  ["2W6+Stärke vs 7", [3, 2], "2d6+stärke vs 7 (3 + 2; stärke 2) = 7, success"],
  ["d20+dex adv", [4, 15], "d20+dex adv (15, dropped 4; dex 3) = 18"],
  ["d20 dis + dex", [4, 15], "d20+dex dis (4, dropped 15; dex 3) = 7"],
  ["d20 adv under wis", [4, 15], "d20 adv under wis (4, dropped 15; wis 14) = 4, success"],
  ["d20 under wis disadvantage", [4, 15], "d20 dis under wis (15, dropped 4; wis 14) = 15, failure"],
  ["d20+d4 adv", [4, 15, 2], "d20+d4 adv (15, dropped 4, 2) = 17"],
  ["d6 x xp + wis_mod", [3], "d6\\*xp+wis\\_mod (3; xp 2, wis\\_mod 2) = 8"],
  ["dfence+d6+kenning", [1], "dfence+d6+kenning (1; dfence 4, kenning 1) = 6"],
  ["4dF+dex vs 2", [1, 2, 3, 1], "4dF+dex vs 2 (-1 0 1 -1; dex 3) = 2, success"],
])("%s", (text, dice, line) => expect(told(text, dice).replace("+1", "1")).toBe(line));

test("the line says whose numbers they are, once", () =>
  expect(told("d20+dex+str vs 12", [10], "Sister *Ilse*")).toBe(
    "d20+dex+str vs 12 (10; Sister \\*Ilse\\*'s dex 3, str -1) = 12, success",
  ));

test.each(["d20+dF", "d20 + df", "2d20 dh1", "d20+k6", "d 6", "4dFx2", "6d6>=5", "`dice: 2d6`", "7"])(
  "%s means what it does as plain notation",
  (text) => {
    const [parsed, roll] = [check(text), rollDice(parseDice(text), luckyDie({ seed: "a" }))];
    expect([parsed, succeeds(parsed, roll), describeCheck(parsed, roll).join("")]).toEqual([
      { dice: parseDice(text), stats: [] },
      undefined,
      describeRoll(roll),
    ]);
  },
);

test("a name may say whose it is", () =>
  expect(namesIn("d20+Brakka.dex-[[Sister Ilse vs the Pit]].wis_mod under saves.will")).toEqual([
    "Brakka.dex",
    "[[Sister Ilse vs the Pit]].wis_mod",
    "saves.will",
  ]));

test.each([
  ["2d6 adv", "adv is for one plain die"],
  ["d6>4 dis", "dis is for one plain die"],
  ["d20 adv dis", "only once"],
  ["d20 vs d20", "a target is a number or a name"],
  ["d20 vs", "at the end, expected a number"],
  ["d20 vs 12 under 3", "expected nothing more"],
  ["dex+2", "no die to roll"],
  ["d20 dex", "expected +, -, x, /, adv, dis, vs, under or nothing more"],
])("%s is refused", (text, cause) => expect(() => namesIn(text)).toThrow(cause));

test("real dice take the face, or both faces", () =>
  expect([
    readRealRoll(check("d20+dex").dice, "9").total,
    readRealRoll(check("d20+dex adv").dice, "9 2").total,
  ]).toEqual([12, 12]));
