import { expect, test } from "vitest";
import { unattended } from "../../src/dice/procedure";
import { generateDungeon } from "../../src/dungeon/generate";
import {
  NOTE,
  PARTY,
  button,
  changing,
  choose,
  dungeon,
  exit,
  fence,
  games,
  noticesOf,
  openNote,
  textOf,
} from "./playing";

test("a dungeon is generated with its key and exported, and a long one can be cancelled", async () => {
  const vault = await openNote("");
  const { page } = vault;
  const generate = async (rooms) => {
    await vault.command("generate-dungeon");
    await page.getByLabel("Rooms").fill(rooms);
    await page.keyboard.press("Enter");
  };
  await generate("5000");
  await page.getByText(/^\d+ of 5000 rooms/).waitFor();
  await button(page, "cancel").click();
  await noticesOf(vault).toContain("Cancelled");
  expect(await vault.text(NOTE)).toBe("");

  await generate("6");
  await textOf(vault).toMatch(/```\n\n- \*\*Room 1\.\*\*[^]*\n- \*\*Room 6\.\*\*/);
  expect(await page.locator(".varto-primary").textContent()).toBe("Go to room 1");
  await changing(vault, () => page.locator(".varto-primary").click());
  await expect
    .poll(() => page.locator('[aria-current="location"]').getAttribute("data-dungeon-room"))
    .toBe("1");
  expect(await button(page, "walk").last().textContent()).toBe("Back to the entrance");
  await vault.command("export-map");
  await choose(vault, "GM's");
  await noticesOf(vault).toContain("Note GM map.svg");
  expect((await vault.disk("Note GM map.svg")).match(/varto-number"/g)).toHaveLength(6);
});

test("a large map draws what is in sight, and the rest as the player looks further", async () => {
  const { body } = await generateDungeon("large", 150, unattended);
  const vault = await openNote(`Map\n\n${fence([...PARTY, ...body], "varto-dungeon")}\n`);
  const counts = () =>
    Promise.all(["[data-dungeon-room]", ".varto-number"].map((part) => vault.page.locator(part).count()));
  await games(vault.page).waitFor();
  expect(Math.max(...(await counts()))).toBeLessThan(100);
  await button(vault.page, "fit").click();
  expect(await counts()).toEqual([151, 150]);
});

test("the map pans and zooms by mouse, keys and touch, and leaves the wheel to the page", async () => {
  const text = dungeon() + "\nFiller.\n".repeat(80);
  const vault = await openNote(text, { touch: true });
  const { page } = vault;
  const svg = games(page).locator(".varto-map > svg");
  const view = async () =>
    ((await svg.getAttribute("viewBox")) ?? "").split(" ").map(Number) as [number, number, number];
  const { x, y } = (await exit(vault).boundingBox()) as { x: number; y: number };
  const [left, , width] = await view();

  await page.mouse.move(x + 8, y + 8);
  await page.mouse.down();
  await page.mouse.move(x + 108, y + 8, { steps: 4 });
  await page.mouse.up();
  expect((await view())[0]).toBeLessThan(left);
  await page.locator("[data-dungeon-room]").press("+");
  expect((await view())[2]).toBeLessThan(width);
  await page.keyboard.press("0");
  expect((await view())[2]).toBe(width);

  const touch = await vault.context.newCDPSession(page);
  for (const [type, gap] of [
    ["touchStart", 20],
    ["touchMove", 40],
    ["touchMove", 80],
  ] as const) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [
        { x: x - gap, y },
        { x: x + gap, y },
      ],
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await view())[2]).toBeLessThan(width / 1.5);

  await page.mouse.wheel(0, 200);
  await expect
    .poll(() => page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTop))
    .toBeGreaterThan(0);
  expect(await vault.text(NOTE)).toBe(text);
});
