import type { Note } from "../../dice/procedure";
import caves from "./built-in/Caves.md";
import classic from "./built-in/Classic.md";
import crypt from "./built-in/Crypt.md";

export const CLASSIC: Note = { path: "Classic", text: classic };

/** Fences name these, so the names never change. Each opens with a line that describes it. */
export const BUILT_IN_RULES: readonly Note[] = [
  CLASSIC,
  { path: "Crypt", text: crypt },
  { path: "Caves", text: caves },
];

/** `source` is what a fence, a property or a script gives: a built-in name, or else a link. Empty means Classic. */
export function builtInRules(source: string): Note | undefined {
  const name = source.trim().toLowerCase().replace(/^the /, "");
  return name === "" ? CLASSIC : BUILT_IN_RULES.find(({ path }) => path.toLowerCase() === name);
}

export function isClassic(source: string): boolean {
  return builtInRules(source) === CLASSIC;
}
