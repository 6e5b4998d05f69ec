import { type Shape, path } from "./shape";

/** Silhouettes on a square of 24, filled even-odd, so that they print in one ink. */
const ICONS = {
  monster:
    "M2.5 1.5q1 4.5 5 4.7a9 9 0 0 1 9 0q4-.2 5-4.7 2 5-1.8 8.7 1.3 5-2.7 7.3V22h-2.4v-2.6h-1.5V22h-2.2v-2.6H9.4V22H7v-4.5q-4-2.3-2.7-7.3Q.5 6.5 2.5 1.5zM6.7 11q-.2 3.6 2 3.6t2.2-1.8zm10.6 0-4.2 1.8q0 1.8 2.2 1.8t2-3.6zM12 14.8l-1.2 2.4h2.4z",
  trap: "M1.5 21.5v-3h1.2L5.5 7l3 11.5h.3L12 2l3.2 16.5h.3L18.5 7l2.8 11.5h1.2v3z",
  potion: "M9 1.5h6v2.7h-.8v4.2a7.3 7.3 0 1 1-4.4 0V4.2H9zM6.8 14q2.6-1.3 5.2 0t5.2 0a5.4 5.4 0 0 0-10.4 0z",
  hero: "M12 1.5a3.7 3.7 0 0 1 3.4 5.3q6.6 2 6.6 4.7-.4 2-4.8 1.5l3.6 8q.3 1.3-1.2 1.3h-4.4L12 17l-3.2 5.3H4.4q-1.5 0-1.2-1.3l3.6-8Q2.4 13.5 2 11.5q0-2.7 6.6-4.7A3.7 3.7 0 0 1 12 1.5z",
  gem: "M6.5 3.5h3L7.2 9H1.8zm4.3 0h2.4L15.4 9H8.6zm3.7 0h3L22.2 9h-5.4zM1.9 10.3h5.3l3 9.7zm6.7 0h6.8L12 22zm8.2 0h5.3L13.8 20z",
  stairs: "M2 3h6v5h5v5h5v5h4v4H2z",
  grave:
    "M3 22v-2.5h2.5V9a6.5 6.5 0 0 1 13 0v10.5H21V22zm7.9-15.5v2.6H8.5v2.2h2.4V17h2.2v-5.7h2.4V9.1h-2.4V6.5z",
  treasure: "M2 11V9q0-5 5-5h10q5 0 5 5v2h-7.5V9.2h-5V11zm0 1.5h7.5v3.3h5v-3.3H22V21H2zm8.8-2h2.4v4h-2.4z",
};

export type IconName = keyof typeof ICONS;

/** Centred on `x` and `y`. */
export function icon(name: IconName, x: number, y: number, size: number): Shape {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${Number((size / 24).toFixed(3))})`;
  return path(`icon varto-icon-${name}`, [ICONS[name]], { transform });
}
