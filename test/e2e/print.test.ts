import { expect, test } from "vitest";
import { BOARD, NOTE, PHONE, button, fence, games, openNote } from "./playing";

const JOURNAL = `Tale

> [!varto] 1. The cistern
> Rats scatter.
>
> > [!varto-dice]- Dice
> > - Size 7

> [!varto-key]- The key to every room, for the GM
> - A secret door

> [!note]- Mine
> My own aside.
`;

test("a PDF unfolds the player's callouts, and has neither the dice nor the GM's key", async () => {
  const vault = await openNote(JOURNAL);
  await vault.host("exportPdf", NOTE);
  for (const media of ["screen", "print"] as const) {
    await vault.page.emulateMedia({ media });
    expect((await vault.page.locator(".print").innerText()).replace(/\s+/g, " ")).toBe(
      "Tale 1. The cistern Rats scatter. Mine My own aside.",
    );
  }
});

test("a PDF has the GM's view only if the block asks for it and it is on show", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "view: gm"])}\n`);
  const { page } = vault;
  const marksPrinted = async () => {
    await vault.host("exportPdf", NOTE);
    await page.locator(".print .varto-maze").waitFor();
    const marks = await page.locator(".print .varto-mark").count();
    await vault.host("closeExport");
    return marks;
  };
  await games(page).waitFor();
  expect(await marksPrinted()).toBe(24);
  await button(page, "gm-view").click();
  expect(await marksPrinted()).toBe(0);
  await vault.host("sync", NOTE, `Tale\n\n${fence(BOARD)}\n`);
  await button(page, "gm-view").click();
  await button(page, "reveal").click();
  await page.locator(".varto-mark").first().waitFor();
  expect(await marksPrinted()).toBe(0);
});

test("a PDF names a fault, and has neither the damaged line nor any help for the screen", async () => {
  const vault = await openNote(
    `${fence([...BOARD, "view: gm"])}\n\n${fence(["seed: b", "1. enter the secret room"])}\n`,
  );
  await button(vault.page, "repair").waitFor();
  expect(await games(vault.page).first().innerText()).toContain("To move something");
  await vault.host("exportPdf", NOTE);
  await vault.page.locator(".print .varto-mark").first().waitFor();
  const printed = await vault.page.locator(".print").innerText();
  expect(printed).toContain("Line 2 of this block");
  expect(printed).not.toMatch(/1\. enter|Repair|To move something/);
});

test.each(["varto-dice", "varto-key"])("a finger unfolds %s at any corner of its arrow", async (type) => {
  const { page } = await openNote(JOURNAL, PHONE);
  const callout = page.locator(`[data-callout="${type}"]`);
  const arrow = callout.locator(".callout-fold");
  for (const [x, y] of [
    [2, 2],
    [42, 42],
    [2, 42],
  ] as const) {
    const wasFolded = await callout.locator(".callout-content").isHidden();
    const box = (await arrow.boundingBox()) as { x: number; y: number };
    await page.touchscreen.tap(box.x + x, box.y + y);
    await expect.poll(() => callout.locator(".callout-content:visible").count()).toBe(Number(wasFolded));
  }
});
