import { describe, expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { seededDie } from "../../src/dice/seeded";
import { eventsNamed, has } from "../../src/dungeon/events";
import { titleFor } from "../../src/dungeon/names";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { rollRoom } from "../../src/dungeon/unmapped";
import { SHOWN_DICE } from "../../src/english/words";
import { READY_PARTY } from "../../src/party/ready-made";
import { readGame } from "../../src/save/replay";
import { sample } from "../full";
import { expedition, inTheOpen, storyOf, twoDice, withDice, wordsARoom } from "../play";
import { run } from "../run";

const STORIES = Array.from({ length: sample(100) }, (_, seed) => storyOf(`story ${seed}`, 20, READY_PARTY));
const ENTRIES = STORIES.flatMap(({ entries }) => entries);
const ROOMS = ENTRIES.filter(({ events }) => has(events, "room"));
test("a room takes at most 90 words in the open, with its fight and its loot", () => {
  expect(wordsARoom(READY_PARTY)).toBeLessThanOrEqual(90);
});

test("a room is a title and two to four sentences, and every die is folded away", () => {
  for (const { text, events } of ROOMS) {
    const [title, story = ""] = inTheOpen(text).split("\n");
    const [room] = eventsNamed(events, "room");
    expect(title).toBe(`${room?.number}. ${room?.name}`);
    expect([2, 3, 4], story).toContain(story.match(/\.\**(?: |$)/g)?.length);
    const dice = events
      .flatMap((event) => Object.values<string>(event.dice ?? {}))
      .filter((shown) => /\dd|d66/.test(shown));
    for (const shown of dice) expect(text.split("[!varto-dice]- Dice")[1]).toContain(shown);
  }
  for (const { text } of ENTRIES) {
    expect(inTheOpen(text)).not.toMatch(SHOWN_DICE);
    expect(inTheOpen(text)).not.toMatch(/\dd\d|rolled again|: none|turn \d/);
  }
});

test("no ten rooms in a row begin with the same two words", () => {
  for (const { entries } of STORIES) {
    const starts = entries.flatMap(({ text, events }) =>
      has(events, "room") ? (/\n> (\S+ \S+)/.exec(text)?.[1] ?? "") : [],
    );
    for (let at = 0; at + 10 <= starts.length; at++) expect(new Set(starts.slice(at, at + 10)).size).toBe(10);
  }
});

test("a name, a feature, a line of flavour or an item does not come twice while others are left", () => {
  for (let seed = 0; seed < sample(30); seed++) {
    const events = expedition(`once ${seed}`, 40).actions.flat();
    const rooms = eventsNamed(events, "room");
    const lists = [
      rooms.slice(0, 36).map(({ name }) => name),
      rooms.flatMap(({ sight }) => sight ?? []).slice(0, 20),
      eventsNamed(events, "room", "beast", "treasure").flatMap(({ text }) => text ?? []),
      eventsNamed(events, "treasure")
        .flatMap(({ item, gold }) => (item && gold ? item : []))
        .slice(0, 3),
    ];
    for (const list of lists) expect(list).toEqual([...new Set(list)]);
    expect(rooms.every(({ name }) => name)).toBe(true);
    for (const { name, size } of rooms.slice(0, 15)) {
      if (name === "The privy") expect(size).toBeLessThanOrEqual(6);
      if (name === "The feasting hall") expect(size).toBeGreaterThanOrEqual(8);
    }
  }
});

describe("with no map", () => {
  /** Left, straight, a locked and trapped door, an explosion, 7 squares, 2 exits, and three wolves. */
  const DICE = [...twoDice(4), ...twoDice(7), 1, 1, 1, 1, 2, 2, 3, 4, 3, 4, 3, 5, 5, 5, 3, 3, 3];
  const open = (tables: Record<string, string> = {}, warn?) =>
    inTheOpen(
      withDice(rollRoom("story"), tables["Greater beasts"] ? DICE.slice(0, -3) : DICE, [], {
        houseNote: (name) => (tables[name] ? { path: name, text: tables[name] } : null),
        warn,
      }).markdown,
    );

  test("what the player needs for their paper stays in the open", () => {
    for (const fact of [
      "three squares (left, straight, then the door)",
      "locked and trapped",
      "everyone takes 9 damage",
      "seven squares with two exits",
      "hree wolves** (each 2d8 hp, AC 13, attack +2, damage 1d6, 75 XP)",
    ])
      expect(open()).toContain(fact);
  });

  test.each([
    ["| Beast | Number |\n|-|-|\n| [[Wolf]] | 3 |", "three creatures: **[[Wolf]]**."],
    [
      "| Beast | Number | Notes |\n|-|-|-|\n| Loup | 3 | Il dort dans la paille. |",
      "three creatures: **Loup**.\n**Loup**: Il dort dans la paille.",
    ],
    ["| Beast | Number | Plural |\n|-|-|-|\n| Cherub | 3 | Cherubim |", "hree cherubim**"],
  ])("a player's table reads well: %j", (table, words) => {
    expect(open({ "Greater beasts": table })).toContain(words);
  });

  test("a note called Rooms that is no table costs only the name", () => {
    const warnings: string[] = [];
    expect(open({ Rooms: "My own thoughts." }, (warning) => warnings.push(warning))).toMatch(
      /^A room\n.*hree wolves/,
    );
    expect(warnings).toEqual(["Rooms has no table."]);
  });

  test("the two styles roll the same room", () => {
    for (let seed = 0; seed < 50; seed++) {
      const [full, story] = (["full", "story"] as const).map((style) =>
        run(rollRoom(style), unattended(seededDie(`${seed}`))),
      );
      expect({ ...story, markdown: "" }).toEqual({ ...full, markdown: "" });
    }
  });
});

describe("a line of the journal", () => {
  const ROOM =
    "explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
  const OGRE = `${ROOM}; beast Ogre, hp 9, ac 10, damage 1d6, xp 240; meet Ogre, hp 9, ac 10, damage 1d6, xp 240`;
  const entry = (lines: string[], style = "story") => {
    const header = ["seed: a", "title: The Pit", "hero: Tick, hp 9", "hero: 1. *dagna*, hp 9"];
    const { state, fault } = readGame(DUNGEON, [...header, ...lines.map((line, at) => `${at + 1}. ${line}`)]);
    expect(fault).toBeNull();
    return (style === "story" ? storyEntry : fullEntry)(state as Dungeon);
  };

  test.each([
    [[ROOM, "correct Tick, hp 0"], /^Tick dies\.$/],
    [[ROOM, "correct Tick, hp 0", "correct Tick, hp 3"], /^Tick lives after all, with 3 hp\.$/],
    [[ROOM, "correct Tick, hp 3"], /^$/],
    [
      [OGRE, "settle foes; gain, gold 20; correct Tick, hp 0; correct 1. *dagna*, hp 0; perish"],
      /^The party loses to the ogre\. Tick and .* are killed\.\n/,
    ],
    [
      [
        OGRE,
        "settle; drink Tick, by 0, hp 9; wound Tick, by 5, hp 4; heal Tick, by 2, hp 6; retreat; walk 0",
      ],
      /^Tick takes 5 damage, drinks a potion and regains 2 hp\. The party falls back/,
    ],
    [
      [
        "explore, at 0:0, facing north; door locked, at 0:-1, facing north; check clear; shut",
        "approach, at 0:-1, facing north; shut",
      ],
      /\n> North of the entrance, the party again faces the locked door\. It stays shut\./,
    ],
    [[ROOM, "correct 1. *dagna*, hp 0"], /^1\\\. \\\*dagna\\\* dies\.$/],
    [[ROOM, "correct 1. *dagna*, hp 0", "leave", "return"], /^Tick returns to the Pit, rested and healed\.$/],
    [[ROOM, "walk 0", "rest", "walk 1", "take; gain, gold 5"], /^In room 1, .* 5 gp\.$/],
    [
      [OGRE, "round foes; wound Tick, from Ogre, by 9, hp 0"],
      /^(?:[\w ]+, )?Tick is (killed|slain) by the ogre\.$/,
    ],
    [
      [OGRE, "retreat; wound Tick, from Ogre, by 7, hp 2; walk 0"],
      /^[\w ]*Tick .* 2 hp\. The party falls back from the ogre to the entrance\.$/,
    ],
    [
      [
        OGRE,
        "round foes; wound Tick, from Ogre, by 7, hp 2",
        "round heroes; wound Ogre, from Tick, by 9, hp 0; gain, xp 240",
      ],
      /^(?:[\w ]+, )?Tick .* the ogre in the second round, but is left on 2 hp\. \(240 XP\)$/,
    ],
    [
      [OGRE, 'settle heroes, text "It *slips*, see [[Ogre]]"; wound Tick, by 3, hp 6; gain, xp 7, gold 2'],
      /^The party beats the ogre, and comes away with 2 gp\. Tick takes 3 damage\. It \\\*slips\\\*, see \[\[Ogre\]\]\. \(7 XP\)$/,
    ],
  ])("is true to its action %#", (lines, words) => {
    expect(entry(lines)).toMatch(words);
  });

  test("venom has its own place in both styles", () => {
    const lines = [`${ROOM}; treasure A hoard, gold 5; wound Tick, by 1 (venom), hp 8; venom Tick, rooms 2`];
    expect(entry(lines)).toContain("Tick loses 1 hp to venom.");
    expect(entry(lines, "full")).toContain("A hoard, with 5 gp.\n> - **Venom:** Tick takes 1 damage");
  });
});

test("a seed's title never changes", () => {
  expect(titleFor("amber-fox-944")).toBe("The Hollow Workings");
});
