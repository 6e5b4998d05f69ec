import { expect, test } from "vitest";
import { legalActions } from "../../src/dungeon/legal";
import { questUntil } from "../play";
import {
  NOTE,
  PARTY,
  SESSION,
  button,
  changing,
  choose,
  dungeon,
  fence,
  fromMenu,
  fromParty,
  openNote,
  pickChoice,
  settled,
  textOf,
} from "./playing";

const noteOf = (lines) => `Map\n\n${fence(lines, "varto-dungeon")}\n`;
const until = (type) => noteOf(questUntil((state) => legalActions(state).includes(type)));

test.each([
  ["talk", "4 4", /talk pass \(2d6: 4 \+ 4 🎲/u],
  ["sneak", "1 1 1 2", /sneak done.*1 \+ 1 \+ 1 \+ 2 🎲/u],
  ["try", "6", /try boon \(1d6: 6 🎲/u],
  ["leave", "20", /wander quiet \(1d20: 20 🎲/u],
  ["pay", "", /pay, gold \d+; pass/],
  ["ascend", "", /ascend 1/],
  ["challenge", "", /challenge; meet/],
])("%s takes real dice, is told in the journal, and is undone", async (type, faces, logged) => {
  const before = type === "leave" ? until("descend") : until(type);
  const vault = await openNote(before, { settings: { realDice: true } });
  const { page } = vault;
  await pickChoice(vault, type);
  if (faces) await page.locator(".modal input").pressSequentially(`${faces}\n`);
  while ((await vault.text(NOTE)) === before)
    if (await button(page, "roll-rest").isVisible()) await button(page, "roll-rest").click();
  const after = await vault.text(NOTE);
  expect(/^\d+\. .*(?=\n```)/m.exec(after)?.[0]).toMatch(logged);
  expect(after.split("```").at(-1)).toMatch(/\w+\./);
  await changing(vault, () => button(page, "undo").click());
  expect((await vault.text(NOTE)).trim()).toBe(before.trim());
  expect(await vault.notices()).not.toContainEqual(expect.stringContaining("entry"));
});

async function goOnBelow(vault, path: string) {
  await textOf(vault, path).toContain("descend 2");
  await settled(
    vault,
    path,
    await vault.text(path).then((text) => (/follows yes.*\n```/.test(text) ? "" : text)),
  );
}

test("one press takes new stairs and goes on from them, and one Undo takes both back", async () => {
  const before = until("descend");
  const vault = await openNote(before);
  const { page } = vault;
  await pickChoice(vault, "descend");
  await goOnBelow(vault, NOTE);
  await textOf(vault).toMatch(/down to level 2\..*\n\n> \[!varto\] /);
  await expect
    .poll(() => page.locator(".varto-story").innerText())
    .toMatch(/^The party .* down to level 2\./);
  await button(page, "undo").click();
  await textOf(vault).toBe(before);
  expect(await vault.notices()).toEqual([]);
});

test.each(["source", "preview"] as const)(
  "both actions of that press are told in the session note that embeds the map (%s)",
  async (mode) => {
    const map = until("descend");
    const vault = await openNote(`${SESSION}![[Map]]\n`.replace("[[Note]]", "[[Map]]"), {
      mode,
      notes: { "Map.md": map },
    });
    await pickChoice(vault, "descend");
    await goOnBelow(vault, "Map.md");
    await textOf(vault).toMatch(/down to level 2\..*\n\n> \[!varto\] /);
    expect(await vault.text("Map.md")).toMatch(/```\n$/);
  },
);

test("a player who stops at the first die below new stairs is left at their foot", async () => {
  const vault = await openNote(until("descend"), { settings: { realDice: true } });
  const { page } = vault;
  await pickChoice(vault, "descend");
  await page.locator(".modal", { hasText: "Passage" }).waitFor();
  await page.keyboard.press("Escape");
  await textOf(vault).toMatch(/descend 2.*\n```/);
  await expect.poll(() => page.locator(".varto .varto-primary").getAttribute("data-action")).toBe("explore");
  expect(await vault.notices()).toEqual([]);
});

test("a quest is rolled or typed on the empty map, and Escape leaves none", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await button(page, "quest").click();
  expect(await page.getByLabel("Quest", { exact: true }).inputValue()).toMatch(/\w+ \w+/);
  await page.keyboard.press("Escape");
  expect(await vault.text(NOTE)).toBe(dungeon(...PARTY));
  await fromMenu(vault, "Setup");
  await page.getByLabel("Quest", { exact: true }).fill("Find Tam, alive");
  await page.getByLabel("Levels").fill("2");
  await changing(vault, () => button(page, "save").click());
  await textOf(vault).toMatch(/version: 2\n[^]*\nquest: Find Tam, alive\nlevels: 2\n/);
});

test("another level is shown on request, and writes nothing", async () => {
  const before = noteOf(questUntil(({ map }) => map.level === 2 && map.rooms.length > 0));
  const vault = await openNote(before);
  const first = vault.page.locator('[data-dungeon-room="1"]');
  expect(await first.count()).toBe(0);
  await button(vault.page, "level").first().click();
  await expect.poll(() => first.count()).toBe(1);
  expect(await vault.text(NOTE)).toBe(before);
});

test("an item is sold from the Party screen", async () => {
  const before = noteOf(
    questUntil((state) => state.party.items.length === 1 && legalActions(state).includes("rest")),
  );
  const vault = await openNote(before);
  const { page } = vault;
  await fromParty(vault, "items");
  await page.getByLabel("Price").fill("12");
  await changing(vault, () => button(page, "sell").click());
  await textOf(vault).toMatch(/\. sell .*, gold 12[^]*```\n[^]*12 gp/);
});

test("a session note takes the stairs, and the sidebar and the game log follow", async () => {
  const vault = await openNote(until("descend"), { notes: { "Evening.md": SESSION } });
  await vault.open("Evening.md");
  await vault.setCursor("end");
  await vault.command("open-in-sidebar");
  await vault.open("Evening.md");
  await vault.setCursor("end");
  await vault.command("roll-next-room");
  await choose(vault, "Go down to level 2");
  await textOf(vault, "Evening.md").toContain("down to level 2");
  await expect
    .poll(() => vault.page.locator('[data-action="level"][aria-pressed="true"]:visible').textContent())
    .toBe("L2");
  await changing(vault, () => vault.command("insert-game-log"), "Evening.md");
  expect((await vault.text("Evening.md")).match(/level 2/g)?.length).toBeGreaterThan(1);
});
