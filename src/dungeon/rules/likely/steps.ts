// What an open row of the first four steps most likely means. Null if it has none of the step's words.
import { lazy } from "../../../dice/lazy";
import { inWords } from "../../../english/words";
import { AMOUNT } from "../../../tables/amounts";
import type { Way } from "../../map/grid";
import { wholeWord } from "../patterns";
import { type Clause, clausesOf } from "./clauses";

export const MOST_STRAIGHT = 20;
export const FEET_A_SQUARE = 10;
export const WAY_IN = "door(?:way)?|gate|portcullis|arch(?:way)?|opening|hatch";
/** Any word that starts as one of those does. */
export const ANY_WAY_IN = new RegExp(`\\b(?:${WAY_IN})`, "i");
const LOCKED = "locked|barred|bolted|stuck|sealed";
const STRAIGHT = "straight|ahead|forwards?|onwards?|continues?";
const PASSAGE_WORD = `left|right|${STRAIGHT}|doors?|${LOCKED}|unlocked|not|open|turns?|bends?|curves?|go|goes|runs?|leads?|ends?|at|on|for|\\d+(?:'|’|ft)?|squares?|feet|ft|degrees`;

/** Bare clauses say the result if there are any, so that "bones left by a troll" turns no passage. */
function ruling(clauses: readonly Clause[], says: RegExp): string {
  const saying = clauses.filter(({ plain }) => says.test(plain));
  const bare = saying.filter(({ isBare }) => isBare);
  return (bare.length > 0 ? bare : saying).map(({ plain }) => plain).join(", ");
}

export function likelyPassage(
  row: string,
): { way: Way; squares: string } | { lock: "locked" | "unlocked" } | null {
  const clauses = clausesOf(row, PASSAGE_WORD);
  const said = ruling(clauses, wholeWord(`left|right|${STRAIGHT}|${WAY_IN}|door(?:way)?s`));
  const ways = (["left", "right"] as const).filter((way) => wholeWord(way).test(said));
  const [, length, unit = ""] = /(\d+) ?(squares?|feet|ft|['’])/.exec(said) ?? [];
  const isTurn = /\b(?:turn|bend)/.test(said) && !said.includes("door");
  if (!isTurn && ANY_WAY_IN.test(said)) {
    // "A door on the left" is a door, but "Turns left, then a door" is two results.
    if (length !== undefined || /\b(?:turn|bend|continue|goes straight)/.test(said)) return null;
    const isLocked = wholeWord(`(?:pad)?(?:${LOCKED})`).test(
      clauses
        .map(({ plain }) => plain)
        .join()
        .replace(/n[o'’]t \w+/g, ""),
    );
    return { lock: isLocked ? "locked" : "unlocked" };
  }
  if (ways.length > 1 || said === "") return null;
  const squares =
    length && ways.length === 0 ? Math.ceil(Number(length) / (unit.startsWith("s") ? 1 : FEET_A_SQUARE)) : 1;
  return squares >= 1 && squares <= MOST_STRAIGHT
    ? { way: ways[0] ?? "straight", squares: String(squares) }
    : null;
}

const TRAP_WORD = "traps?|trapped|untrapped|no|not|none|nothing|safe|clear|yes|door|on|see|below";

export function likelyTrapCheck(row: string): boolean | null {
  const clauses = clausesOf(row, TRAP_WORD);
  const said = ruling(clauses, /\b(?:(?:un)?trap(?:s|ped)?|no|none|nothing|safe|clear|yes)\b/);
  // A denial counts if it comes before the trap, or stands alone after it.
  const denied =
    /\b(?:no|not|none|nothing|without)\b.*trap|untrapped|, (?:no|none|nothing|safe|clear)\b/.test(said);
  return said ? /trap|\byes\b/.test(said) && !denied : null;
}

const COUNTS = Array.from({ length: 13 }, (_, count) => inWords(count));
const NUMBER = String.raw`\d*d\d+(?:k[hl]\d*)?|\d+`;
const AMOUNT_IN_WORDS = lazy(
  () =>
    new RegExp(String.raw`(?:^|[^\p{L}\d])((?:${NUMBER})(?: ?(?:[-+x×*–−]|to) ?(?:${NUMBER})){0,9})`, "u"),
);
const FEET = /(\d+) ?(?:['’]|ft\.?|feet)? ?(?:[x×]|by) ?(\d+) ?(?:['’]|ft|feet)/;
const AMOUNT_WORD = `[\\dd+×x'’-]+(?:ft|k[hl]\\d*)?|${COUNTS.join("|")}|none|dead|end|squares?|exits?|doors?|ways?|out|on|other|more|by|feet|ft|size|area|for|number`;

/** A size or a number of exits, as dice or a number: "3 Exit Doors", "No exits", "2d4 squares", "20' x 30'". */
export function likelyAmount(row: string): string | null {
  const clauses = clausesOf(row, AMOUNT_WORD);
  const said = ruling(clauses, new RegExp(`\\d|\\b(?:${COUNTS.join("|")}|none|dead end)\\b`))
    .replace(/ minus /, "-")
    .replace(/ plus /, "+");
  const [, wide, long] = FEET.exec(said)?.map(Number) ?? [];
  const inWriting = COUNTS.findIndex((word) => wholeWord(word).test(said.replace(/none|dead end/, "no")));
  const written =
    wide && long
      ? String(Math.ceil((wide * long) / FEET_A_SQUARE ** 2))
      : (AMOUNT_IN_WORDS().exec(said)?.[1] ?? (inWriting < 0 ? "" : String(inWriting)));
  return (written && AMOUNT.read(written)) || null;
}
