import { ensureBrowser } from "../../scripts/browser.mjs";

/** Runs once, before any test file, so that two files never try to install a browser at the same time. */
export function setup(): void {
  ensureBrowser();
}
