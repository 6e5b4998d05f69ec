#!/usr/bin/env node
// Copies the plugin into a vault: varto-install VAULT [CONFIG FOLDER]
import { copyFileSync, existsSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { RELEASE_FILES, ROOT, fail } from "./release-files.mjs";

const [given, configFolder = ".obsidian"] = process.argv.slice(2);
if (!given || given.startsWith("-")) {
  fail("Name the vault's folder, and then its config folder if that is not .obsidian.");
}

// npm runs scripts in the package's folder, and the path was typed somewhere else.
const vault = resolve(process.env.INIT_CWD ?? ".", given);
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();
if (!isFolder(vault)) fail(`There is no folder ${vault}.`);
if (!isFolder(join(vault, configFolder))) {
  fail(`${vault} is not a vault: it has no ${configFolder} folder. Open it in Obsidian once, and try again.`);
}
const missing = RELEASE_FILES.find((file) => !existsSync(join(ROOT, file)));
if (missing) fail(`${missing} has not been built. Run "npm run build" first.`);

const target = join(vault, configFolder, "plugins", "varto");
try {
  mkdirSync(target, { recursive: true });
  for (const file of RELEASE_FILES) copyFileSync(join(ROOT, file), join(target, file));
} catch (error) {
  fail(`Could not write to ${target}: ${error.message}`);
}
console.log(`Installed in ${target}. In Obsidian, turn Varto on under Settings, Community plugins.`);
