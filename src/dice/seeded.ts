import alea from "seedrandom/lib/alea.js";
import type { Die } from "./roll";

/** Saved boards are stocked from this stream, so it must never change. */
export function seededDie(seed: string): Die {
  const random = alea(seed);
  return (sides) => 1 + Math.floor(random() * sides);
}

/** The number leads, because streams that differ only in a trailing counter correlate. */
export function actionDie(action: number, seed: string): Die {
  return seededDie(`${action} ${seed}`);
}

export type Choose = <Option>(...options: [Option, ...Option[]]) => Option;

/** For wording, which has a stream of its own and so never moves the dice. */
export function chooser(seed: string): Choose {
  const die = seededDie(`words ${seed}`);
  return (...options) => options[die(options.length) - 1] ?? options[0];
}

export const freshDie: Die = (sides) => 1 + Math.floor(Math.random() * sides);

const COLOURS =
  "amber ashen azure bronze coral dusky ebon flint gilded hazel ivory jade misty ochre russet sable silver slate tawny umber";
const CREATURES =
  "adder badger boar crane crow eel ferret finch fox hare heron lynx moth newt otter owl pike stoat toad wolf";

/** A seed that can be read aloud, such as `amber-fox-41`. */
export function freshSeed(die: Die = freshDie): string {
  const words = [COLOURS, CREATURES].map((list) => list.split(" "));
  return [...words.map((list) => list[die(list.length) - 1]), die(9999)].join("-");
}
