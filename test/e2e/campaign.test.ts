import { expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { playable, readGame } from "../../src/save/replay";
import { violations } from "./axe";
import {
  NOTE,
  PHONE,
  button,
  card,
  changing,
  closeParty,
  fence,
  fromMenu,
  fromParty,
  noticesOf,
  openNote,
  pickChoice,
  room,
  textOf,
} from "./playing";

const ROOM =
  "explore, at 0:0, facing north; door unlocked, at 0:-1, facing north; check clear; open; room 1, size 2, squares 0:-2 0:-3; exits 0";
const HEROES = [
  "hero: Ash, hp 900, ac 30, attack +30, damage 50, save 2",
  "hero: Bea, hp 12, ac 12, attack +1, damage 1d4",
];
const LOOT = "gain, gold 200, item Crown of a forgotten queen";

const block = (actions: string[], header = HEROES) =>
  `${fence(["version: 3", "seed: a", ...header, "", ...[ROOM, ...actions].map((action, at) => `${at + 1}. ${action}`)], "varto-dungeon")}\n`;
const activePath = ({ page }) => page.evaluate(() => window.app.workspace.getActiveFile()?.path);
const notesIn = ({ page }) =>
  page.evaluate(() => window.app.vault.getMarkdownFiles().map(({ path }) => path));
const map = ({ page }) => page.locator(".varto-dungeon:visible");
const board = ({ page }) => page.locator(".varto:not(.varto-dungeon):visible");
const dialog = ({ page }) => page.locator(".modal").last();
const step = (vault, action: string, name: string) =>
  dialog(vault).locator(`[data-focus="${action}${name}"]`);

/** Presses the button for the next expedition, and returns the path of its note. */
async function goOn(vault) {
  await pickChoice(vault, "next");
  await expect.poll(() => activePath(vault)).not.toBe(NOTE);
  await button(vault.page, "town").waitFor();
  return activePath(vault);
}

async function inTown(options = {}, actions = [LOOT, "correct Bea, hp 0"]) {
  const vault = await openNote(block([...actions, "leave"]), options);
  return { vault, path: await goOn(vault) };
}

test("one press opens the next expedition beside the last, and another opens the same", async () => {
  const { vault, path } = await inTown();
  expect(await vault.text(path)).toMatch(
    /^Expedition 2, after \[\[Note\]\]\.\n\n```varto-dungeon\nversion: 3\n[^`]*previous: \[\[Note\]\][^`]*```\n\nAsh comes back to town with 200 gp\./,
  );
  expect(await vault.text(NOTE)).toContain(`next: [[${path.replace(".md", "")}]]`);
  expect(await button(vault.page, "undo").count()).toBe(0);
  expect(await vault.page.evaluate(() => document.activeElement?.getAttribute("data-action"))).toBe("town");
  await vault.open(NOTE);
  expect(await map(vault).locator(".varto-primary").innerText()).toBe("Open the next expedition");
  expect([await goOn(vault), (await notesIn(vault)).length]).toEqual([path, 2]);
});

test("a player's note of the same name is left alone", async () => {
  const { path: taken } = await inTown();
  const { vault, path } = await inTown({ notes: { [taken]: "Mine." } });
  expect([path, await vault.text(taken)]).toEqual([taken.replace(".md", " 2.md"), "Mine."]);
});

test("an expedition that has changed since asks before it goes on again", async () => {
  const { vault, path } = await inTown();
  const begun = await vault.text(path);
  await vault.open(NOTE);
  await fromParty(vault, "tally");
  await dialog(vault).getByLabel("Gold").fill("5");
  await changing(vault, () => button(dialog(vault), "set").click());
  await closeParty(vault);
  await pickChoice(vault, "next");
  await button(dialog(vault), "another").click();
  await expect.poll(async () => (await notesIn(vault)).length).toBe(3);
  await expect.poll(() => activePath(vault)).not.toBe(NOTE);
  await textOf(vault, await activePath(vault)).toContain("with 5 gp");
  expect(await vault.text(path)).toBe(begun);
});

const LINKED = block(
  ["gain, gold 200", "leave"],
  ["hero: Ash, note [[Ash]], hp 20, ac 14, attack +2, damage 1d6, save 13"],
);
const withSheet = () =>
  openNote(LINKED, { notes: { "Ash.md": "---\nhp: 20\nac: 14\ngold: 1\nxp: 0\n---\n" } });

async function divide(vault) {
  await pickChoice(vault, "spoils");
  await changing(vault, () => button(dialog(vault), "pay").click(), "Ash.md");
}

/** The form that is open must ask, and a yes must leave the note as it is. */
async function countAsPaid(vault, path: string) {
  await button(dialog(vault), "pay").click();
  expect(await dialog(vault).locator(".varto-refusal").innerText()).toContain("Say whether");
  await dialog(vault)
    .getByLabel(/Another expedition .* 200 gp/)
    .selectOption("yes");
  await changing(vault, () => button(dialog(vault), "pay").click(), path);
  await expect.poll(() => map(vault).locator(".varto-tally").innerText()).toMatch(/\b0 gp/);
  expect(await vault.text("Ash.md")).toContain("gold: 201");
}

test("a division that the log has lost is not paid again by the next expedition", async () => {
  const vault = await withSheet();
  await divide(vault);
  await vault.host("sync", NOTE, LINKED);
  await button(vault.page, "spoils").waitFor();
  await pickChoice(vault, "next");
  expect(await dialog(vault).innerText()).toContain("Ash's note has been paid 200 gp.");
  await button(dialog(vault), "anyway").click();
  await button(vault.page, "town").waitFor();
  await pickChoice(vault, "spoils");
  await countAsPaid(vault, await activePath(vault));
});

test("nor is a deleted expedition's paid again by the one before it", async () => {
  const vault = await withSheet();
  const path = await goOn(vault);
  await divide(vault);
  await vault.open(NOTE);
  await vault.host("remove", path);
  await pickChoice(vault, "spoils");
  await countAsPaid(vault, NOTE);
});

test("each expedition pays its own spoils without a question", async () => {
  const vault = await withSheet();
  await pickChoice(vault, "spoils");
  await dialog(vault).getByLabel("Ash's gold").fill("50");
  await changing(vault, () => button(dialog(vault), "pay").click(), "Ash.md");
  await goOn(vault);
  await divide(vault);
  expect(await vault.text("Ash.md")).toContain("gold: 201");
});

test("the sidebar turns to the next expedition", async () => {
  const vault = await openNote(block([LOOT, "leave"]));
  await vault.command("open-in-sidebar");
  const sidebar = vault.page.locator('[data-type="varto-game"]');
  await pickChoice(vault, "next", sidebar);
  await expect.poll(() => sidebar.locator(".varto-place").innerText()).toBe("In town");
});

test("a linked hero's spoils are paid from one note only", async () => {
  const vault = await withSheet();
  const path = await goOn(vault);
  await vault.open(NOTE);
  await pickChoice(vault, "spoils");
  await noticesOf(vault).toContain("Divide them there");
  await vault.open(path);
  await pickChoice(vault, "spoils");
  await dialog(vault).locator(".varto-primary").click();
  await textOf(vault, "Ash.md").toContain("gold: 201");
  await expect.poll(() => map(vault).locator(".varto-tally").innerText()).toMatch(/\b0 gp/);
});

test("a division stands while the next expedition is there, since neither could pay it again", async () => {
  const vault = await withSheet();
  await divide(vault);
  const path = await goOn(vault);
  await vault.open(NOTE);
  const before = await vault.text(NOTE);
  await button(vault.page, "undo").click();
  await noticesOf(vault).toContain("The division stands");
  expect(await vault.text(NOTE)).toBe(before);
  expect(await vault.text("Ash.md")).toContain("gold: 201");
  await vault.host("remove", path);
  await changing(vault, () => button(vault.page, "undo").click(), "Ash.md");
  expect(await vault.text("Ash.md")).toContain("gold: 1\n");
});

test("spoils that the next expedition never had are not said to be there", async () => {
  const vault = await withSheet();
  await divide(vault);
  await goOn(vault);
  await vault.open(NOTE);
  await vault.host("sync", NOTE, LINKED);
  await button(vault.page, "spoils").click();
  await noticesOf(vault).toContain("begin another expedition from here");
});

test("the town is one screen and one action, which Undo takes back", async () => {
  const { vault, path } = await inTown(PHONE);
  const before = await vault.text(path);
  await button(vault.page, "town").click();
  expect(await violations(vault.page, ".modal")).toEqual([]);
  expect(await step(vault, "buy", "Mail shirt").getAttribute("aria-disabled")).toBe("true");
  await step(vault, "sell", "Crown of a forgotten queen").click();
  await step(vault, "buy", "Mail shirt").click();
  expect(await step(vault, "sell-less", "Crown of a forgotten queen").getAttribute("aria-disabled")).toBe(
    "true",
  );
  expect(await dialog(vault).locator(".varto-purse").innerText()).toContain("150 gp left");
  await vault.page.keyboard.press("Escape");
  expect(await vault.text(path)).toBe(before);

  await button(vault.page, "town").click();
  await button(dialog(vault), "advise").click();
  await button(dialog(vault), "done").click();
  await textOf(vault, path).toMatch(/\n2\. town.*sell Crown.*join Hild.*buy Healing potion/);
  await changing(vault, () => button(vault.page, "undo").click(), path);
  expect(await vault.text(path)).toBe(before);
});

test("a quest that is picked in town brings its rules, and goes with Undo", async () => {
  const { vault, path } = await inTown();
  const before = await vault.text(path);
  await button(vault.page, "town").click();
  await dialog(vault).locator("label", { hasText: "Caves" }).click();
  await button(dialog(vault), "done").click();
  await textOf(vault, path).toContain("rules: Caves");
  const [, goal] = /^quest: (.*)/m.exec(await vault.text(path)) ?? [];
  expect((await vault.text(path)).split("```").at(-1)).toContain(goal);
  await expect.poll(() => map(vault).locator(".varto-goal").innerText()).toContain(goal);
  await changing(vault, () => button(vault.page, "undo").click(), path);
  expect(await vault.text(path)).toBe(before);
});

test("the box's winnings reach the party once, whatever Undo does", async () => {
  const { vault, path } = await inTown();
  const press = (target) => changing(vault, () => target.click(), path);
  const meet = async () => {
    await pickChoice(vault, "tavern", map(vault));
    await press(button(dialog(vault), "open"));
    await button(map(vault), "prize").waitFor();
  };
  await meet();
  await board(vault).waitFor();
  expect(await button(board(vault), "hero").count()).toBe(0);
  await button(map(vault), "prize").click();
  await button(dialog(vault), "stay").click();

  for (;;) {
    const [, body = ""] = /```varto\n([^`]*)/.exec(await vault.text(path)) ?? [];
    const { state } = playable(readGame(BOX, body.split("\n")));
    if (state.outcome) break;
    const action = chooseAction(state);
    await press(action.type === "move" ? room(board(vault), action.to) : button(board(vault), action.type));
  }
  await board(vault).locator(".varto-ending").waitFor();
  expect(await button(board(vault), "again").count()).toBe(0);
  await press(button(map(vault), "prize"));
  const won = await vault.text(path);
  expect(won.match(/gain, .*item "Varto's gem \(\d+ gp\)"/g)).toHaveLength(1);

  await press(button(map(vault), "undo"));
  await press(button(map(vault), "undo"));
  await meet();
  await press(button(map(vault), "prize"));
  expect(await vault.text(path)).toBe(won);
  expect(await button(map(vault), "tavern").count()).toBe(0);
});

test("the campaign lists its expeditions, follows a renamed one, and names the fallen", async () => {
  const { vault, path } = await inTown();
  await vault.page.evaluate(() => {
    const file = window.app.vault.getFileByPath("Note.md");
    return file && window.app.vault.rename(file, "Old.md");
  });
  await textOf(vault, path).toContain("previous: [[Old]]");
  await fromMenu(vault, "The campaign");
  expect(await dialog(vault).innerText()).toMatch(/1\. [^]*Bea fell in room 1, on level 1\.[^]*2\. /);
  await button(dialog(vault), "expedition").click();
  await expect.poll(() => activePath(vault)).toBe("Old.md");
});

test("an item from an older game is worn, and shows on its hero's card", async () => {
  const vault = await openNote(block(["gain, item Ring of black glass"]));
  await fromParty(vault, "items");
  expect(await dialog(vault).innerText()).toContain("Worn, it gives +1 AC.");
  await changing(vault, () => button(dialog(vault), "give").click());
  await closeParty(vault);
  await expect.poll(() => card(map(vault), "Bea").innerText()).toContain("AC 13");
});

test("a typed hero picks a talent, and calls on it in a fight", async () => {
  const vault = await openNote(
    block(["meet Orc, hp 90, ac 14, attack +0, damage 1d4, xp 10"], HEROES.slice(1)),
  );
  await card(vault.page, "Bea").click();
  await button(dialog(vault), "edit").click();
  await dialog(vault).getByLabel("Talent").selectOption("Dead Eye (3d4+2 damage to a foe)");
  await changing(vault, () => button(dialog(vault), "use").click());
  await pickChoice(vault, "calls");
  await vault.page.locator(".menu-item", { hasText: "Bea: Dead Eye" }).click();
  await textOf(vault).toMatch(/call Bea, talent Dead Eye.*wound Orc/);
  await expect.poll(() => button(vault.page, "calls").count()).toBe(0);
});

test("a living hero cannot be given a dead one's name", async () => {
  const { vault, path } = await inTown();
  const before = await vault.text(path);
  await card(map(vault), "Ash").click();
  await button(dialog(vault), "edit").click();
  await dialog(vault).getByLabel("Name").fill("Bea");
  await button(dialog(vault), "use").click();
  await dialog(vault).locator(".varto-refusal", { hasText: "died on an earlier expedition" }).waitFor();
  expect(await vault.text(path)).toBe(before);
});
