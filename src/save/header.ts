import type { Kind } from "./codecs";
import { readValue } from "./events";
import type { LineEdit } from "./fence";
import type { Setting, Sheet } from "./parse";
import { Unreadable, plainDashes, unquote } from "./syntax";

export class BadSetting extends Unreadable {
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

/** Reads a setting's value, and blames its line for any failure. */
export function fromSetting<Value>(setting: Setting, read: (value: string) => Value): Value {
  try {
    return read(setting.value);
  } catch (error) {
    throw error instanceof Unreadable ? new BadSetting(setting.line, error.message) : error;
  }
}

/** A setting that may be given once. */
export function readSetting<Value>(sheet: Sheet, key: string, kind: Kind<Value>): Value | undefined {
  const given = settingsFor(sheet, key).filter(({ value }) => value !== "");
  const values = given.map((setting) => fromSetting(setting, (value) => readValue(key, kind, value)));
  const rival = given.find((_, index) => values[index] !== values[0]);
  if (rival) throw new BadSetting(rival.line, `“${key}” is given twice, with different values`);
  return values[0];
}

/** It is only a way of looking at the game, so any other value falls back to the player's view. */
export function isForGm(sheet: Sheet): boolean {
  return settingsFor(sheet, "view").some(({ value }) => unquote(value).toLowerCase() === "gm");
}

/** Keeps the key as the player spelt and spaced it. */
export function changeSetting({ head, value, line }: Setting, next: string): LineEdit[] {
  return value === next ? [] : [{ kind: "replace", line, text: (value ? head : `${head} `) + next }];
}

export function settingsFor(sheet: Sheet, key: string): Setting[] {
  return sheet.settings.filter((setting) => setting.key === key);
}

/** Makes `values` the lines for `key`, reusing the lines that are there and adding the rest beside them. */
export function setLines(sheet: Sheet, key: string, values: readonly string[]): LineEdit[] {
  const old = settingsFor(sheet, key);
  const header = sheet.settings.filter(({ line }) => line < (sheet.actions[0]?.line ?? Infinity));
  const end = ((old.at(-1) ?? header.at(-1))?.line ?? -1) + 1;
  const edits: LineEdit[] = old.slice(values.length).map(({ line }) => ({ kind: "remove", line }));
  values.forEach((value, index) => {
    const setting = old[index];
    if (setting) edits.push(...changeSetting(setting, value));
    else edits.push({ kind: "insert", line: end, text: `${key}: ${value}` });
  });
  return edits;
}
