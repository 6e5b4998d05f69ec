import { DiceError } from "./error";
import { narrowed } from "./narrow";

/** Signs as books print them, and their plain forms. */
const SIGNS: Record<string, string> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "‐": "-",
  "‑": "-",
  ー: "-",
  "×": "x",
  "*": "x",
  "÷": "/",
};
const SPACE = /\s/;

/** Walks through notation, and keeps a tidy copy of what it has passed. */
export class NotationScanner {
  at = 0;
  tidy = "";

  readonly text: string;

  constructor(readonly written: string) {
    this.text = narrowed(written);
  }

  /** The next character that is not a space, in its plain form; empty at the end. */
  peek(): string {
    const character = this.text.charAt(this.at);
    if (!SPACE.test(character)) return SIGNS[character] ?? character.toLowerCase();
    this.at++;
    return this.peek();
  }

  take(character: string, tidy = character): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    this.tidy += tidy;
    return true;
  }

  /** The text that a sticky pattern matches here, which is passed but not copied. */
  match(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.at);
    if (pattern.test(this.text)) this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  fail(cause: string, at = this.at): never {
    const place = at < this.text.length ? `character ${at + 1}` : "the end";
    const shown = this.text.length > 40 ? `${this.written.slice(0, 40)}…` : this.written;
    throw new DiceError(`Cannot roll "${shown}": at ${place}, ${cause}.`);
  }

  expected(what: string): never {
    const found = this.peek() && ` but found "${this.written.slice(this.at, this.at + 12)}"`;
    this.fail(`expected ${what}${found}`);
  }
}
