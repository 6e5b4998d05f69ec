import { DiceError } from "./error";

/** Signs as books print them, and their plain forms. */
const SIGNS: Record<string, string> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "‐": "-",
  "‑": "-",
  "×": "x",
  "*": "x",
  "÷": "/",
};
const SPACE = /\s/;

/** Walks through notation, and keeps a tidy copy of what it has passed. */
export class Scanner {
  at = 0;
  tidy = "";

  constructor(readonly text: string) {}

  /** The next character that is not a space, in its plain form; empty at the end. */
  peek(): string {
    while (SPACE.test(this.text.charAt(this.at))) this.at++;
    const character = this.text.charAt(this.at);
    return SIGNS[character] ?? character.toLowerCase();
  }

  take(character: string, tidy = character): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    this.tidy += tidy;
    return true;
  }

  /** The text that a sticky pattern matches here, which is passed but not copied. */
  match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  fail(cause: string, at = this.at): never {
    const place = at < this.text.length ? `character ${at + 1}` : "the end";
    const shown = this.text.length > 40 ? `${this.text.slice(0, 40)}…` : this.text;
    throw new DiceError(`Cannot roll "${shown}": at ${place}, ${cause}.`);
  }

  expected(what: string): never {
    const found = this.peek() && ` but found "${this.text.slice(this.at, this.at + 12)}"`;
    this.fail(`expected ${what}${found}`);
  }
}
