import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");
export const RELEASE_FILES = ["main.js", "manifest.json", "styles.css"];

export function fail(message) {
  console.error(message);
  process.exit(1);
}
