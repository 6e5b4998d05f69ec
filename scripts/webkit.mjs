import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { installWithApt } from "./browser.mjs";

const isOnPath = (command) => spawnSync("sh", ["-c", `command -v ${command}`]).status === 0;

function findMiniBrowser() {
  const roots = [
    "/usr/libexec",
    "/usr/lib",
    ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name)),
  ];
  const folders = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  return roots.flatMap((root) => folders.map((folder) => join(root, folder, "MiniBrowser"))).find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts WebKitGTK on a virtual screen, and installs it first if need be. */
export async function launchWebKit() {
  const isReady = () => ["WebKitWebDriver", "xvfb-run", "xauth"].every(isOnPath) && findMiniBrowser();
  if (process.platform === "linux" && !isReady())
    installWithApt("webkit2gtk-driver", "xvfb", "xauth", "fonts-dejavu-core");
  if (process.platform !== "linux" || !isReady())
    throw new Error("The WebKit test needs Linux, with the packages webkit2gtk-driver, xvfb and xauth.");
  const port = await freePort();
  // A group of its own, so that the screen and the browser end with it.
  const server = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1200x24", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const stop = () => process.kill(-server.pid);
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({
        browserName: "MiniBrowser",
        "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] },
      })
      .build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}
