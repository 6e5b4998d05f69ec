// A GM may keep a copy of a game beside the player's. The two have one seed, and each has a view of its own.
import type { Fence } from "../../markdown/scanner";
import { cleanSeed } from "../../save/header";
import { fencesOf, seedOf } from "../../save/locate";
import { unquote } from "../../save/syntax";

/** Which of a note's blocks with one seed a game is. */
export interface Copy {
  nth: number;
  /** How many there are, or 0 if that cannot be told, as in an embed. */
  of: number;
  /** For a pane that turns from one note to another. */
  path?: string;
}

export function copiesIn(text: string, language: string, seed: string): Fence[] {
  return fencesOf(text, language).filter((fence) => cleanSeed(unquote(seedOf(fence))) === seed);
}
