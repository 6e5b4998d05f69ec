import { spawn } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBrowser, QUIET_FLAGS } from "./browser.mjs";
import { DEBUGGING_FLAGS, whenListening } from "./debugging.mjs";
import { startPreview } from "./preview.mjs";

const FLAGS = ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-popup-blocking"];

/** Starts the test host as Obsidian is started: in a program of its own, reached only by its debugging port. */
export async function startStandIn(pluginFolder) {
  const browser = ensureBrowser();
  const preview = await startPreview({ pluginFolder, isEmpty: true });
  const profile = mkdtempSync(join(tmpdir(), "varto-chromium-"));
  const flags = [...FLAGS, ...QUIET_FLAGS, ...DEBUGGING_FLAGS, `--user-data-dir=${profile}`];
  try {
    const { address, stop } = await whenListening(spawn(browser, [...flags, preview.url]), "Chromium", [
      profile,
    ]);
    return { address, stop: () => stop().finally(preview.close) };
  } catch (error) {
    await preview.close();
    throw error;
  }
}
