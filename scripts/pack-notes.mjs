import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateRawSync } from "node:zlib";

const SOURCE = join(import.meta.dirname, "../src");

/** Every Markdown note under `src/`, by its name, as a `define` for `src/markdown/shipped.ts`. */
export function packedNotes() {
  const notes = {};
  for (const path of readdirSync(SOURCE, { recursive: true }).sort()) {
    if (!path.endsWith(".md")) continue;
    const name = basename(path, ".md");
    if (name in notes) throw new Error(`Two notes in src are called ${name}.`);
    notes[name] = readFileSync(join(SOURCE, path), "utf8");
  }
  const bytes = Buffer.from(JSON.stringify(notes));
  const deflated = deflateRawSync(bytes, { level: 9, memLevel: 9 }).toString("base64");
  return { PACKED_NOTES: JSON.stringify(deflated), NOTES_SIZE: String(bytes.length) };
}
