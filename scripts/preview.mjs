import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createServer } from "node:http";
import { join, sep } from "node:path";
import { build } from "esbuild";

const ROOT = join(import.meta.dirname, "..");
const DEMO_FOLDERS = ["test/vault", "src/plugin/starter"];
const CONTENT_TYPES = { html: "text/html", js: "text/javascript", css: "text/css", json: "application/json" };

const read = (...path) => readFileSync(join(...path), "utf8");

function readDemoVault() {
  const notes = {};
  for (const folder of DEMO_FOLDERS.map((name) => join(ROOT, name)).filter(existsSync)) {
    for (const path of readdirSync(folder, { recursive: true })) {
      if (path.endsWith(".md")) notes[path.replaceAll(sep, "/")] = read(folder, path);
    }
  }
  return notes;
}

async function bundle(entry) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    write: false,
    minifyWhitespace: true,
    format: "esm",
    target: "es2022",
  });
  return outputFiles[0].text;
}

/**
 * Serves the test host on 127.0.0.1, with the plugin in `pluginFolder` and the demo vault, or an empty one.
 * Both are read on each request, so a reload shows a new build. Port 0 takes any free port.
 */
export async function startPreview({ port = 0, pluginFolder = ROOT, isEmpty = false } = {}) {
  const [script, styles] = await Promise.all(["test/host/main.ts", "test/host/styles/index.css"].map(bundle));
  const routes = new Map(
    Object.entries({
      "/index.html": () => read(ROOT, "test/host/index.html"),
      "/blank.html": () => "",
      "/host.js": () => script,
      "/host.css": () => styles,
      "/vault.json": () => JSON.stringify(isEmpty ? {} : readDemoVault()),
      "/plugin/manifest.json": () => read(pluginFolder, "manifest.json"),
      // Obsidian needs no style sheet of a plugin, and wraps its main.js as a CommonJS module.
      "/plugin/styles.css": () =>
        existsSync(join(pluginFolder, "styles.css")) ? read(pluginFolder, "styles.css") : "",
      "/plugin/module.js": () =>
        `export default function (require, module, exports) {${read(pluginFolder, "main.js")}\n}`,
    }),
  );

  const server = createServer((request, response) => {
    const path = request.url.replace(/\?.*/, "").replace(/^\/$/, "/index.html");
    // With a tag, the browser keeps the code that it has compiled from an unchanged file.
    const send = (status, type, body) => {
      const etag = `"${hash("sha1", body)}"`;
      const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache", etag };
      if (request.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
      else response.writeHead(status, headers).end(body);
    };
    if (!routes.has(path)) return send(404, "text/plain", "Not found");
    try {
      send(200, CONTENT_TYPES[path.split(".").at(-1)], routes.get(path)());
    } catch (error) {
      send(500, "text/plain", error.message);
    }
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  const port = process.env.PORT || "4173";
  try {
    if (!/^\d+$/.test(port) || Number(port) > 65535)
      throw new Error(`PORT must be 0 to 65535, not "${port}".`);
    const { url } = await startPreview({ port: Number(port) });
    console.log(`The Varto preview is at ${url} (Ctrl+C stops it).`);
  } catch (error) {
    const isTaken = error.code === "EADDRINUSE";
    console.error(
      isTaken ? `Port ${port} is taken. Set PORT to a free one, and start again.` : error.message,
    );
    process.exitCode = 1;
  }
}
