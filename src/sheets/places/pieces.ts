// Cutting a line up, with whatever is in brackets left whole.

export interface Piece {
  text: string;
  /** The separator that it follows. */
  after: string;
}

const LONGEST_SEPARATOR = 6;

/** `separator` is anchored with `^`. Empty pieces are dropped. */
export function splitOutsideBrackets(text: string, separator: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let [depth, start, after] = [0, 0, ""];
  for (let at = 0; at <= text.length; at++) {
    const letter = text.charAt(at);
    if (letter === "(" || letter === "[") depth++;
    if (letter === ")" || letter === "]") depth = Math.max(0, depth - 1);
    const found =
      letter && (depth > 0 ? undefined : separator.exec(text.slice(at, at + LONGEST_SEPARATOR))?.[0]);
    if (found === undefined) continue;
    const piece = text.slice(start, at).trim();
    if (piece) pieces.push({ text: piece, after });
    if (piece || !after) after = found;
    start = at + found.length;
    at = Math.max(at, start - 1);
  }
  return pieces;
}

const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;

/** Brackets may be nested once. */
export function outsideBrackets(text: string): string {
  return text.replace(BRACKETS, " ").replace(BRACKETS, " ").trim();
}

export function wordsIn(text: string): string[] {
  return (
    text
      .normalize()
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** "CaveBear" is "Cave Bear". */
export function partedAtCapitals(name: string): string {
  return name.replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 ");
}
