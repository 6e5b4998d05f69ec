import { type Square, around, flood, keyOf } from "./grid";

/** Whether a square can still be dug. */
export type Free = (square: Square) => boolean;

/** A door needs this much behind it before the size is rolled, or the map would bend the printed odds. */
export const LARGEST_ROOM = 12;

export function without(free: Free, taken: readonly Square[]): Free {
  const keys = taken.map(keyOf);
  return (square) => free(square) && !keys.includes(keyOf(square));
}

export function fitsRoom(free: Free, square: Square): boolean {
  return flood(square, free, LARGEST_ROOM).length === LARGEST_ROOM;
}

/** Whether a passage on `square` could end there in a door, whatever the room's size. */
export function leadsOn(free: Free, square: Square): boolean {
  const rest = without(free, [square]);
  return around(square).some((next) => fitsRoom(rest, next));
}
