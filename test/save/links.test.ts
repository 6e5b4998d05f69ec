import { expect, test } from "vitest";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { editBody } from "../../src/save/fence";
import { linksOf, relinkBody } from "../../src/save/links";
import { readGame } from "../../src/save/replay";

const moved = (body, to) => editBody(body, relinkBody(body, new Map([["Old", to]])));

test.each([
  [
    "hero: Una, note [[Old]], hp 9 (mine)",
    "hero: Una, note [[New]], hp 9 (mine)",
    'hero: Una, note "[[A, b (2)]]", hp 9 (mine)',
  ],
  [
    'hero: Una, note "[[Old#Stats]]"',
    'hero: Una, note "[[New#Stats]]"',
    'hero: Una, note "[[A, b (2)#Stats]]"',
  ],
  ["hero: [[Fen]], [[Old]], ac 19", "hero: [[Fen]], [[New]], ac 19", "hero: [[Fen]], [[A, b (2)]], ac 19"],
  ["hero: [[Old]]", "hero: [[New]]", "hero: [[A, b (2)]]"],
  ["Rules: [[Old]]", "Rules: [[New]]", "Rules: [[A, b (2)]]"],
  [
    "remark 3: See [[Old|him]], and [[Older]]",
    "remark 3: See [[New|him]], and [[Older]]",
    "remark 3: See [[A, b (2)|him]], and [[Older]]",
  ],
  ["remark 3: See [him](Old)", "remark 3: See [him](New.md)", "remark 3: See [him](A,%20b%20%282%29.md)"],
  [
    "2. join Una, note [[Old]]; leave",
    "2. join Una, note [[New]]; leave",
    '2. join Una, note "[[A, b (2)]]"; leave',
  ],
  [
    "2. beast a big [[Old]] (d6: 1), hp 3",
    "2. beast a big [[New|Old]] (d6: 1), hp 3",
    '2. beast "a big [[A, b (2)|Old]]" (d6: 1), hp 3',
  ],
  ["# see [[Old]]", "# see [[Old]]", "# see [[Old]]"],
])("%s follows its note, whatever that is called", (line, plain, awkward) => {
  expect([moved([line], "New"), moved([line], "A, b (2)")]).toEqual([[plain], [awkward]]);
});

test("a game reads as it did, and says which notes it is played by", () => {
  const body = [
    "version: 3",
    "seed: a",
    "rules: [[Warren]]",
    "remark 0: [[Map]] [x](https://example.org)",
    "",
    "1. join Una, note [[Old]], hp 9",
  ];
  expect(linksOf(body)).toEqual([
    { path: "Warren", isPlayedBy: true },
    { path: "Map", isPlayedBy: false },
    { path: "Old", isPlayedBy: true },
  ]);
  const { fault, state } = readGame(DUNGEON, moved(body, 'The "old" one; (2)'));
  expect([fault, state?.party.heroes[0].stats]).toMatchObject([
    null,
    { hp: 9, note: '[[The "old" one; (2)]]' },
  ]);
});
