// Games saved in version 2. The files never change, and every later release must open them as they are.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { readGame } from "../../src/save/replay";

const body = (name) =>
  readFileSync(new URL(`../fixtures/version-2/${name}.md`, import.meta.url), "utf8")
    .split("\n")
    .slice(1, -2);

test("box-healed opens whole", () => {
  expect(readGame(BOX, body("box-healed"))).toMatchObject({
    fault: null,
    state: { at: "B2", hero: { hp: 12 }, party: { potions: 0, xp: 50, gold: 3 } },
  });
});

test("quest-done opens whole", () => {
  const { fault, state } = readGame(DUNGEON, body("quest-done"));
  expect([fault, state?.levels.map(({ rooms }) => rooms.length)]).toEqual([null, [7, 6, 3]]);
  expect(state).toMatchObject({
    won: true,
    ended: "left",
    quest: { goal: "Find the surveyor who went down in spring and has not come up", levels: 3 },
    party: { gold: 930, potions: 3, xp: 4748, heroes: [40, 8, 25, 22].map((hp) => ({ hp, rank: 3 })) },
  });
});

test("crypt-choices opens whole", () => {
  expect(readGame(DUNGEON, body("crypt-choices"))).toMatchObject({
    fault: null,
    state: {
      rules: "Crypt",
      map: { level: 1 },
      party: {
        gold: 264,
        potions: 3,
        xp: 184,
        items: [],
        heroes: [
          { name: "Hild", hp: 22 },
          { name: "Pim", hp: 18 },
          { name: "Corvane", hp: 11 },
        ],
      },
    },
  });
});

test("paid-party opens whole, with no hero's note at hand", () => {
  expect(readGame(DUNGEON, body("paid-party"))).toMatchObject({
    fault: null,
    state: { party: { gold: 0, xp: 50, sharedXp: 50, owed: [], heroes: [{ hp: 41 }, { hp: 28 }] } },
  });
});

test("generated-quest opens whole", () => {
  const { fault, state } = readGame(DUNGEON, body("generated-quest"));
  const rooms = (dungeon) => dungeon.levels.map((level) => level.rooms.length);
  expect([fault, rooms(state), rooms(state?.stock?.whole)]).toEqual([null, [5, 1], [5, 5]]);
  expect(state?.party).toMatchObject({ gold: 81, xp: 967, heroes: [27, 10, 13, 19].map((hp) => ({ hp })) });
});
