// Runs a TypeScript file that uses the plugin's source or the test host: node scripts/run.mjs FILE [ARGUMENTS]
import { mkdir } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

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

await mkdir(folder, { recursive: true });
await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  loader: { ".md": "text" },
  plugins: [scriptsInPlace],
});
await import(pathToFileURL(outfile).href);
