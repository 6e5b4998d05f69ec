// What really happened in a dungeon, from its log and the rules' state before and after each event.
import { applyToDungeon } from "../../src/dungeon/apply";
import type { DungeonEvent } from "../../src/dungeon/events";
import type { Place, Room } from "../../src/dungeon/map/map";
import type { Dungeon } from "../../src/dungeon/state";
import { kindOf, times } from "./english";

export type Spot = Place | "outside";

export interface View {
  at: Spot;
  /** The party has come from another expedition, and has not set out. */
  isInTown: boolean;
  heroes: { name: string; hp: number; max: number; condition?: string }[];
  /** The kind of each beast that is alive here. */
  beasts: string[];
  /** The names of those that have been met. */
  foes: string[];
  door?: { lock: string; trap: string };
}

export interface Step {
  // Each reader picks events by their keyword, which the compiler cannot follow.
  event;
  before: View;
  after: View;
  /** The room that has the secret door, which need not be the party's. */
  searched?: Room;
}

export type Loose = Step["event"];

/** All that one band of foes has been through, over any number of actions and visits. */
export interface Fight {
  rounds: number;
  losses: Record<string, number>;
  hasDeath: boolean;
  isResumed: boolean;
  isBrokenOff: boolean;
}

/** A party's own doings. One that follows a lost party has none yet. */
function newCompany() {
  return {
    rooms: [] as Room[],
    doors: [] as Spot[],
    dead: [] as { who: string; at: Spot }[],
    avoided: [] as Spot[],
    beaten: 0,
    xp: 0,
    /** What it had won on earlier expeditions. */
    carriedXp: 0,
    boss: undefined as { kind: string; killer?: string } | undefined,
  };
}

export type Company = ReturnType<typeof newCompany>;

export interface Turn {
  number: number;
  steps: Step[];
  before: View;
  after: View;
  /** With the heroes as it left them, which is before any venom on the way back. */
  fight?: Fight & Pick<View, "heroes">;
  /** Of those who go in, if the party does. */
  entry?: { hasBeenIn: boolean; isSameParty: boolean; isAfterLoss: boolean };
  /** This party has been at the door that it approaches. */
  knowsDoor?: boolean;
  ending?: Company & ReturnType<typeof standingOf>;
}

export interface Game {
  title: string;
  quest?: string;
  start: View;
  turns: Turn[];
}

export const aliveIn = ({ heroes }: Pick<View, "heroes">) =>
  heroes.flatMap(({ name, hp }) => (hp > 0 ? name : []));
export const hpIn = ({ heroes }: Pick<View, "heroes">, who: string) =>
  heroes.find(({ name }) => name === who)?.hp;
export const stepsOf = ({ steps }: Turn, ...keywords: string[]) =>
  steps.filter(({ event }) => keywords.includes(event.is));
export const eventsOf = (turn: Turn, ...keywords: string[]) =>
  stepsOf(turn, ...keywords).map(({ event }) => event);
export const eventOf = (turn: Turn, ...keywords: string[]): Loose => eventsOf(turn, ...keywords)[0];
/** An arrival begins by copying the party in, and that is nothing new. */
export const newsOf = ({ steps }: Turn) =>
  steps.filter(
    ({ event }, at) => event.is === "arrive" || at > steps.findIndex((one) => one.event.is === "seen"),
  );
export const kindsOf = (beasts: Loose[]) =>
  beasts.flatMap(({ name, number = 1 }) => times(number, kindOf(name)));
export const isBite = (event: Loose) => event.is === "wound" && event.dice?.by === "venom";

/** Stands for no hit points in a fighter who lives, as one on the cards may. */
const DOWN = 0.5;

function beastsAt(place: Place): string[] {
  const met = place.foes.flatMap(({ name, hp, isDown }) => (hp > 0 || isDown ? kindOf(name) : []));
  return place.kind === "room" ? [...met, ...kindsOf(place.unmetBeasts)] : met;
}

function viewOf({ here, party, ended }: Dungeon, isInTown = false): View {
  return {
    isInTown: isInTown && !ended,
    at: ended ? "outside" : here,
    heroes: party.heroes.map(({ name, hp, max, isDown, condition }) => ({
      name,
      hp: isDown ? DOWN : hp,
      max,
      condition,
    })),
    beasts: ended ? [] : beastsAt(here),
    foes: here.foes.flatMap(({ name, hp, isDown }) => (hp > 0 || isDown ? name : [])),
    door: here.door ? { lock: here.door.lock, trap: here.door.trap } : undefined,
  };
}

function standingOf({ party: { gold, potions, items }, levels, won }: Dungeon) {
  const rooms = levels.flatMap((level) => level.rooms);
  return {
    haul: { gold, potions, items: [...items] },
    withBeasts: rooms.filter((room) => beastsAt(room).length > 0).length,
    withTreasure: rooms.filter(({ treasures }) => treasures.length > 0).length,
    won,
  };
}

function noteFight(fights: Map<Spot, Fight>, { event, before }: Step) {
  if (event.is === "meet" && before.foes.length === 0)
    fights.set(before.at, { rounds: 0, losses: {}, hasDeath: false, isResumed: false, isBrokenOff: false });
  const fight = fights.get(before.at);
  if (!fight || before.foes.length + Number(Boolean(event.from)) === 0) return;
  // A party that the player marks as slain before any blow has begun no fight.
  if (["retreat", "end"].includes(event.is) || (event.is === "perish" && fight.rounds > 0))
    fight.isBrokenOff = true;
  if (event.is === "round" || event.is === "ambush") {
    fight.rounds++;
    fight.isResumed = fight.isBrokenOff;
  }
  if (event.is === "wound" && !isBite(event) && hpIn(before, event.who) !== undefined) {
    fight.losses = { ...fight.losses, [event.who]: (fight.losses[event.who] ?? 0) + event.by };
    fight.hasDeath ||= event.hp === 0;
  }
}

/** It only ever replaces a list, so that an ending can keep a shallow copy. */
function noteFeat(company: Company, { event, before, after }: Step, bossAt?: Spot) {
  const [was, is] = [before, after].map((view) => hpIn(view, event.who));
  if (was && is === 0) company.dead = [...company.dead, { who: event.who, at: before.at }];
  if (was === 0 && is) company.dead = company.dead.filter(({ who }) => who !== event.who);
  if (event.is === "room") company.rooms = [...company.rooms, after.at as Room];
  if (event.is === "door" || event.is === "approach") company.doors = [...company.doors, after.at];
  if (event.is === "pass" || event.how === "parted") company.avoided = [...company.avoided, before.at];
  if (event.is === "rouse") {
    const at = company.avoided.lastIndexOf(before.at);
    company.avoided = company.avoided.filter((_, index) => index !== at);
  }
  if (event.is === "gain") company.xp += event.xp ?? 0;
  if (event.is === "tally") company.xp = event.xp - company.carriedXp;
  if (event.is === "arrive") company.carriedXp = event.xp;
  if (
    (event.is === "wound" || event.is === "settle" || event.how === "won") &&
    after.beasts.length < before.beasts.length
  ) {
    company.beaten += before.beasts.length - after.beasts.length;
    if (before.at === bossAt) company.boss ??= { kind: before.beasts.join(), killer: event.from };
  }
}

/** `dungeon` has had no action yet, and is used up. */
export function replay(dungeon: Dungeon, actions: DungeonEvent[][]): Game {
  const start = viewOf(dungeon);
  const [fights, beenIn] = [new Map<Spot, Fight>(), new Set(aliveIn(start))];
  let [view, company, lastOut] = [start, newCompany(), { names: [] as string[], isLost: false }];
  let bossAt: Spot | undefined;
  let isInTown = false;

  const turns = actions.map((events, index) => {
    const turn: Turn = { number: index + 1, steps: [], before: view, after: view };
    let isParted = false;
    for (const event of events) {
      applyToDungeon(dungeon, event);
      isInTown = event.is === "arrive" || (isInTown && event.is !== "explore");
      const step: Step = { event, before: view, after: (view = viewOf(dungeon, isInTown)) };
      if (event.is === "secret") step.searched = dungeon.map.room(event.room);
      turn.steps.push(step);
      if (event.is === "approach") turn.knowsDoor = company.doors.includes(view.at);
      if (event.is === "challenge") bossAt = view.at;
      if (event.is === "leave") lastOut = { names: aliveIn(view), isLost: false };
      if (event.is === "perish") lastOut = { names: view.heroes.map(({ name }) => name), isLost: true };
      if (event.is === "return") {
        const isSameParty = aliveIn(view).some((name) => lastOut.names.includes(name));
        const hasBeenIn = aliveIn(view).some((name) => beenIn.has(name));
        turn.entry = { hasBeenIn, isSameParty, isAfterLoss: lastOut.isLost && !isSameParty };
        if (turn.entry.isAfterLoss) company = newCompany();
      }
      if (view.at !== "outside") for (const name of aliveIn(view)) beenIn.add(name);
      noteFight(fights, step);
      noteFeat(company, step, bossAt);
      if (view.at === bossAt && view.beasts.length === 0) bossAt = undefined;
      const fight = fights.get(step.before.at);
      isParted ||= event.is === "walk";
      if (fight && !isParted) turn.fight = { ...fight, heroes: view.heroes };
    }
    turn.after = view;
    if (eventOf(turn, "leave", "perish", "win"))
      turn.ending = { ...company, xp: Math.max(0, company.xp), ...standingOf(dungeon) };
    return turn;
  });
  return { title: dungeon.title, quest: dungeon.quest?.goal, start, turns };
}
