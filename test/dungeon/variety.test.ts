import { describe, expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { seededDie } from "../../src/dice/seeded";
import { eventsNamed } from "../../src/dungeon/events";
import { generateDungeon } from "../../src/dungeon/generate";
import { rollTreasure } from "../../src/dungeon/occupancy";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { roomContents } from "../../src/dungeon/text/labels";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { rollRoom, rollUnmapped } from "../../src/dungeon/unmapped";
import { nounOf } from "../../src/english/nouns";
import { playable, readGame } from "../../src/save/replay";
import { inTheOpen, withDice } from "../play";
import { run } from "../run";
import { OTHER_NAMES } from "../truth/tables";
import {
  type RoomText,
  openingShares,
  openingsIn,
  passageShares,
  questRooms,
  treasureWords,
  unmappedRooms,
  varietyOf,
} from "../variety";

const ONE_IN_FIVE = 0.2;

/** In a shorter one, a form's second or third turn is already more than one room in five. */
function longQuests(rules: string) {
  const long: RoomText[][] = [];
  for (let seed = 0; long.length < 8; seed++) {
    const rooms = questRooms(`${seed} quest`, rules);
    if (rooms.length >= 15) long.push(rooms);
  }
  return long;
}

describe.each(["Classic", "Crypt", "Caves"])("under %s", (rules) => {
  const quests = Array.from({ length: 10 }, (_, seed) => questRooms(`${seed} quest`, rules));
  const long = longQuests(rules);
  const notes = [15, 19, 24, 30].map((rooms) => unmappedRooms(`${rooms} rooms`, rules, rooms));

  test("no treasure is called the same more than twice, with a map or without", () => {
    for (const rooms of [...quests, ...notes]) {
      const [words, count] = varietyOf(rooms).treasure;
      expect(count, words).toBeLessThanOrEqual(2);
    }
    const renamed = quests
      .flat()
      .flatMap(({ callout, events }) =>
        eventsNamed(events, "treasure").flatMap(({ as }) => (as ? { as, callout } : [])),
      );
    expect(renamed.length).toBeGreaterThan(10);
    for (const { as, callout } of renamed) expect(callout.toLowerCase()).toContain(as.toLowerCase());
  });

  test("nor in a generated dungeon", async () => {
    const { body } = await generateDungeon({ seed: "variety", rooms: 40, rules }, unattended);
    const words = treasureWords(playable(readGame(DUNGEON, body)).state.stock?.lines.flat() ?? []);
    expect(words.length).toBeGreaterThan(8);
    expect(words.filter(([, count]) => count > 2)).toEqual([]);
  });

  test("no three words open a sentence in more than one room in five", () => {
    for (const rooms of [...long, ...notes]) {
      const shares = openingShares(
        rooms.map(({ text }) => text),
        3,
      );
      expect(shares.filter(([words, share]) => share > ONE_IN_FIVE)).toEqual([]);
    }
  });

  test("within the callouts, no two words do", () => {
    for (const rooms of [...long, ...notes]) {
      const [words, share] = varietyOf(rooms).twoWords;
      expect(share, words).toBeLessThanOrEqual(ONE_IN_FIVE);
    }
  });

  test("few passages are short, and no other word takes its place", () => {
    const shares = new Map(passageShares(quests.flat()));
    expect(shares.get("short")).toBeLessThan(0.12);
    expect([...shares].filter(([, share]) => share > ONE_IN_FIVE)).toEqual([]);
  });
});

test("an opening is the first words of a sentence, whatever its marks", () => {
  const text = "**Two orcs** wait. Hild, on 3 hp, drinks. (25 XP) The haul is 5 gp.\nIt is empty.";
  expect(openingsIn(text, 2)).toEqual(["two orcs", "hild on", "the haul", "it is"]);
  expect(openingShares(["It is wet. It is cold.", "Nobody is here."], 2)[0]).toEqual(["it is", 0.5]);
});

describe("a treasure's other names", () => {
  test("the built-in ones all have an article and a plural", () => {
    expect(OTHER_NAMES.length).toBeGreaterThan(100);
    expect(OTHER_NAMES.filter((name) => !nounOf({ name }).one || !nounOf({ name }).many)).toEqual([]);
  });

  const calledAfter = (times: number, gold: string) => {
    const text = `| Treasure | Gold | Also called |\n|-|-|-|\n| A tin | ${gold} | A jar;; A box ; |`;
    const story = "> **A tin** (5 gp) lies unguarded.\n> > - **Treasure:** A tin, with 5 gp.\n".repeat(times);
    const { events } = withDice(rollUnmapped(rollTreasure, { story }), [], [], {
      houseNote: (name) => (name === "Treasure" ? { path: name, text } : null),
    });
    return eventsNamed(events, "treasure")[0];
  };

  test("a player's own come in turn, and then round again", () => {
    const treasures = [0, 1, 2, 3, 4].map((times) => calledAfter(times, "5"));
    expect(treasures.map((treasure) => treasure?.as)).toEqual([
      undefined,
      "A jar",
      "A box",
      undefined,
      "A jar",
    ]);
    for (const treasure of treasures) expect(treasure).toMatchObject({ name: "A tin", special: undefined });
  });

  test("a thing that is carried by its name keeps that name", () => {
    expect(calledAfter(1, "")).toMatchObject({ name: "A tin", as: undefined });
  });

  test("the story and the screen use them with no flavour, and the dice and the Full style do not", () => {
    const { state } = playable(
      readGame(DUNGEON, [
        "seed: a",
        '1. explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0; treasure A tin, as A jar, gold 5, text "It is rusty.", special "Cursed", plural Tins',
      ]),
    );
    const story = storyEntry(state);
    expect(inTheOpen(story)).toMatch(/\*\*a jar\*\*.*\n\*\*A jar\*\*: Cursed/i);
    expect(inTheOpen(story)).not.toMatch(/\btin|rusty/);
    expect(roomContents(state, state.map.room(1))).toBe("a jar");
    for (const text of [story, fullEntry(state)]) expect(text).toContain("A tin, with 5 gp. It is rusty.");
    expect(fullEntry(state)).not.toContain("jar");
  });

  test("a script's room has none", () => {
    const rooms = Array.from({ length: 200 }, (_, seed) =>
      run(rollRoom("story"), unattended(seededDie(`${seed}`))),
    );
    expect(rooms.some(({ treasures }) => treasures.length > 1)).toBe(true);
    const text = rooms.map(({ markdown }) => markdown.toLowerCase()).join("\n");
    expect(OTHER_NAMES.filter((name) => text.includes(`**${name.toLowerCase()}**`))).toEqual([]);
  });
});
