// Runs a TypeScript file that uses the plugin's source or the test host: node scripts/run.mjs FILE [ARGUMENTS]
import { mkdir, readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { packedNotes } from "./pack-notes.mjs";

const [entry] = process.argv.splice(2, 1);
const folder = join(import.meta.dirname, "../node_modules/.cache/varto");
const outfile = join(folder, `${basename(entry, ".ts")}.mjs`);

/** The other scripts find their files relative to themselves, so they stay out of the bundle. */
const scriptsInPlace = {
  name: "scripts-in-place",
  setup({ onResolve }) {
    onResolve({ filter: /\.mjs$/ }, ({ path, resolveDir }) => ({
      path: pathToFileURL(resolve(resolveDir, path)).href,
      external: true,
    }));
  },
};

/** A bundled file must go on finding what lies beside its source. */
const ownFolder = {
  name: "own-folder",
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replaceAll("import.meta.dirname", () => JSON.stringify(dirname(path)))
        .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(path).href)),
      loader: "ts",
    }));
  },
};

await mkdir(folder, { recursive: true });
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  loader: { ".md": "text" },
  define: packedNotes(),
  plugins: [scriptsInPlace, ownFolder],
});
await import(pathToFileURL(outfile).href);
