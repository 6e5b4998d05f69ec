import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { sortedBy } from "../english/lists";
import { type Party, living } from "../party/party";
import type { StepContext } from "./step-context";

/** That 4d6 is at most `modx`, from 0 to 1. */
export function chanceOf(modx: number): number {
  const ways = (dice: number, left: number): number =>
    dice === 1
      ? Math.max(0, Math.min(6, left))
      : [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + ways(dice - 1, left - face), 0);
  return ways(4, modx) / 6 ** 4;
}

export function disarmChance(modx: number): string {
  return asPercent(chanceOf(modx));
}

export function asPercent(chance: number): string {
  const percent = 100 * chance;
  // Rounding must not promise a certainty that is not there.
  return `${percent < 1 || percent > 99 ? Number(percent.toFixed(1)) : Math.round(percent)}%`;
}

export interface Rogue {
  who?: string;
  modx: number;
}

/** The living hero with the best MODX. The log takes a MODX away by setting it to 0. */
export function rogueIn(party: Party): Rogue | undefined {
  const rogues = living(party.heroes).flatMap(({ name, stats: { modx } }) =>
    modx ? { who: name, modx } : [],
  );
  return sortedBy(rogues, ({ modx }) => -modx)[0];
}

/** Returns whether the rogue succeeds. */
export function* rollModx(
  context: StepContext,
  is: "disarm" | "pick" | "sneak",
  rogue: Rogue,
): Procedure<boolean> {
  const { modx } = rogue;
  const purposes = {
    disarm: `Disarming the trap, on ${modx} or less`,
    pick: `Picking the lock, on ${modx} or less`,
    sneak: `Sneaking past, against ${modx}`,
  };
  const rolled = yield* roll("4d6", purposes[is]);
  const result = rolled.total <= modx ? "done" : "failed";
  context.record({ is, result, ...rogue, roll: rolled.total, dice: { roll: showDice(rolled) } });
  return result === "done";
}
