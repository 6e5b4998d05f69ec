// The menu, the screens that it opens, and what may stand in front of them.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { legalActions } from "../../src/dungeon/legal";
import { questUntil } from "../play";
import { violations } from "./axe";
import {
  BOARD,
  NOTE,
  PARTY,
  PHONE,
  button,
  changing,
  closeParty,
  dungeon,
  fence,
  frames,
  fromMenu,
  fromParty,
  openNote,
  takeOver,
  textOf,
} from "./playing";

const LADEN = `${fence(
  questUntil((state) => state.party.items.length > 0 && legalActions(state).includes("rest")),
  "varto-dungeon",
)}\n`;

/** A press at its middle would reach it. */
const isUncovered = (target: Locator) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("the menu has at most seven items, in either game and in the GM's view", async () => {
  const vault = await openNote("\n", { notes: { "Box.md": fence(BOARD), "Laden.md": LADEN } });
  const { page } = vault;
  await vault.command("generate-dungeon");
  await changing(vault, () => button(page, "generate").click());
  const menus: string[][] = [];
  for (const path of [NOTE, "Box.md", "Laden.md"]) {
    if (path !== NOTE) await vault.open(path);
    await button(page, "menu").click();
    menus.push(await page.locator(".menu-item").allInnerTexts());
    await page.keyboard.press("Escape");
  }
  expect(menus.map(({ length }) => length)).toEqual([6, 5, 5]);
  expect(menus[2]).toEqual([
    "Party",
    "Setup",
    "Write or export…",
    "Open in sidebar",
    "Open in a tab of its own",
  ]);
});

test("the Party screen stays open through its changes, explains MODX, and gives the focus back", async () => {
  const vault = await openNote(LADEN);
  const { page } = vault;
  const screen = page.locator(".varto-party-screen");
  await fromParty(vault, "tally");
  await page.getByLabel("Gold", { exact: true }).fill("777");
  await changing(vault, () => page.keyboard.press("Enter"));
  await expect.poll(() => screen.innerText()).toMatch(/MODX is a rogue's skill[^]*777 gp/);
  await button(screen, "member").first().click();
  await page.getByLabel("Hit points now").fill("3");
  await changing(vault, () => page.keyboard.press("Enter"));
  await expect.poll(() => button(screen, "member").first().innerText()).toContain("3 / ");
  await button(screen, "items").first().click();
  await changing(vault, () => button(page, "drop").click());
  await expect.poll(() => button(screen, "items").count()).toBe(0);
  expect(await violations(page, ".modal")).toEqual([]);
  await closeParty(vault);
  await expect
    .poll(() => page.evaluate(() => document.activeElement?.getAttribute("data-action")))
    .toBe("menu");
  for (let left = 3; left > 0; left--) await changing(vault, () => button(page, "undo").click());
  expect(await vault.text(NOTE)).toBe(LADEN);
});

test("the Setup screen refuses a bad number and keeps the rest, then saves all of it with no action", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await fromMenu(vault, "Setup");
  await page.getByLabel("Title").fill("The Pit");
  await page.getByLabel("Quest", { exact: true }).fill("Find Tam");
  await page.getByLabel("Rules").selectOption("Crypt");
  await page.getByLabel("Rooms").fill("many");
  await button(page, "save").click();
  expect([await page.locator(".varto-refusal").innerText(), await vault.text(NOTE)]).toEqual([
    expect.stringContaining("whole number"),
    dungeon(...PARTY),
  ]);
  expect(await violations(page, ".modal")).toEqual([]);
  await page.getByLabel("Rooms").fill("9");
  await button(page, "save").click();
  await textOf(vault).toMatch(/\ntitle: The Pit\nquest: Find Tam\nlevels: 3\nrules: Crypt\nrooms: 9\n```/);
});

test("“Generate dungeon” stays open when it refuses 3 rooms on 5 levels", async () => {
  const vault = await openNote("\n");
  const { page } = vault;
  await vault.command("generate-dungeon");
  await page.getByLabel("Rooms").fill("3");
  await page.getByLabel("Levels").fill("5");
  await button(page, "generate").click();
  expect(await page.locator(".varto-refusal").innerText()).toBe("5 levels need at least 5 rooms.");
  await page.getByLabel("Rooms").fill("5");
  await changing(vault, () => button(page, "generate").click());
  expect(await vault.notices()).toEqual([]);
});

test("on a small phone, each form's main button is in view as it opens", async () => {
  const fight = `${fence(
    questUntil((state) => state.party.potions > 0 && legalActions(state).includes("settle")),
    "varto-dungeon",
  )}\n`;
  const vault = await openNote(fight, { ...PHONE, viewport: { width: 360, height: 520 } });
  const { page } = vault;
  const forms = {
    hero: () => button(page, "member").first().click(),
    ending: () => takeOver(vault),
    card: () => button(page, "target").first().click(),
    setup: () => fromMenu(vault, "Setup"),
    party: () => fromMenu(vault, "Party"),
    generating: () => vault.command("generate-dungeon"),
    oracle: () => vault.command("ask-oracle"),
  };
  for (const [name, open] of Object.entries(forms)) {
    await page.waitForTimeout(350);
    await open();
    const main = page.locator(".modal .varto-primary");
    await expect.poll(async () => [name, await isUncovered(main)]).toEqual([name, true]);
    await page.keyboard.press("Escape");
    await main.waitFor({ state: "detached" });
  }
});

test.each([
  ["in the sidebar", {}],
  ["on a phone", PHONE],
])("a notice covers neither Undo nor the menu, %s", async (_, options) => {
  const text = `${fence(
    questUntil((state) => legalActions(state).includes("fight")),
    "varto-dungeon",
  )}\n`;
  const vault = await openNote(text, options);
  const { page } = vault;
  if (options !== PHONE) await vault.command("open-in-sidebar");
  await vault.command("roll-next-room");
  await vault.command("create-editable-tables");
  await expect.poll(() => page.locator(".notice").count()).toBe(2);
  await frames(page, 3);
  for (const action of ["undo", "menu"]) expect(await isUncovered(button(page, action).last())).toBe(true);
});
