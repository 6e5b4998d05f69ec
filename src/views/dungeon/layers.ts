// Each action makes a new block, whose map is nearly all as it was. It takes over an earlier block's elements.
import { shape } from "../../drawing/shape";
import { addShape } from "../svg";
import { ControlNames } from "./control-names";

/** The parts of a map that grow with the rooms in sight. */
export interface Layers {
  picture: SVGElement;
  controls: SVGElement;
  names: ControlNames;
}

/** One may still be in the page when the next map is drawn. */
const MOST_SPARE = 2;

/** The layers of one game's maps that have been thrown away. */
export class SpareLayers {
  #spare: Layers[] = [];
  #inUse = 0;

  addTo(holder: HTMLElement, svg: SVGElement): Layers {
    const layers = this.#spare.filter(({ picture }) => !picture.isConnected).at(-1);
    if (!layers)
      return {
        picture: addShape(svg, shape("g", { class: "varto-picture", "aria-hidden": "true" })),
        controls: addShape(svg, shape("g", {})),
        names: new ControlNames(holder),
      };
    this.#spare = this.#spare.filter((other) => other !== layers);
    // The keys and the pointer may have changed these since they were drawn.
    for (const control of layers.controls.querySelectorAll('[tabindex="0"], [data-focus], .varto-meant'))
      control.remove();
    svg.append(layers.picture, layers.controls);
    holder.append(layers.names.holder);
    return layers;
  }

  /** For layers that are in the page. Returns the function that gives them up. */
  use(layers: Layers): () => void {
    this.#inUse++;
    return () => {
      this.#inUse--;
      this.#spare = [...this.#spare, layers].slice(-MOST_SPARE);
      // A block may go just before the one that replaces it is drawn.
      window.setTimeout(() => {
        if (this.#inUse === 0) this.#spare = [];
      });
    };
  }
}
