// A roll that may use a hero's numbers, be made twice, and have a target: `d20+dex adv vs 12`.
import { unlessRefused } from "./error";
import { lazy } from "./lazy";
import { OTHER_LETTERS } from "./letters";
import { type Dice, Parser, type Term, constant, tryDice } from "./notation";
import type { Pool } from "./pool";
import { type Roll, describeRoll, shownFaces } from "./roll";

/** The number that a name stands for. */
export interface Stat {
  value: number;
  /** As the journal shows it, such as "dex". */
  name: string;
  who?: string;
}

export interface Check {
  /** Its notation has the names, and its term has their numbers. */
  dice: Dice;
  target?: { notation: string; value: number; isUnder: boolean };
  stats: Stat[];
}

const WORD = String.raw`\p{L}[\p{L}\p{M}\d_]*`;
const NAME = lazy(() => new RegExp(String.raw`(?:\[\[[^[\]]+\]\]\.)?${WORD}(?:\.${WORD})*`, "uy"));
const DIE = lazy(() => new RegExp(String.raw`[d${OTHER_LETTERS}][\d%]|d +\d|df(?![\p{L}_])`, "iuy"));
const TWICE = lazy(() => /(?:adv|dis)(?:antage|advantage)?(?![\p{L}\d])/iuy);
const TARGET = lazy(() => /(?:vs\.?|under)(?!\p{L})/iuy);
/** Any number will do for finding the names, so long as no likely divisor comes to 0 with it. */
const ANY_NUMBER = 97;

class CheckParser extends Parser {
  private readonly stats: Stat[] = [];
  private firstPool?: Pool;
  private twice?: { word: string; at: number };

  constructor(
    text: string,
    private readonly statCalled: (name: string) => Stat,
  ) {
    super(text);
  }

  check(): Check {
    const term = this.sum();
    this.takeTwice();
    const { tidy: sum, count } = this;
    const target = this.target();
    this.takeTwice();
    if (this.peek())
      this.expected(target ? "nothing more" : "+, -, x, /, adv, dis, vs, under or nothing more");
    if (count === 0) this.fail("there is no die to roll", 0);
    const word = this.rollTwice(target?.isUnder === true);
    return {
      dice: { notation: word ? `${sum} ${word}` : sum, term, count: word ? count + 1 : count },
      target,
      stats: this.stats,
    };
  }

  protected override atom(): Term {
    this.peek();
    const { at } = this;
    DIE().lastIndex = at;
    const name = !DIE().test(this.text) && this.match(NAME());
    if (name) {
      // A link finds its note only as it was typed.
      const link = this.written.slice(at, at + name.lastIndexOf("]") + 1);
      const stat = this.statCalled(link + name.slice(link.length));
      if (!this.stats.some((one) => one.name === stat.name && one.who === stat.who)) this.stats.push(stat);
      // "d6xdex" would not read back.
      this.tidy = this.tidy.replace(/x$/, "*") + stat.name;
      return constant(stat.value);
    }
    const term = super.atom();
    if (term.type === "pool") {
      this.firstPool ??= term;
      this.takeTwice();
    }
    return term;
  }

  private takeTwice(): void {
    this.peek();
    const { at } = this;
    const word = this.match(TWICE()).slice(0, 3).toLowerCase();
    if (word && this.twice) this.fail("a roll can have adv or dis only once", at);
    if (word) this.twice = { word, at };
  }

  private target(): Check["target"] {
    this.peek();
    const word = this.match(TARGET()).replace(".", "").toLowerCase();
    if (!word) return undefined;
    this.tidy = `${word} `;
    const { at, count } = this;
    const { min } = this.sum();
    if (this.count > count) this.fail("a target is a number or a name, with no dice", at);
    return { notation: this.tidy, value: min, isUnder: word === "under" };
  }

  /** It is the first die that is rolled twice. For a roll under a number, the better die is the lower. */
  private rollTwice(isUnder: boolean): string | undefined {
    if (!this.twice) return undefined;
    const { word, at } = this.twice;
    const pool = this.firstPool;
    if (pool?.count !== 1 || (pool.explode ?? pool.select ?? pool.success))
      this.fail(`${word} is for one plain die. For more, say which to keep, as in 3d6kh2`, at);
    pool.count = 2;
    pool.select = { drop: false, high: (word === "adv") !== isUnder, count: 1 };
    return word;
  }
}

/** Plain notation comes first, so that no name can change what it means. */
export function parseCheck(text: string, statCalled: (name: string) => Stat): Check {
  const dice = tryDice(text);
  return dice ? { dice, stats: [] } : new CheckParser(text, statCalled).check();
}

/** As they are written. It throws if the roll could not be made whatever they stand for. */
export function namesIn(text: string): string[] {
  const names = new Set<string>();
  parseCheck(text, (name) => (names.add(name), { name, value: ANY_NUMBER }));
  return [...names];
}

/** With its names as they are written. */
export function tidied(text: string): string {
  return notationOf(parseCheck(text, (name) => ({ name, value: ANY_NUMBER })));
}

export function isCheck(text: string): boolean {
  return unlessRefused(() => namesIn(text)) !== null;
}

/** Undefined if there is no target. */
export function succeeds({ target }: Check, { total }: Roll): boolean | undefined {
  return target && (target.isUnder ? total <= target.value : total >= target.value);
}

export function notationOf({ dice, target }: Check): string {
  return target ? `${dice.notation} ${target.notation}` : dice.notation;
}

/** "Brakka's dex 3 and str 1". `safe` makes a name fit for where it is going. */
export function describeStats(stats: readonly Stat[], safe: (text: string) => string): string {
  return stats
    .map(({ who, name, value }, at) => {
      const whose = who && who !== stats[at - 1]?.who ? `${safe(who)}'s ` : "";
      return `${whose}${safe(name)} ${value}`;
    })
    .join(", ");
}

/** `d20+dex vs 12 (14; Brakka's dex 3) = 17, success`, in two parts: the notation, and all that follows it. */
export function describeCheck(
  check: Check,
  roll: Roll,
  safe: (text: string) => string = String,
): [string, string] {
  const { stats } = check;
  const faces = [shownFaces(roll), describeStats(stats, safe)].filter(Boolean).join("; ");
  const success = succeeds(check, roll);
  const outcome = success === undefined ? "" : `, ${success ? "success" : "failure"}`;
  return [
    stats.length > 0 ? notationOf(check).replace(/\*|[\p{L}\d_]*_[\p{L}\d_]*/gu, safe) : notationOf(check),
    describeRoll({ ...roll, notation: "", faces }) + outcome,
  ];
}
