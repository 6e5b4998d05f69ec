import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { printBoard } from "../../src/box/print";
import { rankKeys } from "../../src/box/ranks";
import { BOX } from "../../src/box/rulebook";
import { unattended } from "../../src/dice/procedure";
import { seededDie } from "../../src/dice/seeded";
import { generateDungeon } from "../../src/dungeon/generate";
import { printMap } from "../../src/dungeon/map/print";
import { DUNGEON } from "../../src/dungeon/rulebook";
import { playable, readGame } from "../../src/save/replay";
import { run } from "../run";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  button,
  changing,
  closeParty,
  dungeon,
  fence,
  fromMenu,
  games,
  loadDice,
  openNote,
  pickChoice,
  sixes,
  textOf,
} from "./playing";

const ROOM =
  "1. explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
const FIGHT = [FIRST_MOVE, "2. enter B2; meet Goblin, hp 4"];

async function openRightToLeft(text: string) {
  const vault = await openNote(text);
  await vault.page.evaluate(() => {
    document.body.dir = "rtl";
    document.body.classList.add("mod-rtl");
  });
  return vault;
}

/** The texts in which a letter, digit or sign stands to the left of the one before it. */
function backwardsIn(scope: Locator) {
  return scope.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found: string[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const boxes = [...(node.textContent ?? "").matchAll(/[!-~]/g)].map(({ index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        return range.getBoundingClientRect();
      });
      if (boxes.some(({ x, y }, at) => y === boxes[at - 1]?.y && x < (boxes[at - 1]?.x ?? 0)))
        found.push(node.textContent ?? "");
    }
    return found;
  });
}

test("in a right-to-left interface a board, its menu, a picker and a notice read forwards", async () => {
  const vault = await openRightToLeft(`Tale\n\n${fence([...BOARD, "", ...FIGHT])}\n`);
  const { page } = vault;
  expect(await backwardsIn(games(page))).toEqual([]);
  await button(page, "menu").click();
  expect(await backwardsIn(page.locator(".menu"))).toEqual([]);
  await page.keyboard.press("Escape");
  await vault.command("export-map");
  expect(await backwardsIn(page.locator(".prompt"))).toEqual([]);
  await page.keyboard.press("Enter");
  expect(await backwardsIn(page.locator(".notice"))).toEqual([]);
});

test("so do a dungeon, the Party screen and the town", async () => {
  const vault = await openRightToLeft(dungeon(...PARTY, "", ROOM, "2. gain, gold 200", "3. leave"));
  const { page } = vault;
  expect(await backwardsIn(games(page))).toEqual([]);
  await fromMenu(vault, "Party");
  expect(await backwardsIn(page.locator(".modal"))).toEqual([]);
  await closeParty(vault);
  await pickChoice(vault, "next");
  await button(page, "town").click();
  await page.locator(".varto-town").waitFor();
  expect(await backwardsIn(page.locator(".modal"))).toEqual([]);
});

test("a Hebrew name keeps its place in an English sentence", async () => {
  const hero = "hero: שרה, hp 14, ac 15, attack +2, damage 1d6+1, save 13";
  const { page } = await openRightToLeft(`Tale\n\n${fence([...BOARD.slice(0, 2), hero, "", ...FIGHT])}\n`);
  await button(page, "fight").click();
  await page.locator(".varto-recent bdi", { hasText: "שרה" }).first().waitFor();
  expect(await backwardsIn(games(page))).toEqual([]);
});

/** As WebKit sends it, after the composition has ended. */
const confirmInput = (field: Locator) => field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });

test("the Enter that confirms an input method answers no form, picker or inline roll", async () => {
  const text = `${fence(BOARD)}\n\n`;
  const vault = await openNote(text);
  const { page } = vault;
  for (const [command, dialog] of [
    ["roll-dice", ".modal"],
    ["export-map", ".prompt"],
  ] as const) {
    await vault.setCursor("end");
    await vault.command(command);
    const field = page.locator(`${dialog} input`);
    await field.fill(dialog === ".modal" ? "2d6" : "map");
    await confirmInput(field);
    expect(await field.count()).toBe(1);
    await page.keyboard.press("Escape");
  }
  await page.keyboard.type(";;2d6");
  await page.locator(".suggestion-item").first().waitFor();
  await confirmInput(page.locator(".cm-content"));
  expect([await page.locator(".suggestion-container").count(), await vault.text(NOTE)]).toEqual([
    1,
    `${text};;2d6`,
  ]);
});

test("a trigger and dice in full width roll, and the words around them stay as typed", async () => {
  const vault = await openNote("");
  const { page } = vault;
  await vault.setCursor(0);
  await loadDice(vault, sixes(3, 4));
  await page.keyboard.type("第１章： ；；２ｄ６＋１");
  await page.locator(".suggestion-item", { hasText: "Roll 2d6+1" }).waitFor();
  await page.keyboard.press("Enter");
  await textOf(vault).toBe("第１章： 2d6+1 (3 + 4) = 8");
});

test("a form reads numbers in full width, and keeps a name as typed", async () => {
  const vault = await openNote(dungeon());
  const { page } = vault;
  await page.getByRole("button", { name: "Type a hero" }).click();
  for (const [name, value] of Object.entries({
    name: "ミラ２号",
    hp: "１８",
    attack: "＋２",
    damage: "１ｄ８",
  }))
    await page.locator(`.modal [name="${name}"]`).fill(value);
  await changing(vault, () => button(page, "use").click());
  expect(await vault.text(NOTE)).toMatch(/hero: ミラ２号, hp 18, ac \d+, attack \+2, damage 1d8/);
});

test("on a Russian layout the M key opens a room's menu, and a comma in its place on a French one does not", async () => {
  const { page } = await openNote(dungeon(...PARTY, "", ROOM));
  const room = page.locator('[data-dungeon-room="1"]');
  await room.dispatchEvent("keydown", { key: ",", code: "KeyM" });
  expect(await page.locator(".menu").count()).toBe(0);
  await room.dispatchEvent("keydown", { key: "ь", code: "KeyM" });
  expect(await page.locator(".menu").count()).toBe(1);
});

test.each([
  "忘れられた女王の地下墓所と永遠に眠らない番人たちの長い長い回廊の物語",
  "Заброшенные шахты и жуткие пещеры могущественных подземных мышей",
])("no words on an exported map run off it, or over others: %s", async (words) => {
  const { body } = await generateDungeon({ seed: "long", rooms: 8 }, unattended);
  const { state } = playable(readGame(DUNGEON, body));
  for (const room of [1, 2, 3, 7]) state.names.set(String(room), words.slice(0, room === 2 ? 8 : 60));
  const keys = run(rankKeys(), unattended(seededDie("key"))).map((key) => ({
    ...key,
    monster: { ...key.monster, name: words + words },
  }));
  const board = printBoard(playable(readGame(BOX, BOARD)).state, words, "gm", keys);
  const { page } = await openNote("");
  for (const svg of [printMap(state, words, "gm"), printMap(state, "Short", "gm"), board]) {
    expect(svg).toContain(words.slice(0, 30));
    const flaws = await page.evaluate((source) => {
      const sheet = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      document.body.append(sheet);
      const { right } = sheet.getBoundingClientRect();
      const texts = [...sheet.querySelectorAll(".varto-title, .varto-legend")];
      const boxes = texts.map((text) => text.getBoundingClientRect());
      sheet.remove();
      return boxes.flatMap((box, at) =>
        box.right > right || boxes.some(({ x, y }) => Math.abs(y - box.y) < 6 && x > box.x && x < box.right)
          ? [texts[at]?.textContent]
          : [],
      );
    }, svg);
    expect(flaws).toEqual([]);
  }
});
