import type { NotationScanner } from "./scanner";

export const MOST_DICE = 10_000;
const MOST_SIDES = 1_000_000;

/** The faces from `min` to `max`. */
export interface Span {
  min: number;
  max: number;
}

/** Dice of one kind that are thrown together, such as `4d6kh3`. Its own span is that of its total. */
export interface Pool extends Span {
  type: "pool";
  /** Dice of `digits` are read side by side, as a d66 is: each digit of the highest face is a die. */
  kind: "plain" | "digits" | "fudge";
  count: number;
  faces: Span;
  explode?: Span;
  reroll?: Span & { once: boolean };
  /** `count` dice at one end are kept or, with `drop`, left out. */
  select?: { drop: boolean; high: boolean; count: number };
  success?: Span;
}

const DIGITS = /\d+/y;
const PERCENT = /%/y;
const BY_DIGITS = [44, 66, 88, 666];

const TARGET = /\s*-?\d{1,7}/y;

/** A die with this many sides, each as likely as the next. */
export function plainDie(sides: number): string {
  return `d${BY_DIGITS.includes(sides) ? "0" : ""}${sides}`;
}

/** For the highest face of a die that is read by digits, these are the sides of each die, from the left. */
export function digitsOf(face: number): number[] {
  return Array.from(String(face), Number);
}

export function spanOf(min: number, max = min): Span {
  return { min, max };
}

export function within(span: Span | undefined, value: number): boolean {
  return !!span && value >= span.min && value <= span.max;
}

export function contains(outer: Span, { min, max }: Span): boolean {
  return within(outer, min) && within(outer, max);
}

/** How many dice count towards the total, when `thrown` lie on the table. */
export function keptOf({ select }: Pool, thrown: number): number {
  if (!select) return thrown;
  return select.drop ? thrown - select.count : select.count;
}

/** Reads what follows the `d`. */
export function readPool(scanner: NotationScanner, count: number): Pool {
  const pool: Pool = { type: "pool", kind: "plain", count, faces: spanOf(1, 100), min: 0, max: 0 };
  readSides(scanner, pool);
  while (readModifier(scanner, pool));
  measure(pool);
  return pool;
}

function readSides(scanner: NotationScanner, pool: Pool): void {
  if (scanner.take("%")) return;
  if (scanner.take("f", "F")) {
    pool.kind = "fudge";
    pool.faces = spanOf(-1, 1);
    return;
  }
  const start = scanner.at;
  const digits = scanner.match(DIGITS) || scanner.expected("the number of sides");
  const sides = digits === "00" ? 100 : Number(digits);
  if (sides < 1) scanner.fail("a die needs at least one side", start);
  if (sides > MOST_SIDES) scanner.fail("a die has at most 1,000,000 sides", start);
  const isMarked = scanner.match(PERCENT) !== "" && /^[2-9]{2,4}$/.test(digits);
  const isUsual = BY_DIGITS.includes(sides);
  // A table of 66 rows needs a die with 66 sides, which is written d066.
  scanner.tidy += isUsual ? digits : `${sides}${isMarked ? "%" : ""}`;
  pool.faces.max = sides;
  if (isMarked || (isUsual && digits === String(sides))) {
    pool.kind = "digits";
    pool.faces.min = Number("1".repeat(digits.length));
  }
}

function readModifier(scanner: NotationScanner, pool: Pool): boolean {
  const end = scanner.at;
  const next = scanner.peek();
  const start = scanner.at;
  const { faces } = pool;
  const only = (earlier: unknown): void => {
    if (earlier) scanner.fail("these dice already have a rule of that kind", start);
  };
  const ending = (span: Span, verb: string): Span =>
    contains(span, faces) ? scanner.fail(`every face would ${verb} for ever`, start) : span;

  if (scanner.take("!")) {
    only(pool.explode);
    pool.explode = ending(readComparison(scanner) ?? readFace(scanner) ?? spanOf(faces.max), "explode");
  } else if (scanner.take("r")) {
    only(pool.reroll);
    const once = scanner.take("o");
    const span = readComparison(scanner) ?? readFace(scanner) ?? spanOf(faces.min);
    if (!once) ending(span, "be re-rolled");
    pool.reroll = { ...span, once };
    // After a space, a `d` is more likely a second die that lacks its plus sign.
  } else if (
    next === "k" ||
    (next === "d" && (start === end || /[hl]/i.test(scanner.text.charAt(start + 1))))
  ) {
    only(pool.select);
    scanner.take(next);
    const drop = next === "d";
    const high = scanner.take("h") || (!scanner.take("l") && !drop);
    const count = readFace(scanner)?.min ?? 1;
    pool.select = { drop, high, count };
    if (count < 1 || count > pool.count - Number(drop)) {
      scanner.fail(`you cannot ${drop ? "drop" : "keep"} ${count} of ${pool.count} dice`, start);
    }
  } else {
    const success = readComparison(scanner);
    if (!success) return false;
    only(pool.success);
    pool.success = success;
  }
  return true;
}

function readFace(scanner: NotationScanner): Span | null {
  const digits = scanner.match(DIGITS);
  scanner.tidy += digits;
  return digits ? spanOf(Number(digits)) : null;
}

function readComparison(scanner: NotationScanner): Span | null {
  const sign = scanner.peek();
  const orEqual = sign === "≤" || sign === "≥";
  const below = scanner.take("<") || scanner.take("≤", "<=");
  const above = !below && (scanner.take(">") || scanner.take("≥", ">="));
  const step = orEqual || scanner.take("=") ? 0 : 1;
  if (!below && !above && step) return null;
  const target = Number(scanner.match(TARGET) || scanner.expected("a number to compare with"));
  scanner.tidy += target;
  return spanOf(below ? -Infinity : target + step, above ? Infinity : target - step);
}

function measure(pool: Pool): void {
  let { min, max } = pool.faces;
  const { reroll, success } = pool;
  if (reroll && !reroll.once) {
    if (within(reroll, min)) min = reroll.max + 1;
    if (within(reroll, max)) max = reroll.min - 1;
  }
  if (success) {
    const always = within(success, min) && within(success, max);
    max = Number(success.min <= max && success.max >= min);
    min = Number(always);
  }
  const fewest = keptOf(pool, pool.count);
  const most = keptOf(pool, pool.explode ? MOST_DICE : pool.count);
  pool.min = Math.min(min * fewest, min * most);
  pool.max = Math.max(max * fewest, max * most);
}
