// A value is read whole or not at all.
import { withLetterD } from "../../dice/letters";
import { AMOUNT } from "../../tables/amounts";
import type { Entry } from "../places/entry";
import { outsideBrackets, splitOutsideBrackets, wordsIn } from "../places/pieces";

type Written = Pick<Entry, "value" | "isBare">;

const NUMBER = /^[-+]? ?(?:\d{1,3}(?:[, ]\d{3})+(?!\d)|\d{1,9})/;
const UNIT = /^ ?(?:hp|hit points?|xp|points?|damage|dmg|to hit)\b/i;
/** Words that make a sum or a choice of the number before them. */
const ARITHMETIC = /\b(?:per|plus|minus|times|x|or|to|each|every|and|half|twice)\b/i;
const ABILITY = "str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma";
/** What varies from one character to the next. Any other word after a plus is an effect, such as poison. */
const VARIABLE = new RegExp(
  String.raw`\b(?:${ABILITY}|\w*levels?|lvl?|ranks?|prof\w*|pb|mod\w*|bonus|per|half|your|this)\b`,
  "i",
);
const OF_ABILITY = new RegExp(String.raw`^ (?:${ABILITY}|per)\b`, "i");
const DICE = /^\d{0,3}d\d{1,3}(?: ?[-+] ?(?:\d{1,3}d\d{1,3}|\d{1,3}(?![\dd])))*(?: ?[x×] ?\d{1,3}(?!\d))?/i;
const LONGEST_REMARK = 4;

/** Whether the rest of a value only remarks on its number, as "(chain mail), touch 12" does. */
export function isRemark(rest: string, isBare = false): boolean {
  const remark = rest.replace(UNIT, "");
  if (/^[.,]\d|^\p{L}/u.test(remark) || /\([-+][^()]*\bper\b/i.test(rest)) return false;
  const [near = "", next = ""] = outsideBrackets(remark).split(/[,;]|\.(?: |$)/);
  const words = near.replace(/^- (?=\p{L})/u, "");
  return (
    /^[\p{L}\p{So}\p{M} '’∗-]*$/u.test(words) &&
    !words.startsWith("-") &&
    !ARITHMETIC.test(words) &&
    !VARIABLE.test(words) &&
    wordsIn(words).length <= (isBare ? 0 : LONGEST_REMARK) &&
    !(isBare && wordsIn(next).length > 2) &&
    !/^ ?\d+ ?$/.test(next)
  );
}

/** `15 (chain)` is 15, and `9 + 2 per rank` is nothing. */
export function wholeNumber({ value, isBare }: Written): number | undefined {
  const [digits] = NUMBER.exec(value) ?? [];
  return digits && isRemark(value.slice(digits.length), isBare)
    ? Number(digits.replace(/[, ]/g, "")) || 0
    : undefined;
}

/** The two numbers of `7 [12]`. */
export function bracketedPair({ value, isBare }: Written): [number, number] | undefined {
  const [pair, first, second] = /^([-+]?\d{1,3}) ?\[([-+]?\d{1,3})\]/.exec(value) ?? [];
  return pair && isRemark(value.slice(pair.length), isBare)
    ? [Number(first), Number(second) || 0]
    : undefined;
}

/** The damage that some words start with, and what follows it. Nothing if it is only part of a formula. */
export function leadingDamage(written: string): { damage: string; rest: string } | undefined {
  const text = withLetterD(written);
  // Beside an average, the dice are used.
  const [average = "", inner] = /^\d{1,4} ?\((\d{0,3}d\d[^()]*)\)/i.exec(text) ?? [];
  if (inner) {
    const found = leadingDamage(inner);
    return found && { ...found, rest: text.slice(average.length) };
  }
  const [amount] = DICE.exec(text) ?? /^\d{1,4}(?: ?(?:-|to) ?\d{1,4})?(?![\dd]|[.,]\d)/.exec(text) ?? [];
  const rest = text.slice(amount?.length);
  const [, added] = /^ ?(?:[-+x×∗](?!\p{L}{3})|[-+]|plus\b) ?(.*)/iu.exec(rest) ?? [];
  const [term = ""] = added?.split(/[,;()/]| and | plus /) ?? [];
  const isSum = /^ ?[-+x×∗]/.test(rest) && /^(?:[^\p{L}]|d\d|\p{Lu}{1,3}\b|$)/u.test(term);
  const isVaried = VARIABLE.test(term) && !/^\d/.test(term);
  const isFormula =
    (added !== undefined && (isSum || isVaried)) ||
    OF_ABILITY.test(rest) ||
    /^\p{L}\d|^!|^\/(?:round|turn|level)/u.test(rest);
  const damage = amount && !isFormula ? AMOUNT.read(amount) : undefined;
  return damage ? { damage, rest } : undefined;
}

/** Under a label of its own. Of several, as in `1d6 or 2d4` and `2-8/1-4`, it is the first. */
export function wholeDamage({ value, isBare }: Written): string | undefined {
  // A weapon's name may come first.
  const named = isBare ? value : value.replace(/^(?:\p{L}{2,}[ :]{1,2}){1,3}\(?(?=\d{0,3}\p{L}\d)/u, "");
  const found = leadingDamage(named);
  const [near] = splitOutsideBrackets(`x${found?.rest ?? ""}`, /^(?:[,;/+.]| (?:or|and|plus) )/);
  const remark = outsideBrackets(near?.text ?? "");
  const words = wordsIn(remark).length - 1;
  return words <= (isBare ? 1 : LONGEST_REMARK) && !/\d|\bper\b/.test(remark) ? found?.damage : undefined;
}
