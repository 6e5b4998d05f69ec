// Finds the stretches of a result that ask for a roll.
import { lazy } from "../dice/lazy";
import { DIE_LETTER } from "../dice/letters";
import { narrowed } from "../dice/narrow";
import { type Dice, tryDice } from "../dice/notation";
import { LINK } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { timesIn } from "./again";
import { type TableLink, readTableLink, withoutSwitches } from "./link";
import { type Cell, type DiceInText, isBesideAverage, isInARule, meaningOf } from "./meaning";

type Request =
  /** `shown` is written before the total, where the total alone might mislead. */
  | { is: "dice"; dice: Dice; shown: string | null }
  /** A `dice:` link must be rolled, and one after "roll on" should be. An arrow may only be pointing. */
  | { is: "link"; link: TableLink; asked: "dice" | "words" | "arrow" }
  | { is: "text"; text: string }
  | { is: "unreadable" };

export type NestedRoll = Request & { start: number; source: string };

const DIE = String.raw`\d{0,9}${DIE_LETTER}(?:[2-9]{2,3}%|\d+|%|F)(?:[kd][hl]\d*)?`;
const NUMBER = String.raw`\d+(?:,\d{3})*(?![\d%]|\.\d|${DIE_LETTER}\d)`;
const PROSE_DICE = String.raw`${DIE}(?:(?: ?[+x×*] ?|[-−–]| [-−] )(?:${DIE}|${NUMBER})|/${NUMBER}){0,20}`;
/** Dice are often set in code or in bold. */
const MARK = String.raw`[\x60*_]{0,2}`;
const TIMES = String.raw`once|twice|thrice|(?:two|three|four|five|\d{1,3}|${MARK}(?:dice: ?)?${DIE}(?: ?\+ ?\d)?${MARK})(?: more)? times`;
const ROLL_ON = String.raw`\b(?:re-?)?roll (?:again |(?:an? )?${MARK}${DIE}${MARK} (?!times))?(?:(${TIMES}) )?(?:again )?(?:on|from|in) (?:the )?(?:table )?[*_]{0,2}(${LINK})[*_]{0,2}(?: (?:sub-?)?table)?(?: (${TIMES}))?`;
/** Code, `dice:` before a link, "roll on" a link, any other link, things to pass over, and dice in prose. */
const TOKEN = lazy(
  () =>
    new RegExp(
      String.raw`\x60([^\x60]*)\x60|\bdice: ?((?:[\d+ ]|${DIE_LETTER}){0,12}(?:${LINK})(?:\\?\|[\p{L}\d]+){0,3})|${ROLL_ON}|` +
        String.raw`(!?(?:${LINK}))|<[a-z/][^<>]*>|https?://\S+|[#^][\w/-]+|` +
        String.raw`(\\?(?:dice: ?)?${PROSE_DICE})(?=(?:[csegp]p|ft|m)?(?![\p{L}\d]))|[\p{L}\d]+`,
      "giu",
    ),
);
const STARTS_WITH_DIE = new RegExp(String.raw`^\(?\d*${DIE_LETTER}[\d%F]`, "i");
const PREFIX = /^\s*dice(?:[+-]|-mod)?:/i;
const ARROW = String.raw`(?:[▶►▸⏵→⇒➔➜➡⮕]\uFE0F?|[-=]>)`;
const ARROW_BEFORE = new RegExp(`${ARROW} ?$`, "u");
const ARROW_INSIDE = new RegExp(String.raw`^\[${ARROW}|\|${ARROW}`, "u");
/** What can stand between two links that are both to be rolled. */
const AND = /^ ?(?:[+&,]|,? and(?: on)?)(?: the)? ?$/;
const NEAR = 160;
const WIDE_DICE = new RegExp(`(${LINK})|[０-９ｄＤｘ＋－＊％]+`, "g");

function countIn(times = ""): string {
  const word = times.replace(/(?: more)? times$|dice:|[`*_ ]/gi, "");
  return String(timesIn(word) || word);
}

function around(text: string, start: number, source: string, cell: Cell): DiceInText {
  // The colons keep the spaces at either end.
  const bare = (words: string): string => plainText(`:${words.replace(/dice: ?/gi, "")}:`).slice(1, -1);
  const end = start + source.length;
  return {
    before: bare(text.slice(Math.max(0, start - NEAR), start)),
    dice: source.replaceAll("`", ""),
    after: bare(text.slice(end, end + NEAR)),
    ...cell,
    followsLink: /(?:\]\]|\.md\)) \($/.test(text.slice(Math.max(0, start - 6), start)),
  };
}

function markedRoll(formula: string, setting: DiceInText): Request {
  const link = readTableLink(formula);
  if (link) return { is: "link", link, asked: "dice" };
  // A stat block's "+4 to hit" is a Dice Roller button, whose label is all that a reader sees.
  const label = /\|text\((.*)\)/.exec(formula)?.[1];
  const dice = tryDice(withoutSwitches(formula)[0] ?? "");
  if (!dice) return { is: "unreadable" };
  if (label ?? isBesideAverage(setting))
    return { is: "text", text: label?.split(/\)\\?\|/)[0] ?? dice.notation };
  return { is: "dice", dice, shown: isInARule(setting) ? dice.notation : null };
}

export function* nestedRolls(
  text: string,
  cell: Cell = { column: "", isReference: false, isPlain: false },
): Generator<NestedRoll> {
  let followed: { end: number; asked: "words" | "arrow" | null } = { end: 0, asked: null };
  const narrow = text.replace(WIDE_DICE, (found, link?: string) => link ?? narrowed(found));
  for (const found of narrow.matchAll(TOKEN())) {
    const [token, code, bareLink, timesBefore, ordered, timesAfter, plain, prose] = found;
    const start = found.index;
    const source = text.slice(start, start + token.length);
    const formula = code ?? bareLink ?? prose ?? "";
    const linked = ordered ?? plain;
    if (!formula && !linked) continue;
    const setting = around(narrow, start, token, cell);
    if (linked) {
      const link = linked.startsWith("!") ? null : readTableLink(linked);
      const arrow = ARROW_BEFORE.exec(text.slice(Math.max(0, start - 4), start))?.[0] ?? "";
      const goesOn = start - followed.end < NEAR && AND.test(text.slice(followed.end, start));
      let asked: typeof followed.asked = goesOn ? followed.asked : null;
      if (ordered) asked = "words";
      else if (arrow || ARROW_INSIDE.test(linked)) asked = "arrow";
      // A choice, or a roll that is not to be made, is left to the player.
      if (
        !link ||
        !asked ||
        /^ or /.test(setting.after) ||
        /\b(?:not|never|n['’]t|may|can|or) $/i.test(setting.before)
      )
        continue;
      followed = { end: start + source.length, asked };
      // After words, an arrow still says what leads to what.
      const lead = /[\p{L}\d] ?$/u.test(setting.before.slice(0, -arrow.length || undefined)) ? "" : arrow;
      yield {
        is: "link",
        start: start - lead.length,
        source: lead + source,
        link: { ...link, count: countIn(timesBefore ?? timesAfter) },
        asked,
      };
    } else if (prose?.startsWith("\\")) {
      yield { is: "text", start, source, text: source.slice(1) };
    } else if (PREFIX.test(code ?? source)) {
      yield { start, source, ...markedRoll(formula.replace(PREFIX, ""), setting) };
    } else if (STARTS_WITH_DIE.test(formula)) {
      const meaning = meaningOf(setting);
      if (meaning === "description") continue;
      const dice = tryDice(formula);
      if (dice) yield { is: "dice", start, source, dice, shown: meaning === "doubt" ? setting.dice : null };
      else if (prose) yield { is: "unreadable", start, source };
    }
  }
}
