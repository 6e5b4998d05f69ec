import { afterAll, afterEach, expect } from "vitest";
import { type OpenVault, type VaultOptions, startHost } from "../host/driver";

export type { OpenVault, VaultOptions };
export { PROFILES } from "../host/switches";

let host: ReturnType<typeof startHost> | undefined;
const vaults: OpenVault[] = [];

/**
 * Opens a vault for the current test, in the one browser that its file shares. The test fails on any page
 * error, host failure or outside request that it has not claimed with `takeProblems`.
 */
export async function openVault(options?: VaultOptions): Promise<OpenVault> {
  const vault = await (await (host ??= startHost())).openVault(options);
  vaults.push(vault);
  return vault;
}

afterEach(async () => {
  const problems: string[] = [];
  for (const vault of vaults.splice(0)) {
    problems.push(...(await vault.takeProblems()));
    await vault.close();
  }
  expect(problems).toEqual([]);
});

afterAll(async () => {
  await (await host)?.close();
});
