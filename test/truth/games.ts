// The seeded games that the journal and the rules are held to. Even numbers press the highlighted button, and odd
// ones play legal actions at random.
import {
  type BoxAction,
  legalActions as boxActions,
  legalEndings as boxEndings,
  legalRoutes,
  playBox,
} from "../../src/box/play";
import { type Box, type BoxEvent, foesIn, liveTrap } from "../../src/box/state";
import { chooseAction } from "../../src/box/strategy";
import { parseDice } from "../../src/dice/notation";
import { unattended } from "../../src/dice/procedure";
import type { Die } from "../../src/dice/roll";
import { actionDie, seededDie } from "../../src/dice/seeded";
import { isInTown, namesTaken } from "../../src/dungeon/campaign/campaign";
import { canGoOn, nextExpedition } from "../../src/dungeon/campaign/next";
import { carefulBasket } from "../../src/dungeon/campaign/shopping";
import { canMeetVarto } from "../../src/dungeon/campaign/tavern";
import { type Basket, dealsFor, townOf, worthOf } from "../../src/dungeon/campaign/town";
import type { DungeonEvent } from "../../src/dungeon/events";
import { legalItems, legalTalents } from "../../src/dungeon/expedition/calls";
import { carefulAction } from "../../src/dungeon/expedition/careful";
import { generateDungeon } from "../../src/dungeon/generate";
import {
  isFighting,
  legalActions,
  legalDrinkers,
  legalEndings,
  legalEnds,
  reachable,
  retreatRoom,
} from "../../src/dungeon/legal";
import { onlyWayOn } from "../../src/dungeon/only-way";
import { type DungeonAction, playDungeon } from "../../src/dungeon/play";
import type { Dungeon } from "../../src/dungeon/state";
import { isWipedOut } from "../../src/dungeon/step-context";
import { present } from "../../src/english/words";
import { type CardAction, type EndAction, type Ending, isOnCards } from "../../src/fight/cards";
import { bonusOf, effectIn } from "../../src/party/effects";
import type { PartyAction, PartyEvent } from "../../src/party/events";
import { doesOf, spareItems } from "../../src/party/gear";
import { numbersOf } from "../../src/party/hero";
import { writeHero } from "../../src/party/hero-line";
import { type Fighter, type Hero, type Party, living } from "../../src/party/party";
import { BOX_HEROES, READY_PARTY, readyParty } from "../../src/party/ready-made";
import { FULL } from "../full";
import { type Settlement, settled } from "../old-settlement";
import { run } from "../run";
import { QUESTS, TALENTS } from "./tables";

/** From this number on, a game is a campaign. */
const FIRST_CAMPAIGN = 10_000;
const MOST_EXPEDITIONS = 4;

export const DUNGEONS = Array.from({ length: FULL ? 1200 : 120 }, (_, number) => number);
export const CAMPAIGNS = Array.from({ length: FULL ? 200 : 20 }, (_, number) => FIRST_CAMPAIGN + number);
export const BOARDS = Array.from({ length: FULL ? 400 : 100 }, (_, number) => number);

const RULES = ["Classic", "Crypt", "Caves"];
const MOST_PARTIES = 3;
const MOST_ACTIONS = { highlighted: 150, random: 60 };
/** A random player seldom wins, so in a campaign it makes for the way out after so many. */
const ACTIONS_BEFORE_LEAVING = 30;

const oneOf = <Item>(items: readonly Item[], die: Die) => items[die(items.length) - 1] as Item;
const party = (...events: PartyEvent[]): PartyAction => ({ type: "party", events });

/** One game in five is under the player's own system. */
const isOwn = (number: number) => number % 5 === 2;

const isCampaign = (number: number) => number >= FIRST_CAMPAIGN;
const quietly = <Result>(procedure: Parameters<typeof run<Result>>[0]) =>
  run(procedure, unattended(seededDie("quiet")));

/** One in three is typed, and has no row. */
const goalOf = (number: number) => (number % 9 < 3 ? "Ring the bell" : QUESTS[number % QUESTS.length]?.Quest);

/** A random player's heroes have any of the talents. */
function campaignHeader(number: number): string[] {
  const heroes = READY_PARTY.map((hero, at) =>
    number % 2 === 0 ? hero : { ...hero, talent: TALENTS[(number + at) % TALENTS.length] },
  );
  return [
    ...(isOwn(number) ? ["version: 3", "system: own"] : ["version: 2"]),
    `seed: truth-${number}`,
    `rules: ${RULES[number % 3]}`,
    `quest: ${goalOf(number)}`,
    `levels: ${1 + ((number >> 1) % 2)}`,
    ...heroes.map((hero) => `hero: ${writeHero(hero)}`),
  ];
}

/** The fence that follows a game's `played` expeditions, with its arrival. Null if none does. */
export function nextFence(number: number, last: Dungeon, played: number): string[] | null {
  const goesOn = isCampaign(number) && played < MOST_EXPEDITIONS && canGoOn(last);
  return goesOn ? quietly(nextExpedition(last, `[[${last.title}]]`)) : null;
}

/** Every eighth dungeon is generated beforehand, and a few have no quest or no party. */
export async function dungeonHeader(number: number): Promise<string[]> {
  if (isCampaign(number)) return campaignHeader(number);
  const [seed, rules, levels] = [
    `truth-${number}`,
    RULES[number % 3],
    number % 4 === 1 ? 1 + ((number % 5) % 2) : 3,
  ];
  const size = number % 2 === 0 ? 4 : (number >> 1) % 5;
  const heroes = READY_PARTY.slice(0, size).map((hero) => `hero: ${writeHero(hero)}`);
  if (number % 16 >= 14) {
    const { body } = await generateDungeon(
      { seed, rooms: 10, rules, levels: 2, hasQuest: true, isOwnSystem: isOwn(number) },
      unattended,
    );
    return [...body.slice(0, 2), ...heroes, ...body.slice(2)];
  }
  const quest = number % 7 === 3 ? [] : [`quest: ${goalOf(number)}`, `levels: ${levels}`];
  if (isOwn(number))
    return ["version: 3", `seed: ${seed}`, "system: own", `rules: ${rules}`, ...quest, ...heroes];
  const version = quest.length > 0 || rules !== "Classic" ? 2 : 1;
  // A block that is typed by hand may have no version.
  const stated = number % 10 === 0 && version > 1 ? [] : [`version: ${version}`];
  return [...stated, `seed: ${seed}`, `rules: ${rules}`, ...quest, ...heroes];
}

function recruits(dungeon: Dungeon, many: number): PartyAction {
  // The checker would take the number in "Pim 2" for an amount.
  const fresh = readyParty(namesTaken(dungeon))
    .filter(({ name }) => !/\d/.test(name))
    .slice(0, many);
  return party(
    ...fresh.map((hero): PartyEvent => ({
      is: "join",
      who: hero.name,
      ...numbersOf(hero),
      talent: hero.talent,
    })),
  );
}

function card(fighters: Fighter[], die: Die): CardAction {
  const who = oneOf(living(fighters), die).name;
  const uses = [
    { damage: parseDice("2d6") },
    { damage: parseDice("5") },
    { healing: parseDice("1d4") },
    { condition: oneOf(["dazed", ""], die) },
    { rolls: "damage" as const },
  ];
  return { type: "card", who, ...oneOf<object>(uses, die) };
}

function ending(endings: Ending[], die: Die): EndAction {
  const how = oneOf(
    [...endings, ...endings.filter((one) => one !== "lost"), ...Array(3).fill(endings[0])],
    die,
  );
  return { type: "end", how, xp: how === "won" || how === "parted" ? oneOf([0, 25], die) : 0 };
}

/** A few uses of the cards, and then an end. */
function onCards(dungeon: Dungeon, die: Die): DungeonAction {
  const foes = isFighting(dungeon) ? dungeon.here.foes : [];
  const fighters = living([...dungeon.party.heroes, ...foes]);
  // The last hero may have left the party while a trap was on the cards.
  return die(3) === 1 || fighters.length === 0 ? ending(legalEndings(dungeon), die) : card(fighters, die);
}

/** What release 2's form for settling allowed. */
function settlement({ heroes, potions }: Party, winners: Settlement["winner"][], die: Die): Settlement {
  const winner = oneOf(winners, die);
  const outcomes = living(heroes).map(({ name: who, hp }, at) => ({
    who,
    // Somebody must be left standing to win.
    damage: Math.min(oneOf([0, 0, 2, 5, 30], die), winner === "heroes" && at === 0 ? hp - 1 : Infinity),
    healing: oneOf([0, 0, 0, 3], die),
    potions: at === 0 && potions > 0 ? die(2) - 1 : 0,
  }));
  return {
    winner,
    heroes: outcomes,
    gold: oneOf([undefined, 12], die),
    xp: oneOf([undefined, undefined, 30], die),
  };
}

/** What the party's own forms and menus offer. */
function partyChanges(dungeon: Dungeon, die: Die): PartyAction[] {
  const { heroes, departed, items, xp } = dungeon.party;
  const [hero, alive, item, away] = [heroes, living(heroes), items, living(departed)].map((some) =>
    some.length > 0 ? oneOf<unknown>(some, die) : undefined,
  ) as [Hero?, Hero?, string?, Hero?];
  const does = item && !dungeon.party.isOwnSystem ? doesOf(dungeon.party, item) : undefined;
  const events = present<PartyEvent>(
    { is: "tally", gold: 40, potions: 2, xp: xp + 50 },
    hero && { is: "correct", who: hero.name, hp: oneOf([0, 1, 9], die) },
    alive && !isFighting(dungeon) && { is: "depart", who: alive.name },
    away && { is: "join", who: away.name },
    item && alive && { is: "give", item, who: alive.name },
    item && alive && bonusOf(effectIn(does)) && { is: "give", item, who: alive.name, wears: does },
    item && alive && { is: "use", item, who: alive.name, spent: oneOf([undefined, "yes"] as const, die) },
    item && { is: "drop", item },
    item && { is: "sell", item, gold: 5 },
  );
  return [...events.map((event) => party(event)), recruits(dungeon, 1)];
}

function randomAction(dungeon: Dungeon, die: Die): DungeonAction {
  const advice = carefulAction(dungeon);
  const winners = [
    "heroes",
    "heroes",
    "heroes",
    "foes",
    ...(retreatRoom(dungeon) ? [undefined, undefined] : []),
  ];
  const actions = present<DungeonAction>(
    ...legalActions(dungeon).map((type): DungeonAction => {
      if (type === "end") return onCards(dungeon, die);
      if (type === "add") return { type, what: oneOf(["beast", "treasure"] as const, die) };
      if (type !== "settle" || die(3) === 1) return { type };
      return settled(dungeon, settlement(dungeon.party, winners as Settlement["winner"][], die));
    }),
    ...legalDrinkers(dungeon).map(({ name }) => ({ type: "drink" as const, who: name })),
    ...[...legalTalents(dungeon), ...legalItems(dungeon)].map((call) => ({
      type: "call" as const,
      calls: [call],
      fightsOn: die(2) === 1,
    })),
    ...legalEnds(dungeon)
      .slice(-3)
      .map((end) => ({ type: "explore" as const, end })),
    ...[...reachable(dungeon).keys()].map(
      (place) =>
        place.kind === "room" &&
        place !== dungeon.here &&
        die(4) === 1 && { type: "walk" as const, room: place.number },
    ),
    oneOf(partyChanges(dungeon, die), die),
    // Without these, few games would get as far as the stairs.
    ...Array(4).fill(advice?.type === "end" ? onCards(dungeon, die) : advice),
  );
  return oneOf(actions, die);
}

/** Whatever the party can pay for, needed or not. */
function randomBasket(dungeon: Dungeon, die: Die): Basket {
  const town = quietly(townOf(dungeon));
  const some = (names: string[]) => names.filter(() => die(2) === 1);
  const basket: Basket = {
    sell: some(spareItems(dungeon.party).filter((item) => worthOf(town, item))),
    hire: town.recruits.flatMap(({ name }) => (die(4) > 1 ? name : [])),
    buy: [],
  };
  for (let tries = town.shop.length > 0 ? die(8) - 1 : 0; tries > 0; tries--) {
    const { name, price, stock } = oneOf(town.shop, die);
    const isLeft = basket.buy.filter((one) => one === name).length < stock;
    if (isLeft && price <= dealsFor(town, basket).party.gold) basket.buy.push(name);
  }
  return basket;
}

/** Null when the player is ready to do something else. */
function townAction(dungeon: Dungeon, die: Die, isRandom: boolean): DungeonAction | null {
  const {
    campaign,
    quest,
    party: { heroes, gold, potions, xp },
  } = dungeon;
  if (!campaign || !isInTown(dungeon)) return null;
  if (campaign.inBox) {
    const result = oneOf(["won", "lost", "left"] as const, die);
    return {
      type: "prize",
      result,
      gem: result === "won" ? oneOf([0, 50, 70, 70], die) : 0,
      xp: oneOf([0, 120], die),
    };
  }
  if (canMeetVarto(dungeon) && die(3) > 1) return { type: "tavern", who: oneOf(living(heroes), die).name };
  if (!isRandom)
    return campaign.hasShopped
      ? null
      : { type: "town", ...carefulBasket(quietly(townOf(dungeon))), quest: quest?.goal };
  if (campaign.hasShopped && die(4) > 1) return null;
  // It finds too little to reach the dearer wares.
  if (gold < 200 && die(2) === 1) return party({ is: "tally", gold: 1500, potions, xp });
  return { type: "town", ...randomBasket(dungeon, die), quest: oneOf([undefined, quest?.goal], die) };
}

/** Plays the next action on `dungeon`. Null once the game is over. */
export function dungeonPlayer(number: number, expedition = 0) {
  const die = seededDie(`${expedition} player ${number}`);
  const isRandom = number % 2 === 1;
  let [turn, parties] = [0, 1];
  const choose = (dungeon: Dungeon): DungeonAction | null => {
    if (isWipedOut(dungeon))
      return parties++ < MOST_PARTIES ? recruits(dungeon, isRandom ? die(4) : 4) : null;
    if (isCampaign(number) && canGoOn(dungeon) && (dungeon.won || turn > ACTIONS_BEFORE_LEAVING)) return null;
    const errand = townAction(dungeon, die, isRandom);
    if (errand) return errand;
    if (turn === 2 && isOwn(number)) return party({ is: "counter", name: "Torch", now: 3, each: "room" });
    const onward = dungeon.here.kind === "passage" && onlyWayOn(dungeon);
    if (onward) return onward;
    const isDone = isCampaign(number) && isRandom && turn > ACTIONS_BEFORE_LEAVING;
    if (isDone && legalActions(dungeon).includes("leave")) return { type: "leave" };
    if (isRandom) return randomAction(dungeon, die);
    const advice = carefulAction(dungeon);
    return advice?.type === "end" ? onCards(dungeon, die) : advice;
  };
  return (dungeon: Dungeon): DungeonEvent[] | null => {
    const action = turn++ < MOST_ACTIONS[isRandom ? "random" : "highlighted"] && choose(dungeon);
    if (!action) return null;
    const usual = unattended(actionDie(turn, dungeon.seed));
    const decide = (question) => ({ choice: oneOf<{ id: string }>(question.options, die).id, value: 12 });
    return run(playDungeon(dungeon, action), isRandom || isOwn(number) ? { ...usual, decide } : usual);
  };
}

export function boxHeader(number: number): string[] {
  const hero = BOX_HEROES[number % BOX_HEROES.length] ?? BOX_HEROES[0];
  const system = isOwn(number) ? ["version: 3", "system: own"] : ["version: 1"];
  return [...system, `seed: truth-${number}`, `hero: ${writeHero(hero.stats)}`];
}

function randomBoxAction(box: Box, die: Die): BoxAction {
  const isFight = living(foesIn(box, box.at)).length > 0;
  const entered = (): Settlement => ({
    ...settlement(box.party, isFight ? ["heroes", "heroes", "heroes", "foes", undefined] : [undefined], die),
    trap: liveTrap(box, box.at) && oneOf([undefined, "disarmed"] as const, die),
  });
  const actions = [
    ...boxActions(box).map(
      (type) => (type === "settle" && die(3) > 1 ? settled(box, entered()) : { type }) as BoxAction,
    ),
    ...[...legalRoutes(box).keys()].slice(0, 4).map((to): BoxAction => ({ type: "move", to })),
  ];
  return die(2) === 1 ? chooseAction(box) : oneOf(actions, die);
}

/** Plays the next action on `box`. Null once the game is over. */
export function boxPlayer(number: number) {
  const die = seededDie(`player ${number}`);
  let turn = 0;
  return (box: Box): BoxEvent[] | null => {
    if (box.outcome) return null;
    const isRun = isOnCards(box.party) && boxActions(box).includes("end");
    const byCards = () =>
      die(2) === 1 ? ending(boxEndings(box), die) : card([box.hero, ...foesIn(box, box.at)], die);
    const action = isRun ? byCards() : number % 2 === 1 ? randomBoxAction(box, die) : chooseAction(box);
    return run(playBox(box, action), unattended(actionDie(++turn, `truth-${number}`)));
  };
}
