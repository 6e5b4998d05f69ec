// The one place that decides what the dice in a result mean. Only a few shapes are rolled, so that
// whatever is not foreseen here keeps its dice.
import { lazy } from "../dice/lazy";
import { looksPlural } from "../english/plurals";
import { hasWordOrNumber } from "./cells";
import { isEnglish } from "./language";
import { isGeneric } from "./names";

/** An `amount` counts something, and is rolled. A `doubt` gets its dice and its total. A `description` stays as it is. */
type Meaning = "amount" | "description" | "doubt";

/** Where a result is written. */
export interface Cell {
  /** The title of its column. */
  column: string;
  /** A table of several columns and no die, such as a list of weapons, is mostly statistics. */
  isReference: boolean;
  /** Its table is not plainly made for rolling. */
  isPlain: boolean;
}

/** Some dice, and the words of their cell on either side. */
export interface DiceInText extends Cell {
  before: string;
  dice: string;
  after: string;
  /** As in `[[Wolf]] (2d6)`. */
  followsLink: boolean;
}

const HARM = /\b(?:damage|dmg|slashing|piercing|bludgeoning)\b/i;
/** What a game's rules measure with dice, each time that they apply. */
const MEASURE = new RegExp(
  String.raw`${HARM.source}|\b(?:points?|hp|hd|die|dice|rolls?|checks?|saves?|attacks?|bonus)\b`,
  "i",
);
/** The small words of a condition, a permission or a repetition, which make a sentence a rule. */
const RULE =
  /\b(?:if|when|whenever|unless|until|while|can|may|must|each|every|per|any|on an?|up to|instead|roll\w*)\b/i;
/** The name of what is counted ends at one of these. */
const SMALL_WORD =
  /^(?:an?|the|of|to|on|or|and|if|when|for|with|in|at|as|by|is|are|vs|per|each|every|from|plus|that|who|this|its|his|has|one)$/i;
/** What leads up to a count in the middle of a sentence. */
const LEADS_TO_A_COUNT =
  /(?:\b(?:of|with|and|or|by|for|plus|extra|an?|are|finds?|hold(?:s|ing)|contain(?:s|ing)|worth)|[,;:.!&+·–—-]) $/i;
const COUNTING_COLUMN = /^(?:number|no\b|#|qty|quantity|amount|count|gold|coins?|[csegp]p)/i;
const COIN = /^(?:[csegp]p|gold|silver|copper)$/i;
const WORD = lazy(() => /\p{L}{2}/u);
const REPEATS = /\bper\b|\b(?:each|every|a) (?:round|turn|level|hour|day)\b/i;
const MOST_NAME_WORDS = 3;

/** "7 (2d6)" or "2d6 (7)": the book has given the amount already. */
export function isBesideAverage({ before, after }: DiceInText): boolean {
  return (
    (/\d ?(?:\p{L}{1,9} ?)?\($/u.test(before) && after.startsWith(")")) ||
    /^ ?\((?:av\w*\.?:? ?|~)?\d[\d,.]*\)/i.test(after)
  );
}

function wordsIn(clause: string): string[] {
  return clause.match(/[\p{L}\d'’-]+/gu) ?? [];
}

/** The words that name a thing, straight after the dice. */
function nameIn(clause: string): string[] {
  const words = /^[ -]?\p{L}/u.test(clause) ? wordsIn(clause) : [];
  const end = words.findIndex((word) => SMALL_WORD.test(word) || /\d/.test(word));
  return words.slice(0, end < 0 ? undefined : end).slice(0, MOST_NAME_WORDS);
}

function areMany(word: string): boolean {
  return COIN.test(word) || looksPlural(word);
}

/** Dice with no name after them: a cell of their own, `Goblins (2d4)` or `Gold: 1d6x10`. */
function unnamed({ before, dice, after, column, isReference, followsLink }: DiceInText): Meaning {
  const isMultiplied = /[x×*] ?\d/.test(dice);
  if (WORD().test(after) || MEASURE.test(`${column} ${before}`)) return "description";
  if (!hasWordOrNumber(before + after)) {
    if (isMultiplied || isGeneric(column) || COUNTING_COLUMN.test(column)) return "amount";
    return /^\d/.test(dice) && !isReference ? "doubt" : "description";
  }
  const label = /^(?:\p{L}+ )?(\p{L}+)(?:[:,] | \()$/u.exec(before)?.[1];
  return isMultiplied || followsLink || !WORD().test(before) || (label && areMany(label))
    ? "doubt"
    : "description";
}

function sentenceOf({ before, after }: DiceInText): { before: string; after: string } {
  return { before: before.split(/[.!?] /).at(-1) ?? "", after: after.split(/[.!?]/)[0] ?? "" };
}

/** Dice that their author marked are always rolled, but a rule, a bonus or a statistic makes no sense without them. */
export function isInARule(text: DiceInText): boolean {
  const { before, after } = sentenceOf(text);
  const isStatistic =
    (text.isReference && /[\p{L}+]/u.test(before + after)) ||
    (text.isPlain && HARM.test(`${text.column} ${after}`));
  return (
    meaningOf(text) !== "amount" && (isStatistic || RULE.test(`${before} ${after}`) || / \+$/.test(before))
  );
}

export function meaningOf(text: DiceInText): Meaning {
  const { before, dice, after, isReference } = text;
  const [clause = ""] = after.split(/[,;:.!?()]/);
  if (isBesideAverage(text) || RULE.test(sentenceOf(text).before)) return "description";
  const name = nameIn(clause);
  if (name.length === 0) return unnamed(text);

  const opens = !hasWordOrNumber(before);
  // Harm that is the whole result happens once, and now.
  if (/^(?:you )?(?:take|suffer|lose) $/i.test(before) && !/\p{L}/u.test(after.replace(name.join(" "), "")))
    return "amount";
  // "D4" is as likely to be a room, and "a d6" is the die itself.
  if (!opens && (/^\p{Lu}/u.test(dice) || (/^\D/.test(dice) && /\b(?:an?|the) $/i.test(before))))
    return "description";
  // In "2d4 goblins attack", the name ends with its plural.
  const thing = name.slice(0, name.findIndex(areMany) + 1 || undefined);
  if (MEASURE.test(thing.join(" ")) || HARM.test(name.join(" ")) || REPEATS.test(clause))
    return "description";

  const isWhole = wordsIn(clause).length === name.length;
  const inEnglish = isEnglish(before + after);
  const isCounted = inEnglish && (name.some(areMany) || after.startsWith("-"));
  // Brackets hold a thing's statistics more often than its number.
  if (/\([^)]*$/.test(before)) return isCounted && isWhole && thing.length === 1 ? "doubt" : "description";
  if (isReference && !isCounted) return inEnglish ? "description" : "doubt";
  if (opens) return isCounted || (isWhole && name.length < MOST_NAME_WORDS) ? "amount" : "doubt";
  const isLedTo = LEADS_TO_A_COUNT.test(before);
  if (isCounted && isLedTo && !RULE.test(before)) return "amount";
  return isCounted || isLedTo || (!inEnglish && /^\d/.test(dice)) ? "doubt" : "description";
}
