import fc from "fast-check";
import { expect, test } from "vitest";
import { type Shape, contains, widened } from "../../src/drawing/shape";
import { inBounds, mapBounds } from "../../src/dungeon/map/layout";
import { HATCHING_REACH, hatching } from "../../src/dungeon/map/rock";
import { shownLevel, within } from "../../src/dungeon/map/shown";
import { expedition } from "../play";

const bundlesIn = (tiles: Shape[]) =>
  tiles.flatMap(({ attributes }) => String(attributes.d).match(/M[^M]+/g) ?? []);

test("any part of a map is hatched as the whole is, with no bundle drawn twice", () => {
  const all = shownLevel(expedition("rock", 30).dungeon, "party");
  const whole = bundlesIn(hatching(all));
  const known = new Set(whole);
  expect(known.size).toBe(whole.length);
  const { x, y, width, height } = mapBounds(all, 0);
  const parts = fc.record({
    x: fc.integer({ min: x, max: x + width }),
    y: fc.integer({ min: y, max: y + height }),
    width: fc.nat(400),
    height: fc.nat(400),
  });
  const agrees = fc.property(parts, (part) => {
    const drawn = new Set(bundlesIn(hatching(within(all, inBounds(widened(part, HATCHING_REACH))), part)));
    const inSight = whole.filter((bundle) => {
      const [x = 0, y = 0] = bundle.slice(1).split(" ", 2).map(parseFloat);
      return contains(part, { x, y, width: 0, height: 0 });
    });
    expect(inSight.filter((bundle) => !drawn.has(bundle))).toEqual([]);
    expect([...drawn].filter((bundle) => !known.has(bundle))).toEqual([]);
  });
  fc.assert(agrees, { seed: 1, numRuns: 50 });
});
