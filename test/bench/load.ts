import { readFileSync } from "node:fs";
import { buildRelease2 } from "../releases/release-2";
import { PLUGIN, host, median, print } from "./measure";

const ROUNDS = 31;
const NO_PLUGIN = 'module.exports = class extends require("obsidian").Plugin {};';

/** As when the app starts: in a page that has never run Varto, and from a text that was never compiled. */
async function timeToLoad(source: string, round: number) {
  const vault = await host.openVault({ notes: { "Empty.md": "" }, plugin: NO_PLUGIN });
  const time = await vault.page.evaluate(async (text) => {
    await window.app.plugins.disablePlugin("varto");
    const wrapped = `export default function (require, module, exports) {${text}\n}`;
    const url = URL.createObjectURL(new Blob([wrapped], { type: "text/javascript" }));
    // The page's own start must be over.
    await new Promise((resolve) => window.setTimeout(resolve, 300));
    const start = performance.now();
    await window.app.plugins.enablePlugin("varto", url);
    return performance.now() - start;
  }, `${source}// ${round}`);
  await vault.close();
  return time;
}

export async function load() {
  const [source = "", released = ""] = [PLUGIN, (await buildRelease2()).pluginFolder].map((folder) =>
    readFileSync(`${folder}/main.js`, "utf8"),
  );
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeToLoad(source, round));
    theirs.push(await timeToLoad(released, round));
  }
  print(
    `Compiling main.js and loading the plugin: ${median(ours).toFixed(1)} ms, ${(median(ours) / median(theirs)).toFixed(2)} times release 2's`,
  );
  print(`main.js: ${(Buffer.byteLength(source) / 1000).toFixed(0)} KB`);
}
