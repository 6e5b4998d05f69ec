import { type Codec, between, bonus, dice, percent } from "../save/codecs";
import { readValue } from "../save/events";
import { Unreadable } from "../save/syntax";

export interface HeroStats {
  name: string;
  hp: number;
  ac: number;
  attack: number;
  damage: string;
  save: number;
  /** The chance in a hundred to find or disarm one of the box's traps. */
  traps?: number;
  /** Makes this hero a party's rogue. */
  modx?: number;
}

export type HeroField = Exclude<keyof HeroStats, "name">;

export const ARMOUR_CLASS = between(-99, 99);

export const HERO_FIELDS: Record<HeroField, Codec<number | string>> = {
  hp: between(1, 9999),
  ac: ARMOUR_CLASS,
  attack: bonus,
  damage: dice,
  save: between(1, 99),
  traps: percent,
  modx: between(0, 99),
};

export const FIELD_NAMES = Object.keys(HERO_FIELDS) as HeroField[];

/** What a hero line may leave out. Saved games rely on these, so they never change. */
export const PLAIN_HERO: HeroStats = { name: "Hero", hp: 20, ac: 14, attack: 2, damage: "1d6", save: 13 };

const LONGEST_NAME = 200;

/** Checks a hero as typed in a fence, a form or a note's properties. */
export function makeHero(name: string, typed: Partial<Record<HeroField, string>>): HeroStats {
  if (name.trim() === "") throw new Unreadable("a hero needs a name");
  if (name.length > LONGEST_NAME) throw new Unreadable(`a name can have at most ${LONGEST_NAME} characters`);
  const given = FIELD_NAMES.flatMap((field) => {
    const written = typed[field];
    return written === undefined ? [] : [[field, readValue(field, HERO_FIELDS[field], written)] as const];
  });
  return { ...PLAIN_HERO, ...Object.fromEntries(given), name: name.normalize() };
}
