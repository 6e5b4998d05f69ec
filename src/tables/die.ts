import { lazy } from "../dice/lazy";
import { withLetterD } from "../dice/letters";
import { type Dice, tryDice, withBonus } from "../dice/notation";
import { type Pool, type Span, plainDie } from "../dice/pool";
import { rangeOf } from "../dice/roll";
import { plainText } from "../markdown/plain";
import { type Extent, digitSides, extentOf } from "./keys";
import type { Modifier } from "./table";

export interface NamedDie {
  dice: Dice;
  modifier: Modifier | null;
  /** For two dice that are read as tens and units, what the first is multiplied by. */
  base: number | null;
}

const TERM = String.raw`\d{0,5}d(?: ?\d+|%|f\b)(?:[kd][hl]\d*)?`;
const DIE = lazy(
  () =>
    new RegExp(
      String.raw`(?:^|[^\p{L}\d])(${TERM}(?: ?[-+−–x×*;] ?(?:${TERM}|\d+(?![\dd])))*)(?: ?([-+−–]) ?(\p{L}[\p{L}\d .'’]*))?`,
      "iu",
    ),
);
const MOST_CHOICES = 8;
export const COMMON_SIDES = [4, 6, 8, 10, 12, 20, 100, 1000];

/** The first die that a header, title or sentence names. */
export function findDie(source: string): NamedDie | null {
  if (source.length > 1 && !/[\d%０-９％]|percentile|df/i.test(source)) return null;
  const text = withLetterD(plainText(source))
    .replace(/percentile/i, "d100")
    .replace(/\+\/?[-−]|±/, "+")
    .replace(/([-+−–]) ?[[({<]+ ?(?=\p{L})|[[({] ?([-+−–]) ?(?=\p{L})/u, "$1$2");
  const [, notation = "", sign, after] = DIE().exec(text) ?? [];
  const [, first, second] = /^1?d(\d+) ?; ?1?d(\d+)$/i.exec(notation) ?? [];
  const base = second ? 10 ** second.length : null;
  const dice = base ? digitDice([Number(first), Number(second)], base) : notation && tryDice(notation);
  if (!dice) return null;
  const name = after?.trim() ?? /^(\p{L}[\p{L} ]*?) ?\+ ?\d*d\d/u.exec(text)?.[1];
  const modifier: Modifier | null = name ? { name, sign: sign && sign !== "+" ? -1 : 1 } : null;
  return { dice, modifier, base: /d(?:44|66|88)$/.test(dice.notation) ? 10 : base };
}

/** The dice in a title such as `d4/d8` or `d6 (day) or d10 (night)`. Empty unless it offers a choice. */
export function findDice(title: string): Dice[] {
  const dice = title.split(/\/|,| or /i, MOST_CHOICES).flatMap((part) => findDie(part)?.dice ?? []);
  return new Set(dice.map(({ notation }) => notation)).size > 1 ? dice : [];
}

/** The pool, if these dice are just one and are read by digits, as a d66 is. */
export function digitPool({ term }: Dice): Pool | null {
  return term.type === "pool" && term.kind === "digits" ? term : null;
}

function digitDice(sides: number[], base = 10): Dice | null {
  const usual = base === 10 && tryDice(`d${sides.join("")}`);
  if (usual && digitPool(usual)) return usual;
  const terms = sides.map((side, index) => `d${side}x${base ** (sides.length - 1 - index)}`);
  return tryDice(terms.join("+").replace(/x1$/, ""));
}

/** Each number from 1 to `count` with the same chance. */
export function evenDie(count: number, shift = 0): Dice | null {
  return tryDice(withBonus(plainDie(count), shift));
}

/**
 * A die in the key column's title is trusted. One in a title or heading has to suit the keys, and one in
 * other text has to match them, since that may be about damage or the number of goblins.
 */
export function chooseDie(
  own: NamedDie | null,
  titles: string[],
  others: string[],
  spans: Span[],
): NamedDie | null {
  const extent = extentOf(spans);
  const named =
    own ??
    diceIn([...titles, ...others]).find((die) => matches(die, extent)) ??
    diceIn(titles).find((die) => suits(die, extent));
  const sides = digitSides(spans);
  if (sides && !named?.modifier && (!named || rangeOf(named.dice).max <= extent.max)) {
    const dice = digitDice(sides);
    return dice && { dice, modifier: null, base: null };
  }
  if (!named) return null;
  // Keys that run from 1 to 44 want a die with that many sides.
  if (digitPool(named.dice)?.max === extent.max && extent.min === 1 && !extent.openBelow)
    return { ...named, dice: evenDie(extent.max) ?? named.dice };
  // In "d6 - Weather" the dash is only punctuation, which shows in that no key lies below the die.
  const isPunctuation =
    named.modifier?.sign === -1 && !extent.openBelow && extent.min >= rangeOf(named.dice).min;
  return isPunctuation ? { ...named, modifier: null } : named;
}

function diceIn(texts: string[]): NamedDie[] {
  return texts.map(findDie).filter((die) => die !== null);
}

function matches({ dice }: NamedDie, keys: Extent): boolean {
  const { min, max } = rangeOf(dice);
  const fitsBelow = keys.openBelow ? min <= keys.min : min === keys.min;
  return fitsBelow && (keys.openAbove ? max >= keys.max : max === keys.max);
}

function suits({ dice, modifier }: NamedDie, keys: Extent): boolean {
  const { min, max } = rangeOf(dice);
  if (modifier?.sign === 1) return true;
  return (min === keys.min || keys.min < 1 || keys.openBelow) && max < keys.max * 2 && max * 2 > keys.max;
}

/** The die that a player would pick up for these keys. */
export function inferDie(spans: Span[]): Dice | null {
  const { min, max, openBelow, openAbove } = extentOf(spans);
  const sides = max / min;
  const isSum = openBelow ? min <= 3 && sides === 6 : min <= 4 && COMMON_SIDES.includes(sides);
  if (min > 1 && isSum) return tryDice(`${min}d${sides}`);
  const lowest = openBelow ? Math.min(min, 1) : min;
  if (openAbove && lowest === 2 && max >= 9 && max <= 12) return tryDice("2d6");
  const common = openAbove && COMMON_SIDES.find((size) => size >= max);
  return evenDie((common && lowest === 1 ? common : max) - lowest + 1, lowest - 1);
}
