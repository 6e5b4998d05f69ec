// How a fight should go, and how the party stands.
import { parseDice } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import { sortedBy, sum } from "../../english/lists";
import { armed } from "../../party/gear";
import { type Fighter, type Hero, fullHp, living } from "../../party/party";
import type { Dungeon } from "../state";

function mean(numbers: readonly number[]): number {
  return sum(numbers, (one) => one) / Math.max(1, numbers.length);
}

function damageARound({ attack, damage }: Fighter, targets: readonly Fighter[]): number {
  const { min, max } = rangeOf(parseDice(damage));
  const hits = (21 - mean(targets.map(({ ac }) => ac)) + attack) / 20;
  return Math.min(0.95, Math.max(0.05, hits)) * Math.max(1, (min + max) / 2);
}

/** How many rounds the fight should last, and what share of the party's hit points it should cost. */
export function forecast({ party, here }: Dungeon): { rounds: number; cost: number } {
  const [heroes, foes] = [living(party.heroes).map(armed), sortedBy(living(here.foes), ({ hp }) => hp)];
  const dealt = sum(heroes, (hero) => damageARound(hero, foes));
  let [rounds, taken] = [0, 0];
  for (const foe of foes) {
    rounds += foe.hp / dealt;
    taken += (rounds + 0.5) * damageARound(foe, heroes);
  }
  return { rounds, cost: taken / sum(heroes, ({ hp }) => hp) };
}

export function healthOf(heroes: readonly Hero[]): number {
  const shares = living(heroes).map((hero) => hero.hp / fullHp(hero));
  // One hero near death matters more than the mean shows.
  return shares.length > 0 ? Math.min(mean(shares), Math.min(...shares) + 0.2) : 1;
}
