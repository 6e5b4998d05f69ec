import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { RELEASE_FILES, ROOT } from "../../scripts/release-files.mjs";
import { startHost } from "../host/driver";
import { BOARD, fence } from "./playing";

const scratch = mkdtempSync(join(tmpdir(), "varto-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function folder(...parts: string[]) {
  mkdirSync(join(scratch, ...parts), { recursive: true });
  return join(scratch, ...parts);
}

const script = (root, name, ...given: string[]) =>
  spawnSync(process.execPath, [join(root, "scripts", name), ...given], { encoding: "utf8" });
const pluginIn = (vault) => folder(vault, ".obsidian", "plugins", "varto");

test("installing keeps the plugin's settings, and refuses a folder that is not a vault", () => {
  writeFileSync(join(pluginIn("My vault"), "data.json"), "mine");
  expect(script(ROOT, "install.mjs", folder("My vault")).status).toBe(0);
  expect(readdirSync(pluginIn("My vault")).sort()).toEqual(["data.json", ...RELEASE_FILES]);
  expect(readFileSync(join(pluginIn("My vault"), "data.json"), "utf8")).toBe("mine");

  expect(script(ROOT, "install.mjs", folder("plain"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is not a vault"),
  });
  expect(readdirSync(folder("plain"))).toEqual([]);
});

test("a release has the three files and a zip, and is refused if the versions disagree", () => {
  const copy = folder("release");
  for (const file of [...RELEASE_FILES, "package.json", "versions.json", "scripts"])
    cpSync(join(ROOT, file), join(copy, file), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  expect(script(copy, "release.mjs", "v9").stderr).toContain("The tag is v9");
  expect(existsSync(join(copy, "dist"))).toBe(false);
  expect(script(copy, "release.mjs").status).toBe(0);
  const [zip = "", ...files] = readdirSync(join(copy, "dist")).sort().reverse();
  expect(files.reverse()).toEqual(RELEASE_FILES);
  expect(Object.keys(unzipSync(readFileSync(join(copy, "dist", zip))))).toEqual([
    "varto/",
    ...RELEASE_FILES.map((file) => `varto/${file}`),
  ]);
  writeFileSync(join(copy, "versions.json"), "{}");
  expect(script(copy, "release.mjs").stderr).toContain("versions.json must map");
});

test.each(["tarball", "git"])(
  "installed from a %s, varto-install puts a working plugin in a vault",
  { timeout: 600_000 },
  async (source) => {
    const shell = (cwd, command, ...given: string[]) =>
      execFileSync(command, given, {
        cwd,
        encoding: "utf8",
        stdio: "pipe",
        shell: process.platform === "win32",
      });
    const copy = folder(source, "checkout");
    const sources = [
      "src",
      "scripts",
      "esbuild.config.mjs",
      "tsconfig.json",
      "package.json",
      "package-lock.json",
      "manifest.json",
      "styles.css",
      ".gitignore",
    ];
    for (const file of sources) cpSync(join(ROOT, file), join(copy, file), { recursive: true });
    let from = `git+file://${copy}`;
    if (source === "git") {
      for (const step of [
        "init -q",
        "add -A",
        "-c user.name=test -c user.email=test@example.com commit -qm test",
      ])
        shell(copy, "git", ...step.split(" "));
    } else {
      symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
      from = join(copy, shell(copy, "npm", "pack", "--silent").trim());
    }
    const [project, pluginFolder] = [folder(source, "project"), pluginIn(`${source} vault`)];
    writeFileSync(join(project, "package.json"), "{}");
    shell(project, "npm", "install", "--prefer-offline", "--no-audit", from);
    shell(project, "npx", "--no", "varto-install", folder(`${source} vault`));

    const host = await startHost({ pluginFolder });
    try {
      const vault = await host.openVault({ notes: { "Note.md": `Tale\n\n${fence(BOARD)}\n` } });
      await vault.open("Note.md");
      await vault.page.click('[data-room="B1"]');
      await expect.poll(() => vault.text("Note.md")).toContain("1. enter B1");
    } finally {
      await host.close();
    }
  },
);
