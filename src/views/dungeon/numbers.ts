// Room numbers keep their size on the screen as the map shrinks.

const LEAST_PIXELS = 11;
/** Up to this size, a number stays inside its room. */
const FITTING_SIZE = 11;
/** The width of a digit, for its size. */
const DIGIT = 0.68;

/** Where two would then overlap, the later one waits until the map is nearer. */
export function sizeNumbers(picture: SVGElement, scale: number): void {
  const size = LEAST_PIXELS * scale;
  picture.setCssProps({ "--varto-least-number": `${size}px` });
  const placed: { x: number; y: number; half: number }[] = [];
  for (const text of picture.querySelectorAll(".varto-number")) {
    const [x, y] = [Number(text.getAttr("x")), Number(text.getAttr("y"))];
    const half = ((text.textContent?.length ?? 0) * DIGIT * size) / 2;
    const isCovered =
      size > FITTING_SIZE &&
      placed.some(
        (other) => Math.abs(other.x - x) < other.half + half + size / 4 && Math.abs(other.y - y) < 0.9 * size,
      );
    text.toggleClass("varto-crowded", isCovered);
    if (!isCovered) placed.push({ x, y, half });
  }
}
