import { expect, test } from "vitest";
import { drinkPotion, fightOn, fightRound, rollSurprise } from "../../src/fight/combat";
import { type FightEvent, type Foe, applyToFight } from "../../src/fight/events";
import { meet } from "../../src/fight/monster";
import { applyToParty } from "../../src/party/apply";
import { PARTY_EVENTS } from "../../src/party/events";
import { readHero } from "../../src/party/hero-line";
import { newParty } from "../../src/party/party";
import { belongsTo } from "../../src/save/events";
import { withDice } from "../play";

const ORC = { name: "Orc", numbers: { hp: "1d8", ac: 14, attack: 1, damage: "1d8", xp: 25 } };

function fight(foeHp: number[], heroes = ["Wren, hp 10, ac 15, attack +2, damage 1d6"], monster = ORC) {
  const [party, foes, events] = [newParty(heroes.map(readHero)), [] as Foe[], [] as FightEvent[]];
  const scene = {
    party,
    foes: () => foes,
    record(event) {
      events.push(event);
      if (belongsTo(PARTY_EVENTS, event)) applyToParty(party, event);
      else applyToFight(party, foes, event);
    },
  };
  withDice(meet(scene, monster, foeHp.length), foeHp);
  events.length = 0;
  return { scene, party, foes, events, hp: () => [...party.heroes, ...foes].map(({ hp }) => hp) };
}

test.each([
  [2, 3, "heroes"],
  [3, 1, "foes"],
  [1, 2, null],
  [3, 6, null],
])("surprise dice of %i and %i surprise %s", (ours, theirs, side) => {
  const { scene, party } = fight([5]);
  withDice(rollSurprise(scene), [ours, theirs]);
  expect(party.surprised).toBe(side);
});

test("a surprised side loses the first round, and only that", () => {
  const { scene, party, hp } = fight([5]);
  party.surprised = "heroes";
  withDice(fightRound(scene), [14, 3]);
  expect([hp(), party.surprised]).toEqual([[7, 5], null]);
});

test("the higher initiative strikes first, and a tie strikes at the same time", () => {
  const after = (dice) => {
    const { scene, hp, party } = fight([5]);
    withDice(fightRound(scene), dice);
    return [...hp(), party.xp];
  };
  expect(after([4, 3, 12, 6, 20, 8])).toEqual([10, 0, 25]);
  expect(after([3, 3, 12, 6, 20, 8])).toEqual([2, 0, 25]);
  expect(after([3, 4, 14, 2, 11])).toEqual([8, 5, 0]);
});

test("a natural 20 always hits, a natural 1 always misses, and damage is at least 1", () => {
  const { scene, hp } = fight([5], ["Wren, hp 10, ac 1, attack -30, damage 1d4-3"]);
  withDice(fightRound(scene), [6, 1, 20, 1, 1]);
  expect(hp()).toEqual([10, 4]);
});

test("rolled hit points are at least 1, and no two fighters share a name", () => {
  const { foes } = fight([1], ["Goblin"], { name: "Goblin", numbers: { ...ORC.numbers, hp: "1d8-1" } });
  expect(foes).toMatchObject([{ name: "Goblin 2", hp: 1 }]);
});

test("heroes strike the foe picked, or else the most wounded", () => {
  const { scene, party, hp } = fight([3, 8]);
  for (const target of ["Orc 2", undefined]) {
    party.surprised = "foes";
    withDice(fightRound(scene, { target }), [19, 2]);
  }
  expect(hp()).toEqual([10, 3, 4]);
});

test("each foe strikes a living hero at random", () => {
  const { scene, party, hp } = fight([5], ["A, hp 9", "B, hp 9", "C, hp 9"]);
  Object.assign(party.heroes[0] ?? {}, { hp: 0 });
  party.surprised = "heroes";
  withDice(fightRound(scene), [2, 20, 4]);
  expect(hp()).toEqual([0, 9, 5, 5]);
});

test("drinking takes the hero's turn", () => {
  const { scene, party, hp, events } = fight([5]);
  party.potions = 1;
  withDice(drinkPotion(scene, Object.assign(party.heroes[0] as never, { hp: 2 })), [6, 1, 3, 1]);
  expect([hp(), events.map(({ is }) => is)]).toEqual([
    [6, 5],
    ["round", "drink", "miss"],
  ]);
});

test("a wary fight stops once a blow leaves a hero in danger, and a reckless one goes on", () => {
  const dice = [1, 6, 20, 3, 1, 6, 1, 20, 6];
  const [wary, reckless] = [fight([5]), fight([5])];
  withDice(fightOn(wary.scene, {}, true), dice);
  withDice(fightOn(reckless.scene, {}, false), dice);
  expect([wary.hp(), reckless.hp()]).toEqual([
    [7, 5],
    [7, 0],
  ]);
});
