// What a beast is worth in XP, where its note does not say.

/** By challenge rating from 1, as in the System Reference Document 5.1. */
const BY_CHALLENGE = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
  20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];
const BELOW_ONE: [RegExp, number][] = [
  [/^(?:1[/\\]8|⅛|0?\.125)/, 25],
  [/^(?:1[/\\]4|¼|0?\.25)/, 50],
  [/^(?:1[/\\]2|½|0?\.5)/, 100],
  [/^0/, 10],
];
/** By hit dice from less than one, as in Basic Fantasy. */
const BY_HIT_DICE = [10, 25, 75, 145, 240, 360, 500, 670, 875, 1075];
const A_DIE_BEYOND = 250;

export function xpForChallenge(rating: string): number | undefined {
  return BELOW_ONE.find(([written]) => written.test(rating))?.[1] ?? BY_CHALLENGE[parseInt(rating, 10) - 1];
}

export function xpForHitDice(count: number): number {
  const last = BY_HIT_DICE.length - 1;
  return (BY_HIT_DICE[Math.min(count, last)] ?? 0) + A_DIE_BEYOND * Math.max(0, count - last);
}
