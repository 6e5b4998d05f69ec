import { afterAll, afterEach, expect } from "vitest";
import { FULL } from "../full";
import { type OpenVault, type VaultOptions, startHost } from "../host/driver";
import { PROFILES } from "../host/switches";

export type { OpenVault, VaultOptions };
export { PROFILES };

/** Every profile in a full run. Otherwise the reported one, whose switches are the defaults. */
export const HOSTS = Object.entries(PROFILES).slice(0, FULL ? undefined : 1);

let host: ReturnType<typeof startHost> | undefined;
const inUse: { vault: OpenVault; touch: boolean }[] = [];
const spare = new Map<boolean, OpenVault>();

/**
 * Opens a vault for the current test, in a page that its file reuses. The test fails on any page error, host
 * failure or outside request that it has not claimed with `takeProblems`.
 */
export async function openVault(options: VaultOptions = {}): Promise<OpenVault> {
  const touch = options.touch === true;
  const used = spare.get(touch);
  spare.delete(touch);
  await used?.start(options);
  const vault = used ?? (await (await (host ??= startHost())).openVault(options));
  inUse.push({ vault, touch });
  return vault;
}

afterEach(async ({ task }) => {
  const problems: string[] = [];
  for (const { vault, touch } of inUse.splice(0)) {
    problems.push(...(await vault.takeProblems()));
    // A failed test may have left its page half way through something.
    if (spare.has(touch) || task.result?.state === "fail") await vault.close();
    else await vault.clear().then(() => spare.set(touch, vault));
  }
  expect(problems).toEqual([]);
});

afterAll(async () => {
  await (await host)?.close();
});
