// What the places of a note come to, for one number.
import { capital, listed } from "../../english/words";
import { type Entry, sourceOf } from "../places/entry";

/** A number, and the line and words that it came from. */
export interface Found<Value = number> {
  value: Value;
  source: string;
}

export interface Doubt<Value = number> {
  /** A sentence that quotes the note. */
  why: string;
  /** The likeliest is first. */
  choices: Found<Value>[];
  /** The likeliest answer is that the note does not give this number. */
  isUnlikely?: boolean;
}

export interface Reading<Value = number> {
  /** Beside a doubt, it is the likeliest choice, if that is surely the subject's and surely this number. */
  found?: Found<Value>;
  doubt?: Doubt<Value>;
  /** The sources of values that could not be read whole. */
  unread?: string[];
}

const MOST_CHOICES = 4;

/** Found in one place, or in several that agree. If they disagree, the first is likeliest. */
export function agreed<Value>(all: readonly Found<Value>[], unread: string[] = []): Reading<Value> {
  // "d8" and "1d8" agree.
  const values = all.map(({ value }) => String(value).replace(/^d/, "1d"));
  const choices = all.filter((_, at) => values.indexOf(values[at] ?? "") === at).slice(0, MOST_CHOICES);
  const why = `These disagree: ${listed(choices.map(({ source }) => source))}.`;
  return { found: choices[0], doubt: choices.length > 1 ? { why, choices } : undefined, unread };
}

export function foundIn<Value>(
  entries: readonly Entry[],
  read: (entry: Entry) => Value | undefined,
): Found<Value>[] {
  return entries.flatMap((entry) => {
    const value = read(entry);
    return value === undefined ? [] : [{ value, source: sourceOf(entry) }];
  });
}

/** A value with no digit, such as "as weapon", was never meant as a number. */
export function unreadIn(entries: readonly Entry[], read: (entry: Entry) => unknown): string[] {
  return entries.filter((entry) => /\d/.test(entry.value) && read(entry) === undefined).map(sourceOf);
}

export function readingOf<Value>(
  entries: readonly Entry[],
  read: (entry: Entry) => Value | undefined,
): Reading<Value> {
  return agreed(foundIn(entries, read), unreadIn(entries, read));
}

/** Whether the note says anything of this number, readable or not. */
export function isGiven({ found, doubt, unread = [] }: Reading<unknown>): boolean {
  return found !== undefined || doubt !== undefined || unread.length > 0;
}

export function firstGiven(...readings: Reading[]): Reading {
  return readings.find(isGiven) ?? {};
}

/** `remark` ends the sentence that starts with `source`. */
export function doubtAbout<Value>(source: string, remark: string, choices: Found<Value>[]): Doubt<Value> {
  return { why: `${capital(source)}, ${remark}.`, choices };
}
