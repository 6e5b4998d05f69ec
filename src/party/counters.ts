// Things that a player keeps count of, such as torches or a clock of six.
import { between } from "../save/codecs";
import type { PartyEventNamed } from "./events";
import type { Counter, Party } from "./party";

export const COUNTER_VALUE = between(0, 9999);
export const MOST_COUNTERS = 12;
export const LONGEST_COUNTER_NAME = 40;

/** "3", or "2/6". */
export function counterValue({ now, max }: Pick<Counter, "now" | "max">): string {
  return max === undefined ? String(now) : `${now}/${max}`;
}

/** For a new room. */
export function ticks({ counters }: Party): PartyEventNamed<"tick">[] {
  return counters.flatMap(({ name, now, each }) =>
    each && now > 0 ? { is: "tick", name, now: now - 1 } : [],
  );
}
