// Waits are counted in timers or frames and never read from a clock, so a busy computer finds what an idle one does.
import type { Delay } from "./finding";

const TICK_MS = 10;
const MOST_TICKS = 1000;

export async function frames(count = 10, win: Window = window): Promise<void> {
  while (count-- > 0) await new Promise((resolve) => win.requestAnimationFrame(resolve));
}

async function ticksUntil(holds: () => unknown, most: number): Promise<number | null> {
  for (let ticks = 0; ticks <= most; ticks++) {
    if (holds()) return ticks;
    await sleep(TICK_MS);
  }
  return null;
}

/** For what may rightly never happen. */
export const happensWithin = async (ms: number, holds: () => unknown) =>
  (await ticksUntil(holds, ms / TICK_MS)) !== null;

export async function until<Value>(what: string, read: () => Value): Promise<NonNullable<Value>> {
  await ticksUntil(read, MOST_TICKS);
  const value = read();
  if (!value) throw new Error(`waited in vain for ${what}`);
  return value;
}

/** A busy computer widens the range, and the delay is still within it. */
export async function delayOf(what: string, act: () => unknown, isDone: () => unknown): Promise<Delay> {
  const start = performance.now();
  await act();
  const ticks = await ticksUntil(isDone, MOST_TICKS);
  if (ticks === null) throw new Error(`waited in vain for ${what}`);
  // A browser may gather timers that are due close together, and it rounds its clock.
  return { least: Math.max(0, ticks - 3) * TICK_MS, most: Math.ceil(performance.now() - start) + 1 };
}
