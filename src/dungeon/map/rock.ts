// The hatching around a map: small bundles of pen strokes, each at an angle to its neighbours.
import { type Bounds, type Shape, stroke } from "../../drawing/shape";
import { sum } from "../../english/lists";
import { type Square, keyOf, scatter } from "./grid";
import { PASSAGE, type Point, SQUARE, centre, inBounds } from "./layout";
import type { Place } from "./map";
import type { Shown } from "./shown";

/** Between the middles of two bundles, which lie in offset rows. */
const PITCH = 8;
const ROW = 7;
/** How far from a wall a bundle's middle may be. */
const DEPTH = 7.5;
const VARIANTS = 12;
/** Past this many squares the strokes would be too small to see, and slow to draw. */
const MOST_HATCHED = 4000;
/** The side of a tile. Hatching is most of a map's bulk, and an action changes only a tile or two of it. */
const TILE = 8 * SQUARE;
/** Ground that is farther than this from a part of the map adds nothing to its tiles. */
export const HATCHING_REACH = TILE + SQUARE;

/** A square of floor: its middle, and half of its width. */
type Floor = [x: number, y: number, half: number];

interface Tile {
  at: Square;
  /** Those whose hatching can fall in it. */
  floors: Floor[];
}

function middleOf([column, row]: Square): Point {
  return [(column + (row & 1) / 2) * PITCH, row * ROW];
}

/** Three strokes, from a bundle's middle. */
function strokes(turn: number, variant: number): string {
  const angle = ((turn + (0.6 * variant) / VARIANTS) * Math.PI) / 3;
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  const tenths = (...point: Point): string => point.map((value) => Math.round(value * 10) / 10).join(" ");
  let [penX, penY] = [0, 0];
  let drawn = "";
  for (const aside of [-2.4, 0, 2.4]) {
    const half = (aside ? 2.9 : 3.6) + 0.9 * scatter([turn, variant], 10 + aside * 10);
    const [x, y] = [-dy * aside - dx * half, dx * aside - dy * half];
    drawn += `m${tenths(x - penX, y - penY)}l${tenths(2 * dx * half, 2 * dy * half)}`;
    [penX, penY] = [x + 2 * dx * half, y + 2 * dy * half];
  }
  return drawn;
}

/** Each is worked out once, since a map has thousands of bundles and is drawn on each click. */
const knownStrokes: string[] = [];

function bundle(cell: Square): string {
  const [[x, y], [column, row]] = [middleOf(cell), cell];
  // Three colours are enough for no two neighbours in such rows to match.
  const turn = (((column - (row & 1)) % 3) + 3) % 3;
  const variant = Math.floor(VARIANTS * scatter(cell, 1));
  const drawn = (knownStrokes[turn * VARIANTS + variant] ??= strokes(turn, variant));
  return `M${x} ${y}${drawn}`;
}

function tileOf(length: number): number {
  return Math.floor(length / TILE);
}

function tilesOf(places: readonly Place[], part: Bounds | null): Tile[] {
  const [left, right] = part ? [tileOf(part.x), tileOf(part.x + part.width)] : [-Infinity, Infinity];
  const [top, bottom] = part ? [tileOf(part.y), tileOf(part.y + part.height)] : [-Infinity, Infinity];
  const tiles = new Map<number, Tile>();
  for (const { kind, squares } of places) {
    const half = (kind === "room" ? SQUARE : PASSAGE + 2) / 2;
    const reach = half + DEPTH;
    for (const square of squares) {
      const [x, y] = centre(square);
      for (let row = Math.max(top, tileOf(y - reach)); row <= Math.min(bottom, tileOf(y + reach)); row++) {
        const last = Math.min(right, tileOf(x + reach));
        for (let column = Math.max(left, tileOf(x - reach)); column <= last; column++) {
          const at: Square = [column, row];
          const tile = tiles.get(keyOf(at)) ?? { at, floors: [] };
          if (tile.floors.push([x, y, half]) === 1) tiles.set(keyOf(at), tile);
        }
      }
    }
  }
  return [...tiles.values()];
}

/** The bundles whose middles are in a tile. */
function hatch({ at, floors }: Tile): string {
  const cells = new Map<number, Square | null>();
  for (const [x, y, half] of floors) {
    const reach = half + DEPTH;
    for (let row = Math.ceil((y - reach) / ROW); row * ROW <= y + reach; row++) {
      for (let column = Math.floor((x - reach) / PITCH); column * PITCH <= x + reach; column++) {
        const [atX, atY] = middleOf([column, row]);
        if (tileOf(atX) !== at[0] || tileOf(atY) !== at[1]) continue;
        const [outX, outY] = [Math.abs(atX - x) - half, Math.abs(atY - y) - half];
        const key = keyOf([column, row]);
        // The floor would cover it.
        if (Math.max(outX, outY) < -3) cells.set(key, null);
        else if (!cells.has(key) && Math.hypot(Math.max(0, outX), Math.max(0, outY)) <= DEPTH)
          cells.set(key, [column, row]);
      }
    }
  }
  return [...cells.values()].map((cell) => (cell ? bundle(cell) : "")).join("");
}

/** The tiles of the last drawing, by all that they were made from. */
let lastDrawn = new Map<string, Shape>();

/** A path for each tile, or for each that overlaps `part`. */
export function hatching({ rooms, passages }: Shown, part: Bounds | null = null): Shape[] {
  const places = [...rooms, ...passages];
  const inSight = part ? inBounds(part) : () => true;
  if (sum(places, ({ squares }) => squares.filter(inSight).length) > MOST_HATCHED) return [];
  lastDrawn = new Map(
    tilesOf(places, part).map((tile) => {
      const key = JSON.stringify(tile);
      return [key, lastDrawn.get(key) ?? stroke("hatch", 0.65, [hatch(tile)])];
    }),
  );
  return [...lastDrawn.values()];
}
