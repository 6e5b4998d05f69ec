import { type Bounds, type Shape, contains, path, widened } from "../../drawing/shape";
import { drawMap } from "../../dungeon/map/draw";
import { SQUARE, floorOf, inBounds } from "../../dungeon/map/layout";
import { HATCHING_REACH, hatching } from "../../dungeon/map/rock";
import { type Shown, within } from "../../dungeon/map/shown";
import { levelOf } from "../../dungeon/state";
import { setShapes } from "../svg";
import type { Layers } from "./layers";
import { sizeNumbers } from "./numbers";
import { type ControlKey, type ControlPlan, type MapControl, planTargets, setTargets } from "./targets";

/** Hatching and marks reach a little past the squares that they belong to. */
const OVERHANG = SQUARE;

/** So few rooms cost little, and are then all there for a screen reader and for panning. */
const MOST_DRAWN_WHOLE = 24;

/** A GM who sees the whole stock can tell at a glance how far the party has come. */
function tintFound({ dungeon, rooms, secrets }: Shown): Shape {
  const found = rooms.filter((room) => secrets && room.number > 0 && levelOf(dungeon, room) !== secrets);
  return path(
    "found",
    found.map(({ squares }) => floorOf(squares)),
  );
}

/** The part of a map that is drawn. It follows the view, so that a large dungeon costs no more than a small one. */
export class DrawnMap {
  targets: MapControl[] = [];
  private readonly plans = new Map<ControlKey, ControlPlan>();
  private drawn: Bounds | "all" | null = null;
  private scale = 1;

  constructor(
    private readonly svg: SVGElement,
    private readonly layers: Layers,
    /** All of the map, with no margin. */
    private readonly whole: Bounds,
    private readonly read: () => Shown | null,
    private readonly playable: boolean,
  ) {}

  /** `scale` is the map's units to a pixel. */
  show(view: Bounds, scale: number): void {
    const { drawn } = this;
    const isZoomed = scale !== this.scale;
    this.scale = scale;
    const isCovered = drawn === "all" || (drawn && contains(drawn, widened(view, OVERHANG)));
    // A view that has moved is likely to move on.
    if (!isCovered)
      this.draw(drawn ? widened(view, view.width / 2, view.height / 2) : widened(view, 1.5 * OVERHANG));
    else if (isZoomed && this.hasLayers()) sizeNumbers(this.layers.picture, scale);
  }

  coverAll(): void {
    if (this.drawn !== "all") this.draw(null);
  }

  /** A drag can outlast its block, whose layers then belong to another. */
  private hasLayers(): boolean {
    return this.svg.contains(this.layers.picture);
  }

  private draw(part: Bounds | null): void {
    const { layers, plans } = this;
    const all = this.hasLayers() && this.read();
    if (!all) return;
    const near = part && all.rooms.length > MOST_DRAWN_WHOLE && !contains(part, this.whole) ? part : null;
    this.drawn = near ?? "all";
    const around = near ? within(all, inBounds(widened(near, HATCHING_REACH))) : all;
    const shown = near ? within(around, inBounds(near)) : all;
    const { shapes } = drawMap(shown, true, hatching(around, near));
    setShapes(layers.picture, [...shapes, tintFound(shown)]);
    sizeNumbers(layers.picture, this.scale);
    planTargets(plans, shown, this.playable);
    this.targets = setTargets(layers, [...plans.values()]);
  }
}
