// What reaches beyond a game's own note: other notes, files, settings and the workspace.
import assert from "node:assert/strict";
import type { User } from "../user";
import { becomes, comesToMatch, eventually } from "../waiting";
import { between, button, type Checks, choose, exit, fromMenu, map, mapRooms } from "./games";

const linkedHero = (name: string) =>
  `hero: ${name}, note [[${name}]], hp 20, ac 14, attack +2, damage 1d6, save 13`;

const storedSettings = (user: User) => user.inApp(({ plugins }) => plugins.plugins.varto?.loadData());

/** Obsidian may show its settings in a window of their own. */
async function openSettings(user: User) {
  await user.command("app:open-settings");
  const page = await eventually("the settings", async () => {
    for (const page of user.page.context().pages())
      if (await page.locator(".vertical-tab-content").first().isVisible()) return page;
    return null;
  });
  const row = (name: string) => page.locator(".setting-item", { has: page.getByText(name, { exact: true }) });
  // The stand-in has no other tab.
  if (!(await row("Journal style").isVisible()))
    await page.locator(".vertical-tab-nav-item", { hasText: "Varto" }).click();
  return row;
}

export const VAULT: Checks = {
  async "spoils are paid into a note that is open beside the game, and Undo gives back its very text"(user) {
    const { page } = user;
    const sheet = "---\nxp: 10\ngold: 5 # all told\n---\nA dwarf.\n";
    await user.write("Una.md", sheet);
    await user.create(
      "Spoils.md",
      between(map(linkedHero("Una"), "", "1. gain, xp 300, gold 90", "2. leave")),
    );
    await user.open("Spoils.md", "source", "split");
    await button(page, "spoils").click();
    await button(page, "pay").click();
    await comesToMatch(
      () => user.text("Una.md"),
      /^---\nxp: 310\ngold: 95 # all told\nvarto-receipts:\n.*\[\[Spoils\|/,
    );
    await page.locator(".notice", { hasText: "Paid: " }).waitFor();
    await button(page, "undo").click();
    await becomes(() => user.text("Una.md"), sheet);
  },

  async "after a reload, a game and the sidebar follow the renaming of a hero's note and of the game's"(
    user,
  ) {
    const sidebar = user.page.locator(".mod-right-split");
    await user.create("Fen.md", "---\nhp: 20\n---\n");
    await user.write("Followed.md", between(map(linkedHero("Fen"))));
    await fromMenu(user.page, "sidebar");
    await exit(sidebar).waitFor();
    await user.write("Elsewhere.md", "Nothing.");
    await eventually("the links to be remembered", () =>
      user.inApp((app) => JSON.stringify(app.loadLocalStorage("varto-links")).includes("Fen.md")),
    );
    await user.reload();
    await exit(sidebar).waitFor();
    await user.rename("Fen.md", "Fen the Bold.md");
    await comesToMatch(() => user.text("Followed.md"), /note \[\[Fen the Bold\]\]/);
    await user.rename("Followed.md", "Moved.md");
    await user.frames();
    await exit(sidebar).click();
    await comesToMatch(() => user.text("Moved.md"), /^1\. explore/m);
  },

  async "a map in a tab of its own has the focus, and is exported as PNG"(user) {
    const { page } = user;
    await user.write("Picture.md", between(map()));
    await mapRooms(page).waitFor();
    await user.command("varto:open-in-tab");
    await eventually("the map to take the focus", () =>
      page.evaluate(() => {
        const game = document.activeElement?.closest(".varto");
        return Boolean(game && !game.closest(".markdown-source-view"));
      }),
    );
    await fromMenu(page, "Write or export");
    await page.locator(".menu-item", { hasText: "Export map" }).click();
    await choose(page, "GM's map, as PNG");
    await choose(page, "50");
    const path = await eventually("the picture", () =>
      user.inApp(({ vault }) => vault.getFiles().find(({ extension }) => extension === "png")?.path),
    );
    await user.open(path, "source", "tab");
    const picture = page.locator(".image-container img:visible");
    const width = await eventually("the picture to load", () =>
      picture.evaluate((image: HTMLImageElement) => image.naturalWidth),
    );
    assert.equal(width % 50, 0);
  },

  async "each setting is kept through a reload"(user) {
    const before = await storedSettings(user);
    const wanted = {
      journalStyle: "full",
      system: "own",
      realDice: true,
      tablesFolder: "Varto",
      trigger: "//",
    };
    try {
      const row = await openSettings(user);
      await row("Journal style").locator("select:visible").first().selectOption(wanted.journalStyle);
      await row("Rules for new games").locator("select:visible").first().selectOption(wanted.system);
      await row("Use real dice").locator(".checkbox-container").click();
      for (const [name, text] of [
        ["Tables folder", wanted.tablesFolder],
        ["Inline roll trigger", wanted.trigger],
      ] as const) {
        await row(name).locator("input").fill(text);
        await row(name).locator("input").blur();
      }
      await becomes(async () => {
        const stored = await storedSettings(user);
        return Object.fromEntries(Object.keys(wanted).map((key) => [key, stored?.[key]]));
      }, wanted);
      await user.reload();
      const shown = await openSettings(user);
      assert.equal(await shown("Journal style").locator("select:visible").first().inputValue(), "full");
      assert.equal(await shown("Inline roll trigger").locator("input").inputValue(), wanted.trigger);
    } finally {
      await user.inApp(({ plugins }, data) => plugins.plugins.varto?.saveData(data ?? {}), before);
      await user.reload();
    }
  },
};
