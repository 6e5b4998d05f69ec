// Downloads and starts the real app. The launcher is installed on demand, so that `npm ci` never fetches it.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEBUGGING_FLAGS, whenListening } from "./debugging.mjs";
import { ROOT } from "./release-files.mjs";

const LAUNCHER = "obsidian-launcher";
const LAUNCHER_VERSION = "3.1.1";
const DOWNLOADS = join(ROOT, ".obsidian-app");

/** A script cannot see a native menu. */
const VAULT_SETTINGS = { "app.json": { livePreview: true }, "appearance.json": { nativeMenus: false } };

const causeOf = (error) => [error.message, error.cause?.message].filter(Boolean).join(": ");

/** Installs the pinned launcher in `folder` if it is not there yet, and returns its class. */
export async function loadLauncher(folder) {
  const manifest = join(folder, "node_modules", LAUNCHER, "package.json");
  if (!existsSync(manifest) || JSON.parse(readFileSync(manifest, "utf8")).version !== LAUNCHER_VERSION) {
    console.log(`Installing ${LAUNCHER} ${LAUNCHER_VERSION} in ${folder}`);
    mkdirSync(folder, { recursive: true });
    const dependencies = { [LAUNCHER]: LAUNCHER_VERSION };
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
    // On Windows only a shell can start npm.
    const { status } = spawnSync("npm install --prefix . --ignore-scripts --no-audit --no-fund", {
      cwd: folder,
      shell: true,
      stdio: "inherit",
    });
    if (status !== 0)
      throw new Error(`npm could not install ${LAUNCHER}, so nothing was tested. Its reason is above.`);
  }
  // Node finds a package only from a file that lies beside its node_modules.
  const entry = join(folder, "launcher.mjs");
  writeFileSync(entry, `export { default } from "${LAUNCHER}";\n`);
  return (await import(pathToFileURL(entry).href)).default;
}

function emptyVault() {
  const vault = mkdtempSync(join(tmpdir(), "varto-vault-"));
  mkdirSync(join(vault, ".obsidian"));
  for (const [name, settings] of Object.entries(VAULT_SETTINGS))
    writeFileSync(join(vault, ".obsidian", name), JSON.stringify(settings));
  return vault;
}

/** `wanted` is a version, "latest", or "earliest" for the manifest's `minAppVersion`. */
export async function downloadObsidian(wanted, folder = DOWNLOADS) {
  if (process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error("Obsidian needs a screen. Without one, run: xvfb-run -a npm run test:obsidian");
  const Launcher = await loadLauncher(folder);
  const launcher = new Launcher({ cacheDir: join(folder, "cache") });
  let appVersion, installerVersion;
  try {
    [appVersion, installerVersion] = await launcher.resolveVersion(wanted, "latest");
    await launcher.downloadApp(appVersion);
    await launcher.downloadInstaller(installerVersion);
  } catch (error) {
    throw new Error(
      `Obsidian (${wanted}) could not be downloaded, so nothing was tested.\nThe launcher said: ${causeOf(error)}\n` +
        "Check the version, and that this computer can reach GitHub. The same checks run on the stand-in with: npm run test:stand-in",
    );
  }

  return {
    name: `Obsidian ${appVersion} (installer ${installerVersion}, ${process.platform})`,
    /** Starts the app on an empty vault with one plugin, and with settings of its own. */
    start: async (pluginFolder) => {
      const vault = emptyVault();
      const { proc, configDir } = await launcher
        .launch({ appVersion, installerVersion, vault, plugins: [pluginFolder], args: DEBUGGING_FLAGS })
        .catch((error) => {
          rmSync(vault, { recursive: true, force: true });
          throw new Error(`Obsidian could not be started: ${causeOf(error)}`);
        });
      return whenListening(proc, "Obsidian", [vault, configDir]);
    },
  };
}
