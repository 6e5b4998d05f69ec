// Who needs a potion now.
import { parseDice } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import { type Hero, isBadlyHurt, living } from "../../party/party";
import { isFighting, legalActions, legalDrinkers, urgentDrinkers } from "../legal";
import type { Dungeon } from "../state";

/** Hurt, and within one blow of the boss that is waiting. */
export function unfitForBoss(dungeon: Dungeon): Hero[] {
  const { party, map } = dungeon;
  const { damage } = map.goal?.boss ?? {};
  if (!damage || party.isOwnSystem || !legalActions(dungeon).includes("challenge")) return [];
  const most = rangeOf(parseDice(damage)).max;
  return living(party.heroes).filter(({ hp, max }) => hp < max && hp <= most);
}

/** The weakest first. */
export function inNeedOfPotions(dungeon: Dungeon): Hero[] {
  if (isFighting(dungeon)) return urgentDrinkers(dungeon).filter(({ hp, max }) => hp * 2 <= max);
  const unfit = unfitForBoss(dungeon);
  return legalDrinkers(dungeon)
    .filter((hero) => isBadlyHurt(hero) || unfit.includes(hero))
    .sort((a, b) => a.hp - b.hp);
}
