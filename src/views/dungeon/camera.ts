import { type Bounds, viewBox } from "../../drawing/shape";
import { type Point, SQUARE } from "../../dungeon/map/layout";
import { LARGE_NAME, SMALL_NAME } from "../../dungeon/map/room-plan";
import type { DungeonViewState } from "./controller";

/** Pixels a square, below which the map follows the party and no longer shows everything. */
const SMALLEST_SQUARE = 16;
/** It then comes nearer, since the whole is lost anyway, and the names of rooms can be read again. */
const FOLLOWED_SQUARE = 26;
/** Pixels, below which a room's name is too small to read. */
const LEAST_TYPE = 7;
const [NEAREST, LEAST_SEEN, LEAST_FITTED] = [5 * SQUARE, 8 * SQUARE, 13 * SQUARE];

function around([x, y]: Point, width: number, height: number): Bounds {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function middle({ x, y, width, height }: Bounds): Point {
  return [x + width / 2, y + height / 2];
}

/** The part of the map in view. */
export interface Camera {
  /** For a view that has changed its size. */
  refit(): void;
  /** Shows the whole map, or, if that is what it shows, goes back to following the party. */
  fit(): void;
  keepInView(point: Point): void;
  /** Drags the map by a distance on the screen. */
  pan(dx: number, dy: number): void;
  /** Keeps the screen point `at` still, or else the middle of the view. */
  zoom(factor: number, at?: Point): void;
}

export function makeCamera(
  svg: SVGElement,
  viewState: DungeonViewState,
  whole: Bounds,
  /** Null for a GM's map, which is shown whole. */
  party: Point | null,
  /** Told all that the view shows, and the map's units to a pixel. */
  onShow: (view: Bounds, scale: number) => void,
): Camera {
  let bounds: Bounds;
  const pixels = (): [width: number, height: number] => viewState.mapSize ?? [600, 400];
  const unitsPerPixel = (): number => {
    const view = svg.getBoundingClientRect();
    return Math.max(bounds.width / view.width, bounds.height / view.height);
  };

  function fitted(): Bounds {
    // A small view has no room for a margin around a small map.
    const [width = 0, height = 0] = pixels().map((side) =>
      Math.min(LEAST_FITTED, (side / FOLLOWED_SQUARE) * SQUARE),
    );
    return around(middle(whole), Math.max(whole.width, width), Math.max(whole.height, height));
  }

  function automatic(): Bounds {
    const seenAt = (square: number): number[] =>
      pixels().map((side) => Math.max(LEAST_SEEN, (side / square) * SQUARE));
    const [widest = 0, tallest = 0] = seenAt(SMALLEST_SQUARE);
    if (!party || (whole.width <= widest && whole.height <= tallest)) return fitted();
    const [width = 0, height = 0] = seenAt(FOLLOWED_SQUARE);
    const follow = (at: number, start: number, length: number, seen: number): number =>
      length <= seen
        ? start + length / 2
        : Math.min(start + length - seen / 2, Math.max(start + seen / 2, at));
    return around(
      [follow(party[0], whole.x, whole.width, width), follow(party[1], whole.y, whole.height, height)],
      width,
      height,
    );
  }

  function refit(): void {
    bounds = viewState.camera ?? automatic();
    svg.setAttr("viewBox", viewBox(bounds));
    // A view of another shape shows more than it is asked to.
    const [width, height] = pixels();
    const scale = Math.max(bounds.width / width, bounds.height / height);
    svg.toggleClass("varto-distant", SMALL_NAME / scale < LEAST_TYPE);
    svg.toggleClass("varto-remote", LARGE_NAME / scale < LEAST_TYPE);
    svg.toggleClass("varto-overview", SQUARE / scale < LEAST_TYPE);
    onShow(around(middle(bounds), width * scale, height * scale), scale);
  }

  function move(to: Bounds | undefined): void {
    viewState.camera = to;
    refit();
  }

  refit();
  return {
    refit,
    fit() {
      const all = fitted();
      const showsAll = [viewState.camera, automatic()].some((view) => view && viewBox(view) === viewBox(all));
      move(showsAll ? undefined : all);
    },
    keepInView([x, y]) {
      const [centreX, centreY] = middle(bounds);
      const { width, height } = bounds;
      if (Math.abs(x - centreX) > width / 2 - SQUARE || Math.abs(y - centreY) > height / 2 - SQUARE)
        move(around([x, y], width, height));
    },
    pan(dx, dy) {
      const scale = unitsPerPixel();
      move({ ...bounds, x: bounds.x - dx * scale, y: bounds.y - dy * scale });
    },
    zoom(factor, at) {
      const { width, height } = bounds;
      const farthest = 2 * Math.max(whole.width, whole.height, LEAST_FITTED);
      const change = Math.min(farthest, Math.max(NEAREST, width / factor)) / width;
      const pull = unitsPerPixel() * (1 - change);
      const [x, y] = middle(bounds);
      const [viewX, viewY] = middle(svg.getBoundingClientRect());
      const [atX, atY] = at ?? [viewX, viewY];
      move(around([x + (atX - viewX) * pull, y + (atY - viewY) * pull], width * change, height * change));
    },
  };
}
