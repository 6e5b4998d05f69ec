import { type Component, debounce } from "obsidian";

/** Runs `task` once the calls have stopped for `ms`, unless its owner has gone by then. */
export function soon(owner: Component, ms: number, task: () => void): () => void {
  const debounced = debounce(task, ms, true);
  owner.register(() => debounced.cancel());
  return debounced;
}
