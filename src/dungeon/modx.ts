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
