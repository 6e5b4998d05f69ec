import { describe, expect, test } from "vitest";
import { isFighting, isOver, legalActions, legalEnds } from "../../src/dungeon/legal";
import type { Room } from "../../src/dungeon/map/map";
import { playDungeon } from "../../src/dungeon/play";
import { DUNGEON } from "../../src/dungeon/rulebook";
import type { Dungeon } from "../../src/dungeon/state";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { writeEvents } from "../../src/save/events";
import { readGame } from "../../src/save/replay";
import { sample } from "../full";
import { fightsEverything, quest, questOdds, twoDice, withDice } from "../play";
import { settled } from "../old-settlement";
import { EMPTY, RAT, ROOM, UNLOCKED, expeditionOf } from "./forced";

const keywords = (events) => events.map(({ is }) => is);

/** Two goblins, worth 20 XP each, have just been met by a party that is not surprised. */
function meeting(name = "Goblin") {
  const game = expeditionOf();
  game.explore([...UNLOCKED, 6, ...ROOM, ...RAT]);
  const { here, party } = game.dungeon;
  here.foes = [1, 2].map((number) => ({
    ...here.foes[0],
    name: `${name} ${number}`,
    hp: 4,
    xp: 20,
  })) as never;
  if (name === "Goblin") for (const beast of (here as Room).metBeasts) beast.talks = undefined;
  party.surprised = null;
  return { ...game, party };
}

describe("a meeting", () => {
  test("offers talk only to beasts that can be talked to", () => {
    expect(legalActions(meeting().dungeon)).toEqual(
      expect.arrayContaining(["fight", "talk", "sneak", "retreat"]),
    );
    expect(legalActions(meeting("Rat").dungeon)).not.toContain("talk");
  });

  test("offers no choice to a party that is surprised", () => {
    const { dungeon, party } = meeting();
    party.surprised = "heroes";
    expect(legalActions(dungeon)).toEqual(["fight", "attack", "settle", "leave"]);
  });

  test.each([
    [4, true, 0],
    [5, true, 0],
    [6, false, 20],
    [11, false, 20],
  ])("a reaction of %i leaves them hostile: %s, and gives %i XP", (total, hostile, xp) => {
    const { dungeon, act, party } = meeting();
    act("talk", twoDice(total));
    expect([isFighting(dungeon), party.xp]).toEqual([hostile, xp]);
    expect(legalActions(dungeon).filter((type) => type === "talk" || type === "sneak")).toEqual([]);
  });

  test("a toll can be paid only with the gold for it", () => {
    const { dungeon, act, party } = meeting();
    act("talk", twoDice(5));
    expect(legalActions(dungeon)).not.toContain("pay");
    party.gold = 12;
    act("pay");
    expect([party.gold, party.xp, isFighting(dungeon)]).toEqual([2, 20, false]);
  });

  test("sneaking is 1 harder for a second beast, and beasts that are slain afterwards give only the rest of their XP", () => {
    const failed = meeting();
    failed.act("sneak", [3, 3, 3, 3]);
    expect(failed.party.surprised).toBe("heroes");

    const { dungeon, act, party } = meeting();
    act("sneak", [3, 3, 3, 2]);
    expect([party.xp, legalEnds(dungeon).length]).toEqual([20, 2]);
    act("face");
    act(settled(dungeon, { winner: "heroes", heroes: [] }));
    expect(party.xp).toBe(40);
  });

  test("backing away costs no blow", () => {
    const { act, each } = meeting();
    expect(keywords(act("retreat"))).toEqual(["back", "walk"]);
    expect(each("hp")).toEqual([20, 20]);
  });

  test.each([
    [7, true, 20],
    [8, false, 30],
  ])("with half of them down, a morale of %i leaves a fight: %s", (total, fighting, xp) => {
    const { dungeon, act, party } = meeting();
    party.surprised = "foes";
    act("attack", [19, 6, 1, ...twoDice(total)]);
    expect([isFighting(dungeon), party.xp]).toEqual([fighting, xp]);
  });
});

describe("the party", () => {
  const inEmptyRoom = () => {
    const game = expeditionOf();
    game.explore([...UNLOCKED, 6, ...ROOM, ...EMPTY]);
    return game;
  };

  test("rests watch after watch in one action, until it is healed or disturbed", () => {
    const { dungeon, act, each } = inEmptyRoom();
    act({ type: "party", events: [{ is: "correct", who: "Ann", hp: 2 }] });
    act("rest", [6, 3, 4, 2]);
    expect([each("hp"), isFighting(dungeon)]).toEqual([[12, 20], true]);
  });

  test.each([
    [1, null],
    [2, "left"],
  ])("one room from the stair, a %i on the way out ends the expedition as %s", (face, ended) => {
    const { dungeon, act } = inEmptyRoom();
    act("leave", [face]);
    expect(dungeon.ended).toBe(ended);
  });

  test("advances on returning, once for each rank", () => {
    const { act, each } = inEmptyRoom();
    act({ type: "party", events: [{ is: "tally", gold: 0, potions: 0, xp: 700 }] });
    expect(each("max")).toEqual([20, 20]);
    for (const type of ["leave", "return", "leave", "return"]) act(type, type === "leave" ? [20] : []);
    expect([each("max"), each("attack")]).toEqual([
      [32, 32],
      [4, 4],
    ]);
  });

  test("gives, sells and drops its items, and finds a dropped one again", () => {
    const { dungeon, act } = inEmptyRoom();
    dungeon.party.items.push("a lamp", "a harp");
    act({ type: "party", events: [{ is: "give", item: "a lamp", who: "Rob" }] });
    expect(dungeon.party.held).toEqual([{ item: "a lamp", who: "Rob" }]);
    act({ type: "party", events: [{ is: "sell", item: "a lamp", gold: 7 }] });
    act({ type: "party", events: [{ is: "drop", item: "a harp" }] });
    expect([dungeon.party.held, dungeon.party.items, dungeon.party.gold]).toEqual([[], [], 7]);
    act("take");
    expect(dungeon.party.items).toEqual(["a harp"]);
  });

  const logOf = (...actions) =>
    actions.map((events, index) => `${index + 1}. ${writeEvents(DUNGEON.grammar, events)}`);

  test("that follows a lost one starts with nothing, and finds what was carried where it fell", () => {
    const { explore, act } = expeditionOf(["Ann"]);
    const log = logOf(
      explore([...UNLOCKED, 6, ...ROOM, ...EMPTY]),
      act({ type: "party", events: [{ is: "tally", gold: 30, potions: 2, xp: 900 }] }),
      act({ type: "party", events: [{ is: "correct", who: "Ann", hp: 0 }] }),
    );
    const dungeon = readGame(DUNGEON, ["version: 2", "seed: a", "hero: Ann", "hero: New", ...log])
      .state as Dungeon;
    const play = (action) => withDice(playDungeon(dungeon, action), []);
    play({ type: "return" });
    expect(dungeon.party).toMatchObject({ gold: 0, potions: 0, xp: 0 });
    play({ type: "walk", room: 1 });
    expect(dungeon.party).toMatchObject({ gold: 30, potions: 2, xp: 0 });
  });

  test("has no hero above their maximum when it is lowered, and can lose one who is in the log", () => {
    const header = ["version: 2", "seed: a", "hero: Ann, hp 10", "hero: Rob"];
    const heroes = (...log) => readGame(DUNGEON, [...header, ...log]).state?.party.heroes;
    expect(heroes("1. wound Ann, by 6, hp 14")?.[0]).toMatchObject({ hp: 10, max: 10 });
    expect(heroes("1. wound Ann, by 6, hp 4", "2. depart Ann")).toMatchObject([{ name: "Rob" }]);
  });
});

test("leaving the only door shut does not finish the dungeon", () => {
  const { dungeon, explore } = expeditionOf();
  explore([...UNLOCKED, 1], ["skip", "shut"]);
  expect(isOver(dungeon)).toBe(false);
  expect(storyEntry(dungeon)).not.toContain("finished");
});

describe("a quest", () => {
  test("has its stairs or goal by each level's tenth room, one boss, and an ending that names it", () => {
    for (let seed = 0; seed < 30; seed++) {
      const { dungeon, actions } = quest(`${seed}`);
      for (const level of dungeon.levels) {
        const found = level.stairs ?? level.goal?.room;
        expect(found ? level.rooms.indexOf(found) : level.rooms.length).toBeLessThan(10);
      }
      const events = keywords(actions.flat());
      if (!dungeon.won) continue;
      expect([dungeon.levels.length, events.filter((is) => is === "boss").length]).toEqual([3, 1]);
      expect(storyEntry(dungeon)).toMatch(/ring the bell/i);
    }
  });

  // `npm run odds` measures these closely. Here the margins allow for fewer games.
  test("is won about three times in four by a careful party, and less often by one that fights everything", () => {
    const careful = questOdds(sample(500), "");
    expect(careful.won).toBeGreaterThan(0.55);
    expect(careful.won).toBeLessThan(0.82);
    expect(careful.rooms).toBeLessThanOrEqual(30);
    expect(questOdds(sample(500), "", fightsEverything).won).toBeLessThan(careful.won - 0.05);
  });
});
