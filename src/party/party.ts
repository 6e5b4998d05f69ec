import { Unreadable, excerpt } from "../save/syntax";
import type { Bonus } from "./effects";
import type { HeroStats } from "./hero";

export interface Fighter {
  name: string;
  hp: number;
  max: number;
  ac: number;
  attack: number;
  damage: string;
  /** On the cards, no hit points need not mean death, since games differ. */
  isDown?: boolean;
  /** In the player's own words. */
  condition?: string;
  /** What worn items add. The other numbers are without it. */
  gear?: Partial<Record<Bonus, number>>;
}

export interface Counter {
  name: string;
  now: number;
  max?: number;
  /** It goes down by 1 with each new room. */
  each?: "room";
}

export interface Hero extends Fighter {
  stats: HeroStats;
  /** Rooms still to enter before venom wears off. */
  venom: number;
  /** How often the hero has advanced, and the hit points that came of it. */
  rank: number;
  gained: number;
  /** They have called on their talent since their last rest. */
  isSpent?: boolean;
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
  /** Those who have left it, as they were when they left. */
  departed: Hero[];
  potions: number;
  xp: number;
  gold: number;
  items: string[];
  /** Those of its items that one hero has been given. One that is worn has its effect. */
  held: { item: string; who: string; wears?: string }[];
  /** What its items do, by their names. */
  effects: Map<string, string>;
  /** How much of its XP has been divided. */
  sharedXp: number;
  /** Shares that only a receipt in the hero's note can show to be paid. */
  owed: Share[];
  /** The numbers of the receipts that count towards those. */
  receipts: { who: string; number: string }[];
  /** The side that loses the coming round. */
  surprised: "heroes" | "foes" | null;
  counters: Counter[];
  /** The player runs every fight, lock and trap by their own rules. No event's meaning turns on this. */
  isOwnSystem: boolean;
  /** They are running this one fight, or a trap that has gone off. */
  isTakenOver: boolean;
}

export const MOST_HEROES = 100;

export function newHero(stats: HeroStats): Hero {
  const { name, hp, ac, attack, damage } = stats;
  return { name, hp, max: hp, ac, attack, damage, stats, venom: 0, rank: 0, gained: 0 };
}

export function newParty(lines: readonly HeroStats[], isOwnSystem = false): Party {
  const heroes = lines.map((stats) => newHero(isOwnSystem ? { ...stats, isBare: true } : stats));
  return {
    heroes,
    departed: [],
    potions: 0,
    xp: 0,
    gold: 0,
    items: [],
    held: [],
    sharedXp: 0,
    owed: [],
    receipts: [],
    effects: new Map(),
    surprised: null,
    counters: [],
    isOwnSystem,
    isTakenOver: false,
  };
}

export function isHero({ heroes }: Party, who: string): boolean {
  return heroes.some(({ name }) => name === who);
}

/** With nothing drained. */
export function fullHp({ stats, gained }: Hero): number {
  return stats.hp + gained;
}

export function isAlive({ hp, isDown }: Pick<Fighter, "hp" | "isDown">): boolean {
  return hp > 0 || isDown === true;
}

export function living<F extends Fighter>(fighters: readonly F[]): F[] {
  return fighters.filter(isAlive);
}

export function livesIn({ heroes }: Party, who: string): boolean {
  return living(heroes).some(({ name }) => name === who);
}

export function isBadlyHurt({ hp, max }: Pick<Fighter, "hp" | "max">): boolean {
  return hp * 3 <= max;
}

export function named<F extends Fighter>(fighters: readonly F[], name: string): F {
  const fighter = fighters.find((candidate) => candidate.name === name);
  if (!fighter) throw new Unreadable(`nobody here is called ${excerpt(name)}`);
  return fighter;
}
