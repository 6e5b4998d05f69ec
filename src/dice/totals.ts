import { type Dice, type Operator, type Term, calculate } from "./notation";
import { type Pool, digitsOf, keptOf, spanOf, within } from "./pool";
import { rangeOf, rounded } from "./roll";

/** Null stands for too many to list. */
type Totals = number[] | null;

const MOST_PAIRS = 50_000;
const MOST_FACES = 1000;
const MOST_EXPLOSIONS = 30;

/** Exact for any handful of dice. Beyond that, only the range is checked. */
export function canTotal(dice: Dice, total: number): boolean {
  if (!within(rangeOf(dice), total)) return false;
  const totals = totalsOf(dice.term);
  if (totals) return totals.some((value) => rounded(value) === total);
  return Number.isInteger(total) || /[/.]/.test(dice.notation);
}

export function hasFace(pool: Pool, face: number): boolean {
  if (!Number.isInteger(face) || !within(pool.faces, face)) return false;
  const digits = digitsOf(face);
  return (
    pool.kind !== "digits" ||
    digitsOf(pool.faces.max).every((sides, at) => within(spanOf(1, sides), digits[at] ?? 0))
  );
}

function totalsOf(term: Term): Totals {
  if (term.type === "number") return [term.min];
  if (term.type === "pool") return poolTotals(term);
  return combine(totalsOf(term.left), totalsOf(term.right), term.operator);
}

function poolTotals(pool: Pool): Totals {
  const { faces, explode, reroll, select, success } = pool;
  if (faces.max > MOST_FACES || pool.count > MOST_FACES) return null;
  if (explode && (reroll ?? select ?? success)) return null;
  const all = Array.from({ length: faces.max - faces.min + 1 }, (_, index) => faces.min + index).filter(
    (face) => hasFace(pool, face) && (reroll?.once || !within(reroll, face)),
  );
  const last = all.filter((face) => !within(explode, face));
  let one: Totals = success ? [...new Set(last.map((face) => Number(within(success, face))))] : last;
  if (explode) {
    const exploding = all.filter((face) => within(explode, face));
    for (let depth = 0; depth < MOST_EXPLOSIONS; depth++) {
      const longer = combine(exploding, one, "+");
      one = longer && [...last, ...longer];
    }
  }
  let totals: Totals = [0];
  for (let left = keptOf(pool, pool.count); left > 0 && totals; left--) totals = combine(totals, one, "+");
  return totals;
}

function combine(left: Totals, right: Totals, operator: Operator): Totals {
  if (!left || !right || left.length * right.length > MOST_PAIRS) return null;
  const totals = new Set<number>();
  for (const a of left) for (const b of right) totals.add(calculate(operator, a, b));
  return totals.size > MOST_FACES * 2 ? null : [...totals];
}
