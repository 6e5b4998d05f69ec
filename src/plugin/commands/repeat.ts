import type { NoteTarget } from "../saving/results";
import type { Varto } from "../varto";

type Repeat = (target: NoteTarget) => Promise<void>;

const lastRolls = new WeakMap<Varto, Repeat>();

export function rememberLast(varto: Varto, repeat: Repeat): void {
  lastRolls.set(varto, repeat);
}

export function lastRoll(varto: Varto): Repeat | undefined {
  return lastRolls.get(varto);
}
