// Who needs a potion now.
import { parseDice } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import { sortedBy } from "../../english/lists";
import { inDanger } from "../../fight/combat";
import { type Hero, isBadlyHurt } from "../../party/party";
import { isFighting, legalActions, legalDrinkers } from "../legal";
import type { Dungeon } from "../state";
import { survivors } from "../step-context";

/** Hurt, and within one blow of the boss that is waiting. */
export function unfitForBoss(dungeon: Dungeon): Hero[] {
  const { party, map } = dungeon;
  const { damage } = map.goal?.boss ?? {};
  if (!damage || party.isOwnSystem || !legalActions(dungeon).includes("challenge")) return [];
  const most = rangeOf(parseDice(damage)).max;
  return survivors(dungeon).filter(({ hp, max }) => hp < max && hp <= most);
}

/** The weakest of those who need one. */
export function neediestDrinker(dungeon: Dungeon): Hero | undefined {
  const unfit = unfitForBoss(dungeon);
  const isInNeed = (hero: Hero): boolean =>
    isFighting(dungeon)
      ? inDanger(hero, dungeon.here.foes) && hero.hp * 2 <= hero.max
      : isBadlyHurt(hero) || unfit.includes(hero);
  return sortedBy(legalDrinkers(dungeon).filter(isInNeed), ({ hp }) => hp)[0];
}
