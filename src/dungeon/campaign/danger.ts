// Later expeditions have the same beasts, made a match for the party's rank.
import { parseDice, withBonus } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import type { MonsterNumbers } from "../../fight/monster-fields";

/** For each rank. The first two are shares of what the beast has. */
const MORE = { hp: 0.1, damage: 0.08, attack: 0.8, ac: 0.5 };

function grown(dice: string, share: number): string {
  const { min, max } = rangeOf(parseDice(dice));
  return withBonus(dice, Math.round((share * (min + max)) / 2));
}

/** A beast that lacks some of its numbers is the player's to run, and stays as it is. */
export function toughened<Numbers extends Partial<MonsterNumbers> | null | undefined>(
  numbers: Numbers,
  danger = 0,
): Numbers {
  const { hp, ac, attack = 0, damage } = numbers ?? {};
  if (danger === 0 || !hp || !damage || ac === undefined) return numbers;
  return {
    ...numbers,
    hp: grown(hp, MORE.hp * danger),
    ac: ac + Math.floor(MORE.ac * danger),
    attack: Math.min(1000, attack + Math.floor(MORE.attack * danger)),
    damage: grown(damage, MORE.damage * danger),
  };
}
