import { chromium, type Page } from "playwright-core";
import { eventually } from "./waiting";

/** Starts Obsidian or the stand-in with one plugin. */
export type Start = (pluginFolder: string) => Promise<{ address: string; stop: () => Promise<void> }>;

export interface PluginFolder {
  id: string;
  folder: string;
}

const START_MS = 60_000;
const SCREEN = { width: 1500, height: 1200, deviceScaleFactor: 1, mobile: false };

/** A window that is still loading may refuse the question. */
const hasLoaded = (page: Page, id: string) =>
  page
    .evaluate((name) => Boolean(window.app?.workspace?.layoutReady && window.app.plugins.plugins[name]), id)
    .catch(() => false);

export async function reload(page: Page, pluginId: string): Promise<void> {
  await page.reload({ timeout: START_MS });
  await eventually(`${pluginId} to load again`, () => hasLoaded(page, pluginId), START_MS);
}

/** Starts the app, hands its main window to `use`, and ends it whatever happens. */
export async function withApp<Result>(
  start: Start,
  plugin: PluginFolder,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const { address, stop } = await start(plugin.folder);
  try {
    const browser = await chromium.connectOverCDP(address);
    const mainWindow = async () => {
      for (const page of browser.contexts().flatMap((context) => context.pages()))
        if (await hasLoaded(page, plugin.id)) return page;
      return null;
    };
    const page = await eventually(`a window in which ${plugin.id} has loaded`, mainWindow, START_MS);
    page.context().setDefaultTimeout(20_000);
    // Two panes need the same room on any screen.
    await (await page.context().newCDPSession(page)).send("Emulation.setDeviceMetricsOverride", SCREEN);
    return await use(page).finally(() => browser.close());
  } finally {
    await stop();
  }
}
