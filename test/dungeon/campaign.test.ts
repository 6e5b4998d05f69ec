import { describe, expect, test } from "vitest";
import { buried, isInTown } from "../../src/dungeon/campaign/campaign";
import { toughened } from "../../src/dungeon/campaign/danger";
import { canGoOn, goesOnFrom, nextExpedition } from "../../src/dungeon/campaign/next";
import { questOffers } from "../../src/dungeon/campaign/offers";
import { carefulBasket } from "../../src/dungeon/campaign/shopping";
import { asTaker } from "../../src/dungeon/campaign/tavern";
import { townOf } from "../../src/dungeon/campaign/town";
import { eventsNamed } from "../../src/dungeon/events";
import { legalActions, legalEnds } from "../../src/dungeon/legal";
import { playDungeon } from "../../src/dungeon/play";
import { tellPast } from "../../src/dungeon/text/campaign";
import { fullEntry } from "../../src/dungeon/text/journal";
import { storyEntry } from "../../src/dungeon/text/story/entry";
import { armed } from "../../src/party/gear";
import { living } from "../../src/party/party";
import {
  bodyOfPlayed,
  campaignOdds,
  goesWithout,
  longCampaigns,
  opened,
  quietly,
  sharedRooms,
} from "../campaign";
import { sample } from "../full";
import { withDice } from "../play";

const ROOM =
  "explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
const HEROES = [
  "hero: Ash, hp 20, ac 14, attack +2, damage 1d6",
  "hero: Bea, hp 12, ac 12, attack +1, damage 1d4",
];

/** An expedition of one room, which the party has left after these actions. */
const left = (actions: string[], header = HEROES) =>
  opened([
    "version: 3",
    "seed: a",
    ...header,
    ...[ROOM, ...actions, "leave"].map((action, at) => `${at + 1}. ${action}`),
  ]).state;
const after = (last: ReturnType<typeof left>) => opened(quietly(nextExpedition(last, "[[Last]]")));
const play = (dungeon, action) => quietly(playDungeon(dungeon, action));
const visit = (dungeon, basket) => play(dungeon, { type: "town", sell: [], hire: [], buy: [], ...basket });

describe("the next expedition", () => {
  const campaigns = longCampaigns(sample(40), 3);

  test("has the same party and all that it has, and needs no other fence", () => {
    for (const [last, next] of campaigns.flatMap((played) =>
      played.slice(1).map((one, at) => [played[at], one]),
    )) {
      const [was, is] = [last.dungeon.party, opened(next.body).state.party];
      const things = ({ gold, potions, xp, items }) => [gold, potions, xp, [...items].sort()];
      expect(things(is)).toEqual(things(was));
      expect(is.heroes.map(({ stats, gear }) => [stats, gear])).toEqual(
        living(was.heroes).map(({ stats, gear }) => [stats, gear]),
      );
      expect(is.heroes.filter(({ hp, max, isSpent }) => hp < max || isSpent)).toEqual([]);
      expect(opened(bodyOfPlayed(next)).state.party).toEqual(next.dungeon.party);
    }
  });

  test("repeats no room, quest or boss in three, and none of its dead enlist again", () => {
    for (const played of campaigns) {
      const events = played.flatMap(({ actions }) => actions.flat());
      for (const all of [
        played.flatMap(({ dungeon }) => dungeon.map.allRooms.map(({ rolled }) => rolled?.name)),
        played.map(({ dungeon }) => dungeon.quest?.goal),
        eventsNamed(events, "boss").map(({ name }) => name),
      ])
        expect(all.filter((one, at) => all.indexOf(one) !== at)).toEqual([]);
      for (const { dungeon } of played)
        expect(dungeon.party.heroes.filter(({ name }) => buried(dungeon).includes(name))).toEqual([]);
    }
  });

  test("offers a quest under each of the built-in rules", () => {
    const offers = quietly(questOffers(after(left([])).state));
    expect(offers.map(({ rules }) => rules)).toEqual(["Classic", "Crypt", "Caves"]);
  });

  test("carries no gold, XP or item that has been shared", () => {
    const last = left([
      "gain, gold 100, xp 50, item Cup",
      "share Ash, gold 70; share Ash, xp 50; share Ash, item Cup",
    ]);
    expect(after(last).state.party).toMatchObject({ gold: 30, xp: 50, sharedXp: 50, items: [], owed: [] });
  });

  test("under the player's own system, keeps wounds, marks and counters, and sells nothing of Varto's", () => {
    const last = left(
      ["hurt Ash, by 3, hp 4; mark Ash, as cursed; counter Torch, now 2, each room; gain, gold 500"],
      ["system: own", "hero: Ash, hp 7"],
    );
    const { state } = after(last);
    expect(state.party).toMatchObject({
      isOwnSystem: true,
      heroes: [{ hp: 4, max: 7, condition: "cursed", rank: 0 }],
      counters: [{ name: "Torch", now: 2 }],
    });
    expect([state.campaign?.danger, quietly(townOf(state)).shop]).toEqual([0, []]);
  });

  test("remembers who fell and where, and refuses their name", () => {
    const { state } = after(left(["correct Bea, hp 0"]));
    expect(state.campaign?.past.flatMap((past) => tellPast(past)).at(-1)).toBe(
      "Bea fell in room 1, on level 1.",
    );
    expect(() => play(state, { type: "party", events: [{ is: "join", who: "Bea" }] })).toThrow(
      /died on an earlier/,
    );
  });

  test("knows when the last has changed since", () => {
    const { actions } = after(left(["gain, gold 100"]));
    expect([100, 101].map((gold) => goesOnFrom(left([`gain, gold ${gold}`]), actions))).toEqual([
      true,
      false,
    ]);
  });

  test("is not for a party that is lost, or still on its quest", () => {
    const under = (...lines) => opened(["version: 3", "seed: a", ...HEROES, `1. ${ROOM}`, ...lines]).state;
    const states = [under(), under("2. correct Ash, hp 0; correct Bea, hp 0; perish"), under("2. leave")];
    expect(states.map(canGoOn)).toEqual([false, false, true]);
  });

  test("has harder beasts by the party's rank, worth the same XP", () => {
    const orc = { hp: "2d8+1", ac: 14, attack: 1, damage: "1d8+8", xp: 25 };
    expect(toughened(orc, 0)).toBe(orc);
    expect(toughened(orc, 10)).toEqual({ hp: "2d8+11", ac: 19, attack: 9, damage: "1d8+18", xp: 25 });
    expect(after(left(["gain, xp 700"])).state.campaign?.danger).toBe(2);
  });
});

describe("the town", () => {
  const inTown = () =>
    after(left(["gain, gold 100, item Crown of a forgotten queen", "correct Bea, hp 0"])).state;

  test("sells first, so that the gold can be spent, and hands out what is bought", () => {
    const dungeon = inTown();
    visit(dungeon, { sell: ["Crown of a forgotten queen"], buy: ["Mail shirt", "Healing potion"] });
    expect(dungeon.party).toMatchObject({ gold: 10, potions: 1, items: ["Mail shirt"] });
    expect(dungeon.party.heroes.map((hero) => armed(hero).ac)).toEqual([16]);
  });

  test("refuses what cannot be paid for or is sold out, and changes nothing", () => {
    const dungeon = inTown();
    expect(() => visit(dungeon, { buy: ["Healing potion", "Mail shirt"] })).toThrow(
      "cannot pay for “Mail shirt”",
    );
    visit(dungeon, { buy: ["Antidote"] });
    expect(() => visit(dungeon, { buy: ["Antidote"] })).toThrow("no more of “Antidote”");
    expect(dungeon.party).toMatchObject({ gold: 80, potions: 0 });
  });

  test("has one recruit for each of the fallen, once", () => {
    const dungeon = inTown();
    const { hire } = carefulBasket(quietly(townOf(dungeon)));
    visit(dungeon, { hire });
    expect([hire.length, dungeon.party.heroes.length, quietly(townOf(dungeon)).recruits]).toEqual([1, 2, []]);
  });

  test("sells a player's own table in place of Varto's", () => {
    const text =
      "| Item | Price |\n|-|-|\n| Lucky boots (+1 AC) | 30 gp |\n| Rope | 2 |\n| Rope | 9 |\n| Oil | 5 sp |\n| Healing potion | 12 |";
    const houseNote = (name) => (name === "Gear" ? { path: name, text } : null);
    expect(withDice(townOf(inTown()), [], [], { houseNote }).shop).toMatchObject([
      { name: "Lucky boots", does: "+1 AC", price: 30, worth: 15 },
      { name: "Rope", does: undefined, price: 2 },
      { name: "Healing potion", does: "1 potion" },
    ]);
    const { wares } = withDice(townOf(inTown()), [], [], { houseNote });
    expect(wares.flatMap(({ fault }) => fault ?? [])).toEqual([expect.stringContaining("“5 sp”")]);
  });

  test("says so if the party takes no quest", () => {
    const dungeon = inTown();
    visit(dungeon, { rules: "Crypt" });
    for (const entry of [storyEntry, fullEntry])
      expect(entry(dungeon)).toContain("will set out with no quest.");
  });

  test("is left with the first exit", () => {
    const dungeon = inTown();
    expect(isInTown(dungeon)).toBe(true);
    play(dungeon, { type: "explore", end: legalEnds(dungeon)[0] });
    expect(() => visit(dungeon, {})).toThrow("has left town");
  });
});

describe("the tavern", () => {
  test("holds the party until its hero is back, and pays once", () => {
    const { state } = after(left([]));
    const prize = { type: "prize", result: "won", gem: 70, xp: 40 };
    play(state, { type: "tavern", who: "Ash" });
    expect([legalEnds(state), legalActions(state)]).toEqual([[], []]);
    play(state, prize);
    expect(() => play(state, prize)).toThrow("Nobody is in the box");
    expect(() => play(state, { type: "tavern", who: "Bea" })).toThrow("once in a visit");
    visit(state, { sell: state.party.items.slice() });
    expect(state.party).toMatchObject({ gold: 70, xp: 40, items: [] });
  });

  test("takes a hero with their gear, and without their note", () => {
    const { party } = left(
      ["gain, item Helm; give Helm, who Ash, wears +2 AC"],
      ["hero: Ash, note [[Ash]], hp 20, ac 14"],
    );
    expect(party.heroes.map(asTaker)).toMatchObject([{ name: "Ash", ac: 16 }]);
    expect(party.heroes.map(asTaker)[0]).not.toHaveProperty("note");
  });
});

// `npm run odds` measures these closely. Here the margins allow for fewer games.
test("a campaign is won more often than not, and much less often with no gear or talent", () => {
  const [careful, bare] = [campaignOdds(sample(300)), campaignOdds(sample(300), goesWithout)];
  expect(careful.won).toBeGreaterThan(0.5);
  expect(careful.won).toBeLessThan(0.75);
  expect(bare.won).toBeLessThan(careful.won - 0.1);
});

test("two unrelated dungeons share few of their rooms", () => {
  const shares = sharedRooms(sample(100));
  expect(shares.reduce((sum, one) => sum + one) / shares.length).toBeLessThan(0.15);
});
