// A beast's numbers under the player's own system: those that its row or its note states, and no others.
import type { MonsterNumbers } from "../fight/monster-fields";
import type { Reading } from "./numbers/reading";
import type { StatBlock } from "./stat-block";

function sure<Value>({ found, doubt }: Reading<Value>): Value | undefined {
  return doubt ? undefined : found?.value;
}

/** `own` are the row's, which come first. */
export function statedNumbers(
  own: Partial<MonsterNumbers>,
  block: StatBlock | null,
): Partial<MonsterNumbers> {
  if (!block) return own;
  const { hp, hitDice, ac, attack, damage, xp } = block.readings;
  return {
    hp: own.hp ?? sure(hp)?.toString() ?? sure(hitDice),
    ac: own.ac ?? sure(ac),
    attack: own.attack ?? sure(attack),
    damage: own.damage ?? sure(damage),
    xp: own.xp ?? sure(xp),
  };
}
