import { tryDice } from "../dice/notation";
import { grouped } from "../english/words";
import { plainDashes } from "./syntax";

/** How one kind of value is read from a fence and written to it. */
export interface Codec<Value> {
  /** Completes "hp must be …". */
  expects: string;
  read(written: string): Value | undefined;
  write(value: Value): string;
}

export const LARGEST_NUMBER = 1_000_000_000;

export const text: Codec<string> = {
  expects: "some text",
  read: (written) => written || undefined,
  write: String,
};

export function between(min: number, max: number): Codec<number> {
  return {
    expects: `a whole number from ${grouped(min)} to ${grouped(max)}`,
    read(written) {
      const digits = plainDashes(written).replace(/^([+-]) /, "$1");
      const value = /^[+-]?\d+$/.test(digits) ? Number(digits) : NaN;
      return value >= min && value <= max ? value || 0 : undefined;
    },
    write: String,
  };
}

export const count = between(0, LARGEST_NUMBER);
export const whole = between(-LARGEST_NUMBER, LARGEST_NUMBER);
export const bonus: Codec<number> = {
  ...between(-1000, 1000),
  write: (value) => (value < 0 ? `${value}` : `+${value}`),
};

export const percent: Codec<number> = {
  expects: "a chance from 0% to 100%",
  read: (written) => between(0, 100).read(written.replace(/ ?%$/, "")),
  write: (value) => `${value}%`,
};

export const dice: Codec<string> = {
  expects: "dice, such as 1d6+1",
  read: (written) => tryDice(written)?.notation,
  write: String,
};

export function oneOf<const Word extends string>(...words: Word[]): Codec<Word> {
  return {
    expects: `one of ${words.join(", ")}`,
    read: (written) => words.find((word) => word === written.toLowerCase()),
    write: String,
  };
}
