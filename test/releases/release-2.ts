// Builds release 2 from git: the plugin as it was shipped, and its reader of fences for Node.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { fail, ROOT } from "../../scripts/release-files.mjs";
import type { GameEvent } from "../../src/save/events";
import type { Replay } from "../../src/save/replay";
import type { State } from "./facts";

const COMMIT = "f9eaf7f";
const FILES = ["src", "manifest.json", "styles.css", "esbuild.config.mjs"];
/** Within the checkout, so that its imports find node_modules. */
const FOLDER = join(ROOT, "dist/release-2");

const READER = `
  import { BOX } from "./src/box/state";
  import { DUNGEON } from "./src/dungeon/rulebook";
  import { readGame } from "./src/save/replay";
  export const read = (language, body, earlier) => readGame(language === BOX.language ? BOX : DUNGEON, body, earlier);
`;

export type Reading = Replay<State, GameEvent>;

export interface Release {
  pluginFolder: string;
  read(language: string, body: readonly string[], earlier?: Reading): Reading;
}

function checkOut() {
  if (spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0) {
    fail(
      `Nothing was checked: release 2 is built from commit ${COMMIT}, which git cannot find here.\n` +
        "This check needs git, and a clone with its history. In a shallow clone, run: git fetch --unshallow",
    );
  }
  const zip = execFileSync("git", ["archive", "--format=zip", COMMIT, ...FILES], {
    cwd: ROOT,
    maxBuffer: 1e8,
  });
  rmSync(FOLDER, { recursive: true, force: true });
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    if (path.endsWith("/")) continue;
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
    writeFileSync(join(FOLDER, path), bytes);
  }
}

export async function buildRelease2(): Promise<Release> {
  checkOut();
  execFileSync(process.execPath, [join(FOLDER, "esbuild.config.mjs")], { stdio: "inherit" });
  const outfile = join(FOLDER, "reader.cjs");
  await build({
    stdin: { contents: READER, resolveDir: FOLDER },
    outfile,
    bundle: true,
    format: "cjs",
    loader: { ".md": "text" },
  });
  const { read } = createRequire(outfile)(outfile);
  return { pluginFolder: FOLDER, read };
}
