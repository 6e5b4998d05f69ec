export type WriteRoute = "disk" | "editor";

/** What the host has seen, and the trouble that a test has asked it to make. */
export const probe = {
  /** Things that would have lost text or broken a block in Obsidian. */
  failures: [] as string[],
  notices: [] as string[],
  tooltips: [] as string[],
  /** The path of each `vault.read` and `cachedRead`. The host's own reads are not counted. */
  reads: [] as string[],
  diskDelayMs: 0,
  doomedWrites: [] as { path: string; route?: WriteRoute }[],
};

export function recordFailure(message: string): void {
  probe.failures.push(message);
  console.error(`Host failure: ${message}`);
}

export function throwIfDoomed(path: string, route: WriteRoute): void {
  const index = probe.doomedWrites.findIndex(
    (write) => write.path === path && (write.route ?? route) === route,
  );
  if (index < 0) return;
  probe.doomedWrites.splice(index, 1);
  throw new Error(`EIO: i/o error, write '${path}'`);
}
