import { type Codec, oneOf } from "./codecs";
import { readValue } from "./events";
import { type LineEdit, insertLine, removeLine } from "./fence";
import type { HeaderLine, ParsedFence } from "./parse";
import { Unreadable, plainDashes, unquote } from "./syntax";

export class BadHeader extends Unreadable {
  constructor(
    readonly line: number,
    cause: string,
  ) {
    super(cause);
  }
}

/** Seeds that look the same are the same, however they were typed. */
export function cleanSeed(seed: string): string {
  return plainDashes(seed.normalize()).replace(/\s+/g, " ").trim();
}

/** Reads a header line's value, and blames its line for any failure. */
export function fromHeaderLine<Value>(
  headerLine: Pick<HeaderLine, "value" | "line">,
  read: (value: string) => Value,
): Value {
  try {
    return read(headerLine.value);
  } catch (error) {
    throw error instanceof Unreadable ? new BadHeader(headerLine.line, error.message) : error;
  }
}

/** A key that may be given once. */
export function readHeader<Value>(parsed: ParsedFence, key: string, codec: Codec<Value>): Value | undefined {
  const given = linesWithKey(parsed, key).filter(({ value }) => value !== "");
  const values = given.map((headerLine) =>
    fromHeaderLine(headerLine, (value) => readValue(key, codec, value)),
  );
  const rival = given.find((_, index) => values[index] !== values[0]);
  if (rival) throw new BadHeader(rival.line, `“${key}” is given twice, with different values`);
  return values[0];
}

/** It is only a way of looking at the game, so any other value falls back to the player's view. */
export function isForGm(parsed: ParsedFence): boolean {
  return linesWithKey(parsed, "view").some(({ value }) => unquote(value).toLowerCase() === "gm");
}

/** Who runs fights, locks and traps. */
export const SYSTEMS = ["varto", "own"] as const;

export function isOwnSystem(parsed: ParsedFence): boolean {
  return readHeader(parsed, "system", oneOf(...SYSTEMS)) === "own";
}

/** Keeps the key as the player spelt and spaced it. */
export function changeHeaderLine({ head, value, line }: HeaderLine, next: string): LineEdit[] {
  return value === next ? [] : [{ kind: "replace", line, text: (value ? head : `${head} `) + next }];
}

export function linesWithKey(parsed: ParsedFence, key: string): HeaderLine[] {
  return parsed.header.filter((headerLine) => headerLine.key === key);
}

/** Makes `values` the lines for `key`, reusing the lines that are there and adding the rest beside them. */
export function setHeader(parsed: ParsedFence, key: string, values: readonly string[]): LineEdit[] {
  const old = linesWithKey(parsed, key);
  const header = parsed.header.filter(({ line }) => line < (parsed.actions[0]?.line ?? Infinity));
  const end = ((old.at(-1) ?? header.at(-1))?.line ?? -1) + 1;
  return [
    ...old.slice(values.length).map(({ line }) => removeLine(line)),
    ...values.flatMap((value, at) =>
      old[at] ? changeHeaderLine(old[at], value) : insertLine(end, `${key}: ${value}`),
    ),
  ];
}
