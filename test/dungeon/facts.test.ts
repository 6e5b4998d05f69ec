// Things that the game once did unasked, or told wrongly, each in the shortest log that shows it.
import { describe, expect, test } from "vitest";
import { legalActions } from "../../src/dungeon/legal";
import { type DungeonAction, playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { describeRoom } from "../../src/dungeon/text/labels";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { unmappedCallout } from "../../src/dungeon/unmapped";
import { readEvents } from "../../src/save/events";
import { playable, readGame } from "../../src/save/replay";
import { inTheOpen, withDice } from "../play";

const room = (number: number, more = "") =>
  `explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room ${number}, size 2, squares 0:-2 0:-3${more}; exits 0`;
const ROOM = room(1);
const beast = (name, more = "") =>
  `beast ${name}, hp 4, ac 10, damage 1d6, xp 10${more}; meet ${name}, hp 4, ac 10, damage 1d6, xp 10`;
const ORC = `${ROOM}; ${beast("Orc")}`;
const GOAL = `${ORC}; depth goal; boss The Gaoler, hp 9, ac 10, damage 1d6`;
const PASSED = "talk pass; pass; gain, xp 5";
const LOST = [ORC, "round foes; wound Ann, from Orc, by 9, hp 0; correct Rob, hp 0; perish"];

function game(lines: string[], header = ["hero: Ann, hp 9", "hero: Rob, hp 9"]) {
  const log = lines.map((line, at) => `${at + 1}. ${line}`);
  return playable(
    readGame(DUNGEON, ["version: 3", "seed: a", "title: The Pit", "quest: Win", ...header, ...log]),
  ).state;
}
const told = (...lines: string[]) => inTheOpen(storyEntry(game(lines)));
const play = (dungeon: Dungeon, action: DungeonAction) =>
  withDice(playDungeon(dungeon, action), []).map(({ is }) => is);

describe("beasts that the party has passed", () => {
  test("take no part when a hero drinks beside them", () => {
    const dungeon = game([ORC, PASSED, "gain, potions 1; wound Ann, by 5, hp 4"]);
    expect(play(dungeon, { type: "drink", who: "Ann" })).toEqual(["drink"]);
  });

  test("leave by an event when the boss is faced, and the journal says so", () => {
    const dungeon = game([GOAL, PASSED]);
    expect(play(dungeon, { type: "challenge" })).toEqual(["morale", "challenge", "meet"]);
    expect(storyEntry(dungeon)).toMatch(/^The orc .* The party steps up to \*\*the Gaoler\*\*\.$/);
  });
});

test("with no party, a room's beasts must be marked as beaten before its boss is faced", () => {
  const lines = [GOAL.replace(/; meet [^;]*/, "")];
  expect(legalActions(game(lines, []))).not.toContain("challenge");
  expect(legalActions(game([...lines, "settle heroes"], []))).toContain("challenge");
});

test("venom that kills on the way to an exit is told, and remembered, in the room where it does", () => {
  const dungeon = game([
    `${ROOM}; exit, at 0:-3, facing north`,
    "walk 0",
    "wound Ann, by 8, hp 1; venom Ann, rooms 2",
  ]);
  play(dungeon, { type: "explore", end: { at: [0, -3], facing: "north" } });
  expect(inTheOpen(storyEntry(dungeon))).toContain("\nIn room 1, Ann dies of venom. ");
  expect(dungeon.fallen.get("Ann")).toBe(dungeon.map.room(1));
});

describe("the journal", () => {
  test("has a hero drink before they die", () => {
    const round = "round heroes; drink Ann, by 2, hp 4; wound Ann, from Orc, by 6, hp 0";
    expect(told(ORC, round)).toMatch(/^Ann, on 2 hp, [a-z ]+ a potion, .* by the orc\.$/);
  });

  test("names the boss that the party backs away from", () => {
    const lines = [
      GOAL,
      "settle heroes",
      "challenge; meet The Gaoler, hp 9, ac 10, damage 1d6",
      "back; walk 0",
    ];
    expect(told(...lines)).toBe("The party backs away from the Gaoler, to the entrance.");
  });

  test("names the feature of the room that the stairs lead back to", () => {
    const lines = [
      `${room(1, ", feature Fountain")}; depth stairs`,
      "descend 2",
      room(2, ", feature Idol"),
      "walk 0",
    ];
    expect(told(...lines, "ascend 1", "try boon")).toBe("The party tries the fountain.");
  });

  test("counts no rounds in a fight that was broken off", () => {
    const [miss, kill] = [
      "round heroes; miss Orc, from Ann, roll 2",
      "round heroes; wound Orc, from Ann, by 4, hp 0",
    ];
    expect(told(ORC, miss, kill)).toMatch(/^Ann .* the orc in the second round/);
    expect(told(ORC, miss, "retreat; walk 0", "walk 1", kill)).toMatch(/^In room 1, Ann [a-z ]+ the orc\.$/);
  });

  test("says which foe flees", () => {
    const lines = [
      `${ORC}; ${beast("Kobold")}`,
      "round heroes; wound Kobold, from Ann, by 4, hp 0; morale flee",
    ];
    expect(told(...lines)).toMatch(/^Ann [a-z ]+ the kobold, and the orc (flees|bolts)\.$/);
  });

  test("puts a death by a trap at that door, in the ending too", () => {
    const trapped = ROOM.replace("check clear; open", "check trap; open; spring Pit; wound Ann, by 9, hp 0");
    expect(told(`${trapped}; depth goal; win`)).toContain("Ann at the door of room 1");
  });

  test("has a second party come for the first time, and end with its own dead and its own rooms", () => {
    const lines = [...LOST, "join Eve, hp 9", "return"];
    expect(told(...lines)).toBe("Eve enters the Pit, where the last party was lost.");
    const ending = told(...lines, "walk 1", "round foes; wound Eve, from Orc, by 9, hp 0; perish");
    expect(ending).toContain("\nEve is dead.");
    expect(ending).not.toMatch(/Ann|Rob|mapped a room/);
  });

  test("keeps a beast's flavour in the fold when a side is surprised", () => {
    const bored = `${ROOM}; ${beast("Orc", ", text It is bored.")}`;
    expect(told(`${bored}; surprise neither`)).toContain("It is bored.");
    expect(told(`${bored}; surprise heroes`)).not.toContain("bored");
  });

  test("calls a treasure that is one item by that item's name", () => {
    const found = `${ROOM}; treasure A fine weapon, item Silver sword`;
    expect(told(found)).toMatch(/\*\*a silver sword\*\*/i);
    expect(told(found, "take; gain, item Silver sword")).toContain("the silver sword");
  });

  test("lists several stat blocks beneath the story", () => {
    const events = readEvents(
      DUNGEON.grammar,
      "door unlocked; room, size 6; beast Wolf, number 2, hp 2d8, ac 13, damage 1d6; beast Ogre, hp 4d8, ac 15, damage 2d6",
    );
    const [, story, ...list] = inTheOpen(unmappedCallout("story", events)).trim().split("\n");
    expect(story).toMatch(/wo wolves\*\* and \*\*an ogre\*\*/);
    expect(list).toEqual([
      "- **Two wolves**: each 2d8 hp, AC 13, attack +0, damage 1d6, 0 XP.",
      "- **An ogre**: 4d8 hp, AC 15, attack +0, damage 2d6, 0 XP.",
    ]);
  });
});

test("each level's stair has a name and a remark of its own", () => {
  const header = ["hero: Ann", "room 0: The gate", "remark 0: Daylight", "room 0 level 2: The landing"];
  const dungeon = game([`${ROOM}; depth stairs`, "descend 2"], header);
  expect(dungeon.levels.map(({ entrance }) => describeRoom(dungeon, entrance))).toEqual([
    "The entrance, the gate. Daylight.",
    "The stair of level 2, the landing.",
  ]);
});

describe("joining", () => {
  test("brings a hero who left back as they were", () => {
    const { party } = game([
      ROOM,
      "wound Ann, by 5, hp 4; advance Ann, rank 1, hp 6, attack 1",
      "depart Ann",
      "join Ann",
    ]);
    expect(party).toMatchObject({
      departed: [],
      heroes: [{ name: "Rob" }, { name: "Ann", hp: 10, max: 15, rank: 1 }],
    });
  });

  test.each([
    ["Rob", "two heroes are called “Rob”"],
    ["Orc", "A foe in this game is called “Orc” too"],
  ])("is refused under the name %s", (who, cause) => {
    expect(() => play(game([ORC]), { type: "party", events: [{ is: "join", who }] })).toThrow(cause);
  });
});
