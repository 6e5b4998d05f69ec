import { expect, test } from "vitest";
import { exploredFence } from "../play";
import {
  BOARD,
  NOTE,
  SESSION,
  button,
  choose,
  dungeon,
  exit,
  fence,
  frames,
  games,
  noticesOf,
  openNote,
  settled,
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
  await textOf(vault).toMatch(
    /```\n\n> \[!varto-key\]- .*\n>\n> - \*\*Room 1\.\*\*[^]*\n> - \*\*Room 6\.\*\*/,
  );
  expect(await page.locator(".varto-primary").textContent()).toBe("Go to room 1");
  await vault.command("export-map");
  await choose(vault, "GM's");
  await noticesOf(vault).toContain("Note GM map.svg");
  expect((await vault.disk("Note GM map.svg")).match(/varto-number"[^>]*>\d/g)).toHaveLength(6);
});

test("a large map draws what is in sight, and the rest as the player looks further", async () => {
  const body = exploredFence("large", 150);
  const vault = await openNote(`Map\n\n${fence(body, "varto-dungeon")}\n`);
  const counts = () =>
    Promise.all(["[data-dungeon-room]", ".varto-number"].map((part) => vault.page.locator(part).count()));
  await games(vault.page).waitFor();
  expect(Math.max(...(await counts()))).toBeLessThan(100);
  await button(vault.page, "fit").click();
  expect(await counts()).toEqual([151, 150]);
  const numbers = await vault.page
    .locator(".varto-number:visible")
    .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().height));
  expect(numbers.length).toBeGreaterThan(50);
  expect(Math.min(...numbers)).toBeGreaterThanOrEqual(11);
});

test("a map that takes over an earlier one's elements is what a fresh one would be", async () => {
  const vault = await openNote(`Map\n\n${fence(exploredFence("large", 60), "varto-dungeon")}\n`);
  const { page } = vault;
  async function whole() {
    await frames(page, 2);
    await button(page, "fit").click();
    return page.locator(".varto-map").evaluate((map) => {
      // Ids differ from one drawing to the next, so each is swapped for the name that it stands for.
      const [picture, controls] = [".varto-picture > *", ".varto-target"].map((parts) =>
        [...map.querySelectorAll(parts)].map(({ outerHTML }) =>
          outerHTML.replace(/varto-\d+/, (id) => document.getElementById(id)?.textContent ?? id),
        ),
      );
      return {
        picture,
        controls: controls?.sort(),
        names: map.querySelector(".varto-names")?.childElementCount,
      };
    });
  }
  for (const press of [".varto-primary", '[data-action="undo"]']) {
    await page.locator('[data-focus="field"]').press("ArrowUp");
    const first = await page.locator(".varto-picture").elementHandle();
    for (let count = 0; count < 4; count++) {
      const before = await vault.text(NOTE);
      await games(page).locator(press).dispatchEvent("click");
      await settled(vault, NOTE, before);
    }
    expect(await first?.evaluate((picture) => picture.isConnected)).toBe(true);
    const kept = await whole();
    await vault.host("saveAll");
    await vault.reload();
    await vault.open(NOTE);
    expect(await whole()).toEqual(kept);
  }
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

test.each([
  ["map", dungeon(), "GM's map, as PNG", "50", /Note GM map (\d+)x(\d+) 50px\.png/],
  ["board", fence(BOARD), "Explored so far, as PNG", "70", /Note explored map (20)x(21) 70px\.png/],
])("a %s is exported as a PNG of whole squares", async (_, game, version, pixels, name) => {
  const vault = await openNote(`Tale\n\n${game}\n`);
  await vault.command("export-map");
  await choose(vault, version);
  await choose(vault, `${pixels} pixels`);
  await noticesOf(vault).toMatch(name);
  const [path = "", ...squares] = name.exec((await vault.notices()).join()) ?? [];
  const png = Buffer.from(await vault.disk(path), "latin1");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    ...squares.map((count) => Number(count) * Number(pixels)),
  ]);
});

test.each([
  ["open-in-sidebar", ".mod-right-split"],
  ["open-in-tab", ".mod-root"],
])(
  "%s moves the focus to the map, fills the height, and writes in the session note",
  async (command, area) => {
    const vault = await openNote(dungeon(), { notes: { "One.md": `${SESSION}Intro.\n` } });
    const { page } = vault;
    await vault.open("One.md");
    await vault.command(command);
    await expect
      .poll(() => page.locator(`${area} [data-type="varto-game"] [data-dungeon-room]:focus`).count())
      .toBe(1);
    expect((await page.locator(".varto").boundingBox())?.height).toBeGreaterThan(700);
    for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
    await textOf(vault, "One.md").toMatch(/Intro\.\n\n> \[!varto\] 1\. /);
  },
);
