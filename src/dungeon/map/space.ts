import { type Square, around, flood, keyOf } from "./grid";

/** Whether a square can still be dug. */
export type Free = (square: Square) => boolean;

export function without(free: Free, taken: readonly Square[]): Free {
  const keys = taken.map(keyOf);
  return (square) => free(square) && !keys.includes(keyOf(square));
}

export function fitsRoom(free: Free, square: Square, size: number): boolean {
  return flood(square, free, size).length === size;
}

/** Whether a passage on `square` could end there in a door, whatever the room's size. */
export function leadsOn(free: Free, square: Square, largestRoom: number): boolean {
  const rest = without(free, [square]);
  return around(square).some((next) => fitsRoom(rest, next, largestRoom));
}
