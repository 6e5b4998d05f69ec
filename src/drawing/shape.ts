/** A piece of SVG as plain data, so that one drawing serves a view, a file and a test. */
export interface Shape {
  tag: "svg" | "g" | "path" | "rect" | "circle" | "text" | "title" | "style";
  attributes: Record<string, string | number>;
  content: Shape[] | string;
}

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function shape(
  tag: Shape["tag"],
  attributes: Shape["attributes"],
  content: Shape["content"] = [],
): Shape {
  return { tag, attributes, content };
}

/** `look` names a class, which a theme or a printed map then styles. */
export function path(look: string, parts: readonly string[], more?: Shape["attributes"]): Shape {
  return shape("path", { class: `varto-${look}`, d: parts.join(""), ...more });
}

export function label(look: string, x: number, y: number, text: string): Shape {
  return shape("text", { class: `varto-${look}`, x, y, dy: "0.35em" }, text);
}

export function box(x: number, y: number, width: number, height = width): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

export function widened({ x, y, width, height }: Bounds, across: number, down = across): Bounds {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

export function contains(outer: Bounds, { x, y, width, height }: Bounds): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  );
}

export function viewBox({ x, y, width, height }: Bounds): string {
  return `${x} ${y} ${width} ${height}`;
}

/** An outline, whose colour comes from its class. */
export function stroke(
  look: string,
  width: number,
  parts: readonly string[],
  more?: Shape["attributes"],
): Shape {
  return path(look, parts, { fill: "none", "stroke-width": width, ...more });
}
