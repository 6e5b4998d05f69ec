// Games saved in version 3. The files never change, and every later release must open them as they are.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { nextSeed } from "../../src/dungeon/campaign/next";
import { legalActions } from "../../src/dungeon/legal";
import { hasFollowed } from "../../src/dungeon/only-way";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { living } from "../../src/party/party";
import { playable, readGame } from "../../src/save/replay";
import { difference, owedTo, paidTo, prefixOf } from "../../src/sheets/paying/account";
import { receiptsIn } from "../../src/sheets/paying/receipts";

const body = (name) =>
  readFileSync(new URL(`../fixtures/version-3/${name}.md`, import.meta.url), "utf8")
    .split("\n")
    .slice(1, -2);

test("second-party opens whole", () => {
  const { fault, state } = readGame(DUNGEON, body("second-party"));
  expect([fault, state?.map.allRooms.length]).toEqual([null, 4]);
  expect(state?.party.heroes.map(({ name, hp }) => `${name} ${hp}`).join(", ")).toBe(
    "Pim 0, Corvane 0, Hild 0, Berit 22, Lark 18, Dagna 31",
  );
  expect(state?.party.heroes.at(-1)).toMatchObject({ ac: 16, stats: { note: "[[Dagna]]", keep: [] } });
});

test("own-rules opens whole, with no rules note at hand", () => {
  const { fault, state, actions } = readGame(DUNGEON, body("own-rules"));
  expect([fault, state?.map.allRooms.length, state?.answers.get("Occupancy\nMonster mob")]).toEqual([
    null,
    16,
    "a beast",
  ]);
  expect(actions.flat().map(({ is }) => is)).toEqual(expect.arrayContaining(["hazard", "trigger"]));
  expect(state?.party.heroes.map(({ hp }) => hp)).toEqual([38]);
});

test("gathering opens whole, with the dropped item still on the floor", () => {
  const { fault, state, actions } = playable(readGame(DUNGEON, body("gathering")));
  expect([fault, state.map.level, actions.filter(hasFollowed).length > 0]).toEqual([null, 2, true]);
  expect(
    state.map.allRooms.flatMap(({ treasures }) => treasures.filter(({ origin }) => origin)),
  ).toHaveLength(1);
});

test("paid-game owes nothing to paid-hero, and knows his receipts by their start", () => {
  const { fault, seed, actions, state } = playable(readGame(DUNGEON, body("paid-game")));
  const note = readFileSync(new URL("../fixtures/version-3/paid-hero.md", import.meta.url), "utf8");
  const due = (text) =>
    difference(owedTo(state.party, "Orrin"), paidTo(state.party, "Orrin", receiptsIn(text, parse)));
  expect([fault, due(note), due("").length, prefixOf(seed, actions)]).toEqual([null, [], 2, "no4v-"]);
});

test("own-system opens whole, in a fight, with its hero alive on no hit points", () => {
  const { fault, state } = playable(readGame(DUNGEON, body("own-system")));
  expect([fault, state.map.allRooms.length, legalActions(state)]).toEqual([null, 5, ["end", "add"]]);
  expect(living(state.party.heroes)).toMatchObject([{ name: "Moss", hp: 0, max: 5 }]);
  expect(state.party.counters).toMatchObject([
    { name: "Lamp", now: 0, each: "room" },
    { name: "Doom", now: 0, max: 6 },
  ]);
});

test("campaign opens whole, with its gear worn and its talents spent", () => {
  const { fault, seed, actions, state } = playable(readGame(DUNGEON, body("campaign")));
  expect([fault, state.map.allRooms.length, state.party.gold]).toEqual([null, 10, 155]);
  expect(state.party.heroes.map(({ name, hp, gear, isSpent }) => [name, hp, gear, isSpent])).toEqual([
    ["Hild", 26, { attack: 1 }, true],
    ["Pim", 24, undefined, true],
    ["Corvane", 18, { ac: 1 }, true],
    ["Berit", 35, { attack: 1, ac: 1 }, undefined],
  ]);
  expect(state.campaign?.past).toMatchObject([
    { expedition: { link: "[[First]]" }, graves: [{ name: "Odo" }] },
  ]);
  expect([nextSeed(state), prefixOf(seed, actions).slice(4)]).toEqual(["coral-ferret-2978", "no4v-"]);
});
