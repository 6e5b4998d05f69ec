import { expect, test } from "vitest";
import {
  BOARD,
  NOTE,
  button,
  carryOn,
  changing,
  choose,
  closeParty,
  dungeon,
  fence,
  fromParty,
  noticesOf,
  openNote,
  pickChoice,
  room,
  textOf,
} from "./playing";

const [DAGNA, FEN, ORRIN] = ["Party/Dagna.md", "Party/Fen.md", "Party/Orrin.md"];
const NOTES = {
  [DAGNA]:
    "---\n# rolled in spring\nhealth:\n  current: 20\n  max: 34\nac: 17 (plate)\natk: axe +6 (1d10+3)\nxp: 0\ngp: 10\ninventory:\n  - rope\n---\nA dwarf.\n",
  [FEN]: "# Fen\n\nHP:: 25/28\nAC:: 15\n**Attack** bow +5 (1d8+2)\n",
  [ORRIN]:
    '---\nexperience: 50\n---\n```statblock\nhp: 30\nac: 4\nthac0: 15\nactions:\n  - name: Mace\n    desc: "2d4 damage"\n```\n',
};
const LINKED = ["Dagna", "Fen", "Orrin"].map(
  (name) => `hero: ${name}, note [[${name}]], hp 20, ac 14, attack +2, damage 1d6, save 13`,
);
const LEFT = dungeon(...LINKED, "", "1. gain, xp 301, gold 90, item Silver ring", "2. leave");
const notesOf = (vault) => Promise.all([DAGNA, FEN, ORRIN].map((path) => vault.text(path)));
const card = ({ page }, name) => button(page, "member").filter({ hasText: name });

async function pay(vault) {
  await button(vault.page, "spoils").click();
  await changing(vault, () => button(vault.page, "pay").click());
}

test("a party from three differently kept notes plays, is paid once, advances in its notes, and returns", async () => {
  const vault = await openNote(dungeon(), { notes: NOTES });
  const { page } = vault;
  await button(page, "hero-note").click();
  await choose(vault, "Everyone in Party");
  await expect
    .poll(() => page.locator(".varto-form").innerText())
    .toMatch(/Read from line 5, “health max: 34”[^]*Read from line 7, “atk: axe/);
  for (const name of ["Dagna", "Fen", "Orrin"]) {
    await expect.poll(() => page.getByLabel("Name").inputValue()).toBe(name);
    await button(page, "use").click();
  }
  await textOf(vault).toContain(
    [
      "hero: Dagna, note [[Dagna]], hp 34, ac 17, attack +6, damage 1d10+3, save 13",
      "hero: Fen, note [[Fen]], hp 28, ac 15, attack +5, damage 1d8+2, save 13",
      "hero: Orrin, note [[Orrin]], hp 30, ac 15, attack +4, damage 2d4, save 13",
    ].join("\n"),
  );
  while (!/; take; gain, gold/.test(await vault.text(NOTE))) await carryOn(vault, page);
  await changing(vault, () => pickChoice(vault, "leave"));
  await button(page, "spoils").click();
  await page.getByLabel("Dagna's XP").fill("1000");
  expect(await page.locator(".varto-preview").innerText()).toMatch(
    /Dagna, in Party\/Dagna.md\s+xp: 0 → 1000\s+gp: 10 → \d+[^]*Fen.md\s+xp: no property → \d+[^]*experience: 50 → /,
  );
  await button(page, "pay").dblclick();
  await noticesOf(vault).toContain("Paid: Dagna, Fen and Orrin.");
  const [dagna, fen] = await notesOf(vault);
  expect(dagna.replace(/gp: \d+/, "gp: 10").replace(/varto-receipts:\n.*\n/, "")).toBe(
    NOTES[DAGNA].replace("xp: 0", "xp: 1000"),
  );
  expect(fen.endsWith(`---\n${NOTES[FEN]}`)).toBe(true);
  expect(await vault.text(NOTE)).toMatch(
    /version: 3[^]*The spoils are divided\. Dagna takes 1000 XP and \d+ gp\./,
  );
  await expect.poll(() => button(page, "spoils").count()).toBe(0);

  await vault.host("sync", DAGNA, dagna.replace("max: 34", "max: 41").replace("+6", "+7"));
  const out = await vault.text(NOTE);
  await button(page, "return").click();
  await expect
    .poll(() => page.locator(".varto-preview").innerText())
    .toMatch(
      /^Hit points: 34 → 41, from line 5, .*max: 41.*\nAttack bonus: \+6 → \+7, from line 7, .*axe \+7/,
    );
  await page.keyboard.press("Escape");
  await noticesOf(vault).toContain("Nothing was written.");
  expect(await vault.text(NOTE)).toBe(out);
  await button(page, "return").click();
  await changing(vault, () => button(page, "keep").click());
  expect(await card(vault, "Dagna").innerText()).toContain("34 / 34 hp");
  await changing(vault, () => button(page, "undo").click());
  await button(page, "return").click();
  await changing(vault, () => button(page, "update").click());
  expect(await vault.text(NOTE)).toMatch(
    /return; update Dagna, hp 41, attack \+7[^]*Dagna now has 41 hp and attack \+7\./,
  );
  expect(await card(vault, "Dagna").innerText()).toContain("41 / 41 hp");
  await button(page, "open-note").first().click();
  await expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path)).toBe(DAGNA);
});

test("a link typed in a fence shows its note's numbers, tells of defaults, and is written in by the first action", async () => {
  const text = `Tale\n\n${fence([...BOARD.slice(0, 2), "hero: [[Fen]]"])}\n\n${dungeon("hero: [[Dagna]], [[Nobody]]", "hero: [[Orrin]], ac 19 (blessed)")}`;
  const vault = await openNote(text, { notes: NOTES, mode: "preview" });
  const { page } = vault;
  await expect.poll(() => card(vault, "Dagna").innerText()).toContain("34 / 34 hp");
  expect(await page.locator(".varto-notice:visible").allInnerTexts()).toEqual([
    "The note “Fen” does not give every number. Fen has the default save 13.",
    expect.stringContaining("The note “Nobody” cannot be found. Nobody has the default hit points 20"),
  ]);
  expect(await vault.text(NOTE)).toBe(text);
  await room(page, "B1").click();
  await textOf(vault).toMatch(
    /version: 1\n.*\nhero: Fen, note \[\[Fen\]\], hp 28, ac 15, .*\n\n1\. enter B1/,
  );
  await carryOn(vault, page.locator(".block-language-varto-dungeon"));
  await textOf(vault).toMatch(
    /hero: Dagna, note.*hp 34.*\nhero: Nobody, note.*\nhero: Orrin, ac 19 \(blessed\), note \[\[Orrin\]\], keep ac, hp 30.*\n\n1\. explore/,
  );
});

test("a note that cannot be found loses nothing, and can be linked again", async () => {
  const vault = await openNote(LEFT, {
    notes: { [FEN]: NOTES[FEN], [ORRIN]: NOTES[ORRIN], "Dagna the Bold.md": NOTES[DAGNA] },
  });
  const { page } = vault;
  await pay(vault);
  await noticesOf(vault).toContain("Dagna is still owed");
  await button(page, "return").click();
  for (const name of ["Fen", "Orrin"]) {
    await page.getByText(`${name}'s note has other numbers`).waitFor();
    await page.waitForTimeout(350);
    await button(page, "update").click();
  }
  await noticesOf(vault).toContain("The note “Dagna” cannot be found. Dagna keeps the same numbers.");
  await fromParty(vault, "link");
  await choose(vault, "Dagna");
  await expect
    .poll(() => page.locator(".prompt-input").last().getAttribute("placeholder"))
    .toBe("Pick a hero's note");
  await changing(vault, () => choose(vault, "Dagna the Bold"));
  await closeParty(vault);
  await button(page, "spoils").click();
  await button(page, "pay").click();
  await textOf(vault, "Dagna the Bold.md").toContain("xp: 101");
  await noticesOf(vault).toContain("Paid: Dagna.");
  await fromParty(vault, "reread-notes");
  await changing(vault, () => button(page, "update").click());
  await closeParty(vault);

  // A number that is typed over the note's outlasts the next reading.
  await card(vault, "Dagna").click();
  await button(page, "edit").click();
  await page.getByLabel("Armour class").fill("many");
  await page.keyboard.press("Enter");
  expect(await page.locator(".varto-refusal").innerText()).toContain("Armour class must be a whole number");
  await page.getByLabel("Armour class").fill("19");
  await page.keyboard.press("Enter");
  await textOf(vault).toContain("keep ac");
  await fromParty(vault, "reread-notes");
  await noticesOf(vault).toContain("Kept as you typed: Dagna's armour class.");
  await closeParty(vault);
  expect(await card(vault, "Dagna").innerText()).toContain("AC 19");
});

test("the box pays its gem, and a typed hero outlasts a click on a ready-made one", async () => {
  const won = fence([...BOARD.slice(0, 2), LINKED[0], "", "1. enter B1; gain, xp 25; win, gem 70"]);
  const vault = await openNote(`Tale\n\n${won}\n`, { notes: NOTES });
  await pay(vault);
  await textOf(vault, DAGNA).toMatch(/xp: 25\n[^]*- rope\n {2}- Varto's gem worth 70 gp\n/);
  await button(vault.page, "again").click();
  await changing(vault, () => button(vault.page, "update").click());
  expect(await vault.text(NOTE)).toContain("hero: Dagna, note [[Dagna]], hp 34, ac 17");

  const typed = await openNote(`Tale\n\n${fence([...BOARD.slice(0, 2), "hero: Tam, hp 9, ac 11"])}\n`);
  await changing(typed, () => button(typed.page, "hero").filter({ hasText: "Wren" }).click());
  await button(typed.page, "hero-form").click();
  expect(await typed.page.getByLabel("Hit points").inputValue()).toBe("9");
  await typed.page.keyboard.press("Escape");
  await button(typed.page, "hero").filter({ hasText: "Tam" }).click();
  await textOf(typed).toContain("hero: Tam, hp 9, ac 11,");
});
