import { type Bounds, type Shape, shape, viewBox } from "./shape";

const INK = `text{font-family:Georgia,serif;text-anchor:middle}path{stroke-linecap:round;stroke-linejoin:round}
.varto-title{font-size:16px;font-weight:bold;text-anchor:start}.varto-legend{font-size:11px;text-anchor:start}
.varto-floor{fill:#fff}.varto-grid{fill:none;stroke:#aaa;stroke-width:.5}.varto-icon{fill-rule:evenodd}`;

/** XML has no way to write most control characters. */
function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function write({ tag, attributes, content }: Shape): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escape(String(value))}"`);
  return `<${tag}${written.join("")}>${typeof content === "string" ? escape(content) : content.map(write).join("")}</${tag}>`;
}

/** A standalone SVG file, in black on white. */
export function svgFile(title: string, frame: Bounds, style: string, shapes: readonly Shape[]): string {
  const size = { viewBox: viewBox(frame), width: frame.width, height: frame.height };
  const content = [
    shape("title", {}, title),
    shape("style", {}, INK + style),
    shape("rect", { ...frame, fill: "#fff" }),
    ...shapes,
  ];
  return `${write(shape("svg", { xmlns: "http://www.w3.org/2000/svg", ...size }, content))}\n`;
}
