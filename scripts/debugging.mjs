// What Obsidian and a plain Chromium share: a debugging port on 127.0.0.1, and a tidy end.
import { once } from "node:events";
import { rm } from "node:fs/promises";
import timers from "node:timers";

const PATIENCE_MS = 60_000;

/** Port 0 takes any free port. A window behind another must keep its timers and its frames. */
export const DEBUGGING_FLAGS = [
  "--remote-debugging-port=0",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

function announcedAddress(child, name) {
  let [said, timer] = ["", undefined];
  child.stdout?.resume();
  return new Promise((resolve, reject) => {
    const giveUp = (why) => reject(new Error(`${name} ${why}\n${said.slice(-2000)}`.trim()));
    timer = timers.setTimeout(() => giveUp("opened no debugging port in a minute."), PATIENCE_MS);
    child.once("error", (error) => giveUp(`could not be started: ${error.message}`));
    child.once("close", () => giveUp("ended before it opened a debugging port."));
    child.stderr.on("data", (chunk) => {
      said += chunk;
      const address = /DevTools listening on (ws:\/\/\S+)\s/.exec(said)?.[1];
      if (address) resolve(address);
    });
  }).finally(() => timers.clearTimeout(timer));
}

async function end(child) {
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
  const timer = timers.setTimeout(() => child.kill("SIGKILL"), 5000);
  child.kill();
  await once(child, "exit");
  timers.clearTimeout(timer);
}

/**
 * Waits for a program that was started with DEBUGGING_FLAGS. `stop` ends it and removes its temporary folders.
 * @returns {Promise<{ address: string, stop: () => Promise<void> }>}
 */
export async function whenListening(child, name, folders) {
  const stop = async () => {
    await end(child);
    // Its helper processes can hold a file, or a pipe, for a moment longer.
    child.stdout?.destroy();
    child.stderr.destroy();
    for (const folder of folders) await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  };
  try {
    return { address: await announcedAddress(child, name), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
