import { type Facing, runsAcross } from "../../drawing/compass";
import { type Bounds, box, widened } from "../../drawing/shape";
import { sortedBy, sum } from "../../english/lists";
import { type Side, type Square, beyond } from "./grid";
import type { Passage, Room } from "./map";

export const SQUARE = 20;
/** A passage is drawn this wide, which leaves rock on both sides of it in its own square. */
export const PASSAGE = 10;

export type Point = [x: number, y: number];

export function centre([x, y]: Square): Point {
  return [(x + 0.5) * SQUARE, (y + 0.5) * SQUARE];
}

export function floorOf(squares: readonly Square[]): string {
  return squares.map(([x, y]) => box(x * SQUARE, y * SQUARE, SQUARE)).join("");
}

/** The middle of one side of a square. */
export function wallPoint({ at, facing }: Side): Point {
  return centre(beyond(at, facing, 0.5));
}

/** A rectangle across a wall: `long` along it and `thick` through it. */
export function across([x, y]: Point, facing: Facing, long: number, thick: number): string {
  const [width, height] = runsAcross(facing) ? [long, thick] : [thick, long];
  return box(x - width / 2, y - height / 2, width, height);
}

/** Whether a square is in the part of a map that is being drawn. */
export type InSight = (square: Square) => boolean;

export function inBounds({ x, y, width, height }: Bounds): InSight {
  return ([column, row]) =>
    column >= x / SQUARE - 1 &&
    column <= (x + width) / SQUARE &&
    row >= y / SQUARE - 1 &&
    row <= (y + height) / SQUARE;
}

export function mapBounds(
  { rooms, passages }: { rooms: Room[]; passages: Passage[] },
  margin: number,
): Bounds {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const { squares } of [...rooms, ...passages]) {
    for (const [x, y] of squares) {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    }
  }
  const [width, height] = [(right - left + 1) * SQUARE, (bottom - top + 1) * SQUARE];
  return widened({ x: left * SQUARE, y: top * SQUARE, width, height }, margin * SQUARE);
}

/** A room's squares, the most central first: its number, its marks and the party go on them. */
export function squaresFromCentre(
  { squares }: Room,
  handicap: (square: Square) => number = () => 0,
): Square[] {
  const x = sum(squares, (square) => square[0]) / squares.length;
  const y = sum(squares, (square) => square[1]) / squares.length;
  return sortedBy(squares, (square) => Math.hypot(square[0] - x, square[1] - y) + handicap(square));
}

/** Where an unexplored exit has its question mark. */
export function markOf({ at, facing }: Side): Point {
  const [x, y] = centre(beyond(at, facing, 1.1));
  return [Math.round(x), Math.round(y)];
}
