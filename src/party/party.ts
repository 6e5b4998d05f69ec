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
  /** Those of its items that one hero has been given. */
  held: { item: string; who: string }[];
  /** How much of its XP has been divided. */
  sharedXp: number;
  /** Shares that only a receipt in the hero's note can show to be paid. */
  owed: Share[];
  /** The numbers of the receipts that count towards those. */
  receipts: { who: string; number: string }[];
  /** The side that loses the coming round. */
  surprised: "heroes" | "foes" | null;
}

export const MOST_HEROES = 100;

export function newHero(stats: HeroStats): Hero {
  const { name, hp, ac, attack, damage } = stats;
  return { name, hp, max: hp, ac, attack, damage, stats, venom: 0, rank: 0, gained: 0 };
}

export function newParty(lines: readonly HeroStats[]): Party {
  const things = { potions: 0, xp: 0, gold: 0, items: [], held: [], sharedXp: 0, owed: [], receipts: [] };
  return { heroes: lines.map(newHero), departed: [], ...things, surprised: null };
}

export function isHero({ heroes }: Party, who: string): boolean {
  return heroes.some(({ name }) => name === who);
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
