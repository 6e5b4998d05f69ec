import type { Way } from "./map/grid";

type Printed<Result> = readonly (readonly [totals: readonly number[], result: Result])[];

export const PASSAGE: Printed<Way | "locked" | "unlocked"> = [
  [[2, 12], "locked"],
  [[3, 10, 11], "unlocked"],
  [[4, 9], "left"],
  [[5, 8], "right"],
  [[6, 7], "straight"],
];

/** "Both" is one beast roll and one treasure roll, and "twice" is two more rolls on this table. */
export const OCCUPANCY: Printed<"empty" | "treasure" | "both" | "twice" | "beast"> = [
  [[2, 12], "empty"],
  [[3, 4], "treasure"],
  [[5, 6, 8, 9], "both"],
  [[7], "twice"],
  [[10, 11], "beast"],
];

export function lookUp<Result>(table: Printed<Result>, total: number): Result {
  const row = table.find(([totals]) => totals.includes(total));
  if (!row) throw new Error(`2d6 cannot make ${total}.`);
  return row[1];
}

/** Of the 1,296 ways that 4d6 can fall, how many are at most `modx`. */
export function disarmWays(modx: number): number {
  const ways = (dice: number, left: number): number =>
    dice === 0
      ? Number(left >= 0)
      : [1, 2, 3, 4, 5, 6].reduce((sum, face) => sum + ways(dice - 1, left - face), 0);
  return ways(4, modx);
}

export function disarmChance(modx: number): string {
  const percent = (100 * disarmWays(modx)) / 1296;
  // Rounding must not promise a certainty that is not there.
  return `${percent < 1 || percent > 99 ? Number(percent.toFixed(1)) : Math.round(percent)}%`;
}
