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

function middle({ x, y, width, height }: Bounds): Point {
  return [x + width / 2, y + height / 2];
}

/** The part of the map in view. */
export class Camera {
  private bounds: Bounds;

  constructor(
    private readonly svg: SVGElement,
    private readonly viewState: DungeonViewState,
    private readonly whole: Bounds,
    /** Null for a GM's map, which is shown whole. */
    private readonly party: Point | null,
    /** Told all that the view shows, and the map's units to a pixel. */
    private readonly onShow: (view: Bounds, scale: number) => void,
  ) {
    this.bounds = viewState.camera ?? this.automatic();
    this.show(this.bounds);
  }

  /** For a view that has changed its size. */
  refit(): void {
    this.show(this.viewState.camera ?? this.automatic());
  }

  /** Shows the whole map, or, if that is what it shows, goes back to following the party. */
  fit(): void {
    const showsAll = this.viewState.camera && viewBox(this.viewState.camera) === viewBox(this.fitted());
    this.viewState.camera =
      showsAll || viewBox(this.automatic()) === viewBox(this.fitted()) ? undefined : this.fitted();
    this.show(this.viewState.camera ?? this.automatic());
  }

  keepInView([x, y]: Point): void {
    const [centreX, centreY] = middle(this.bounds);
    const { width, height } = this.bounds;
    if (Math.abs(x - centreX) > width / 2 - SQUARE || Math.abs(y - centreY) > height / 2 - SQUARE)
      this.move(around([x, y], width, height));
  }

  /** Drags the map by a distance on the screen. */
  pan(dx: number, dy: number): void {
    const scale = this.unitsPerPixel();
    this.move({ ...this.bounds, x: this.bounds.x - dx * scale, y: this.bounds.y - dy * scale });
  }

  /** Keeps the screen point `at` still, or else the middle of the view. */
  zoom(factor: number, at?: Point): void {
    const { width, height } = this.bounds;
    const farthest = 2 * Math.max(this.whole.width, this.whole.height, LEAST_FITTED);
    const change = Math.min(farthest, Math.max(NEAREST, width / factor)) / width;
    const view = this.svg.getBoundingClientRect();
    const pull = this.unitsPerPixel() * (1 - change);
    const [x, y] = middle(this.bounds);
    const [dx, dy] = at ? [at[0] - view.x - view.width / 2, at[1] - view.y - view.height / 2] : [0, 0];
    this.move(around([x + dx * pull, y + dy * pull], width * change, height * change));
  }

  private unitsPerPixel(): number {
    const view = this.svg.getBoundingClientRect();
    return Math.max(this.bounds.width / view.width, this.bounds.height / view.height);
  }

  private fitted(): Bounds {
    // A small view has no room for a margin around a small map.
    const [width = 0, height = 0] = this.pixels().map((side) =>
      Math.min(LEAST_FITTED, (side / FOLLOWED_SQUARE) * SQUARE),
    );
    return around(middle(this.whole), Math.max(this.whole.width, width), Math.max(this.whole.height, height));
  }

  private automatic(): Bounds {
    const { whole, party } = this;
    const seenAt = (square: number): number[] =>
      this.pixels().map((side) => Math.max(LEAST_SEEN, (side / square) * SQUARE));
    const [widest = 0, tallest = 0] = seenAt(SMALLEST_SQUARE);
    if (!party || (whole.width <= widest && whole.height <= tallest)) return this.fitted();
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

  private move(bounds: Bounds): void {
    this.viewState.camera = bounds;
    this.show(bounds);
  }

  private show(bounds: Bounds): void {
    this.bounds = bounds;
    this.svg.setAttribute("viewBox", viewBox(bounds));
    // A view of another shape shows more than it is asked to.
    const [width, height] = this.pixels();
    const scale = Math.max(bounds.width / width, bounds.height / height);
    this.svg.toggleClass("varto-distant", SMALL_NAME / scale < LEAST_TYPE);
    this.svg.toggleClass("varto-remote", LARGE_NAME / scale < LEAST_TYPE);
    this.svg.toggleClass("varto-overview", SQUARE / scale < LEAST_TYPE);
    this.onShow(around(middle(bounds), width * scale, height * scale), scale);
  }

  private pixels(): [width: number, height: number] {
    return this.viewState.mapSize ?? [600, 400];
  }
}
