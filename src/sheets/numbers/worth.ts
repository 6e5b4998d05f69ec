// What a beast is worth in XP.
import { type Entry, STAR, hasLabel, labelled, sourceOf } from "../places/entry";
import { type Reading, agreed, doubtAbout, firstGiven, foundIn, isGiven, readingOf } from "./reading";
import { isRemark, wholeNumber } from "./values";

/** By challenge rating from 1, as in the System Reference Document 5.1. */
const BY_CHALLENGE = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
  20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];
const BELOW_ONE: [RegExp, number][] = [
  [/^(?:1[/\\]8|⅛|0?\.125)$/, 25],
  [/^(?:1[/\\]4|¼|0?\.25)$/, 50],
  [/^(?:1[/\\]2|½|0?\.5)$/, 100],
  [/^0$/, 10],
];
/** By hit dice from less than one to 25, as in Basic Fantasy. */
const BY_HIT_DICE = [
  10, 25, 75, 145, 240, 360, 500, 670, 875, 1075, 1300, 1575, 1875, 2175, 2500, 2850, 3250, 3600, 4000, 4500,
  5250, 6000, 6750, 7500, 8250, 9000,
];
/** What each asterisk adds to those. */
const BY_ABILITY = [
  3, 12, 25, 30, 40, 45, 55, 65, 70, 75, 90, 95, 100, 110, 115, 125, 135, 145, 160, 175, 200, 225, 250, 275,
  300, 325,
];
const XP_A_DIE_BEYOND = 750;
const ABILITY_A_DIE_BEYOND = 25;

/** Less than one is 0. */
export function countHitDice(dice: string): number {
  return /^1d[1-4]$|^1d8-/.test(dice) ? 0 : parseInt(dice, 10) || 1;
}

export function xpForHitDice(dice: string, asterisks: number): number {
  const count = countHitDice(dice);
  const row = Math.min(count, BY_HIT_DICE.length - 1);
  const ability = (BY_ABILITY[row] ?? 0) + ABILITY_A_DIE_BEYOND * (count - row);
  return (BY_HIT_DICE[row] ?? 0) + XP_A_DIE_BEYOND * (count - row) + asterisks * ability;
}

function points(entry: Pick<Entry, "value" | "isBare">): number | undefined {
  return /^\d/.test(entry.value) ? wholeNumber(entry) : undefined;
}

/** The XP of "1 (1,200 XP)". */
function besideChallenge({ value }: Entry): number | undefined {
  const [, before, after] = /\((\d[\d,]*) ?xp|\(xp (\d[\d,]*\d|\d)/i.exec(value) ?? [];
  return points({ value: before ?? after ?? "" });
}

function forChallenge({ value, isBare }: Entry): number | undefined {
  const [rating = ""] = /^(?:[\d/\\⅛¼½]|\.(?=\d))+/.exec(value) ?? [];
  if (!isRemark(value.slice(rating.length), isBare)) return undefined;
  return BELOW_ONE.find(([written]) => written.test(rating))?.[1] ?? BY_CHALLENGE[Number(rating) - 1];
}

function fromHitDice(entries: readonly Entry[], { found: dice }: Reading<string>): Reading {
  const [written] = labelled(entries, "hitDice");
  const isRolled = /^\d*d/i.test(written?.value ?? "d");
  // A character's hit dice go with a class and a level, and say nothing of what they have earned.
  if (!dice || (isRolled && hasLabel(entries, "level"))) return {};
  const asterisks = (written?.value.split(STAR).length ?? 1) - 1;
  const found = { value: xpForHitDice(dice.value, asterisks), source: dice.source };
  // Games that write out the dice have other ways of counting XP.
  const why = `No XP is given, so it is worked out as in Basic Fantasy from ${dice.source}.`;
  return { found, doubt: isRolled ? { why, choices: [found] } : undefined };
}

export function readWorth(entries: readonly Entry[], hitDice: Reading<string>): Reading {
  const stated = readingOf(labelled(entries, "xp"), points);
  if (isGiven(stated)) return stated;
  const challenges = labelled(entries, "challenge");
  const worth = firstGiven(
    agreed(foundIn(challenges, besideChallenge)),
    readingOf(challenges, forChallenge),
    fromHitDice(entries, hitDice),
  );
  // XP under a label such as "lair XP" may be the beast's own, so none is worked out in silence beside it.
  const other = labelled(entries, "someXp").find(({ value }) => /\d/.test(value));
  if (!worth.found || !other) return worth;
  return { ...worth, doubt: doubtAbout(sourceOf(other), "may be its XP", [worth.found]) };
}
