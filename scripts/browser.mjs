import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "msedge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
const LINUX_PATHS = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/opt/microsoft/msedge/msedge",
  "/snap/bin/chromium",
];
export const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // Nothing but the preview can be reached, even by a faulty build.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function findBrowser() {
  const { env } = process;
  const within = (folders, names) =>
    folders.filter(Boolean).flatMap((folder) => names.map((name) => join(folder, name)));
  const suffix = process.platform === "win32" ? ".exe" : "";
  return [
    ...within(
      (env.PATH ?? "").split(delimiter),
      COMMANDS.map((name) => name + suffix),
    ),
    ...LINUX_PATHS,
    ...within(
      ["/Applications", join(homedir(), "Applications")],
      MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`),
    ),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find(existsSync);
}

const run = ([command, ...args], stdio = "inherit") => spawnSync(command, args, { stdio }).status === 0;

export function installWithApt(...packages) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  const apt = [...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  if (process.platform !== "linux" || !run([...apt, "--version"], "ignore")) return;
  console.log(`No browser was found. Installing ${packages[0]} with apt-get.`);
  run([...apt, "update", "-qq"]);
  run([...apt, "install", "-y", "-qq", "--no-install-recommends", ...packages]);
}

function installWithPlaywright() {
  console.log("No browser was found. Downloading Playwright's Chromium.");
  const folder = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  run([process.execPath, join(folder, "cli.js"), "install", "--no-shell", "chromium"]);
}

/** The path of a Chrome, Chromium or Edge: the one that CHROME_PATH names, one that is installed, or a new one. */
export function ensureBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names "${chosen}", which does not exist.`);
  let path = chosen || findBrowser();
  for (const install of [() => installWithApt("chromium", "fonts-dejavu-core"), installWithPlaywright]) {
    if (path) break;
    install();
    path = findBrowser();
  }
  if (path) return path;
  throw new Error(
    "No Chrome, Chromium or Edge was found, and none could be installed. Install one, or set CHROME_PATH.",
  );
}

/** @param {string[]} flags Further command-line flags, such as a benchmark's. */
export function launchBrowser(flags = []) {
  return chromium.launch({ executablePath: ensureBrowser(), args: [...QUIET_FLAGS, ...flags] });
}
