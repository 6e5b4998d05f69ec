import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";

const PATIENCE_MS = 20_000;

/** The first value that is good, or else the last. */
async function poll<Value>(read: () => Promise<Value>, isGood: (value: Value) => unknown, ms = PATIENCE_MS) {
  for (const end = Date.now() + ms; ; await sleep(20)) {
    const value = await read();
    if (isGood(value) || Date.now() > end) return value;
  }
}

export async function eventually<Value>(what: string, read: () => Promise<Value>, ms?: number) {
  const value = await poll(read, Boolean, ms);
  assert.ok(value, `Waited in vain for ${what}.`);
  return value;
}

export async function becomes<Value>(read: () => Promise<Value>, expected: Value): Promise<void> {
  assert.deepEqual(await poll(read, (value) => isDeepStrictEqual(value, expected)), expected);
}

export async function comesToMatch(read: () => Promise<string>, pattern: RegExp): Promise<void> {
  assert.match(await poll(read, (text) => pattern.test(text)), pattern);
}
