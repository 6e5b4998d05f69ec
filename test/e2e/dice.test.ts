import { expect, test } from "vitest";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  button,
  changing,
  choose,
  fence,
  loadDice,
  noticesOf,
  openNote,
  room,
  sixes,
  textOf,
} from "./playing";

const WEATHER =
  "## Weather\n\n| d6 | Summer | Winter |\n|-|-|-|\n| 1-3 | Sun | [[Snow]] |\n| 4-6 | Rain | 1d6 days of ice |\n";

test("dice are typed into a prompt, refused with the cause, offered again and repeated", async () => {
  const vault = await openNote("I strike");
  const { page } = vault;
  await vault.setCursor(0, 8);
  await loadDice(vault, sixes(3, 4, 1, 1, 6, 6));
  await vault.command("roll-dice");
  await page.keyboard.type("2d6 junk\n");
  expect(await page.locator(".varto-refusal").textContent()).toMatch(/character 5/);
  await page.getByLabel("Dice", { exact: true }).fill("2D6 + 1");
  await page.keyboard.press("Enter");
  await textOf(vault).toBe("I strike 2d6+1 (3 + 4) = 8");
  await changing(vault, () => vault.command("repeat-last-roll"));
  await vault.command("roll-dice");
  await button(page, "2d6+1").click();
  await textOf(vault).toBe("I strike 2d6+1 (3 + 4) = 8 · 2d6+1 (1 + 1) = 3 · 2d6+1 (6 + 6) = 13");
});

test("selected notation is rolled, and stays as it was written", async () => {
  const vault = await openNote("Take 2D6 damage.");
  await vault.page.evaluate(() =>
    window.app.workspace.activeEditor?.editor.setSelection({ line: 0, ch: 5 }, { line: 0, ch: 9 }),
  );
  await loadDice(vault, sixes(3, 4));
  await vault.command("roll-dice");
  await textOf(vault).toBe("Take 2D6 (3 + 4) = 7 damage.");
});

test("the trigger rolls dice or a nearby table in the middle of a sentence, but not in code", async () => {
  const vault = await openNote(`\n\n${WEATHER}`, { settings: { trigger: "//" } });
  const { page } = vault;
  const enter = async (typed) => {
    await page.keyboard.type(typed);
    await page.locator(".suggestion-item").first().waitFor();
    await page.keyboard.press("Enter");
  };
  await vault.setCursor(0);
  await loadDice(vault, sixes(3, 4, 2));
  await enter("I roll //2d6");
  await textOf(vault).toMatch(/^I roll 2d6 \(3 \+ 4\) = 7\n/);
  await enter(", then //weath");
  await choose(vault, "Winter");
  await textOf(vault).toMatch(/= 7, then \[\[Snow\]\] \(Weather, Winter, d6 = 2\)\n/);
  await enter(" //2d6+");
  await noticesOf(vault).toMatch(/2d6\+|character/);
  await page.keyboard.type(" `a //2d6");
  expect(await page.locator(".suggestion-item").count()).toBe(0);
});

test("prose after the trigger stays prose, and Varto's own callouts are not tables", async () => {
  const record = "> [!varto] Nobody ever came\n> - **Size:** 7 squares.\n> - **Exits:** 2.\n\n";
  const vault = await openNote(record);
  await vault.setCursor("end");
  await vault.page.keyboard.type("She waited;;nobody ever came\n\nNext day", { delay: 10 });
  await textOf(vault).toBe(`${record}She waited;;nobody ever came\n\nNext day`);
});

test("the table at the cursor is the one rolled, though a callout and another table share its name", async () => {
  const vault = await openNote(
    "> [!varto] Weather\n> - a\n> - b\n\n## Weather\n\n- Sun\n- Sun\n\n## Weather\n\n- Hail\n- Hail\n",
  );
  await vault.setCursor(6);
  await vault.command("roll-table");
  await vault.page.locator(".suggestion-item", { hasText: "At the cursor" }).click();
  await textOf(vault).toMatch(/Sun \(Weather, d2 = \d\)/);
});

test("the picker offers nearby tables first and then any note, and reads only the note picked", async () => {
  const notes = {
    "Books/Far.md": "## Names\n\n1. Ada\n2. Bo\n\n## Moods\n\n1. Glad\n2. Sad\n",
    "Varto tables/Rumours.md": "1. None\n2. Some",
    "Unread.md": "",
  };
  const vault = await openNote(WEATHER, { notes });
  const { page } = vault;
  await vault.setCursor(4, 9);
  await vault.command("roll-table");
  await expect
    .poll(async () => (await page.locator(".suggestion-item span").allTextContents()).slice(0, 3))
    .toEqual(["Weather", "Rumours", "Lesser beasts"]);
  await loadDice(vault, [...sixes(5, 3), [2, 2]]);
  await page.keyboard.press("Enter");
  await choose(vault, "All columns");
  await textOf(vault).toBe(`${WEATHER}\nRain · 3 days of ice (Weather, d6 = 5)\n\n`);

  await vault.command("roll-table");
  await choose(vault, "Far");
  await choose(vault, "Moods");
  await textOf(vault).toMatch(/\n\nSad \(Moods, d2 = 2\)$/);
  expect(
    await page.evaluate(() => [...new Set(window.host.reads)].filter((path) => path !== "Note.md")),
  ).toEqual(["Books/Far.md"]);
});

test("a table's named modifier is asked for, and a flaw is warned of with its line", async () => {
  const vault = await openNote("## Luck\n\n| d6 + CHA | Mood |\n|-|-|\n| 1-7 | Cold |\n| 7-9 | Warm |\n\n");
  await vault.setCursor("end");
  await loadDice(vault, sixes(5));
  await vault.command("roll-table");
  await choose(vault, "Luck");
  await vault.page.locator(".modal input").fill("2");
  await vault.page.keyboard.press("Enter");
  await textOf(vault).toMatch(/Cold \(.* = 7\)$/);
  await noticesOf(vault).toMatch(/Note\.md, line [56]/);
});

test("editable tables are used from then on, a broken one is named, and a saved game does not change", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "", FIRST_MOVE])}\n`, {
    notes: { "Varto tables/oracle.md": "Mine" },
  });
  const { page } = vault;
  const path = "Varto tables/Box monsters.md";
  await vault.command("create-editable-tables");
  await noticesOf(vault).toBe("Created 22 tables in Varto tables, and kept the 1 already there.");
  const table = await vault.disk(path);

  await vault.host("sync", path, table.replace("1d8-1", "lots"));
  await room(page, "B2").click();
  await noticesOf(vault).toContain(`${path}, line 6: “hit points” must be dice`);
  await vault.host("sync", path, table.replace(/Goblin.*/, "Mudman | | | | | |"));
  await changing(vault, () => room(page, "B2").click());
  await vault.host("sync", path, table);
  await vault.reload();
  await vault.open(NOTE);
  expect(await page.locator(".varto-foe").textContent()).toBe("Mudman");
  expect(await page.locator(".varto-actions button").allTextContents()).toEqual(["By my own rules"]);

  await vault.command("ask-oracle");
  await page.keyboard.press("Enter");
  await noticesOf(vault).toContain("Varto tables/oracle.md has no table");
});

test("the oracle answers a question, and inspiration gives an action and a theme", async () => {
  const vault = await openNote("");
  await vault.command("ask-oracle");
  await vault.page.keyboard.type("Is <b>anyone</b> home at [[The mill|the *mill*]]?");
  await button(vault.page, "Likely").click();
  await textOf(vault).toMatch(
    /^> \[!varto-oracle\] Is \\<b\\>anyone\\<\/b\\> home at \[\[The mill\|the \*mill\*\]\]\?\n> \*\*(Yes|No)(, and|, but)?\*\* \(likely, d\d+ = \d+\)\n\n$/,
  );
  await loadDice(vault, sixes(6, 5, 6, 1));
  await vault.command("inspire-me");
  await textOf(vault).toMatch(/\nWarn of silence \(Inspiration, d66 = 65 and d66 = 61\)$/);
});

test("results in a row never run together, and a result never starts a list", async () => {
  const vault = await openNote(
    "## Omens\n\n| d2 | Omen |\n|-|-|\n| 1 | 1. Crows |\n| 2 | Frost |\n\nTonight\n\n",
  );
  await vault.setCursor("end");
  await loadDice(vault, [
    [1, 2],
    [2, 2],
    [2, 2],
    [2, 2],
    [2, 2],
  ]);
  await vault.command("roll-table");
  await changing(vault, () => choose(vault, "Omens"));
  await changing(vault, () => vault.command("repeat-last-roll"));
  await vault.page.keyboard.insertText("\n- ");
  for (let more = 0; more < 2; more++) await changing(vault, () => vault.command("repeat-last-roll"));
  const frost = "Frost (Omens, d2 = 2)";
  expect((await vault.text(NOTE)).split("Tonight\n\n")[1]).toBe(
    `1\\. Crows (Omens, d2 = 1)\n\n${frost}\n- ${frost} · ${frost}`,
  );
});

test("real dice can be used for one command, and in a fight", async () => {
  const vault = await openNote(`\n\n${fence([...BOARD, "", FIRST_MOVE])}\n`);
  const { page } = vault;
  const type = async (title, typed) => {
    await expect.poll(() => page.locator(".modal-title").textContent()).toBe(title);
    await page.keyboard.type(typed);
  };
  await vault.command("roll-real-dice");
  await choose(vault, "Roll dice");
  await type("Roll dice", "d8+1\n");
  await type("Your roll", "4\n");
  await textOf(vault).toMatch(/^d8\+1 \(4\) = 5 🎲/);

  await page.getByLabel("Settings").click();
  await page.locator(".setting-item", { hasText: "Use real dice" }).locator("input").click();
  await page.keyboard.press("Escape");
  await room(page, "B2").click();
  await type("Goblin's hit points", "8\n");
  await type("Surprise: your side", "3\n");
  await type("Surprise: the foes", "4\n");
  await textOf(vault).toContain("meet Goblin, hp 7 (1d8-1: 8 🎲)");
  await button(page, "attack").click();
  await type("Initiative: your side", "6\n");
  await page.keyboard.press("Escape");
  await noticesOf(vault).toContain("Nothing was written");
});
