// How heroes advance.
import type { ActionContext } from "../action-context";
import { survivors } from "../step-context";

/** The party's XP at which its heroes reach their first ranks. */
const RANKS = [200, 700, 1200, 3500];
/** From there on. */
const XP_A_RANK = 1500;
const MOST_RANKS = 50;
const HP_A_RANK = 6;

export function xpForRank(rank: number): number {
  return RANKS[rank - 1] ?? Math.max(...RANKS) + XP_A_RANK * (rank - RANKS.length);
}

export function rankAt(xp: number): number {
  let rank = 0;
  while (rank < MOST_RANKS && xp >= xpForRank(rank + 1)) rank++;
  return rank;
}

/** A hero with a note of their own advances there, by the rules of their own game. */
export function advance(context: ActionContext): void {
  if (context.party.isOwnSystem) return;
  const rank = rankAt(context.party.xp);
  for (const hero of survivors(context)) {
    const gained = rank - hero.rank;
    if (gained > 0 && !hero.stats.note)
      context.record({ is: "advance", who: hero.name, rank, hp: HP_A_RANK * gained, attack: gained });
  }
}
