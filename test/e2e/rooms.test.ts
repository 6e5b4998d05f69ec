import { expect, test } from "vitest";
import { openVault } from "./harness";
import { NOTE, button, choose, loadDice, noticesOf, openNote, sixes, textOf } from "./playing";

/** Straight, then a trapped door. */
const TRAPPED = sixes(3, 4, 1, 2, 1);

test("in the Full style, a room lands on lines of its own, and the player types on below it", async () => {
  const vault = await openNote("We go forward.\nMore prose.", { settings: { journalStyle: "full" } });
  await vault.setCursor(0, 8);
  await loadDice(vault, sixes(1, 2, 6, 3, 4, 3, 1, 1));
  await vault.command("roll-next-room");
  await textOf(vault).toContain("Occupancy");
  await vault.page.keyboard.type("Dust.");
  expect(await vault.disk(NOTE)).toBe(`We go forward.

> [!varto] Room: empty
>
> - **Passage:** 1 square, to a door.
> - **Door:** unlocked (2d6: 1 + 2).
> - **Trap:** none (1d6: 6).
> - **Size:** 7 squares (2d6: 3 + 4).
> - **Exits:** 2 (1d6: 3).
> - **Occupancy:** empty (2d6: 1 + 1).

Dust.

More prose.`);
  expect(await vault.page.locator('.callout[data-callout="varto"]').count()).toBe(1);
});

test("in Reading view a room goes at the end, with the file's own line endings", async () => {
  const vault = await openNote("\uFEFFOne\r\nTwo", { mode: "preview" });
  await loadDice(vault, sixes(1, 2, 6));
  await vault.command("roll-next-room");
  await textOf(vault).toMatch(/^\uFEFFOne\r\nTwo\r\n\r\n(?:>.*\r\n)+\r\n$/);
});

test("a trapped door asks for MODX, shows the chance, remembers it, and can be left shut", async () => {
  const vault = await openNote("");
  const { page } = vault;
  await loadDice(vault, [...TRAPPED, ...sixes(6, 6, 6, 6), ...TRAPPED]);
  await vault.command("roll-next-room");
  await page.getByLabel("MODX").fill("lots");
  await page.keyboard.press("Enter");
  expect(await page.locator(".varto-refusal").textContent()).toContain("MODX must be a whole number");
  await page.getByLabel("MODX").fill("18");
  expect(await page.locator(".modal").textContent()).toContain("90% chance");
  await page.keyboard.press("Enter");
  await button(page, "leave").click();
  await textOf(vault).toMatch(
    /failed, with 24 .* against a skill of 18\.\n> > - \*\*Door:\*\* left shut\. No room is rolled\.\n\n$/,
  );

  await vault.command("roll-next-room");
  expect(await page.getByLabel("MODX").inputValue()).toBe("18");
  await page.keyboard.press("Escape");
  await textOf(vault).toMatch(
    /At the door\n> .* straight .* a trapped door\. The rest is still to be rolled\.\n/,
  );
  expect(await vault.host("pluginData")).toMatchObject({ modx: 18 });
});

test("every single step can be picked from one command", async () => {
  const vault = await openNote("");
  const steps = {
    Passage: "Door",
    "Trap check": "Trap",
    Disarm: "Disarm",
    "Sprung trap": "Sprung",
    "Room size": "Size",
    "Exit doors": "Exits",
    Occupancy: "Occupancy",
    Beast: "Beast",
    Treasure: "Treasure",
  };
  for (const [step, label] of Object.entries(steps)) {
    await loadDice(vault, sixes(1, 1));
    await vault.command("roll-one-step");
    await choose(vault, step);
    if (step === "Disarm") await button(vault.page, "disarm").click();
    await textOf(vault).toMatch(new RegExp(`\\[!varto\\] ${step}\\n(?:>.*\\n)*> - \\*\\*${label}:`));
  }
});

test("with real dice, one prompt asks for each roll, refuses an impossible one, and can roll the rest", async () => {
  const vault = await openNote("", { settings: { realDice: true } });
  const { page } = vault;
  const asks = (title) => expect.poll(() => page.locator(".modal-title").textContent()).toBe(title);
  await vault.command("roll-next-room");
  await asks("Passage, square 1");
  await page.keyboard.type("3 4\n");
  await asks("Passage, square 2");
  await page.keyboard.type("13\n");
  expect(await page.locator(".varto-refusal").textContent()).toContain("too high");
  await page.locator(".modal input").fill("10");
  await page.keyboard.press("Enter");
  await asks("Trap check");
  await page.keyboard.type("5\n");
  await asks("Room size");
  expect(await page.locator(".varto-refusal").textContent()).toBe("");
  await button(page, "roll-rest").click();
  await textOf(vault).toMatch(
    /straight \(2d6: 3 \+ 4 🎲\).*\n.*unlocked \(2d6 = 10 🎲\).*\n.*none \(1d6: 5 🎲\)[^🎲]*Occupancy[^🎲]*$/u,
  );
});

test("in Reading view the dice in Varto's callouts are muted, and no word changes", async () => {
  const line = "**Size:** 7 squares (2d6: 3 + 4), by the [[Door (d6)]] (ajar).";
  const text = `> [!varto] Room\n> - ${line}\n\n> [!note] Mine\n> - ${line}\n`;
  const vault = await openNote(text, { mode: "preview" });
  const shown = "Size: 7 squares (2d6: 3 + 4), by the Door (d6) (ajar).";
  await expect
    .poll(() => vault.page.locator(".callout li:visible").allTextContents())
    .toEqual([shown, shown]);
  expect(await vault.page.locator(".varto-dice").allTextContents()).toEqual(["(2d6: 3 + 4)"]);
  expect(await vault.disk(NOTE)).toBe(text);
});

test("the API rolls without prompting or writing, and names the cause of bad input", async () => {
  const vault = await openNote("## Loot\n\n| d4 | Find |\n|-|-|\n| 1-3 | 1d6 coins |\n| 4 | [[Gem]] |");
  const results = await vault.page.evaluate(async () => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    const failure = async (call) =>
      Promise.resolve()
        .then(call)
        .catch((error) => error instanceof Error && error.message);
    const dungeon = await api.generateDungeon({ seed: "a", rooms: 30 });
    return {
      roll: api.roll("3d4x10", { dice: [1, 2, 4] }),
      table: await api.rollTable("[[Note#Loot]]", { dice: [2, 5] }),
      room: await api.rollRoom({ dice: [2, 2, 4, 4, 1, 1, 1, 4, 4, 6, 6, 6, 6, 5, 5], seed: "a" }),
      repeats: new Set(
        await Promise.all(["b", "b", "c"].map(async (seed) => (await api.rollRoom({ seed })).markdown)),
      ).size,
      start: api.stockBoard("amber-fox-41").A1,
      dungeon: [
        dungeon.rooms.length,
        new DOMParser().parseFromString(dungeon.svg, "image/svg+xml").documentElement.tagName,
      ],
      failures: await Promise.all(
        [
          () => api.roll("2d6+"),
          () => api.roll(),
          () => api.roll("d6", { dice: [7] }),
          () => api.stockBoard(),
          () => api.rollTable("[[Nope]]"),
          () => api.generateDungeon({ seed: "a", rooms: 1e6 }),
        ].map(failure),
      ),
    };
  });
  expect(results).toMatchObject({
    roll: { total: 70, text: "3d4x10 (1 + 2 + 4) = 70" },
    table: { roll: 2, row: "1d6 coins", text: "5 coins", warnings: [] },
    room: {
      passage: ["left", "right"],
      locked: true,
      trap: "Giant spear",
      squares: 12,
      exits: 5,
      beasts: { length: 1 },
      treasures: [],
    },
    repeats: 2,
    start: { doors: ["A2", "B1"], holds: null },
    dungeon: [30, "svg"],
    failures: [/at the end, expected/, /text/, /d6 shows 1 to 6/, /seed/, /no note "Nope"/, /5,000/].map(
      (cause) => expect.stringMatching(cause),
    ),
  });
  expect([await vault.page.locator(".modal").count(), await vault.notices()]).toEqual([0, []]);
});

test("the welcome note has one thing to press, which reaches a room and its entry, and lasts through a reload", async () => {
  const vault = await openVault();
  const { page } = vault;
  await expect.poll(() => page.locator(".varto-actions > *").allInnerTexts()).toEqual(["Go north", "More"]);
  await page.locator(".varto-primary").click();
  await textOf(vault, "Welcome to Varto.md").toMatch(
    /> \[!varto\] 1\. The signal room\n> From the foot of the stair/,
  );
  await vault.disk("Welcome to Varto.md");
  await vault.reload();
  expect(await page.locator(".varto-place").innerText()).toBe("1. The signal room");
  await page.locator(".varto-primary").click();
  for (const action of ["fight", "talk", "sneak", "retreat"]) await button(page, action).waitFor();
});

test("the welcome note leads on to the box", async () => {
  const vault = await openVault();
  await vault.page.locator(".cm-content").getByText("More to play").click();
  await vault.page.click('[data-room="B1"]');
  await textOf(vault, "More to play.md").toContain("1. enter B1");
});

test("starter notes overwrite nothing, and the ribbon reaches the common commands", async () => {
  const vault = await openNote("", { notes: { "Varto/First session.md": "Mine" } });
  await vault.page.getByLabel("Varto", { exact: true }).click();
  expect(await vault.page.locator(".menu-item").allTextContents()).toEqual([
    "Roll next room",
    "Roll dice",
    "Roll on table",
    "Ask the oracle",
    "Insert board",
    "Insert dungeon",
    "Create starter notes",
  ]);
  await vault.page.getByText("Create starter notes").click();
  await noticesOf(vault).toBe("Created 4 notes in Varto.");
  await vault.page.waitForSelector("[data-exit]");
  expect(await vault.disk("Varto/First session.md")).toBe("Mine");
});

test("the editor's menu reaches the common commands", async () => {
  const vault = await openNote("Prose");
  await vault.setCursor("end");
  await vault.page.locator(".cm-line").click({ button: "right" });
  await vault.page.locator(".menu-item", { hasText: "Insert board" }).click();
  await textOf(vault).toMatch(/^Prose\n\n```varto\n/);
});

test("commands show only where they apply, and loading reads no note", async () => {
  const vault = await openNote("Prose", { notes: { "Other.md": "x" } });
  for (const id of ["insert-game-log", "export-map", "open-in-sidebar", "repeat-last-roll"])
    expect(await vault.command(id)).toBe(false);
  expect(await vault.page.evaluate(() => window.host.reads)).not.toContain("Other.md");
  await vault.host("openCanvasCard", "A card");
  expect(await vault.command("roll-next-room")).toBe(false);
});
