import type { Note } from "../../dice/procedure";
import { shippedNote } from "../../markdown/shipped";

export const CLASSIC: Note = shippedNote("Classic");

/** Fences name these, so the names never change. Each opens with a line that describes it. */
export const BUILT_IN_RULES: readonly Note[] = [CLASSIC, shippedNote("Crypt"), shippedNote("Caves")];

/** `source` is what a fence, a property or a script gives: a built-in name, or else a link. Empty means Classic. */
export function builtInRules(source: string): Note | undefined {
  const name = source.trim().toLowerCase().replace(/^the /, "");
  return name === "" ? CLASSIC : BUILT_IN_RULES.find(({ path }) => path.toLowerCase() === name);
}

export function isClassic(source: string): boolean {
  return builtInRules(source) === CLASSIC;
}
