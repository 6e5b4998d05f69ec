import { type IconName, icon } from "../drawing/icons";
import { type Shape, shape } from "../drawing/shape";

export function addShape(parent: Element, { tag, attributes, content }: Shape): SVGElement {
  const element = parent.createSvg(tag, { attr: attributes });
  if (typeof content === "string") element.textContent = content;
  else for (const child of content) addShape(element, child);
  return element;
}

export function addIcon(parent: Element, name: IconName): SVGElement {
  return addShape(
    parent,
    shape("svg", { class: "varto-glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, [
      icon(name, 12, 12, 24),
    ]),
  );
}
