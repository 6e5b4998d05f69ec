import { DiceError } from "./error";
import { type Dice, type Term, calculate } from "./notation";
import { MOST_DICE, type Pool, type Span, digitsOf, keptOf, spanOf, within } from "./pool";

/** Gives a face from 1 to `sides`. */
export type Die = (sides: number) => number;

export interface Roll {
  notation: string;
  total: number;
  /** The dice as a reader sees them, such as `3 + 4`. Empty if there are none, or only the total is known. */
  faces: string;
  /** The player rolled it at the table. */
  real?: boolean;
}

/** One die as it lies on the table. */
interface Thrown {
  value: number;
  /** The faces that were re-rolled to get it. */
  before: string;
  exploded?: boolean;
}

const REAL_MARK = " 🎲";
const MOST_SHOWN = 100;

export function rollDice(dice: Dice, die: Die): Roll {
  return rollFaces(dice, (pool) => {
    if (pool.kind === "plain") return die(pool.faces.max);
    return pool.kind === "fudge"
      ? die(3) - 2
      : digitsOf(pool.faces.max).reduce((face, sides) => face * 10 + die(sides), 0);
  });
}

/** `next` gives the face of one die of a pool: 35 for a d66, or -1 for a Fudge die. */
export function rollFaces(dice: Dice, next: (pool: Pool) => number): Roll {
  let thrown = 0;
  let faces = "";
  const draw = (pool: Pool): number => {
    if (++thrown <= MOST_DICE) return next(pool);
    throw new DiceError(`A roll is limited to 10,000 dice, explosions and re-rolls included.`);
  };
  const evaluate = (term: Term): number => {
    if (term.type === "number") return term.min;
    if (term.type === "operation") return calculate(term.operator, evaluate(term.left), evaluate(term.right));
    const [total, shown] = rollPool(term, draw);
    faces += faces ? `, ${shown}` : shown;
    return total;
  };
  const total = rounded(evaluate(dice.term));
  return { notation: dice.notation, total, faces };
}

/** Division keeps two decimal places, since games differ on which way to round. Adding 0 turns -0 into 0. */
export function rounded(total: number): number {
  return (Number.isInteger(total) ? total : Number(total.toFixed(2))) + 0;
}

/** All the dice are thrown first, as at a table; then come explosions, and then re-rolls. */
function rollPool(pool: Pool, draw: (pool: Pool) => number): [total: number, shown: string] {
  const { explode, reroll, select, success } = pool;
  const fresh = (): Thrown => ({ value: draw(pool), before: "" });
  let dice: Thrown[] = [];
  while (dice.length < pool.count) dice.push(fresh());

  if (explode) {
    for (let die of dice.splice(0)) {
      for (; within(explode, die.value); die = fresh()) dice.push({ ...die, exploded: true });
      dice.push(die);
    }
  }
  if (reroll) {
    for (const die of dice) {
      while (within(reroll, die.value) && !(reroll.once && die.before)) {
        die.before += `${die.value}→`;
        die.value = draw(pool);
      }
    }
  }

  let dropped = "";
  if (select) {
    const order = select.high === select.drop ? 1 : -1;
    const out = [...dice].sort((a, b) => order * (a.value - b.value)).slice(keptOf(pool, dice.length));
    const gone = new Set(out);
    dice = dice.filter((die) => !gone.has(die));
    if (out.length > 0) dropped = `, dropped ${show(out, " and ")}`;
  }

  let total = 0;
  for (const { value } of dice) total += success ? Number(within(success, value)) : value;
  return [total, show(dice, success || pool.kind === "fudge" ? " " : " + ", success) + dropped];
}

function show(dice: Thrown[], separator: string, success?: Span): string {
  let text = "";
  let count = 0;
  for (const { before, value, exploded } of dice) {
    if (count++) text += separator;
    if (count > MOST_SHOWN) return `${text}…`;
    text += before + value;
    if (exploded) text += "!";
    if (within(success, value)) text += "✓";
  }
  return text;
}

/** No total lies outside this. Exploding dice reach as far as the limit on dice lets them. */
export function rangeOf({ term }: Dice): Span {
  return spanOf(rounded(term.min), rounded(term.max));
}

/** Empty if they would only repeat the total. */
export function shownFaces({ faces, total }: Roll): string {
  return faces === String(total) ? "" : faces;
}

function withTotal({ notation, total, real }: Roll, faces: string): string {
  return `${notation}${faces} = ${total}${real ? REAL_MARK : ""}`;
}

/** For a sentence in the journal: `2d6+3 (3 + 4) = 10`, or `d20 = 14`. */
export function describeRoll(roll: Roll): string {
  const faces = shownFaces(roll);
  return withTotal(roll, faces && ` (${faces})`);
}

/** For the round brackets after a result: `2d6: 3 + 4 = 7`, or `1d20 = 12`. */
export function showTotal(roll: Roll): string {
  const faces = shownFaces(roll);
  return withTotal(roll, faces && `: ${faces}`);
}

/** For the round brackets in a log: `1d8-1: 5`, or `2d6 = 7` when only the total is known. */
export function showDice(roll: Roll): string {
  if (roll.faces) return `${roll.notation}: ${roll.faces}${roll.real ? REAL_MARK : ""}`;
  return roll.notation.includes("d") ? describeRoll(roll) : roll.notation;
}
