import { type Bounds, viewBox } from "../../drawing/shape";
import { type Point, SQUARE } from "../../dungeon/map/layout";
import type { DungeonViewState } from "./controller";

/** Pixels a square, below which the map follows the party and no longer shows everything. */
const SMALLEST_SQUARE = 16;
const [NEAREST, LEAST_FITTED] = [5 * SQUARE, 13 * SQUARE];

function around([x, y]: Point, width: number, height: number): Bounds {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

function middle({ x, y, width, height }: Bounds): Point {
  return [x + width / 2, y + height / 2];
}

/** The part of the map in view. */
export class Camera {
  private frame: Bounds;

  constructor(
    private readonly svg: SVGElement,
    private readonly viewState: DungeonViewState,
    private readonly whole: Bounds,
    /** Null for a GM's map, which is shown whole. */
    private readonly party: Point | null,
  ) {
    this.frame = viewState.camera ?? this.automatic();
    this.show(this.frame);
  }

  /** For a view that has changed its size. */
  refit(): void {
    if (!this.viewState.camera) this.show(this.automatic());
  }

  /** Shows the whole map, or, if that is what it shows, goes back to following the party. */
  fit(): void {
    const showsAll = this.viewState.camera && viewBox(this.viewState.camera) === viewBox(this.fitted());
    this.viewState.camera =
      showsAll || viewBox(this.automatic()) === viewBox(this.fitted()) ? undefined : this.fitted();
    this.show(this.viewState.camera ?? this.automatic());
  }

  keepInView([x, y]: Point): void {
    const [centreX, centreY] = middle(this.frame);
    const { width, height } = this.frame;
    if (Math.abs(x - centreX) > width / 2 - SQUARE || Math.abs(y - centreY) > height / 2 - SQUARE)
      this.move(around([x, y], width, height));
  }

  /** Drags the map by a distance on the screen. */
  pan(dx: number, dy: number): void {
    const scale = this.unitsPerPixel();
    this.move({ ...this.frame, x: this.frame.x - dx * scale, y: this.frame.y - dy * scale });
  }

  /** Keeps the screen point `at` still, or else the middle of the view. */
  zoom(factor: number, at?: Point): void {
    const { width, height } = this.frame;
    const farthest = 2 * Math.max(this.whole.width, this.whole.height, LEAST_FITTED);
    const change = Math.min(farthest, Math.max(NEAREST, width / factor)) / width;
    const view = this.svg.getBoundingClientRect();
    const pull = this.unitsPerPixel() * (1 - change);
    const [x, y] = middle(this.frame);
    const [dx, dy] = at ? [at[0] - view.x - view.width / 2, at[1] - view.y - view.height / 2] : [0, 0];
    this.move(around([x + dx * pull, y + dy * pull], width * change, height * change));
  }

  private unitsPerPixel(): number {
    const view = this.svg.getBoundingClientRect();
    return Math.max(this.frame.width / view.width, this.frame.height / view.height);
  }

  private fitted(): Bounds {
    return around(
      middle(this.whole),
      Math.max(this.whole.width, LEAST_FITTED),
      Math.max(this.whole.height, LEAST_FITTED),
    );
  }

  private automatic(): Bounds {
    const { whole, party } = this;
    const pixels = this.viewState.mapSize ?? [600, 400];
    const [width = 0, height = 0] = pixels.map((side) =>
      Math.max(LEAST_FITTED, (side / SMALLEST_SQUARE) * SQUARE),
    );
    if (!party || (whole.width <= width && whole.height <= height)) return this.fitted();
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

  private move(frame: Bounds): void {
    this.viewState.camera = frame;
    this.show(frame);
  }

  private show(frame: Bounds): void {
    this.frame = frame;
    this.svg.setAttribute("viewBox", viewBox(frame));
  }
}
