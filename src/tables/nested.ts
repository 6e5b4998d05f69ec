import { type Dice, tryDice } from "../dice/notation";
import { LINK } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { type TableLink, readTableLink, withoutSwitches } from "./link";

/** A stretch of a result that asks for a roll. With neither `dice` nor `link`, it could not be read. */
export interface NestedRoll {
  start: number;
  source: string;
  dice: Dice | null;
  link: TableLink | null;
}

/** What a row such as "Roll twice on this table" asks for. */
export interface Again {
  times: number;
  /** The row says nothing else, so the new results take its place. */
  alone: boolean;
  /** The row says to ignore itself, should it come up again. */
  once: boolean;
}

const DIE = String.raw`\d{0,9}d(?:\d+|%|F)(?:[kd][hl]\d*)?`;
const NUMBER = String.raw`\d+(?:,\d{3})*(?![\d%]|\.\d|d\d)`;
const PROSE_DICE = String.raw`${DIE}(?:(?: ?[+x×*] ?|[-−–]| [-−] )(?:${DIE}|${NUMBER})|/${NUMBER}){0,20}`;
/** Code, `dice:` before a link, things to pass over, and dice in prose. */
const TOKEN = new RegExp(
  String.raw`\x60([^\x60]*)\x60|\bdice: ?([\dd+ ]{0,12}(?:${LINK})(?:\\?\|[\p{L}\d]+)?)|` +
    String.raw`${LINK}|<[a-z/][^<>]*>|https?://\S+|[#^][\w/-]+|` +
    String.raw`((?:dice: ?)?${PROSE_DICE})(?=(?:[csegp]p|ft|m)?(?![\p{L}\d]))|[\p{L}\d]+`,
  "giu",
);
const PREFIX = /^\s*dice(?:[+-]|-mod)?:/i;

const AGAIN =
  /(?:^|[.,;:!(·+-] ?|\b(?:and|then) )(?:re-?)?roll (?:again )?(again|twice|thrice|(?:once|two|three|four|\d)(?= more| times))(?: more)?(?: times?)?(?: again)?( on (?:this|the same) (?:table|list|chart))?/i;
const TIMES = ["again|once|1", "twice|two|2", "thrice|three|3", "four|4"].map((words) => words.split("|"));

export function* nestedRolls(text: string): Generator<NestedRoll> {
  for (const { 0: source, 1: code, 2: bareLink, 3: prose, index: start } of text.matchAll(TOKEN)) {
    const formula = (code ?? bareLink ?? prose)?.replace(PREFIX, "");
    if (formula === undefined) continue;
    const isMarked = PREFIX.test(code ?? source);
    if (!isMarked && !isAmount(formula, text.slice(Math.max(0, start - 6), start))) continue;
    const link = isMarked ? readTableLink(formula) : null;
    const dice = link ? null : tryDice(withoutSwitches(formula)[0] ?? "");
    if (dice ?? (isMarked || prose)) yield { start, source, dice, link };
  }
}

/** "Roll a d20" names a die, and "D4" is more likely a room; "d4 rats" is an amount. */
function isAmount(formula: string, before: string): boolean {
  return /^\(?\d+[dD]/.test(formula) || (/^d[\d%]/.test(formula) && !/\b(?:an?|the|your) $/i.test(before));
}

export function readAgain(result: string): Again | null {
  if (!/roll/i.test(result)) return null;
  const text = plainText(result).replace(/^re-?roll\W*$/i, "roll again");
  const found = AGAIN.exec(text);
  if (!found) return null;
  const [phrase, word = "", here] = found;
  const after = text.slice(found.index + phrase.length);
  // These send the player to another table, or are a rule about some other roll.
  if (
    !here &&
    /^ (?:on|in|using|with|at)\b|^\W+(?:and )?(?:tak|keep|us)\w* (?:the )?(?:high|low|be|wor)/i.test(after)
  ) {
    return null;
  }
  return {
    times: TIMES.findIndex((words) => words.includes(word.toLowerCase())) + 1 || Number(word),
    alone: found.index === 0 && !/[\p{L}\d]/u.test(after),
    once: /ignor|disregard|re-?roll/i.test(after),
  };
}
