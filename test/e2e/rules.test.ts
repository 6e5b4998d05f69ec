import { expect, test } from "vitest";
import {
  NOTE,
  PARTY,
  button,
  carryOn,
  changing,
  choose,
  dungeon,
  exit,
  fromMenu,
  noticesOf,
  openNote,
  pickRulesNote,
  textOf,
} from "./playing";

const MINE =
  "## Passage\n- Door\n## Trap check\nNone\n## Room size\n20\n## Exit doors\n2\n## Beasts\n- Grub\n## Occupancy\n- Empty\n## Every room\n### Smell\n1. Clay\n2. Smoke\n";

test("rules are picked on the empty map, and a game whose note has gone opens, stops and takes others", async () => {
  const vault = await openNote(dungeon(...PARTY), { notes: { "Rules/Mine.md": MINE } });
  const { page } = vault;
  await changing(vault, () => pickRulesNote(vault, "Mine"));
  await textOf(vault).toMatch(/version: 2\n[^]*\nrules: \[\[Mine\]\]\n/);
  await carryOn(vault, page);
  await textOf(vault).toMatch(/size 20,[^]*\n> \*\*Smell:\*\* (Clay|Smoke)\.\n/);

  // As a rename looks that was made outside Obsidian.
  await vault.host("createNotes", { "Rules/Renamed.md": await vault.text("Rules/Mine.md") });
  await vault.host("remove", "Rules/Mine.md");
  const before = await vault.text(NOTE);
  await button(page, "explore").first().click();
  expect(await page.locator(".modal").textContent()).toContain("The rules note “Mine” cannot be found");
  expect(await vault.text(NOTE)).toBe(before);
  await button(page.locator(".modal"), "rules").click();
  await changing(vault, () => choose(vault, "A copy of Crypt"));
  expect(await vault.text(NOTE)).toBe(before.replace("[[Mine]]", "[[My crypt rules]]"));
  expect(await vault.disk("My crypt rules.md")).toMatch(/^This is a rules note[^]*## Passage/);
  await carryOn(vault, page);
  await changing(vault, () => button(page, "undo").click());
  expect((await vault.text(NOTE)).trim()).toBe(before.replace("[[Mine]]", "[[My crypt rules]]").trim());
});

test("bad rules are refused with their line, when picked and when rolled", async () => {
  const start = dungeon("rules: [[Bad]]");
  const vault = await openNote(start, { notes: { "Bad.md": "## Room size\n- 4\n- 20d6\n" } });
  await exit(vault).click();
  await noticesOf(vault).toContain("Bad.md, line 3: 20d6 can come to 120");
  await fromMenu(vault, "Setup");
  await vault.page.getByLabel("Rules").selectOption({ label: "Classic" });
  await changing(vault, () => button(vault.page, "save").click());
  expect(await vault.text(NOTE)).toBe(dungeon());
});

test("a session note's rules serve a room, real dice and one step; and a script and the generator have their own", async () => {
  const vault = await openNote("---\ndungeon-rules: [[Mine]]\n---\n", {
    notes: { "Mine.md": MINE, "Far.md": "" },
    settings: { realDice: true },
  });
  const { page } = vault;
  await vault.setCursor("end");
  await vault.command("roll-next-room");
  await page.locator(".modal", { hasText: "Smell" }).waitFor();
  await page.keyboard.type("2\n");
  await changing(vault, () => button(page, "roll-rest").click());
  await textOf(vault).toMatch(/room of 20 squares with two exits[^]*Smoke \(d2: 2 🎲\)/u);
  await vault.command("roll-one-step");
  await choose(vault, "Smell");
  await changing(vault, () => page.locator(".modal input").pressSequentially("1\n"));
  await textOf(vault).toContain("> [!varto] Smell\n>\n> - **Smell:** Clay");

  await vault.open("Far.md");
  await vault.command("generate-dungeon");
  await page.getByLabel("Rules").selectOption("Caves");
  await changing(vault, () => button(page, "generate").click(), "Far.md");
  await textOf(vault, "Far.md").toMatch(/version: 2\nseed: .*\nrules: Caves\n[^]*\*\*Underfoot:\*\*/);
  const sizes = await page.evaluate(async () => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    const { rooms } = await api.generateDungeon({ seed: "a", rooms: 2, rules: "[[Mine]]" });
    return [(await api.rollRoom({ rules: "[[Mine]]" })).squares, ...rooms.map(({ size }) => size)];
  });
  expect(sizes).toEqual([20, 20, 20]);
});
