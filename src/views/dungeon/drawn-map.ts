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
export interface DrawnMap {
  targets: MapControl[];
  /** `scale` is the map's units to a pixel. */
  show: (view: Bounds, scale: number) => void;
  coverAll: () => void;
}

export function makeDrawnMap(
  svg: SVGElement,
  layers: Layers,
  /** All of the map, with no margin. */
  whole: Bounds,
  read: () => Shown | null,
  playable: boolean,
): DrawnMap {
  const { picture } = layers;
  const plans = new Map<ControlKey, ControlPlan>();
  let drawn: Bounds | "all" | null = null;
  let scale = 1;
  // A drag can outlast its block, whose layers then belong to another.
  const hasLayers = (): boolean => svg.contains(picture);

  function draw(part: Bounds | null): void {
    const all = hasLayers() && read();
    if (!all) return;
    const near = part && all.rooms.length > MOST_DRAWN_WHOLE && !contains(part, whole) ? part : null;
    drawn = near ?? "all";
    const around = near ? within(all, inBounds(widened(near, HATCHING_REACH))) : all;
    const shown = near ? within(around, inBounds(near)) : all;
    const { shapes } = drawMap(shown, true, hatching(around, near));
    setShapes(picture, [...shapes, tintFound(shown)]);
    sizeNumbers(picture, scale);
    planTargets(plans, shown, playable);
    map.targets = setTargets(layers, [...plans.values()]);
  }

  const map: DrawnMap = {
    targets: [],
    show(view, newScale) {
      const isZoomed = newScale !== scale;
      scale = newScale;
      const isCovered = drawn === "all" || (drawn && contains(drawn, widened(view, OVERHANG)));
      // A view that has moved is likely to move on.
      if (!isCovered)
        draw(drawn ? widened(view, view.width / 2, view.height / 2) : widened(view, 1.5 * OVERHANG));
      else if (isZoomed && hasLayers()) sizeNumbers(picture, scale);
    },
    coverAll() {
      if (drawn !== "all") draw(null);
    },
  };
  return map;
}
