import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts"],
  outfile: "main.js",
  bundle: true,
  format: "cjs",
  target: ["es2022", "ios16.2"],
  minify: true,
  charset: "utf8",
  loader: { ".md": "text" },
  external: ["obsidian", "@codemirror/commands", "@codemirror/view"],
  banner: {
    js: "/*! Varto, MIT licence. Includes Alea, copyright (C) 2010 Johannes Baagøe, MIT licence. */",
  },
  logLevel: "warning",
});
