import { type IconName, icon } from "../drawing/icons";
import { type Shape, shape } from "../drawing/shape";
import { rememberingEach } from "../markdown/remember";

export function addShape(parent: Element, { tag, attributes, content }: Shape): SVGElement {
  const element = parent.createSvg(tag, { attr: attributes });
  if (typeof content === "string") element.textContent = content;
  else for (const child of content) addShape(element, child);
  return element;
}

const knownKeys = rememberingEach<Shape, string>();
/** The key of the shape that each element was made from. */
const madeFrom = new WeakMap<Element, string>();

/**
 * Makes these the shapes in `parent`, in order. The element of one that it has already is kept, and is not moved
 * unless the order has changed, since that would take the focus from it.
 */
export function setShapes(parent: Element, shapes: readonly Shape[]): SVGElement[] {
  const keys = shapes.map((piece) => knownKeys(piece, null, () => JSON.stringify(piece)));
  const wanted = new Set(keys);
  const kept = new Map<string, SVGElement>();
  for (const child of Array.from(parent.children) as SVGElement[]) {
    const key = madeFrom.get(child) ?? "";
    if (wanted.delete(key)) kept.set(key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  return shapes.map((piece, index) => {
    const key = keys[index] ?? "";
    const child = kept.get(key) ?? addShape(parent, piece);
    if (!kept.delete(key)) madeFrom.set(child, key);
    if (child === next) next = child.nextElementSibling;
    else if (next) parent.insertBefore(child, next);
    return child;
  });
}

export function addIcon(parent: Element, name: IconName): SVGElement {
  return addShape(
    parent,
    shape("svg", { class: "varto-glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, [
      icon(name, 12, 12, 24),
    ]),
  );
}
