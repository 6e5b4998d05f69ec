import { expect, test } from "vitest";
import {
  BOARD,
  NOTE,
  PARTY,
  button,
  callApi,
  carryOn,
  choose,
  dungeon,
  fence,
  noticesOf,
  openNote,
  room,
  textOf,
} from "./playing";

const ODA = { "Oda.md": "---\nhp: 30\nac: 3\nattack: axe +6 (1d10+3)\nsave: 9 + level\n---\nHP:: 26\n" };
const NEWT = "---\nhp: 900\nac: 12\nattack: bite +1 (1d2)\nxp: 5\n---\n";
const BESTIARY = {
  "Bestiary/Bestiary.md": "- [[Newt]]\n",
  "Bestiary/Newt.md": NEWT,
  "Bestiary/Raft.md": "**Armor Class** 11\n**Hit Points** 40\n",
  "Bestiary/Template.md": NEWT,
};

const dialog = ({ page }) => expect.poll(() => page.locator(".modal").allInnerTexts().then(String));
const answer = ({ page }, label) => page.locator(".modal button", { hasText: label }).click();
const activeNote = ({ page }) =>
  expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path));

test("the hero form asks about each doubt first, and shows the line of every number", async () => {
  const vault = await openNote(dungeon(), { notes: ODA });
  const { page } = vault;
  await button(page, "hero-note").click();
  await choose(vault, "Oda");
  await dialog(vault).toContain("line 2, “hp: 30” and line 7, “HP: 26”");
  await answer(vault, "26 hp");
  await dialog(vault).toContain("Line 3, “ac: 3”, could be ascending, descending");
  expect(await page.locator(".modal .varto-primary").innerText()).toBe("AC 16");
  await answer(vault, "AC 16");
  await dialog(vault).toMatch(
    /“save: 9 \+ level”, cannot be read[^]*Your choice: line 7[^]*Read from line 4, “attack: axe/,
  );
  await button(page, "use").click();
  await textOf(vault).toContain("hero: Oda, note [[Oda]], hp 26, ac 16, attack +6, damage 1d10+3, save 13");

  // What has been answered is not asked again.
  await button(page, "member").click();
  await button(page, "edit").click();
  await dialog(vault).toContain("Your choice: line 3, “ac: 3”, taken as descending.");
});

test("a hero line asks at the first action, and closing the question writes nothing", async () => {
  const text = `Tale\n\n${fence([...BOARD.slice(0, 2), "hero: [[Oda]], hp 28"])}\n`;
  const vault = await openNote(text, { notes: ODA });
  const { page } = vault;
  await expect
    .poll(() => page.locator(".varto").innerText())
    .toContain("you will be asked for Oda's armour class");
  await dialog(vault).toBe("");
  await room(page, "B1").click();
  await dialog(vault).toContain("Oda's armour class");
  await page.keyboard.press("Escape");
  await dialog(vault).toBe("");
  expect(await vault.text(NOTE)).toBe(text);
  await room(page, "B1").click();
  await answer(vault, "AC 3");
  await textOf(vault).toMatch(/hero: Oda, hp 28, note \[\[Oda\]\], keep hp, ac 3, .*\n\n1\. enter B1/);
});

test("a folder gives only its creature, the journal has the draw, and the foe's card opens its note", async () => {
  const notes = {
    ...BESTIARY,
    "Rules.md": "## Occupancy\n- A beast\n\n## Reactions\nNone\n\n## Beasts\nBestiary/\n",
  };
  const vault = await openNote(dungeon("rules: [[Rules]]", ...PARTY), { notes });
  while ((await button(vault.page, "target").count()) === 0) await carryOn(vault, vault.page);
  expect(await vault.text(NOTE)).toMatch(/beast "?\[\[Newt\]\].*Bestiary, d4: \d/);
  expect(await vault.text(NOTE)).not.toMatch(/Raft|Template/);
  await button(vault.page, "open-note").click();
  await activeNote(vault).toBe("Bestiary/Newt.md");
});

test("a box foe's card opens its note, and never makes one", async () => {
  const board = (link) =>
    `Tale\n\n${fence([...BOARD, "", "1. enter B1; find potion", `2. enter B2; meet Newt, hp 9, ac 12, damage 1d2, link ${link}`])}\n`;
  const lost = await openNote(board("[[Gone]]"));
  await button(lost.page, "open-note").click();
  await noticesOf(lost).toContain("“Gone” cannot be found");
  const vault = await openNote(board("[[Newt]]"), { notes: BESTIARY });
  await button(vault.page, "open-note").click();
  await activeNote(vault).toBe("Bestiary/Newt.md");
});

test("readSheet gives what was read, finds a base by its name or alias, and never prompts", async () => {
  const notes = {
    ...ODA,
    "beasts/b-17.md": "---\nname: Marsh Newt\naliases: [Eft]\nhp: 4\nac: 12\n---\n",
    "King.md": fence(["extends: Marsh Newt", "hp: 40"], "statblock"),
    "Eft king.md": fence(["monster: eft"], "statblock"),
  };
  const vault = await openNote("Nothing here.", { notes });
  const calls = ["[[King]]", "Eft king", "Oda.md", "[[Note]]"].map((link) => ({
    call: "readSheet",
    given: [link],
  }));
  expect((await callApi(vault, calls)).map(({ result }) => result)).toEqual([
    { numbers: { hp: 40, ac: 12 }, warnings: [] },
    { numbers: { hp: 4, ac: 12 }, warnings: [] },
    {
      numbers: { hp: 30, ac: 16, attack: 6, damage: "1d10+3" },
      warnings: ["9 + level", "These disagree", "descending"].map((words) => expect.stringContaining(words)),
    },
    { numbers: {}, warnings: [expect.stringContaining("has no hit points")] },
  ]);
  await dialog(vault).toBe("");
  for (const [link, cause] of [
    [7, '"link" must be text'],
    ["", "is not a link"],
    ["[[Gone]]", "There is no note “Gone”"],
  ])
    await expect(callApi(vault, [{ call: "readSheet", given: [link] }])).rejects.toThrow(cause);
});
