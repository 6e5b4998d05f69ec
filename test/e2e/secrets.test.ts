import { expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { generateDungeon } from "../../src/dungeon/generate";
import generatedByRelease1 from "../fixtures/release-1/Generated.md";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  PHONE,
  button,
  carryOn,
  changing,
  fence,
  fromMenu,
  fromWriting,
  games,
  heroRoom,
  noticesOf,
  openNote,
  room,
  settled,
  tap,
  textOf,
} from "./playing";

const { body } = await generateDungeon({ seed: "qa-30", rooms: 30 }, unattended);
const STOCKED = `Map\n\n${fence([...PARTY, ...body], "varto-dungeon")}\n`;
const UNDER_WAY = `Tale\n\n${fence([...BOARD, "", FIRST_MOVE])}\n`;
const count = (scope, selector) => expect.poll(() => scope.locator(`${selector}:visible`).count());

async function reveal(page) {
  await button(page, "gm-view").click();
  await button(page, "reveal").click();
}

test("a generated dungeon shows a player what is found and a GM all, and Undo leaves its rooms", async () => {
  const vault = await openNote(STOCKED);
  const { page } = vault;
  const players = await vault.popOut(NOTE, "preview");
  await count(page, "[data-dungeon-room]").toBe(1);
  expect(await button(page, "undo").count()).toBe(0);
  await reveal(page);
  await count(page, "[data-dungeon-room]").toBe(31);
  await page.locator('[data-dungeon-room="30"]').press("Enter");
  await page.locator(".varto-hint", { hasText: "The party has not found the way there yet." }).waitFor();
  await page.locator('[data-dungeon-room="1"]').press("Enter");
  await settled(vault, NOTE, STOCKED);
  await textOf(vault).toContain("> [!varto] 1. The map room");
  await count(players, "[data-dungeon-room]").toBe(2);
  expect(await games(players).innerHTML()).not.toMatch(/barracks|varto-secret|Go to room/i);
  await changing(vault, () => button(page, "undo").click());
  expect((await vault.text(NOTE)).replace("\n\n```\n", "\n```\n").trim()).toBe(STOCKED.trim());
});

test("generating for a player shows no room and writes no key, and the key in that view has only what is found", async () => {
  const vault = await openNote("");
  const { page } = vault;
  await vault.command("generate-dungeon");
  await page.getByLabel("Seed").fill("qa-5");
  await page.getByLabel("Levels").fill("2");
  await page.getByRole("combobox", { name: "View" }).selectOption("A player's");
  await changing(vault, () => button(page, "generate").click());
  await count(page, "[data-dungeon-room]").toBe(1);
  expect([await button(page, "level").count(), (await vault.text(NOTE)).includes("Room 1")]).toEqual([
    0,
    false,
  ]);
  await changing(vault, () => vault.command("roll-next-room"));
  await changing(vault, () => fromWriting(vault, "Insert the key"));
  expect((await vault.text(NOTE)).match(/\*\*Room \d+\.\*\*/g)).toEqual(["**Room 1.**"]);
  await reveal(page);
  await button(page, "level").last().click();
  await count(page, '[data-dungeon-room="12"]').toBe(1);
});

test("an arrow key that opens the source shows the stock blurred, and the player's words clear", async () => {
  const vault = await openNote(`${STOCKED}stock 2: ropes and torches\n`);
  const { page } = vault;
  await games(page).waitFor();
  await vault.setCursor(0);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  const clear = () =>
    page.locator(".cm-content").evaluate((content) => {
      const copy = content.cloneNode(true) as HTMLElement;
      for (const part of copy.querySelectorAll(".varto-blurred")) part.remove();
      return copy.textContent;
    });
  await expect.poll(clear).toContain("stock 1: stock 2: ");
  expect(await clear()).not.toContain("squares");
  expect(
    await page
      .locator(".varto-blurred")
      .first()
      .evaluate((part) => getComputedStyle(part).filter),
  ).toMatch(/^blur/);
  await page.keyboard.press("Control+End");
  await expect.poll(clear).toContain("stock 2: ropes and torches");
});

test("a rules note of one part is offered for a generated dungeon, and a note that only mentions it is not", async () => {
  const vault = await openNote("");
  await vault.host("sync", "My beasts.md", "## Beasts\n\nBestiary/\n");
  await vault.host("sync", "Valley.md", "## History\n\nOld.\n\n## Beasts\n\nMany.\n");
  await vault.disk("Valley.md");
  await vault.command("generate-dungeon");
  const options = vault.page.getByRole("combobox", { name: "Rules" }).locator("option");
  await expect
    .poll(() => options.allTextContents())
    .toEqual(["Classic", "Crypt", "Caves", "My beasts", "Another note…"]);
});

test("release 1's generated dungeon is walked, and Undo stops short of its rooms", async () => {
  const vault = await openNote(generatedByRelease1, { mode: "preview" });
  await games(vault.page).waitFor();
  await carryOn(vault, vault.page);
  await expect
    .poll(() => vault.page.locator('[aria-current="location"]').getAttribute("data-dungeon-room"))
    .not.toBe("0");
  while (!/^\d+\. walk 0.*\n```/m.test(await vault.text(NOTE)))
    await changing(vault, () => button(vault.page, "undo").click());
  await count(vault.page, '[data-action="undo"]').toBe(0);
  await count(vault.page, "[data-dungeon-room]").toBe(13);
});

test.each(["source", "preview"] as const)(
  "“Always open in the GM's view” warns, and leaves a player's pane (%s) as it is",
  async (mode) => {
    const vault = await openNote(UNDER_WAY);
    const { page } = vault;
    const players = await vault.popOut(NOTE, mode);
    await games(players).waitFor();
    await players.evaluate(() =>
      new MutationObserver(
        () => document.querySelector(".varto-mark") && document.body.setAttribute("data-leaked", ""),
      ).observe(document.body, { childList: true, subtree: true }),
    );
    await reveal(page);
    await button(page, "keep-gm-view").click();
    await button(page, "cancel").click();
    expect(await vault.text(NOTE)).toBe(UNDER_WAY);
    await button(page, "keep-gm-view").click();
    await changing(vault, () => button(page, "reveal").click());
    await vault.disk(NOTE);
    await page.waitForTimeout(600);
    await changing(vault, () => room(players, "B2").click());
    await expect.poll(() => heroRoom(players)).toBe("B2");
    expect(await players.locator("[data-leaked]").count()).toBe(0);
    await count(await vault.popOut(NOTE, mode), ".varto-mark").toBe(24);
  },
);

test("a view that is typed into the header is followed in that pane", async () => {
  const vault = await openNote(UNDER_WAY);
  await games(vault.page).waitFor();
  await vault.setCursor(4, 0);
  await vault.page.keyboard.type("view: gm\n");
  await vault.setCursor(0);
  await count(vault.page, ".varto-mark").toBe(24);
});

test("the eye asks every time", async () => {
  const { page } = await openNote(UNDER_WAY);
  await reveal(page);
  await count(page, ".varto-mark").toBe(24);
  await button(page, "gm-view").click();
  await count(page, ".varto-mark").toBe(0);
  await button(page, "gm-view").click();
  await button(page, "cancel").click();
  await count(page, ".varto-mark").toBe(0);
});

test("a tap anywhere on a piece picks it up and never changes a door, and Escape puts it down", async () => {
  const text = `Tale\n\n${fence([...BOARD, "view: gm"])}\n`;
  const vault = await openNote(text, PHONE);
  const { page } = vault;
  const { x, y, width } = (await room(page, "B2").boundingBox()) as { x: number; y: number; width: number };
  for (const [across, down] of [
    [0.5, 0.12],
    [0.88, 0.5],
    [0.5, 0.88],
    [0.12, 0.5],
    [0.5, 0.25],
  ] as const) {
    await page.waitForTimeout(360);
    await page.touchscreen.tap(x + across * width, y + down * width);
    await count(page, '[data-room="B2"][aria-selected]').toBe(1);
    await page.keyboard.press("Escape");
    await count(page, "[data-room][aria-selected]").toBe(0);
  }
  expect(await vault.text(NOTE)).toBe(text);
  await page.waitForTimeout(360);
  await changing(vault, () => tap(page.locator('[data-room="A1"] [data-door="A2"]')));
});

test("a stray Enter answers no warning with a yes, and exports no secret", async () => {
  const vault = await openNote(STOCKED);
  const { page } = vault;
  const strayEnter = async (dialog) => {
    await page.locator(dialog).first().waitFor();
    await page.keyboard.press("Enter");
    await count(page, dialog).toBe(0);
  };
  await button(page, "gm-view").press("Enter");
  await strayEnter(".modal");
  await count(page, "[data-dungeon-room]").toBe(1);

  await reveal(page);
  await fromMenu(vault, "Always open in the GM's view");
  await strayEnter(".modal");
  await vault.command("export-map");
  await strayEnter(".suggestion-item");
  await noticesOf(vault).toContain("Note explored map.svg");
  expect(await vault.text(NOTE)).toBe(STOCKED);
});
