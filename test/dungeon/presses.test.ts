// No press is asked for where there is no choice.
import { describe, expect, test } from "vitest";
import { chancesOf } from "../../src/dice/chances";
import { parseDice } from "../../src/dice/notation";
import { unattended } from "../../src/dice/procedure";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { talkChance } from "../../src/dungeon/expedition/talk-chance";
import { has } from "../../src/dungeon/events";
import { isFighting, legalActions } from "../../src/dungeon/legal";
import { onlyWayOn } from "../../src/dungeon/only-way";
import { answerKey } from "../../src/dungeon/rules/ask";
import { newDungeon } from "../../src/dungeon/state";
import { fullEntry } from "../../src/dungeon/text/journal";
import { sceneOf } from "../../src/dungeon/text/scene";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { versionOfEvents } from "../../src/dungeon/versions";
import { inTheOpen, quest, twoDice } from "../play";
import { run } from "../run";
import { EMPTY, FAILED, LOCKED, ROOM, UNLOCKED, expeditionOf } from "./forced";

const TWO_TREASURES = [...[7, 3, 3, 3].flatMap(twoDice), 2, 2, 3, 4, 1, 1, 1];
/** One giant rat, with 4 hp, and a purse of 25 gp. */
const GUARDED = [...twoDice(6), 1, 3, 4, 1, 2, 6, 4, 1, 4, 3, 3];
const way = (contents: number[]) => [...UNLOCKED, 6, ...ROOM, ...contents];

describe("treasure", () => {
  test("in an empty room is gathered on entering, and adds up", () => {
    const { dungeon, explore } = expeditionOf();
    explore(way(TWO_TREASURES));
    expect(fullEntry(dungeon)).toContain("> - **Taken:** 23 gp, 1 healing potion and Book of star charts.");
    expect(dungeon.party).toMatchObject({ gold: 23, potions: 1, items: ["Book of star charts"] });
    expect(legalActions(dungeon)).not.toContain("take");
  });

  test("that is guarded is gathered by the blow that wins it, and told with the fight", () => {
    const { dungeon, explore, act } = expeditionOf();
    expect(has(explore(way(GUARDED)), "take")).toBe(false);
    act("fight", [6, 1, 20, 6]);
    expect(storyEntry(dungeon)).toMatch(/giant rat.* \(10 XP\) The .* 25 gp/);
    expect(dungeon.party.gold).toBe(25);
  });

  test("stays with beasts that were only got past", () => {
    const { dungeon, explore, act } = expeditionOf();
    explore(way(GUARDED));
    act("sneak", [1, 1, 1, 1]);
    expect([dungeon.party.gold, legalActions(dungeon).includes("take")]).toEqual([0, false]);
  });

  test("that was dropped is taken back only at the player's word", () => {
    const { dungeon, explore, act } = expeditionOf();
    explore(way(TWO_TREASURES));
    act({ type: "party", events: [{ is: "drop", item: "Book of star charts" }] });
    explore(way(EMPTY));
    act({ type: "walk", room: 1 });
    expect([dungeon.party.items, carefulAction(dungeon)?.type]).toEqual([[], "explore"]);
    act("take");
    expect(dungeon.party.items).toEqual(["Book of star charts"]);
  });

  test("that is gathered around a dropped item needs version 3, since release 2 would lose the item", () => {
    const { dungeon, explore, act } = expeditionOf();
    explore(way(TWO_TREASURES));
    explore(way(GUARDED));
    act({ type: "party", events: [{ is: "drop", item: "Book of star charts" }] });
    const events = act("fight", [6, 1, 20, 6]);
    expect([versionOfEvents(events), dungeon.party.items, legalActions(dungeon).includes("take")]).toEqual([
      3,
      [],
      true,
    ]);
  });
});

test("a door that is locked and trapped is one question, after the rogue has tried both", () => {
  const asked: string[] = [];
  const decide = ({ title, text }) => (asked.push(`${title}. ${text}`), { choice: "leave", value: 0 });
  expeditionOf().explore([...LOCKED, 1, ...FAILED, ...FAILED], [], { decide });
  expect(asked).toEqual([
    "The door is locked and trapped. Rob tried to disarm the trap, and failed. Rob tried to pick the lock, and failed. " +
      "Forcing the door always works, but it will spring the trap, and any beasts inside will surprise the party. " +
      "You can leave it shut, and come back later.",
  ]);
});

test.each([
  ["goes on if the potion leaves nobody in danger", true, 6, false],
  ["stops if it leaves the drinker in danger", true, 1, true],
  ["stops after the round, unless it was asked to go on", false, 6, true],
])("a fight %s", (_, fightsOn, healing, isStillOn) => {
  const { dungeon, explore, act } = expeditionOf(["Ann, hp 20"]);
  explore(way(GUARDED));
  act({
    type: "party",
    events: [
      { is: "tally", gold: 0, potions: 1, xp: 0 },
      { is: "correct", who: "Ann", hp: 1 },
    ],
  });
  act({ type: "drink", who: "Ann", fightsOn }, [6, 1, healing, 1, 6, 1, 20, 6]);
  expect(isFighting(dungeon)).toBe(isStillOn);
});

test("a potion is drunk before the blow that ends the fight", () => {
  const { dungeon, explore, act } = expeditionOf();
  explore(way(GUARDED));
  act({
    type: "party",
    events: [
      { is: "tally", gold: 0, potions: 1, xp: 0 },
      { is: "correct", who: "Rob", hp: 1 },
    ],
  });
  act({ type: "drink", who: "Rob" }, [6, 1, 6, 20, 6]);
  expect(storyEntry(dungeon)).toMatch(/^Rob, on 1 hp, [a-z ]+ a potion\. Ann .* giant rat/);
});

test("the screen has the words of each entry", () => {
  for (let seed = 0; seed < 5; seed++)
    quest(`words ${seed}`, "", carefulAction, (dungeon) => {
      const told = inTheOpen(storyEntry(dungeon)).replaceAll("**", "").split("\n");
      const { title, story } = sceneOf(dungeon, "story");
      const shown = story.join(" ");
      const isTitle = (line: string) => !/[.)]$/.test(line) || line === title;
      expect(told.filter((line) => !isTitle(line) && !shown.includes(line))).toEqual([]);
    });
});

test("new stairs and a secret door lead straight on, and the screen tells both", () => {
  const told = new Set<string>();
  for (let seed = 0; seed < 10; seed++)
    quest(`on ${seed}`, "", carefulAction, (dungeon, actions) => {
      const [before = [], last = []] = [actions.at(-2), actions.at(-1)];
      expect(onlyWayOn(dungeon) !== null).toBe(has(last, "descend", "secret") && !dungeon.ended);
      if (!has(before, "descend", "secret") || dungeon.ended) return;
      const [first, second] = sceneOf(dungeon, "story").story;
      expect(second).toBeDefined();
      told.add(/down to level|secret door/.exec(first)?.[0] ?? first);
    });
  expect([...told].sort()).toEqual(["down to level", "secret door"]);
});

describe("the chance of talking past", () => {
  const chance = (table?: string, answers = new Map()) =>
    run(talkChance({ ...newDungeon([]), answers }), {
      ...unattended(() => 1),
      houseNote: (name) => (table && name === "Reactions" ? { path: "Reactions.md", text: table } : null),
    });
  const table = (die: string, ...rows: string[]) =>
    [`| ${die} | Reaction |`, "| --- | --- |", ...rows.map((row) => `| ${row} |`)].join("\n");

  test("is that of 6 or more on 2d6", () => expect(chance()).toBeCloseTo(26 / 36));

  test("follows the player's table, less the totals that are rolled again", () =>
    expect(chance(table("d6", "1-3 | Attack", "4 | Toll", "6 | Help"))).toBeCloseTo(1 / 5));

  test("is not shown until an open row has been answered", () => {
    const own = table("d4", "1-3 | Attack", "4 | Sulk");
    expect([chance(own), chance(own, new Map([[answerKey("Reaction", "Sulk"), "pass"]]))]).toEqual([
      null,
      0.25,
    ]);
  });

  test("is not shown for a modifier that is asked for", () =>
    expect(chance(table("2d6 + CHA", "2-6 | Attack", "7-12 | Pass"))).toBeNull());
});

test.each([
  ["2d6", 7, 1 / 6],
  ["2d20kh1", 20, 39 / 400],
  ["d66", 11, 1 / 36],
  ["1d4ro1", 1, 1 / 16],
  ["1d6!", 1, undefined],
  ["1d6r1", 2, undefined],
  ["100d6", 350, undefined],
])("the chance that %s comes to %i", (dice, total, chance) =>
  expect(chancesOf(parseDice(dice))?.get(total)?.toFixed(9)).toBe(chance?.toFixed(9)),
);
