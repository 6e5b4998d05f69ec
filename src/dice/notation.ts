import { DiceError, unlessRefused } from "./error";
import { OTHER_LETTERS } from "./letters";
import { MOST_DICE, type Pool, type Span, readPool } from "./pool";
import { NotationScanner } from "./scanner";

export type Operator = "+" | "-" | "x" | "/";

/** Every term knows the least and the most that it can come to. */
export type Term =
  | Pool
  | (Span & { type: "number" })
  | (Span & { type: "operation"; operator: Operator; left: Term; right: Term });

export interface Dice {
  /** Tidied, such as `2d6+3`, and with a `d` in any language. It reads back as the same dice. */
  notation: string;
  term: Term;
  /** How many dice are thrown before any explodes or is re-rolled. */
  count: number;
}

const LONGEST = 1000;
const WRAPPING = /^\s*`?\s*dice:|^\s*`|`\s*$/gi;
const NUMBER = /\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?/y;
const OTHER_LETTER = new RegExp(String.raw`[${OTHER_LETTERS}](?=[\d%])`, "iy");

export function parseDice(text: string): Dice {
  const parser = new Parser(text);
  const term = parser.sum();
  if (parser.peek()) parser.expected("+, -, x, / or nothing more");
  return { notation: parser.tidy, term, count: parser.count };
}

/** For text that only might be dice. */
export function tryDice(text: string): Dice | null {
  return unlessRefused(() => parseDice(text));
}

export function withBonus(notation: string, bonus: number): string {
  if (bonus === 0) return notation;
  const [, dice = notation, had = 0] = /^(\d*d\d+)([+-]\d+)$/.exec(notation) ?? [];
  const sum = bonus + Number(had);
  return sum === 0 ? dice : `${dice}${sum > 0 ? "+" : ""}${sum}`;
}

export function calculate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  return operator === "x" ? left * right : left / right;
}

export function constant(value: number): Term {
  return { type: "number", min: value, max: value };
}

export class Parser extends NotationScanner {
  count = 0;

  constructor(text: string) {
    if (typeof text !== "string") throw new DiceError('Dice notation must be text, such as "2d6".');
    if (text.length > LONGEST) throw new DiceError("Dice notation is limited to 1,000 characters.");
    // As the Dice Roller plugin has it typed. Spaces stand in, so that a message counts characters rightly.
    super(text.replace(WRAPPING, (marks) => " ".repeat(marks.length)));
    if (!this.peek()) throw new DiceError("There is nothing to roll. Try 2d6 or d20+3.");
  }

  sum(): Term {
    this.take("+");
    let term = this.product();
    for (let sign = this.peek(); sign === "+" || sign === "-"; sign = this.peek()) {
      this.take(sign);
      term = this.join(sign, term, this.at, this.product());
    }
    return term;
  }

  private product(): Term {
    let term = this.signed();
    for (let sign = this.peek(); sign === "x" || sign === "/"; sign = this.peek()) {
      this.take(sign);
      term = this.join(sign, term, this.at, this.signed());
    }
    return term;
  }

  private signed(): Term {
    return this.take("-") ? this.join("-", constant(0), this.at, this.atom()) : this.atom();
  }

  protected atom(): Term {
    if (this.take("(")) {
      const inner = this.sum();
      if (!this.take(")")) this.expected("a closing bracket");
      return inner;
    }
    const start = this.at;
    const digits = this.match(NUMBER).replaceAll(",", "");
    const value = digits ? Number(digits) : 1;
    this.tidy += digits;
    if (!this.takeDieLetter()) {
      if (!digits) this.expected("a number or a die");
      return this.bounded(constant(value), start);
    }
    if (value < 1 || !Number.isInteger(value))
      this.fail("the number of dice must be 1, 2, 3 and so on", start);
    this.count += value;
    if (this.count > MOST_DICE) this.fail("a roll is limited to 10,000 dice", start);
    return readPool(this, value);
  }

  private takeDieLetter(): boolean {
    if (this.take("d")) return true;
    if (!this.match(OTHER_LETTER)) return false;
    this.tidy += "d";
    return true;
  }

  private join(operator: Operator, left: Term, at: number, right: Term): Term {
    if (operator === "/" && right.min <= 0 && right.max >= 0) {
      this.fail(`this ${right.min === right.max ? "would" : "could"} divide by zero`, at);
    }
    const corners = [left.min, left.max].flatMap((one) =>
      [right.min, right.max].map((other) => calculate(operator, one, other)),
    );
    return this.bounded(
      { type: "operation", operator, left, right, min: Math.min(...corners), max: Math.max(...corners) },
      at,
    );
  }

  private bounded(term: Term, at: number): Term {
    if (Math.max(term.max, -term.min) <= Number.MAX_SAFE_INTEGER) return term;
    this.fail("the total could be too large to count exactly", at);
  }
}
