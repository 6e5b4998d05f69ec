import type { Target } from "../saving/writer";
import type { Varto } from "../varto";

type Repeat = (target: Target) => Promise<void>;

const lastRolls = new WeakMap<Varto, Repeat>();

export function rememberLast(varto: Varto, repeat: Repeat): void {
  lastRolls.set(varto, repeat);
}

export function lastRoll(varto: Varto): Repeat | undefined {
  return lastRolls.get(varto);
}
