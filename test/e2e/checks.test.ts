// Rolls that use a hero's numbers, from each place that rolls.
import { expect, test } from "vitest";
import {
  NOTE,
  SESSION,
  button,
  changing,
  choose,
  dungeon,
  loadDice,
  noticesOf,
  openNote,
  textOf,
} from "./playing";

const NOTES = {
  "Map.md": dungeon("hero: [[Brakka]]", "hero: Ilse, note [[Sister Ilse]], hp 6"),
  "Brakka.md": "---\nhp: 9\ndex: +2\nstr: 16 (+3)\ncha: -1\n---\n",
  "Sister Ilse.md": "HP: 6\nDex: 0\nWis: 14\nWis mod: +2\n",
  "Talk.md":
    "## Parley\n\n| 2d6 + CHA | Mood |\n|-|-|\n| 2-6 | Cold |\n| 7-12 | Warm |\n\n## Omen\n\n| d6 + Wis | Sign |\n|-|-|\n| 1-3 | Ill |\n| 4-6 | Good |\n",
};

async function inSession(options = {}) {
  const vault = await openNote(`${SESSION.replace("Note", "Map")}She leaps: `, { notes: NOTES, ...options });
  await vault.setCursor("end");
  const suggestions = () => expect.poll(() => vault.page.locator(".suggestion-item").allInnerTexts());
  const roll = async (typed: string) => {
    await vault.page.keyboard.type(`;;${typed}`);
    await suggestions().toContainEqual(expect.stringContaining("Roll "));
    await vault.page.keyboard.press("Enter");
  };
  return { vault, page: vault.page, suggestions, roll };
}

test("the suggestions offer the names that exist, and a picked one is rolled in the sentence", async () => {
  const { vault, page, suggestions } = await inSession();
  await loadDice(vault, [[11, 20]]);
  await page.keyboard.type(";;d20+d");
  await suggestions().toEqual([
    "Roll d20+dex\nBrakka 2 · Ilse 0",
    "Roll d20+str.mod\nBrakka 3",
    "Roll d20+wis_mod\nIlse 2",
  ]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("Brakka.s");
  await suggestions().toEqual(
    expect.arrayContaining(["Roll d20+Brakka.str.score\nBrakka 16", "Roll d20+Brakka.str.mod\nBrakka 3"]),
  );
  await page.locator(".suggestion-item", { hasText: "str.mod" }).click();
  await textOf(vault).toMatch(/She leaps: d20\+str\.mod \(11; Brakka's str\.mod 3\) = 14$/);
});

test("Enter rolls all that was typed, though the list has not caught up with it", async () => {
  const { vault, page, suggestions } = await inSession();
  await page.keyboard.type(";;d20");
  await suggestions().toEqual(["Roll d20"]);
  await vault.host("slowDisk", 300);
  await page.keyboard.type("+Brakka.cha");
  await page.keyboard.press("Enter");
  await textOf(vault).toMatch(/She leaps: d20\+cha \(\d+; Brakka's cha [-−]1\) = \d+$/);
});

test("a name that two heroes have is asked about once, and a repeat reads the note again", async () => {
  const { vault, page, roll } = await inSession();
  await loadDice(vault, [
    [10, 20],
    [10, 20],
  ]);
  await roll("d20+dex vs 12");
  await page.getByRole("button", { name: "Brakka: dex 2" }).click();
  await textOf(vault).toMatch(/: d20\+dex vs 12 \(10; Brakka's dex 2\) = 12, success$/);
  await vault.host("sync", "Brakka.md", NOTES["Brakka.md"].replace("+2", "+1"));
  await changing(vault, () => vault.command("repeat-last-roll"));
  await textOf(vault).toMatch(/success · d20\+dex vs 12 \(10; Brakka's dex 1\) = 11, failure$/);
});

test("closing that question, or an unknown name, leaves what was typed", async () => {
  const { vault, page, roll } = await inSession();
  await roll("d20+dex");
  await page.locator(".modal", { hasText: "Whose “dex”?" }).waitFor();
  await page.keyboard.press("Escape");
  await roll("d20+luck");
  await noticesOf(vault).toMatch(
    /no number called “luck” for Brakka, Ilse or this note\. The known names are hp, dex, /,
  );
  expect(await vault.text(NOTE)).toMatch(/She leaps: ;;d20\+dex;;d20\+luck$/);
});

test("real dice roll under a score, from the form, which hints at names and keeps an unknown one", async () => {
  const { vault, page } = await inSession({ settings: { realDice: true } });
  await vault.command("roll-dice");
  await page.getByLabel("Dice", { exact: true }).fill("d20 adv under wi");
  await expect.poll(() => page.locator(".modal .varto-detail").first().innerText()).toBe("wis · wis_mod");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator(".varto-refusal").innerText()).toContain("no number called “wi”");
  await page.getByLabel("Dice", { exact: true }).fill("d20 adv under wis");
  await button(page, "roll").click();
  await page.locator(".modal", { hasText: "Ilse's roll" }).locator("input").pressSequentially("17 9\n");
  await textOf(vault).toMatch(/d20 adv under wis \(9, dropped 17; Ilse's wis 14\) = 9 🎲, success$/u);
});

test("with no game, a selected roll takes its number from the note itself", async () => {
  const vault = await openNote("Luck: 2\n\nI try d6 + luck vs 5");
  await vault.page.evaluate(() =>
    window.app.workspace.activeEditor.editor.setSelection({ line: 2, ch: 6 }, { line: 2, ch: 20 }),
  );
  await loadDice(vault, [[2, 6]]);
  await vault.command("roll-dice");
  await textOf(vault).toBe("Luck: 2\n\nI try d6 + luck vs 5 (2; luck 2) = 4, failure");
});

test("a table's die takes its modifier from the hero, and asks about one that looks like a score", async () => {
  const { vault, page } = await inSession();
  await loadDice(vault, [
    [3, 6],
    [4, 6],
  ]);
  await vault.command("roll-table");
  await choose(vault, "Parley");
  await textOf(vault).toMatch(/Cold \(Parley, Brakka's cha -1, 2d6-1: 3 \+ 4 = 6\)$/);
  await vault.command("roll-table");
  await choose(vault, "Omen");
  await page.locator(".modal", { hasText: "14, which may be a score" }).waitFor();
  await changing(vault, () => page.keyboard.press("Enter"));
  expect(await vault.text(NOTE)).toMatch(/\(Omen, d6 = \d\)$/);
});

test("there are built-in names and twists, and a script gives its own values", async () => {
  const vault = await openNote("");
  const { page } = vault;
  await vault.setCursor("end");
  for (const [typed, table] of [
    ["name", "Names"],
    ["twist", "Twists"],
  ]) {
    await page.keyboard.type(` ;;${typed}`);
    await page.locator(".suggestion-item", { hasText: table }).first().click();
    await textOf(vault).toContain(`(${table}, `);
  }
  const results = await page.evaluate(() => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    return [{ dex: 3 }, { str: 1 }, { dex: "3" }, 3].map((values) => {
      try {
        return api.roll("d20+dex vs 12", { dice: [9], values });
      } catch (error) {
        return error.message;
      }
    });
  });
  expect(results).toEqual([
    { total: 12, success: true, text: "d20+dex vs 12 (9; dex 3) = 12, success" },
    'There is no number called “dex” in "values". The known names are str.',
    '"dex" in "values" must be a number.',
    '"values" must be an object, such as { dex: 3 }.',
  ]);
});
