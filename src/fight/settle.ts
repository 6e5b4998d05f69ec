// An outcome from the player's own game system. Only what they entered is logged.
import { type Hero, living, named } from "../party/party";
import { xpFor } from "./combat";
import type { FightContext } from "./events";

/** What one hero came through. */
export interface HeroOutcome {
  who: string;
  damage?: number;
  healing?: number;
  potions?: number;
}

export interface Settlement {
  /** With no winner, the party has retreated from any foes that are there. */
  winner?: "heroes" | "foes";
  trap?: "disarmed";
  heroes: HeroOutcome[];
  /** If it is not given, a win earns what the foes are worth. */
  xp?: number;
  gold?: number;
  /** The player's own words, for the journal. */
  text?: string;
}

/** Damage and healing came in some order that is not known, so only their sum can slay. */
export function hpAfter({ hp, max }: Hero, { damage = 0, healing = 0 }: HeroOutcome): number {
  return Math.max(0, Math.min(max, hp - damage + healing));
}

function settleHero(context: FightContext, hero: Hero, outcome: HeroOutcome): void {
  const { who, damage = 0, healing = 0, potions = 0 } = outcome;
  const [before, hp] = [hero.hp, hpAfter(hero, outcome)];
  for (let drunk = 0; drunk < potions; drunk++) context.record({ is: "drink", who, by: 0, hp: before });
  const hurt = (left: number): void => context.record({ is: "wound", who, by: damage, hp: left });
  if (damage < before) {
    if (damage > 0) hurt(before - damage);
    if (hp > hero.hp) context.record({ is: "heal", who, by: hp - hero.hp, hp });
  } else {
    // The healing came before the last of the damage, or the hero would not have lived to take it.
    if (healing > 0 && hp > 0)
      context.record({ is: "heal", who, by: healing, hp: Math.min(hero.max, before + healing) });
    hurt(hp);
  }
}

export function settle(context: FightContext, { winner, trap, heroes, xp, gold, text }: Settlement): void {
  const { party } = context;
  const foes = living(context.foes());
  if (heroes.reduce((sum, { potions = 0 }) => sum + potions, 0) > party.potions)
    throw new Error("That is more potions than there are.");
  context.record({ is: "settle", winner, trap, text });
  for (const outcome of heroes) settleHero(context, named(living(party.heroes), outcome.who), outcome);
  const earned = xp ?? (winner === "heroes" ? xpFor(foes) : 0);
  if (earned || gold) context.record({ is: "gain", xp: earned || undefined, gold: gold || undefined });
  if (!winner && foes.length > 0 && living(party.heroes).length > 0) context.record({ is: "retreat" });
}
