import { DiceError } from "./error";
import type { Die } from "./roll";
import { freshDie, seededDie } from "./seeded";

/** `dice` are faces to use first, in the order that they are rolled; then `seed` takes over. */
export interface Luck {
  seed?: string;
  dice?: number[];
}

/** Scripts have no types to stop them, so everything is checked. */
export function luckyDie(luck?: Luck): Die {
  const given: unknown = luck ?? {};
  if (typeof given !== "object" || Array.isArray(given)) {
    throw new DiceError('The options must be an object, such as { seed: "fox" } or { dice: [3, 4] }.');
  }
  const seed: unknown = luck?.seed ?? null;
  const dice: unknown = luck?.dice ?? [];
  if (seed !== null && typeof seed !== "string" && typeof seed !== "number") {
    throw new DiceError('"seed" must be text.');
  }
  if (!Array.isArray(dice) || !Array.from(dice).every(Number.isInteger)) {
    throw new DiceError('"dice" must be a list of whole numbers, such as [3, 4].');
  }
  const faces = [...(dice as number[])];
  const rest = seed === null ? freshDie : seededDie(String(seed));
  let used = 0;
  return (sides) => {
    const face = faces[used++];
    if (face === undefined) return rest(sides);
    if (face >= 1 && face <= sides) return face;
    throw new DiceError(`Entry ${used} of "dice" is ${face}, but a d${sides} shows 1 to ${sides}.`);
  };
}
