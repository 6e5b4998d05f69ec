// What is reported of the real app: its tooltips, drawers, windows and other editors.
import { expect, test } from "vitest";
import { exploredFence } from "../play";
import { PROFILES } from "./harness";
import {
  BOARD,
  NOTE,
  PHONE,
  SESSION,
  button,
  dungeon,
  fence,
  noticesOf,
  openNote,
  room,
  textOf,
} from "./playing";

test("labels on the board and the map raise no tooltip, and a tapped button takes the focus", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n\n${dungeon()}`, { switches: PROFILES.phone });
  const { page } = vault;
  for (const part of ['[data-room="A1"]', ".varto-finds > div", "[data-exit]", "[data-dungeon-room]"])
    await page.locator(part).first().hover({ force: true });
  expect(await page.evaluate(() => window.host.tooltips.filter((tip) => tip !== "Note"))).toEqual([]);
  await button(page, "zoom-in").click();
  expect(await page.locator(":focus").getAttribute("data-action")).toBe("zoom-in");
});

test("a swipe on a game closes a phone's drawer", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`, PHONE);
  await vault.command("open-in-sidebar");
  const drawer = vault.page.locator(".mod-right-split");
  const { x = 0, y = 0 } = (await room(drawer, "H2").boundingBox()) ?? {};
  const touch = await vault.context.newCDPSession(vault.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 150, y }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => drawer.getAttribute("class")).toContain("is-collapsed");
});

test("dice, tables and the oracle work in a canvas's text card", async () => {
  const vault = await openNote("Mine");
  const { page } = vault;
  const card = () =>
    expect.poll(() => page.evaluate(() => window.app.workspace.activeEditor?.editor.getValue()));
  await vault.host("openCanvasCard", "");
  await vault.host("editLoosely");
  await page.keyboard.insertText("Omens\n\n- Crows\n- Crows\n\nWe see\n");
  for (const [typed, written] of [
    [";;1d1", /1d1 = 1$/],
    [" ;;omen", /1d1 = 1 .*Crows/],
  ] as const) {
    await page.keyboard.type(typed);
    await page.locator(".suggestion-item").first().waitFor();
    await page.keyboard.press("Enter");
    await card().toMatch(written);
  }
  await vault.command("ask-oracle");
  await page.keyboard.type("Rain?\n");
  await card().toContain("[!varto-oracle] Rain?");
  expect([await vault.disk(NOTE), await vault.notices()]).toEqual(["Mine", []]);
});

test.each([
  ["another note", "One.md", `${SESSION}# Before\n\n# Tonight\n\nWe go.`],
  ["its own", NOTE, `${dungeon()}\n# Tonight\n\nWe go.`],
])("an editor that holds one section still plays on the map in %s", async (_, path, text) => {
  const vault = await openNote(dungeon(), { notes: { "Day.md": "", [path]: text } });
  await vault.open("Day.md");
  await vault.host("editLoosely", path, "#Tonight");
  await vault.page.keyboard.press("Control+End");
  await vault.command("roll-next-room");
  await textOf(vault).toContain("\n1. explore");
  await textOf(vault, path).toContain("We go.\n\n> [!varto] ");
  expect(await vault.page.locator(".modal").count()).toBe(0);
});

test("a map in a pop-out window fits itself to that window", async () => {
  const body = exploredFence("large", 60);
  const vault = await openNote("", {
    notes: { "Map.md": `Map\n\n${fence(body, "varto-dungeon")}\n` },
  });
  const svg = (await vault.popOut("Map.md")).locator(".varto-map > svg");
  const shapes = () =>
    svg.evaluate((map: SVGSVGElement) =>
      Math.abs(map.viewBox.baseVal.width / map.viewBox.baseVal.height - map.clientWidth / map.clientHeight),
    );
  await expect.poll(shapes).toBeLessThan(0.02);
});

test("starter notes and tables go into folders that differ only in case", async () => {
  const vault = await openNote("", { notes: { "varto/Mine.md": "", "varto tables/Theme.md": "Mine" } });
  await vault.command("create-starter-notes");
  await noticesOf(vault).toContain("Created 5 notes");
  await vault.command("create-editable-tables");
  await noticesOf(vault).toMatch(/tables in varto tables, and kept the 1/);
  expect(await vault.disk("varto/First session.md")).toContain("dungeon:");
});
