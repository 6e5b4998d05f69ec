import { sortedBy } from "../../english/lists";
import { type Square, around, distance, flood, keyOf, scatter } from "./grid";
import type { Free } from "./space";

interface Plot {
  squares: Square[];
  cost: number;
}

/** For a larger room, only boxes that are nearly square and have the door at an edge are tried. Failing those, it spreads from the door. */
const LARGEST_SEARCHED = 12;
const SLACK = 2;

/**
 * Exactly `size` free squares that include `door`, in the smallest box that holds them. There must be that many.
 * `crowding` is the cost of building beside a square.
 */
export function shapeRoom(
  free: Free,
  door: Square,
  size: number,
  crowding: (square: Square) => number,
): Square[] {
  const isLarge = size > LARGEST_SEARCHED;
  const longest = isLarge ? Math.ceil(2 * Math.sqrt(size)) + SLACK : size + 1;
  for (let span = 2; span <= longest; span++) {
    let best: Plot | null = null;
    for (let width = 1; width < span; width++) {
      const height = span - width;
      for (let offset = 0; width * height >= size && offset < width * height; offset++) {
        const [across, down] = [offset % width, Math.floor(offset / width)];
        if (isLarge && across > 0 && across < width - 1 && down > 0 && down < height - 1) continue;
        const corner: Square = [door[0] - across, door[1] - down];
        const plot = measurePlot(free, door, corner, [width, height], crowding);
        // Whole rectangles read best on a map.
        plot.cost += 2 * (width * height - size);
        if (plot.squares.length >= size && (!best || plot.cost < best.cost)) best = plot;
      }
    }
    if (best) return trim(best.squares, door, size);
  }
  return flood(door, free, size);
}

function measurePlot(
  free: Free,
  door: Square,
  [left, top]: Square,
  [width, height]: Square,
  crowding: (square: Square) => number,
): Plot {
  const inside = ([x, y]: Square): boolean => x >= left && x < left + width && y >= top && y < top + height;
  const squares = flood(door, (square) => inside(square) && free(square));
  let cost = 4 * (width * height - squares.length) + 2 * scatter([left, top], width);
  for (let x = left; x < left + width; x++) cost += crowding([x, top - 1]) + crowding([x, top + height]);
  for (let y = top; y < top + height; y++) cost += crowding([left - 1, y]) + crowding([left + width, y]);
  return { squares, cost };
}

/** Takes squares off at one corner, so that the room stays in one piece and keeps its outline short. */
function trim(plot: Square[], door: Square, size: number): Square[] {
  const kept = new Map(plot.map((square) => [keyOf(square), square]));
  const has = (square: Square): boolean => kept.has(keyOf(square));
  let last: Square | undefined;
  while (kept.size > size) {
    const hold = (square: Square): number =>
      100 * around(square).filter(has).length + (last ? distance(square, last) : -distance(square, door));
    const loosestFirst = sortedBy(
      [...kept.values()].filter((square) => square !== door),
      hold,
    );
    last = loosestFirst.find(
      (square) =>
        flood(door, (other) => has(other) && keyOf(other) !== keyOf(square)).length === kept.size - 1,
    );
    if (!last) break;
    kept.delete(keyOf(last));
  }
  return [...kept.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
