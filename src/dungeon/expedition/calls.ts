// Which talents and items can be used now.
import { sortedBy } from "../../english/lists";
import { isOnCards } from "../../fight/cards";
import { type Call, canRollFight } from "../../fight/combat";
import { bonusOf, type Effect, effectIn, isAtFoes, readTalent, sumOf } from "../../party/effects";
import { doesOf } from "../../party/gear";
import { hasBeasts, isFighting } from "../legal";
import type { Dungeon } from "../state";
import { survivors } from "../step-context";

/** Why an effect could do nothing now. Null if it could. */
export function whyUseless(dungeon: Dungeon, effect: Effect): string | null {
  const { party, here, ended } = dungeon;
  const heroes = survivors(dungeon);
  if (bonusOf(effect)) return "It is to be worn.";
  if (isOnCards(party)) return "You are running this by your own rules.";
  if (ended) return "The party is out of the dungeon.";
  if (effect.does === "heal" && heroes.every(({ hp, max }) => hp >= max)) return "Nobody is hurt.";
  if (isFighting(dungeon)) {
    if (!canRollFight(here.foes)) return "This fight is yours to run.";
    if (party.surprised === "heroes") return "The party is surprised.";
    return effect.does === "heal" || isAtFoes(effect) ? null : "It cannot be used in a fight.";
  }
  if (isAtFoes(effect)) return "It needs a fight.";
  if (effect.does === "cure" && heroes.every(({ venom }) => venom === 0)) return "Nobody is poisoned.";
  const isEmptyRoom = here.kind === "room" && here.number > 0 && !hasBeasts(here);
  return effect.does === "beast" && !isEmptyRoom ? "It needs an empty room." : null;
}

function isUseful(dungeon: Dungeon, { does }: Call): boolean {
  const effect = effectIn(does);
  return effect !== undefined && whyUseless(dungeon, effect) === null;
}

export function legalTalents(dungeon: Dungeon): Call[] {
  const calls = survivors(dungeon).flatMap(({ name: who, stats, isSpent }) => {
    const talent = !isSpent && readTalent(stats.talent);
    return talent ? { who, talent: talent.words, does: talent.does } : [];
  });
  return calls.filter((call) => isUseful(dungeon, call));
}

/** Each goes to whoever holds it, or else to the hero whose blow would be missed least. The `busy` are passed over. */
export function legalItems(dungeon: Dungeon, busy: readonly string[] = []): Call[] {
  const { party } = dungeon;
  const free = survivors(dungeon).filter(({ name }) => !busy.includes(name));
  const calls = [...new Set(party.items)].flatMap((item) => {
    const holder = free.find(({ name }) => party.held.some((one) => one.item === item && one.who === name));
    const [hero, does] = [holder ?? sortedBy(free, ({ attack }) => attack)[0], doesOf(party, item)];
    // What is only worth gold is sold.
    return hero && does && !sumOf(does, "gold") ? { who: hero.name, item, does } : [];
  });
  return calls.filter((call) => isUseful(dungeon, call));
}
