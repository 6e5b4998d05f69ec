// The phrases of the first four steps.
import { parseDice } from "../../../dice/notation";
import { rangeOf } from "../../../dice/roll";
import { capital } from "../../../english/words";
import { amountIn, bare } from "../../../tables/phrases";
import type { Way } from "../../map/grid";
import {
  ANY_WAY_IN,
  FEET_A_SQUARE,
  MOST_STRAIGHT,
  WAY_IN,
  likelyAmount,
  likelyPassage,
  likelyTrapCheck,
} from "../likely/steps";
import { wholeText } from "../patterns";
import type { Vocabulary } from "../reading";

/** `squares` is a number or dice. */
export type PassageRow = { way: Way; squares: string } | { lock: "locked" | "unlocked" };

export const LARGEST_ROOM = 100;
export const MOST_EXITS = 12;
const FEET = String.raw` ?(?:['’′]|ft\.?|feet|foot)`;

const SUBJECT = "(?:(?:the )?(?:passage(?:way)?|corridor|tunnel|hallway) )?";
const TURN = wholeText(
  `${SUBJECT}(?:(?:turns?|bends?|curves?|go(?:es)?) (?:to the )?)?(left|right)(?: turn| 90 degrees)?`,
);
const STRAIGHT = wholeText(
  String.raw`${SUBJECT}(?:(?:(?:go(?:es)?|continues?|runs?) )?(?:straight(?: on| ahead)?|ahead|forwards?|onwards?)|continues?)(?:,? \(?(?:for )?(?:(\S+) squares?|(\d+)${FEET})\)?)?`,
);
const DOOR = wholeText(
  `${SUBJECT}(?:(?:ends|leads) (?:in|at|to) )?(?:an? )?(?:(locked|barred|bolted)|unlocked|open)? ?(${WAY_IN})(?:,? (?:is )?(?:(locked)|unlocked))?`,
);

function within(dice: string | undefined, least: number, most: number): dice is string {
  const range = dice === undefined ? null : rangeOf(parseDice(dice));
  return range !== null && range.min >= least && range.max <= most;
}

export const PASSAGE: Vocabulary<PassageRow> = {
  step: "Passage",
  phrase(written) {
    const words = bare(written);
    const [turn, straight, door] = [TURN, STRAIGHT, DOOR].map((phrase) => phrase.exec(words));
    if (turn) return { way: turn[1] === "left" ? "left" : "right", squares: "1" };
    if (door) return { lock: (door[1] ?? door[3]) ? "locked" : "unlocked" };
    const [, length = "1", feet] = straight ?? [];
    const squares = feet ? String(Math.ceil(Number(feet) / FEET_A_SQUARE)) : amountIn(length);
    return straight && within(squares, 1, MOST_STRAIGHT) ? { way: "straight", squares } : null;
  },
  say(row) {
    if ("lock" in row) return `${row.lock} door`;
    if (row.way !== "straight") return `turns ${row.way}`;
    return row.squares === "1" ? "straight" : `straight for ${row.squares} squares`;
  },
  // What a door looks like may well be another word for a door.
  hasWord: (description, row) =>
    /\b(?:left|right|straight|ahead|turns?|bends?|doors?|barred|bolted|stuck|sealed)\b|lock/i.test(
      description,
    ) ||
    (!("lock" in row) && ANY_WAY_IN.test(description)),
  likely: likelyPassage,
  offers: () => [
    ...(["straight", "left", "right"] as const).map((way) => ({ way, squares: "1" })),
    ...(["unlocked", "locked"] as const).map((lock) => ({ lock })),
  ],
};

const THE_DOOR = "(?:(?:the )?door (?:is|has) |there is |it is )?";
const TRAPPED = wholeText(`${THE_DOOR}(?:(?:a )?trap(?:ped)?(?: door| on the door)?|yes)`);
const UNTRAPPED = wholeText(
  `${THE_DOOR}(?:no traps?(?: on the door)?|not trapped|untrapped|safe|clear|none|nothing|no|-*)`,
);

/** Whether the door is trapped. */
export const TRAP_CHECK: Vocabulary<boolean> = {
  step: "Trap check",
  phrase(words) {
    if (TRAPPED.test(bare(words))) return true;
    return UNTRAPPED.test(bare(words)) && words.trim() ? false : null;
  },
  say: (isTrapped) => (isTrapped ? "trap" : "no trap"),
  hasWord: (description) => /trap|\b(?:safe|clear)\b/i.test(description),
  likely: likelyTrapCheck,
  offers: () => [true, false],
};

const SIDES = new RegExp(
  String.raw`^(\d+)(?:${FEET})? ?(?:[x×]|by) ?(\d+)${FEET}$|^(\d+)${FEET} square$|^(\d+) (?:square feet|sq\.? ?ft)$`,
);

/** `unit` is what may follow the amount. Whether it is in range is for the table to say, with its line. */
function amountOf(written: string, unit: RegExp): string | null {
  const words = bare(written)
    .replace(/^roll /, "")
    .replace(unit, "");
  // With no unit, "20 x 30" could be feet or a product.
  return /^\d+ ?[x×] ?\d+$/.test(words) ? null : (amountIn(words) ?? null);
}

function amounts(noun: string, min: number, max: number): Omit<Vocabulary<string>, "step" | "phrase"> {
  return {
    number: { label: `${capital(noun)}s`, min, max },
    say: (dice) => `${dice} ${noun}${dice === "1" ? "" : "s"}`,
    hasWord: (description) => /\b(?:squares?|feet|ft|exits?|doors?|ways?|dead end)\b/i.test(description),
    likely(row) {
      const dice = likelyAmount(row) ?? undefined;
      return within(dice, min === 0 ? -Infinity : min, max) ? dice : null;
    },
    offers: () => [],
  };
}

export const ROOM_SIZE: Vocabulary<string> = {
  ...amounts("square", 1, LARGEST_ROOM),
  step: "Room size",
  phrase(words) {
    const [found, wide, long, side, area] = SIDES.exec(bare(words)) ?? [];
    const feet = area ? Number(area) : Number(wide ?? side) * Number(long ?? side);
    return found ? String(Math.ceil(feet / FEET_A_SQUARE ** 2)) : amountOf(words, / (?:for the )?squares?$/);
  },
};

export const EXITS: Vocabulary<string> = {
  ...amounts("exit", 0, MOST_EXITS),
  step: "Exit doors",
  phrase: (words) =>
    /^(?:none|dead end)$/.test(bare(words))
      ? "0"
      : amountOf(words, / (?:other |more )?(?:exit doors?|exits?|doors?|ways? (?:on|out))$/),
};
