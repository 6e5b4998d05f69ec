import { type Bounds, contains, shape, widened } from "../../drawing/shape";
import { drawMap } from "../../dungeon/map/draw";
import { EVERYWHERE, SQUARE, inBounds, mapBounds } from "../../dungeon/map/layout";
import type { Dungeon } from "../../dungeon/state";
import { uniqueId } from "../access";
import { addShape } from "../svg";
import { type MapControl, addTargets } from "./targets";

/** Hatching and marks reach a little past the squares that they belong to. */
const OVERHANG = SQUARE;

/** The part of a map that is drawn. It follows the view, so that a large dungeon costs no more than a small one. */
export class DrawnMap {
  readonly targets = new Map<string, MapControl>();
  private readonly picture: SVGElement;
  private readonly controls: SVGElement;
  private drawn: Bounds | "all" | null = null;

  constructor(
    svg: SVGElement,
    private readonly read: () => Dungeon | null,
    private readonly playable: boolean,
  ) {
    this.picture = addShape(svg, shape("g", { class: "varto-picture", "aria-hidden": "true" }));
    this.controls = addShape(svg, shape("g", {}));
  }

  cover(view: Bounds): void {
    const { drawn } = this;
    if (drawn === "all" || (drawn && contains(drawn, widened(view, OVERHANG)))) return;
    // A view that has moved is likely to move on.
    this.draw(drawn ? widened(view, view.width / 2, view.height / 2) : widened(view, 1.5 * OVERHANG));
  }

  coverAll(): void {
    if (this.drawn !== "all") this.draw(null);
  }

  private draw(part: Bounds | null): void {
    const dungeon = this.read();
    if (!dungeon) return;
    const inSight = part ? inBounds(part) : EVERYWHERE;
    this.drawn = part && !contains(part, mapBounds(dungeon.map, 0)) ? part : "all";
    this.picture.empty();
    for (const piece of drawMap(
      dungeon,
      { marks: true, history: dungeon.forGm, names: true, inSight },
      uniqueId(),
    ))
      addShape(this.picture, piece);
    addTargets(this.controls, this.targets, dungeon, this.playable, inSight);
  }
}
