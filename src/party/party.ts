import type { Procedure } from "../dice/procedure";
import { GRAMMAR_FIELDS, MONSTER_FIELDS } from "../fight/monster-fields";
import { count, oneOf, text, whole } from "../save/codecs";
import { type EventOf, optional, subject, unhandled } from "../save/events";
import { Unreadable, excerpt } from "../save/syntax";
import type { HeroStats } from "./hero";

export interface Fighter {
  name: string;
  hp: number;
  max: number;
  ac: number;
  attack: number;
  damage: string;
}

export interface Hero extends Fighter {
  stats: HeroStats;
  /** Rooms still to enter before venom wears off. */
  venom: number;
  /** How often the hero has advanced, and the hit points that came of it. */
  rank: number;
  gained: number;
}

export interface Foe extends Fighter {
  xp: number;
  /** Its table gave no combat numbers, so only the player can settle the fight. */
  unstated: boolean;
}

/** One thing out of the spoils. */
export interface Share {
  who: string;
  xp?: number;
  gold?: number;
  item?: string;
}

export interface Party {
  heroes: Hero[];
  potions: number;
  xp: number;
  gold: number;
  items: string[];
  /** Those of its items that one hero has been given. */
  held: { item: string; who: string }[];
  /** How much of its XP has been divided. */
  sharedXp: number;
  /** Shares that are not in their heroes' notes yet. */
  owed: Share[];
  /** The side that loses the coming round. */
  surprised: "heroes" | "foes" | null;
}

export const COMBAT_EVENTS = {
  meet: {
    who: subject(text),
    ...MONSTER_FIELDS,
    hp: optional(count),
    plural: GRAMMAR_FIELDS.plural,
    link: optional(text),
  },
  surprise: { side: subject(oneOf("heroes", "foes", "neither")) },
  round: { first: subject(oneOf("heroes", "foes", "both")) },
  ambush: { by: subject(oneOf("heroes", "foes")) },
  miss: { who: subject(text), from: text, roll: whole },
  wound: { who: subject(text), from: optional(text), roll: optional(whole), by: count, hp: whole },
  drink: { who: subject(text), by: count, hp: count },
  heal: { who: subject(text), by: count, hp: count },
  retreat: {},
  settle: {
    winner: optional(subject(oneOf("heroes", "foes"))),
    trap: optional(oneOf("disarmed")),
    text: optional(text),
  },
  gain: { xp: optional(count), gold: optional(count), potions: optional(count), item: optional(text) },
};

export type CombatEvent = EventOf<typeof COMBAT_EVENTS>;

/** A fight as either game presents it. `record` logs an event and applies it at once. */
export interface FightContext {
  party: Party;
  foes(): Foe[];
  record(event: CombatEvent): void;
  /** For a game whose foes may flee. */
  afterRound?(): Procedure<void>;
}

export function newParty(lines: readonly HeroStats[]): Party {
  const heroes = lines.map((stats): Hero => {
    const { name, hp, ac, attack, damage } = stats;
    return { name, hp, max: hp, ac, attack, damage, stats, venom: 0, rank: 0, gained: 0 };
  });
  return { heroes, potions: 0, xp: 0, gold: 0, items: [], held: [], sharedXp: 0, owed: [], surprised: null };
}

/** With nothing drained. */
export function fullHp({ stats, gained }: Hero): number {
  return stats.hp + gained;
}

export function living<F extends Fighter>(fighters: readonly F[]): F[] {
  return fighters.filter(({ hp }) => hp > 0);
}

export function isBadlyHurt({ hp, max }: Pick<Fighter, "hp" | "max">): boolean {
  return hp * 3 <= max;
}

export function named<F extends Fighter>(fighters: readonly F[], name: string): F {
  const fighter = fighters.find((candidate) => candidate.name === name);
  if (!fighter) throw new Unreadable(`nobody here is called ${excerpt(name)}`);
  return fighter;
}

export function removeItem({ items, held }: Party, item: string): void {
  const at = items.indexOf(item);
  if (at < 0) throw new Unreadable(`the party is not carrying ${excerpt(item)}`);
  items.splice(at, 1);
  // Of two alike, one that nobody holds goes first.
  const holders = held.filter((one) => one.item === item);
  if (holders[0] && holders.length > items.filter((other) => other === item).length)
    held.splice(held.indexOf(holders[0]), 1);
}

/** `foes` are those in the party's room, and a `meet` adds to them. */
export function applyCombat(party: Party, foes: Foe[], event: CombatEvent): void {
  switch (event.is) {
    case "meet": {
      const { who: name, hp = 1, ac = 10, attack = 0, damage = "1", xp = 0 } = event;
      foes.push({ name, hp, max: hp, ac, attack, damage, xp, unstated: event.hp === undefined });
      break;
    }
    case "surprise":
      party.surprised = event.side === "neither" ? null : event.side;
      break;
    case "round":
    case "ambush":
    case "retreat":
      party.surprised = null;
      break;
    case "wound":
      named([...foes, ...party.heroes], event.who).hp = Math.max(0, event.hp);
      break;
    case "drink":
      Object.assign(named(party.heroes, event.who), { hp: event.hp, venom: 0 });
      party.potions = Math.max(0, party.potions - 1);
      break;
    case "heal": {
      const hero = named(party.heroes, event.who);
      Object.assign(hero, { hp: event.hp, max: Math.max(hero.max, event.hp) });
      break;
    }
    case "settle":
      party.surprised = null;
      if (event.winner === "heroes") for (const foe of foes) foe.hp = 0;
      break;
    case "gain":
      party.xp += event.xp ?? 0;
      party.gold += event.gold ?? 0;
      party.potions += event.potions ?? 0;
      if (event.item) party.items.push(event.item);
      break;
    case "miss":
      break;
    default:
      unhandled(event);
  }
}
