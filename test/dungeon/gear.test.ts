import { describe, expect, test } from "vitest";
import { eventsNamed, has } from "../../src/dungeon/events";
import { legalItems, legalTalents } from "../../src/dungeon/expedition/calls";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { isOnTrail } from "../../src/dungeon/expedition/trail";
import { legalActions, legalEnds } from "../../src/dungeon/legal";
import { playDungeon } from "../../src/dungeon/play";
import { versionOfEvents } from "../../src/dungeon/versions";
import { effectIn, readTalent } from "../../src/party/effects";
import { armed } from "../../src/party/gear";
import { readHero, writeHero } from "../../src/party/hero-line";
import { READY_PARTY } from "../../src/party/ready-made";
import { campaign, opened } from "../campaign";
import { quest, withDice } from "../play";

const ROOM =
  "explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
const ORCS = ["Orc 1", "Orc 2"]
  .map((name) => `meet ${name}, hp 30, ac 14, attack +0, damage 1d4, xp 10`)
  .join("; ");

const game = (talent: string, ...actions: string[]) =>
  opened([
    "version: 3",
    "seed: a",
    `hero: Ash, hp 20, ac 14, attack +2, damage 1d6, talent "${talent}"`,
    ...[ROOM, ...actions].map((action, at) => `${at + 1}. ${action}`),
  ]).state;
const play = (dungeon, action, dice: number[] = []) => withDice(playDungeon(dungeon, action), dice);

test.each([
  ["+1 AC", "ac", "1"],
  ["+2 to attack", "attack", "2"],
  ["+1 damage", "damage", "1"],
  ["1d6 damage", "harm", "1d6"],
  ["2d6 damage to all foes", "blast", "2d6"],
  ["4 damage to a foe", "strike", "4"],
  ["A free round", "free round", "1"],
])("“%s” is read as a whole", (words, does, amount) => expect(effectIn(words)).toEqual({ does, amount }));

test.each(["+1 AC against arrows", "no damage to a foe", "-1 attack", "a free round of drinks"])(
  "“%s” is only words",
  (words) => expect(effectIn(words)).toBeUndefined(),
);

describe("a talent", () => {
  test("is on each ready-made hero's line", () => {
    for (const hero of READY_PARTY) {
      expect(readTalent(hero.talent)).not.toBeNull();
      expect(readHero(writeHero(hero))).toEqual(hero);
    }
  });

  test("strikes every foe without a roll to hit, and is spent", () => {
    const dungeon = game("Fire (5 damage to all foes)", ORCS);
    play(dungeon, { type: "call", calls: legalTalents(dungeon) });
    expect([dungeon.here.foes.map(({ hp }) => hp), legalTalents(dungeon)]).toEqual([[25, 25], []]);
  });

  test("can win a round in which no foe strikes", () => {
    const foes = ORCS.replaceAll("attack +0", "attack +30");
    const dungeon = game("Trick (a free round)", foes);
    const rounds = [{ type: "call", calls: legalTalents(dungeon) }, { type: "attack" }, { type: "attack" }];
    const isStruck = (events) => eventsNamed(events, "wound").some(({ who }) => who === "Ash");
    expect(rounds.map((action) => isStruck(play(dungeon, action)))).toEqual([true, false, true]);
  });

  test("that heals needs somebody hurt, and comes back with a rest", () => {
    expect(legalTalents(game("Prayer (heal 3)"))).toEqual([]);
    const dungeon = game("Prayer (heal 3)", "correct Ash, hp 10");
    const [calls, hero] = [legalTalents(dungeon), dungeon.party.heroes[0]];
    play(dungeon, { type: "call", calls });
    expect(hero).toMatchObject({ hp: 13, isSpent: true });
    expect(() => play(dungeon, { type: "call", calls })).toThrow("Ash must rest first");
    play(dungeon, { type: "rest" }, [6, 6, 6, 6]);
    expect([hero.hp, hero.isSpent]).toEqual([20, undefined]);
  });
});

describe("an item", () => {
  const carrying = (...actions: string[]) =>
    game("Prayer (heal 3)", "gain, item Cap, does +1 AC; gain, item Helm, does +2 AC", ...actions);

  test("is worn in place of another of its kind, and does nothing once it is sold", () => {
    const worn = ["give Cap, who Ash, wears +1 AC", "give Helm, who Ash, wears +2 AC", "sell Helm, gold 1"];
    const classes = [0, 1, 2, 3].map((count) => armed(carrying(...worn.slice(0, count)).party.heroes[0]).ac);
    expect(classes).toEqual([14, 15, 16, 14]);
  });

  test("that is worn needs version 3, since release 2 would fight without it", () => {
    const gift = { is: "give", item: "Cap", who: "Ash" };
    expect([gift, { ...gift, wears: "+1 AC" }].map((event) => versionOfEvents([event]))).toEqual([2, 3]);
  });

  test("that goes to a hero's note is their own, and not another's of the same name", () => {
    const { party } = carrying(
      "join Bea; gain, item Cap; give Cap, who Bea, wears +1 AC; give Cap, who Ash, wears +1 AC",
      "share Ash, item Cap",
    );
    expect(party.held).toMatchObject([{ item: "Cap", who: "Bea" }]);
  });

  test("is used up, and only where it could work", () => {
    const flask = "gain, item Flask, does 7 damage to a foe";
    expect(legalItems(carrying(flask))).toEqual([]);
    const dungeon = carrying(flask, ORCS);
    play(dungeon, { type: "call", calls: legalItems(dungeon), target: "Orc 2" });
    expect([dungeon.here.foes.map(({ hp }) => hp), dungeon.party.items]).toEqual([
      [30, 23],
      ["Cap", "Helm"],
    ]);
  });
});

describe("a quest", () => {
  const played = Array.from({ length: 30 }, (_, seed) => campaign(`${seed} trail`, 1)[0]);
  const typed = Array.from({ length: 10 }, (_, seed) => quest(`${seed} typed`));

  test("shows its thing at the goal, with its own boss and ending", () => {
    const goals = played
      .flatMap(({ actions }) => eventsNamed(actions.flat(), "depth"))
      .filter(({ result }) => result === "goal");
    expect(goals.length).toBeGreaterThan(20);
    expect(goals.filter(({ thing, ending }) => !thing || !ending)).toEqual([]);
  });

  test("leaves signs, each once, even if it was typed", () => {
    for (const games of [played, typed]) {
      const signs = games.map(({ actions }) =>
        eventsNamed(actions.flat(), "depth").flatMap(({ sign }) => sign ?? []),
      );
      expect(signs.flat().length).toBeGreaterThan(2 * games.length);
      expect(signs.filter((own) => new Set(own).size < own.length)).toEqual([]);
    }
  });

  test("has stairs or its goal far more often on the trail than off it", () => {
    const found = { true: [] as boolean[], false: [] as boolean[] };
    for (let seed = 0; seed < 30; seed++) {
      let wasOn = false;
      const wander = (dungeon) => {
        const advice = carefulAction(dungeon);
        const end = advice?.type === "explore" && legalEnds(dungeon).at(-1);
        wasOn = Boolean(end && isOnTrail(dungeon, end));
        return end ? { type: "explore" as const, end } : advice;
      };
      quest(`${seed} wander`, "", wander, (_, actions) => {
        for (const { result } of eventsNamed(actions.at(-1) ?? [], "depth"))
          found[`${wasOn}`].push(result !== "nothing");
        wasOn = false;
      });
    }
    const share = (all: boolean[]) => all.filter(Boolean).length / all.length;
    expect(share(found.true)).toBeGreaterThan(share(found.false) + 0.3);
  });
});

test("mummies do not chat, and skeletons do not flee", () => {
  const [met, fled] = [new Set<string>(), [] as string[]];
  for (let seed = 0; seed < 60; seed++)
    quest(`${seed} dead`, seed % 2 ? "Crypt" : "", undefined, (dungeon, actions) => {
      const names = dungeon.here.foes.filter(({ hp }) => hp > 0).map(({ name }) => name);
      for (const kind of ["mummy", "skeleton"])
        if (names.some((name) => new RegExp(`${kind}(?: \\d+)?$`, "i").test(name))) {
          met.add(kind);
          expect(legalActions(dungeon)).not.toContain("talk");
        }
      const beasts = dungeon.here.kind === "room" ? dungeon.here.metBeasts.map(({ name }) => name) : [];
      const flees = eventsNamed(actions.at(-1) ?? [], "morale").some(({ result }) => result === "flee");
      if (flees && !has(actions.at(-1) ?? [], "challenge")) fled.push(...beasts);
    });
  expect([...met].sort()).toEqual(["mummy", "skeleton"]);
  expect(fled.length).toBeGreaterThan(5);
  expect(fled.filter((name) => /(?:skeleton|mummy|zombie)$/i.test(name))).toEqual([]);
});

describe("the highlighted button", () => {
  const atBoss = (...actions: string[]) =>
    opened([
      "version: 3",
      "seed: a",
      "quest: Ring the bell",
      "levels: 1",
      ...["Ash", "Bea"].map((name) => `hero: ${name}, hp 30, ac 14, attack +2, damage 1d6`),
      ...[`${ROOM}; depth goal; boss Ogre, hp 9d8, ac 14, attack +4, damage 2d6, xp 500`, ...actions].map(
        (action, at) => `${at + 1}. ${action}`,
      ),
    ]).state;

  test("faces the boss only when nobody is one blow from death", () => {
    expect(carefulAction(atBoss())).toEqual({ type: "challenge" });
    expect(carefulAction(atBoss("correct Bea, hp 12"))).toEqual({ type: "rest" });
    expect(carefulAction(atBoss("correct Bea, hp 12; gain, potions 1"))).toEqual({
      type: "drink",
      who: "Bea",
      asNeeded: true,
    });
  });

  test("has potions drunk in one press, and no more of them than are needed", () => {
    const dungeon = atBoss("correct Bea, hp 9; correct Ash, hp 12; gain, potions 9");
    play(dungeon, carefulAction(dungeon), [2, 2, 2]);
    expect([dungeon.party.heroes.map(({ hp }) => hp), dungeon.party.potions]).toEqual([[15, 15], 6]);
  });

  test("takes a lone survivor home, and does not send them back", () => {
    expect(carefulAction(atBoss("correct Bea, hp 0"))).toEqual({ type: "leave" });
    expect(carefulAction(atBoss("correct Bea, hp 0", "leave"))).toBeNull();
  });
});
