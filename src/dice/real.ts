import { DiceError } from "./error";
import type { Dice } from "./notation";
import type { Pool } from "./pool";
import { type Roll, rangeOf, rollFaces } from "./roll";
import { canTotal, hasFace } from "./totals";

/** The faces typed so far are sound, but more dice have to be rolled. */
class TooFew extends DiceError {}

const NUMBER = /^[+-]?\d+(?:\.\d+)?$/;
const FUDGE_FACES: Record<string, number> = { "+": 1, "-": -1 };

/**
 * Reads what a player types after rolling real dice.
 *
 * Several numbers are faces. One number is the face if there is one die (4 on `1d6+3` makes 7), and
 * otherwise the whole total, modifiers included (10 on `2d6+3` makes 10). After `=` it is always the total.
 */
export function readRealRoll(dice: Dice, typed: string): Roll {
  return { ...read(dice, typed), real: true };
}

function read(dice: Dice, typed: string): Roll {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—ー]/g, "-")
    .replaceAll("、", ",")
    .trimStart();
  const isTotal = text.startsWith("=");
  const pattern = dice.notation.includes("F") ? /[+-]?[1-9]\d*|[^\s,;]/g : /[^\s,;+]+/g;
  const words: string[] = text.slice(Number(isTotal)).match(pattern) ?? [];
  const [first] = words;
  if (first === undefined) throw new DiceError(`Type the faces of ${dice.notation}, or the total.`);
  if (isTotal && words.length > 1) throw new DiceError("After = comes one number, the total.");
  if (isTotal) return readTotal(dice, first);
  try {
    return readFaces(dice, words);
  } catch (error) {
    if (words.length > 1 || !(error instanceof DiceError)) throw error;
    if (dice.count === 1 && error instanceof TooFew) throw error;
    // Taking 8 as the total of 1d6+3 would teach a player that 5 is a total too.
    if (dice.count === 1 && dice.term.type !== "pool") {
      throw new DiceError(`${error.message} Type the face alone, or = and the total.`);
    }
    return readTotal(dice, first);
  }
}

function readTotal(dice: Dice, word: string): Roll {
  const total = numberIn(word);
  const { min, max } = rangeOf(dice);
  const { notation } = dice;
  if (total < min) throw new DiceError(`${word} is too low: ${notation} makes at least ${min}.`);
  if (total > max) throw new DiceError(`${word} is too high: ${notation} makes at most ${max}.`);
  if (!canTotal(dice, total)) throw new DiceError(`No roll of ${notation} makes ${word}.`);
  return { notation, total, faces: "" };
}

function readFaces(dice: Dice, words: string[]): Roll {
  let used = 0;
  const next = (): string => {
    const word = words[used++];
    if (word !== undefined) return word;
    throw new TooFew(`${dice.notation} needs another die: type each face, with spaces between.`);
  };
  const roll = rollFaces(dice, (pool) => {
    let word = next();
    if (pool.kind === "digits" && /^[1-9]$/.test(word))
      while (word.length < String(pool.faces.max).length) word += next();
    const face = faceIn(word, pool);
    if (!hasFace(pool, face)) {
      throw new DiceError(`A d${pool.kind === "fudge" ? "F" : pool.faces.max} cannot show ${word}.`);
    }
    return face;
  });
  if (used < words.length) {
    throw new DiceError(`That is ${words.length} numbers, but ${dice.notation} needs ${used}.`);
  }
  return roll;
}

/** A d10 shows 0 for 10, and percentile dice show 00 for 100. */
function faceIn(word: string, { kind, faces }: Pool): number {
  if (kind === "fudge") return FUDGE_FACES[word] ?? numberIn(word);
  return /^0+$/.test(word) && 10 ** word.length === faces.max ? faces.max : numberIn(word);
}

function numberIn(word: string): number {
  if (NUMBER.test(word)) return Number(word) + 0;
  throw new DiceError(`"${word.slice(0, 20)}" is not a number.`);
}
