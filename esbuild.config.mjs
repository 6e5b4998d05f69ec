// Builds main.js. docs/architecture.md says what each step is for.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import swc from "@swc/core";
import { build } from "esbuild";
import * as terser from "terser";
import { packedNotes } from "./scripts/pack-notes.mjs";
import { privateNames } from "./scripts/private-names.mjs";
import { shareStrings } from "./scripts/share-strings.mjs";

const CREDIT =
  "/*! Varto, MIT licence. Includes Alea, copyright (C) 2010 Johannes Baagøe, and tiny-inflate, copyright (c) 2015 Devon Govett, both under the MIT licence. */";

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts"],
  bundle: true,
  write: false,
  format: "cjs",
  target: ["es2022", "ios16.2"],
  // A literal with \p{…} is slow to check while the plugin loads. This leaves each until it is used.
  supported: { "regexp-sticky-and-unicode-flags": false },
  minify: true,
  mangleProps: new RegExp(`^(${privateNames().join("|")})$`),
  charset: "utf8",
  define: packedNotes(),
  external: ["obsidian", "@codemirror/commands", "@codemirror/view"],
  logLevel: "warning",
});

const options = { ecma: 2020, toplevel: true, mangle: true };
const inlined = await swc.minify(outputFiles[0].text, { ...options, compress: { passes: 3 } });
const { code } = await terser.minify(shareStrings(inlined.code), {
  ...options,
  compress: { unsafe_arrows: true },
});
writeFileSync(join(import.meta.dirname, "main.js"), `${CREDIT}\n${code}\n`);
