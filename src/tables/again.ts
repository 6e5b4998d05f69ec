// What a row such as "Roll twice, ignoring results above 18" asks of its own table.
import { DIE_LETTER } from "../dice/letters";
import { type Dice, tryDice } from "../dice/notation";
import { type Span, spanOf } from "../dice/pool";
import { plainText } from "../markdown/plain";
import { hasWordOrNumber } from "./cells";
import { spansIn } from "./keys";

export interface Again {
  times: number;
  /** The row says nothing else, so the new results take its place. */
  alone: boolean;
  /** The row says to ignore itself, should it come up again. */
  once: boolean;
  /** No row may come twice. */
  distinct: boolean;
  /** Totals that are rolled again. */
  ignored: Span[];
  /** A die of its own for these rolls, as in "roll again with a d8". */
  dice: Dice | null;
}

const DIE = String.raw`\d{0,2}${DIE_LETTER}\d{1,3}`;
const AGAIN = new RegExp(
  String.raw`(?:^|[.,;:!(·+–—-] ?|\b(?:and|then) )(?:re-?)?roll (?:(?:a )?(${DIE}) )?(?:again )?(again|twice|thrice|(?:once|two|three|four|five|\d)(?= more| times))(?: more)?(?: times?)?(?: again)?` +
    String.raw`( (?:on|from|in) (?:this|the same) (?:table|list|chart|column))?(?:,? \(?(?:with|using|on) (?:an? )?(${DIE})\)?)?`,
  "i",
);
const TIMES = ["again|once|1", "twice|two|2", "thrice|three|3", "four|4", "five|5"].map((words) =>
  words.split("|"),
);
/** These send the player to another table, put the roll off, or make it a rule about some other roll. */
const ELSEWHERE =
  /^ (?:on|in|from|using|with|at|for|to|if|when|whenever|each|every|next|tomorrow|after|before|until|against|per|later|unless|daily)\b|^\W+(?:and )?(?:tak|keep|us|pick|choos)\w* (?:the )?(?:high|low|be|wor)/i;
const CONDITION =
  /\b(?:if|when|whenever|unless|on a|fail\w*|succe\w+|(?:dis)?advantage|saves?|checks?|attacks?|each|every|may|must|can)\b[^.!?]*$/i;
const IGNORES = /\b(?:ignor|disregard|re-?roll|discard|exclud|skip)\w*(.{0,80})/i;
const BOUND =
  /(?:(above|over|(?:higher|greater|more) than|>)|(below|under|(?:lower|less) than|<))(=| or equal to)? ?(\d+)|(\d+) (?:or|and) (?:(higher|more|above|over|greater|up)|lower|less|below|under)|\d+(?: ?(?:[-–]|to|through) ?\d+|\+)?/gi;

/** 2 for "twice" or "two", and 0 for a word that is no count. */
export function timesIn(word: string): number {
  return TIMES.findIndex((words) => words.includes(word.toLowerCase())) + 1;
}

function boundsIn(words: string): Span[] {
  return [...words.matchAll(BOUND)].flatMap(([key, above, below, orEqual, bound, from, upwards]) => {
    const step = orEqual ? 0 : 1;
    if (above) return [spanOf(Number(bound) + step, Infinity)];
    if (below) return [spanOf(-Infinity, Number(bound) - step)];
    if (from) return [upwards ? spanOf(Number(from), Infinity) : spanOf(-Infinity, Number(from))];
    return spansIn([key]);
  });
}

export function readAgain(result: string): Again | null {
  if (!/roll/i.test(result) || /(?:\]\]|\]\([^()]{0,200}\))[ (,:–-]{1,3}roll/i.test(result)) return null;
  const text = plainText(result).replace(/^re-?roll(?=\W*$|,? \(?ignor)/i, "roll again");
  const found = AGAIN.exec(text);
  if (!found) return null;
  const [phrase, firstDie, word = "", here, lastDie] = found;
  const { index } = found;
  const before = text.slice(Math.max(0, index - 200), index + 1);
  const after = text.slice(index + phrase.length);
  if (!here && (ELSEWHERE.test(after) || (index > 0 && CONDITION.test(before)))) return null;
  const ignoring = IGNORES.exec(after)?.[1];
  return {
    times: timesIn(word) || Number(word),
    alone: index === 0 && !hasWordOrNumber(after),
    once: ignoring !== undefined,
    distinct: /duplicate|repeat|same result|different/i.test(after),
    ignored: boundsIn(ignoring?.split(/[.;)]/)[0] ?? ""),
    dice: tryDice(firstDie ?? lastDie ?? "d0"),
  };
}
