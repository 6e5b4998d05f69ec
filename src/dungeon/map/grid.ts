import { FACINGS, type Facing } from "../../drawing/compass";

/** `x` grows to the east and `y` to the south. */
export type Square = [x: number, y: number];
export type Way = "left" | "right" | "straight";

/** One side of a square. */
export interface Side {
  at: Square;
  facing: Facing;
}

/** How far the map reaches from the entrance, in squares. */
export const REACH = 10_000;

const STEPS: Record<Facing, Square> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const QUARTERS = { straight: 0, right: 1, back: 2, left: 3 };

export function beyond([x, y]: Square, facing: Facing, distance = 1): Square {
  const [dx, dy] = STEPS[facing];
  return [x + dx * distance, y + dy * distance];
}

export function turned(facing: Facing, way: Way | "back"): Facing {
  return FACINGS[(FACINGS.indexOf(facing) + QUARTERS[way]) % 4] ?? facing;
}

export function around([x, y]: Square): Square[] {
  return [
    [x, y - 1],
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
  ];
}

export function keyOf([x, y]: Square): number {
  return (x + 16_384) * 32_768 + (y + 16_384);
}

/** Only where an exit or a door is, for an event or an action to keep. */
export function sideOf({ at, facing }: Side): Side {
  return { at, facing };
}

export function sideKey({ at, facing }: Side): number {
  return keyOf(at) * 4 + FACINGS.indexOf(facing);
}

export function distance(one: Square, other: Square): number {
  return Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);
}

export function inReach([x, y]: Square): boolean {
  return Math.abs(x) <= REACH && Math.abs(y) <= REACH;
}

/** The `open` squares joined to `start` by their sides, nearest first, up to `most` of them. */
export function flood(start: Square, open: (square: Square) => boolean, most = Infinity): Square[] {
  if (!open(start)) return [];
  const found = [start];
  const seen = new Set([keyOf(start)]);
  for (const square of found) {
    for (const next of around(square)) {
      if (found.length >= most) return found;
      if (seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      if (open(next)) found.push(next);
    }
  }
  return found;
}

/** A number from 0 to 1 that a square always gives. It varies the layout without asking for dice. */
export function scatter([x, y]: Square, salt: number): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
}

/** Clockwise from the north wall, and along each wall as it is read. */
export function byWall(one: Side, other: Side): number {
  return (
    FACINGS.indexOf(one.facing) - FACINGS.indexOf(other.facing) ||
    one.at[0] + one.at[1] - other.at[0] - other.at[1]
  );
}
