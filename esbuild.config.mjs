import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/main.ts"],
  outfile: "main.js",
  bundle: true,
  format: "cjs",
  target: "es2022",
  minify: true,
  charset: "utf8",
  loader: { ".md": "text" },
  external: ["obsidian", "@codemirror/commands", "@codemirror/view"],
  logLevel: "warning",
});
