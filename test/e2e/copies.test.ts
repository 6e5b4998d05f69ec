import { describe, expect, test } from "vitest";
import { writeMap } from "../../src/box/text-map";
import { stockBoard } from "../../src/box/stock";
import { PROFILES } from "./harness";
import { BOARD, NOTE, button, changing, fence, frames, games, openNote, room } from "./playing";

const MAP = writeMap(stockBoard("amber-fox-41")).map((line) => `map: ${line}`);
const [GMS, PLAYERS] = [fence([...BOARD, "view: gm"]), fence(BOARD)];
const TALL = { width: 1280, height: 1800 };
const note = (...blocks: string[]) => `Tale\n\n${blocks.join("\n\n")}\n`;

/** Whether each game on the page shows the GM's view. */
const views = (page) =>
  expect.poll(() => games(page).evaluateAll((all) => all.map((game) => !!game.querySelector(".varto-mark"))));

async function reveal(page, game = games(page)) {
  await button(game, "gm-view").click();
  await button(page, "reveal").click();
}

test("an arrow key into a rearranged board shows nothing of its map, and leaves the player's words clear", async () => {
  const vault = await openNote(`${note(fence([...BOARD, ...MAP]))}\nmap: ask the ferryman\n`);
  const { page } = vault;
  await games(page).waitFor();
  await vault.setCursor(0);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  const covered = page.locator(".varto-blurred");
  await expect.poll(() => covered.allTextContents()).toEqual(MAP.map((line) => line.slice(5)));
  // With no contrast, a mark and an empty room are one grey.
  expect(await covered.first().evaluate((part) => getComputedStyle(part).filter)).toContain("contrast(0)");
});

test.each([
  ["rearranged", MAP],
  ["as its seed gives it", []],
])("the eye asks before the first move, on a board that is %s", async (_, map) => {
  const { page } = await openNote(note(fence([...BOARD, ...map])));
  await button(page, "gm-view").click();
  await views(page).toEqual([false]);
  await button(page, "reveal").click();
  await views(page).toEqual([true]);
});

describe.each([
  ["source", "reported"],
  ["preview", "reported"],
  ["source", "stale"],
  ["preview", "blind"],
] as const)("copies of a board (%s, %s)", (mode, profile) => {
  const options = { mode, viewport: TALL, switches: PROFILES[profile] };

  test.each([0, 1])("each opens in its own view, with the player's at %i", async (at) => {
    const vault = await openNote(at ? note(GMS, PLAYERS) : note(PLAYERS, GMS), options);
    await views(vault.page).toEqual([at === 1, at === 0]);
    await changing(vault, () => room(games(vault.page).nth(at), "B1").click());
    await games(vault.page).nth(at).locator(".varto-fighters").waitFor();
    await views(vault.page).toEqual([at === 1, at === 0]);
  });

  test("the eye reveals one, and the other does not take its view when it is deleted", async () => {
    const vault = await openNote(note(PLAYERS, PLAYERS), options);
    const { page } = vault;
    await reveal(page, games(page).first());
    await changing(vault, () => room(games(page).last(), "B1").click());
    await games(page).last().locator(".varto-fighters").waitFor();
    await views(page).toEqual([true, false]);
    await vault.disk(NOTE);
    await vault.host("sync", NOTE, note(fence([...BOARD, "# mine"])));
    await views(page).toEqual([false]);
  });
});

test("an embed of the player's copy is not revealed by one of the GM's", async () => {
  const notes = { "Prep.md": `## GM\n\n${GMS}\n\n## Player\n\n${PLAYERS}\n` };
  const { page } = await openNote(note("![[Prep#GM]]", "![[Prep#Player]]"), { notes, viewport: TALL });
  await views(page).toEqual([true, false]);
});

test("a player's pane stays so when the GM makes a copy that opens in the GM's view", async () => {
  const vault = await openNote(note(PLAYERS), { mode: "preview", viewport: TALL });
  await views(vault.page).toEqual([false]);
  await vault.host("sync", NOTE, note(GMS, PLAYERS));
  await views(vault.page).toEqual([false, false]);
});

test("the sidebar does not pass the GM's view on to a copy in another note", async () => {
  const vault = await openNote(note(GMS), { notes: { "Copy.md": note(PLAYERS) } });
  const sidebar = vault.page.locator(".mod-right-split");
  await vault.command("open-in-sidebar");
  await views(sidebar).toEqual([true]);
  await vault.open("Copy.md");
  await vault.command("open-in-sidebar");
  await views(sidebar).toEqual([false]);
});

test("a GM's map of many rooms opens at the entrance, and is drawn whole on request", async () => {
  const vault = await openNote("");
  const { page } = vault;
  await vault.command("generate-dungeon");
  await page.getByLabel("Rooms").fill("400");
  await changing(vault, () => button(page, "generate").click());
  const rooms = page.locator("[data-dungeon-room]");
  await rooms.first().waitFor();
  await frames(page, 3);
  expect(await rooms.count()).toBeLessThan(100);
  expect((await vault.text(NOTE)).match(/^> - \*\*Room \d+/gm)).toHaveLength(400);
  await button(page, "fit").click();
  await expect.poll(() => rooms.count()).toBe(401);
});
