import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  NOTE,
  PARTY,
  button,
  changing,
  dungeon,
  exit,
  noticesOf,
  openNote,
  pickRulesNote,
  textOf,
} from "./playing";

const book = (name) => readFileSync(new URL(`../fixtures/books/${name}.md`, import.meta.url), "utf8");
const MINE =
  "## Passage\n- Door\n## Trap check\nNone\n## Rooms\nNone\n## Features\nNone\n## Room size\n- Eine Halle\n## Exit doors\n2\n## Occupancy\n- Leer\n";
const pickAnswer = ({ page }, label: string) => page.locator(".modal button", { hasText: label }).click();

async function answerBoth(vault, path = NOTE) {
  await vault.page.locator(".modal", { hasText: "“Eine Halle”" }).getByLabel("Squares").fill("7");
  await vault.page.keyboard.press("Enter");
  await vault.page.locator(".modal", { hasText: "“Leer”" }).waitFor();
  await changing(vault, () => pickAnswer(vault, "Empty"), path);
}

test("an open row is asked about once, and again after its answer is undone", async () => {
  const start = dungeon("rules: [[Mine]]").replace("version: 1", "version: 2");
  const vault = await openNote(start, { notes: { "Mine.md": MINE } });
  await exit(vault).click();
  await vault.page.locator(".modal").waitFor();
  await vault.page.keyboard.press("Escape");
  await expect.poll(() => vault.page.locator(".modal").count()).toBe(0);
  // The door has been opened by then, and is kept.
  await textOf(vault).toContain("stop, before");
  await changing(vault, () => button(vault.page, "undo").click());

  await vault.page.locator(".varto .varto-primary").click();
  await answerBoth(vault);
  await textOf(vault).toMatch(/version: 3\n[^]*mean Eine Halle, step Room size, as 7;[^]*\n> Leer\./);
  await changing(vault, () => vault.page.locator(".varto .varto-primary").click());
  expect((await vault.text(NOTE)).match(/size 7|mean /g)).toEqual(["mean ", "size 7", "mean ", "size 7"]);
  for (let undone = 0; undone < 2; undone++) await changing(vault, () => button(vault.page, "undo").click());
  expect(await vault.text(NOTE)).toBe(start);
  await vault.page.locator(".varto .varto-primary").click();
  await answerBoth(vault);
});

test("with no map, real dice and the Full style, the note remembers the answers", async () => {
  const vault = await openNote("---\ndungeon-rules: [[Mine]]\n---\n", {
    notes: { "Mine.md": MINE },
    settings: { realDice: true, journalStyle: "full" },
  });
  await vault.setCursor("end");
  await vault.command("roll-next-room");
  await answerBoth(vault);
  await changing(vault, () => vault.command("roll-next-room"));
  expect((await vault.text(NOTE)).match(/\*\*Size:\*\* 7 squares/g)).toHaveLength(2);
});

test("Generate dungeon asks before it digs", async () => {
  const vault = await openNote("", { notes: { "Mine.md": MINE } });
  await vault.command("generate-dungeon");
  await vault.page.getByLabel("Rules").selectOption("Mine");
  await button(vault.page, "generate").click();
  await answerBoth(vault);
  expect((await vault.text(NOTE)).match(/^stock .* size 7/gm)).toHaveLength(12);
});

test("Check rules note shows each row, question and problem, leads to its line, and changes nothing", async () => {
  const text = `${MINE}## Treasure\nLots\n## Wetter\n| d2 | Wetter |\n|-|-|\n| 1 | Nass |\n| 2 | Kalt |\n## Beasts\n- Bestiarry/\n- [[Ghoull]]\n`;
  const vault = await openNote(text);
  await vault.command("check-rules-note");
  const view = vault.page.locator(".varto-review");
  const shown = await view.textContent();
  for (const words of [
    "2 problems",
    "“Treasure” needs a table",
    "Bestiarry/",
    "no note “Ghoull”",
    "WetterYou will be asked",
    "DoorUnlocked door",
    "3 questions",
  ])
    expect(shown).toContain(words);
  await view.locator("li", { hasText: "Eine Halle" }).getByRole("button", { name: "Line 10" }).click();
  await expect.poll(() => view.count()).toBe(0);
  expect(await vault.text(NOTE)).toBe(text);
});

test("choosing rules shows the same view if something is open, and refuses those with a problem", async () => {
  const vault = await openNote(dungeon(...PARTY), {
    notes: { "Mine.md": MINE, "Bad.md": "## Room size\n20d6\n" },
  });
  const pickRules = async (name) => {
    await pickRulesNote(vault, name);
    await button(vault.page.locator(".varto-review"), "close").click();
  };
  await pickRules("Bad");
  expect(await vault.text(NOTE)).toBe(dungeon(...PARTY));
  await pickRules("Mine");
  await textOf(vault).toContain("rules: [[Mine]]");
});

test.each(["Tombs", "Torchlight", "Pamphlet", "Ruin", "Gruft"])(
  "%s plays ten rooms unedited",
  async (name) => {
    const vault = await openNote(dungeon(`rules: [[${name}]]`), { notes: { [`${name}.md`]: book(name) } });
    const { page } = vault;
    const own = {
      Gänge: "Passage",
      Raumgröße: "Room size",
      Rauminhalt: "Occupancy",
      "Eine Tür": "Unlocked door",
    };
    while (!/ room 10,/.test(await vault.text(NOTE))) {
      const before = await vault.text(NOTE);
      await page.locator(".varto .varto-primary").first().dispatchEvent("click");
      while ((await vault.text(NOTE)) === before) {
        await page.evaluate((answers) => {
          const row = /“(.*?)”/.exec(document.querySelector(".modal p")?.textContent ?? "")?.[1] ?? "";
          const all = [...document.querySelectorAll<HTMLElement>(".modal .varto-actions button")];
          (all.find(({ textContent }) => textContent === answers[row]) ?? all[0])?.click();
        }, own);
      }
    }
    await noticesOf(vault).not.toMatch(/line \d+:/);
    expect(await page.locator(".varto-fault").count()).toBe(0);
  },
);
