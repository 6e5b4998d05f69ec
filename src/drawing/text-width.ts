// An export cannot measure the typeface that its reader will have, so these are the widths of a wide one.
import { type Shape, label } from "./shape";

function letterWidth(letter: string): number {
  if (letter > "\u2e7f") return 1.12;
  if (/[mwжмфшщыю]/i.test(letter)) return 0.95;
  if (/\p{Lu}/u.test(letter)) return 0.74;
  return /[fijlrt' ]/.test(letter) ? 0.37 : 0.59;
}

/** For type of size 1. */
export function widthOf(line: string): number {
  return [...line].reduce((sum, letter) => sum + letterWidth(letter), 0);
}

/** A label in type of this `size`, which is squeezed if it would be wider than `room`. */
export function labelWithin(room: number, size: number, ...parts: Parameters<typeof label>): Shape {
  const drawn = label(...parts);
  if (widthOf(parts[3]) * size > room)
    Object.assign(drawn.attributes, { textLength: room, lengthAdjust: "spacingAndGlyphs" });
  return drawn;
}
