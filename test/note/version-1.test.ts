// Games saved by version 1. The files never change, and every later release must open them as they are.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { BOX } from "../../src/box/state";
import { DUNGEON } from "../../src/dungeon/state";
import { readGame } from "../../src/note/game";

const FOLDER = new URL("../fixtures/version-1/", import.meta.url);
const text = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const body = (name) => text(`${name}.md`).split("\n").slice(1, -2);

test.each([
  ["box-won", { outcome: "won", at: "H8", gem: 60, party: { xp: 10 }, path: { length: 19 } }],
  ["box-lost", { outcome: "lost", at: "G8", party: { xp: 45 }, path: { length: 18 } }],
  [
    "box-drawn-mid-fight",
    {
      outcome: null,
      at: "D8",
      forGm: true,
      hero: { name: "Zoë, the `Bold`", hp: 28 },
      board: { H5: { holds: "monster" } },
    },
  ],
])("%s opens whole", (name, state) => {
  expect(readGame(BOX, body(name))).toMatchObject({ fault: null, state });
});

test.each([
  ["dungeon-1", 12, [4, 0, 0, 0], 223, 2115, null],
  ["dungeon-2", 10, [0, 0, 0, 0], 226, 1195, "perished"],
  ["dungeon-3", 2, [0, 0, 0, 0], 0, 90, "perished"],
  ["dungeon-generated", 8, [], 0, 0, null],
])("%s opens whole", (name, rooms, hp, gold, xp, ended) => {
  const party = { gold, xp, members: hp.map((left) => ({ hp: left })) };
  expect(readGame(DUNGEON, body(name))).toMatchObject({
    fault: null,
    state: { chart: { rooms: { length: rooms } }, here: { number: rooms }, party, ended },
  });
});

test("between them, the saved games use every keyword", () => {
  const logs = readdirSync(FOLDER).map(text).join("");
  const unused = Object.keys({ ...BOX.grammar, ...DUNGEON.grammar }).filter(
    (keyword) => !new RegExp(`[.;] ${keyword}\\b`).test(logs),
  );
  expect(unused).toEqual([]);
});
