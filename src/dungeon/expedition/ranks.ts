// How heroes advance.
import { type Hero, living } from "../../party/party";
import type { ActionContext } from "../action-context";

/** The party's XP at which its heroes reach each rank. */
export const RANKS = [200, 700, 1200, 3500, 6000, 10_000, 15_000, 21_000, 28_000, 36_000];
const HP_A_RANK = 6;

export function rankAt(xp: number): number {
  return RANKS.filter((least) => xp >= least).length;
}

/** A hero with a note of their own advances there, by the rules of their own game. */
export function advance(context: ActionContext): void {
  if (context.party.isOwnSystem) return;
  const rank = rankAt(context.party.xp);
  const gains = ({ rank: had }: Hero): number => rank - had;
  for (const hero of living(context.party.heroes).filter((one) => gains(one) > 0 && !one.stats.note))
    context.record({ is: "advance", who: hero.name, rank, hp: HP_A_RANK * gains(hero), attack: gains(hero) });
}
