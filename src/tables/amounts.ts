// Numbers in a game's table, as books print them.
import { withLetterD } from "../dice/letters";
import { tryDice, withBonus } from "../dice/notation";
import { plainDie } from "../dice/pool";
import type { Codec } from "../save/codecs";
import { plainDashes } from "../save/syntax";
import { COMMON_SIDES } from "./die";

const UNIT =
  / ?(?:gp|g\.p\.|gold(?: pieces?| coins?)?|coins?|xp|exp|hp|hit points?|potions?|damage|dmg|to hit|each)$/i;
const MOST_DICE_IN_RANGE = 10;

/** Without its unit, the commas in its thousands, or a gloss such as "(leather)". */
function bare(written: string): string {
  return withLetterD(plainDashes(written))
    .replace(/ ?\(\D*\)$/, "")
    .replace(UNIT, "")
    .replace(UNIT, "")
    .replace(/(\d),(?=\d{3}\b)/g, "$1");
}

/** The dice that a player would pick up for `2-8` or `10-60`. */
function diceForRange(min: number, max: number): string {
  const isMultiple = COMMON_SIDES.includes(max / min);
  if (isMultiple && min % 10 === 0) return `1d${max / min}x${min}`;
  return isMultiple && min <= MOST_DICE_IN_RANGE
    ? `${min}d${max / min}`
    : withBonus(`1${plainDie(max - min + 1)}`, min - 1);
}

/** A number, a range or dice. Beside an average, as in `12 (3d6+2)`, the dice are used. */
export const AMOUNT: Codec<string> = {
  expects: "dice, a number or a range, such as 1d6+1, 5 or 2-8",
  read(written) {
    const text = bare(written);
    const [, min, max] = /^(\d+) ?(?:-|to) ?(\d+)$/.exec(text)?.map(Number) ?? [];
    if (min !== undefined && max !== undefined)
      return min > max ? undefined : tryDice(min === max ? String(min) : diceForRange(min, max))?.notation;
    const beside = /^\d+ ?\((.*d.*)\)$|^(.*d.*) \(\d+\)$/i.exec(text);
    return tryDice(beside?.[1] ?? beside?.[2] ?? text)?.notation;
  },
  write: String,
};

/** `2+1` is 2d8+1, and `½` is 1d4. Stars mark special powers. */
export const HIT_DICE: Codec<string> = {
  expects: "hit dice, such as 2, 3+1 or 2d10",
  read(written) {
    const text = bare(written)
      .replace(/\*| ?hd$/gi, "")
      .trim();
    if (/^(?:½|1\/2|0?\.5)$/.test(text)) return "1d4";
    const [, count, bonus = ""] = /^(\d+) ?([+-] ?\d+)?(?: ?\(.*\))?$/.exec(text) ?? [];
    return count ? tryDice(`${count}d8${bonus}`)?.notation : AMOUNT.read(text);
  },
  write: String,
};

/** Lets a plain number have a unit or a gloss. */
export function asPrinted<Value>(codec: Codec<Value>): Codec<Value> {
  return { ...codec, read: (written) => codec.read(bare(written)) };
}
