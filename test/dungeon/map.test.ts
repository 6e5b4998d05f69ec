import { describe, expect, test } from "vitest";
import { FACINGS } from "../../src/drawing/compass";
import { eventsNamed } from "../../src/dungeon/events";
import { legalActions, legalEnds } from "../../src/dungeon/legal";
import { around } from "../../src/dungeon/map/grid";
import { shapeRoom } from "../../src/dungeon/map/room-shape";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { roomCallout } from "../../src/dungeon/text/journal";
import { playable, readGame } from "../../src/save/replay";
import { expedition, rulingRates, withDice } from "../play";
import { among, flawsOf } from "./flaws";

describe("1,000 dungeons of 20 rooms, explored newest exit first", () => {
  const dungeons = Array.from({ length: 1000 }, (_, seed) => expedition(`${seed} map`, 20));
  const events = dungeons.flatMap(({ actions }) => actions.flat());

  test("are sound maps", () => expect(dungeons.flatMap(({ dungeon }) => flawsOf(dungeon.map))).toEqual([]));

  test("seldom need a ruling", () => {
    const { rolledAgain, roomless, collapsed } = rulingRates(events);
    expect(rolledAgain).toBeLessThanOrEqual(0.15);
    expect(roomless).toBeLessThanOrEqual(0.03);
    expect(collapsed).toBeLessThanOrEqual(0.03);
  });

  test("keep the printed odds of size, exits and occupancy", () => {
    const share = (holds) => events.filter(holds).length / 20_000;
    for (let size = 2; size <= 12; size++)
      expect(Math.abs(share((event) => event.size === size) - (6 - Math.abs(7 - size)) / 36)).toBeLessThan(
        0.01,
      );
    for (let count = 0; count <= 5; count++)
      expect(Math.abs(share((event) => event.count === count) - 1 / 6)).toBeLessThan(0.011);
    for (const kind of ["beast", "treasure"])
      expect(Math.abs(share(({ is }) => is === kind) - 23 / 24)).toBeLessThan(0.022);
  });

  test("show each ruling in the journal", () => {
    const journal = dungeons
      .slice(0, 60)
      .flatMap(({ actions }) => actions.map((events) => roomCallout(events)))
      .join();
    for (const words of ["rolled again", "in a side wall", "opens into what it has met", "has collapsed"])
      expect(journal).toContain(words);
  });
});

test("with space, a room is as compact as its area allows", () => {
  for (let size = 2; size <= 12; size++) {
    const squares = shapeRoom(
      ([, y]) => y < 0,
      [0, -1],
      size,
      () => 0,
    );
    expect(squares.flatMap(around).filter((square) => !among(squares)(square))).toHaveLength(
      2 * Math.ceil(2 * Math.sqrt(size)),
    );
  }
});

test("without space, a room takes what there is", () => {
  expect(
    shapeRoom(
      ([x, y]) => x === 0 && y < 0,
      [0, -1],
      12,
      () => 0,
    ),
  ).toHaveLength(12);
});

test("an exit or a door that was edited to face mapped ground leads nowhere, and every other can be explored", () => {
  const first =
    "1. explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 1:-2";
  const open = (...log) => playable(readGame(DUNGEON, ["seed: a", ...log])).state;
  const ways = (dungeon) => legalEnds(dungeon).map(({ facing }) => facing);
  const exits = FACINGS.map((facing) => `exit, at 0:-2, facing ${facing}`).join("; ");
  expect(ways(open(`${first}; ${exits}`))).toEqual(["north", "west"]);

  const doorFacing = (facing) =>
    open(
      `${first}; exit, at 0:-2, facing north`,
      `2. explore, at 0:-2, facing north; step right, at 0:-3; door unlocked, at 1:-3, facing ${facing}; shut`,
    );
  expect(FACINGS.flatMap((facing) => ways(doorFacing(facing)))).toEqual(["north", "east"]);
  expect(legalActions(doorFacing("south"))).toContain("secret");
  for (const dungeon of [open(`${first}; ${exits}`), doorFacing("north"), doorFacing("east")]) {
    const events = withDice(playDungeon(dungeon, { type: "explore", end: legalEnds(dungeon)[0] }), []);
    expect(eventsNamed(events, "room")).toMatchObject([{ number: 2 }]);
  }
});
