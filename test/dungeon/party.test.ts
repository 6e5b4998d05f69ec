import { describe, expect, test } from "vitest";
import { Stopped } from "../../src/dice/procedure";
import { isFinished, legalActions, legalEnds, reachable } from "../../src/dungeon/legal";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { fullEntry } from "../../src/dungeon/text/journal";
import { READY_PARTY } from "../../src/party/ready-made";
import { writeEvents } from "../../src/save/events";
import { readGame } from "../../src/save/replay";
import { sample } from "../full";
import { expedition, twoDice } from "../play";
import { EMPTY, FAILED, LOCKED, RAT, ROOM, UNLOCKED, expeditionOf } from "./forced";

describe("a trap reaches the right members", () => {
  test.each([
    ["an explosion, one roll for all", 3, [1, 2, 3], [14, 14]],
    ["rocks, a roll each", 6, [1, 2, 5, 6], [17, 9]],
    ["arrows, a victim each", 4, [3, 2, 1, 1, 2, 2, 4], [18, 15]],
    ["a spear, one member", 8, [2, 1], [20, 16]],
  ])("%s", (_, total, dice, hp) => {
    const { trap, each } = expeditionOf();
    trap(total, dice);
    expect(each("hp")).toEqual(hp);
  });

  test("acid costs armour class, and drain lowers the maximum, until a rest", () => {
    const { trap, act, each } = expeditionOf();
    trap(5, [2]);
    trap(7, [5]);
    expect([each("ac"), each("hp"), each("max")]).toEqual([
      [14, 13],
      [13, 13],
      [15, 15],
    ]);
    act("rest", [1, 6, 3, 6, 1, 3]);
    expect([each("ac"), each("hp"), each("max")]).toEqual([
      [15, 14],
      [20, 20],
      [20, 20],
    ]);
  });

  test("venom bites on entering each of the next three rooms", () => {
    const { trap, act, explore, each } = expeditionOf();
    trap(10, [1, 1, 2]);
    explore([...UNLOCKED, 6, ...ROOM, ...EMPTY]);
    expect(each("hp")).toEqual([16, 20]);
    act({ type: "walk", room: 1 });
    act({ type: "walk", room: 2 });
    expect([each("hp"), each("venom")]).toEqual([
      [15, 20],
      [0, 0],
    ]);
  });

  test("a potion cures venom", () => {
    const { dungeon, trap, act, each } = expeditionOf();
    trap(10, [1, 1, 2]);
    dungeon.party.potions = 1;
    act({ type: "drink", who: "Ann" }, [6]);
    expect([each("hp"), each("venom")]).toEqual([
      [20, 20],
      [0, 0],
    ]);
  });

  test("a death trap allows nothing else until the Death Dealer is beaten", () => {
    const { dungeon, trap, act, explore } = expeditionOf();
    trap(2, [], [1, 1, 1, 1, 1, 1]);
    expect([legalActions(dungeon), legalEnds(dungeon), reachable(dungeon).size, dungeon.map.rooms]).toEqual([
      ["fight", "attack", "settle"],
      [],
      0,
      [],
    ]);
    act("attack", [6, 1, 20, 6]);
    explore([...ROOM, ...EMPTY]);
    expect([dungeon.party.xp, dungeon.map.rooms.length]).toEqual([500, 1]);
  });

  test("a dead party ends the expedition", () => {
    const { dungeon, trap } = expeditionOf(["Ann, hp 3", "Rob, hp 3, modx 12"]);
    trap(3, [6, 6, 6]);
    expect([dungeon.ended, dungeon.map.rooms, legalActions(dungeon)]).toEqual(["perished", [], []]);
    expect(fullEntry(dungeon).split("\n\n")[1]).toContain("Slain: Ann and Rob.");
  });
});

describe("a door", () => {
  test("is checked, disarmed, unlocked and opened in that order, with the rogue's MODX", () => {
    const events = expeditionOf().explore([...LOCKED, 1, 3, 3, 3, 3, 3, 3, 3, 3, ...ROOM, ...EMPTY]);
    expect(events.slice(2, 6)).toMatchObject([
      { is: "check" },
      { is: "disarm", who: "Rob", result: "done" },
      { is: "pick", result: "done" },
      { is: "open" },
    ]);
  });

  test("that is forced lets the beasts surprise the party", () => {
    const { dungeon, explore } = expeditionOf();
    explore([...LOCKED, 6, 6, 6, 6, 6, ...ROOM, ...RAT], ["force"]);
    expect(dungeon.party.surprised).toBe("heroes");
  });

  test("left shut keeps space behind it, and can be opened later with no second try at its trap", () => {
    const { dungeon, explore } = expeditionOf();
    explore([...UNLOCKED, 1, 6, 6, 6, 6], ["leave"]);
    expect(legalEnds(dungeon)).toMatchObject([{ kind: "door", trap: "armed", reserved: { length: 12 } }]);
    const later = explore([...twoDice(8), 1, 1, 6, 6], ["open"]);
    expect(later.map(({ is }) => is).slice(0, 3)).toEqual(["approach", "open", "spring"]);
    expect(dungeon.map.rooms[0]?.squares).toHaveLength(12);
  });

  test("at which the player stops stays on the map", () => {
    const { dungeon, explore } = expeditionOf();
    const decide = ({ title }) => {
      throw new Stopped(title);
    };
    expect(explore([...UNLOCKED, 1, ...FAILED], [], { decide }).map(({ is }) => is)).toEqual([
      "explore",
      "door",
      "check",
      "disarm",
      "stop",
      "reserve",
    ]);
    expect([legalEnds(dungeon).length, isFinished(dungeon)]).toEqual([1, false]);
  });
});

test("beasts bar a room's exits until they are beaten, and stay when the party retreats", () => {
  const { dungeon, explore, act } = expeditionOf();
  explore([...UNLOCKED, 6, ...ROOM, ...RAT, 3, 3]);
  act("retreat", [1, 1]);
  expect([dungeon.here, legalEnds(dungeon)]).toEqual([dungeon.map.entrance, []]);
  act({ type: "walk", room: 1 });
  act("fight", [6, 1, 20, 6]);
  expect(legalEnds(dungeon)).toHaveLength(2);
  expect(fullEntry(dungeon)).toBe("**Room 1, turn 4.** Beaten: Giant rat, for 10 XP.");
});

test("on 1 or 2 a rest brings a beast roll", () => {
  const { dungeon, explore, act } = expeditionOf();
  explore([...UNLOCKED, 6, ...ROOM, ...EMPTY]);
  act("rest", [2]);
  expect(legalActions(dungeon)).toContain("fight");
});

test("survivors who leave return healed, and the dead stay dead", () => {
  const { dungeon, explore, act, each } = expeditionOf();
  explore([...UNLOCKED, 6, ...ROOM, ...EMPTY]);
  act({ type: "party", events: [{ is: "correct", who: "Ann", hp: 2 }] });
  act({ type: "party", events: [{ is: "correct", who: "Rob", hp: 0 }] });
  act("leave");
  expect(legalEnds(dungeon)).toEqual([]);
  act("return");
  expect([each("hp"), dungeon.here, legalEnds(dungeon).length]).toEqual([[20, 0], dungeon.map.entrance, 2]);
});

test.each([
  ["with no exit left", null, 1],
  ["at its number of rooms", 1, 6],
])("a dungeon %s is finished, and a secret door adds one exit", (_, limit, exitDie) => {
  const { dungeon, explore, act } = expeditionOf([], limit);
  explore([...UNLOCKED, 6, 3, 4, exitDie, ...EMPTY]);
  expect([isFinished(dungeon), legalEnds(dungeon)]).toEqual([true, []]);
  act("secret");
  expect([isFinished(dungeon), legalEnds(dungeon).length]).toEqual([false, 1]);
});

test("a member who joins after a lost fight is alive", () => {
  const { dungeon, explore, act } = expeditionOf(["Ann"]);
  const log = [explore([...UNLOCKED, 6, ...ROOM, ...RAT]), act("settle"), act({ type: "end", how: "lost" })];
  expect(dungeon.ended).toBe("perished");
  const lines = log.map((events, index) => `${index + 1}. ${writeEvents(DUNGEON.grammar, events)}`);
  expect(
    legalActions(readGame(DUNGEON, ["seed: a", "hero: Ann", "hero: New", ...lines]).state as Dungeon),
  ).toEqual(["return"]);
});

test("the ready-made party has a survivor after ten rooms in 60% to 90% of expeditions", () => {
  const survived = Array.from({ length: sample(2000) }, (_, seed) =>
    expedition(`${seed} expedition`, 10, READY_PARTY),
  ).filter(({ dungeon }) => !dungeon.ended);
  expect(survived.length).toBeGreaterThan(sample(1200));
  expect(survived.length).toBeLessThan(sample(1800));
});
