// What release 1 stored and returned, recorded from its own build. The files never change.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type OpenVault, openVault } from "./harness";
import { button, callApi, carryOn, changing, choose, textOf } from "./playing";

const stored = (name) => readFileSync(new URL(`../fixtures/release-1/${name}`, import.meta.url), "utf8");
const json = (name) => JSON.parse(stored(name));
const notes = (...names) => Object.fromEntries(names.map((name) => [name, stored(name)]));
const actionsIn = (text) => text.match(/^\d+\. /gm)?.length ?? 0;

async function numbers({ page }: OpenVault) {
  await page.locator(".varto-tally").waitFor();
  return [
    (await page.locator("[data-dungeon-room]").count()) - 1,
    ...(await page.locator(".varto-roster .varto-hp, .varto-tally > span").allTextContents()),
  ].join(", ");
}

test.each([
  ["Mill.md", "7, 11 / 22 hp, 10 / 18 hp, 11 / 16 hp, 14 / 20 hp, 1 potion, 165 gp, 1100 XP"],
  ["Barrow.md", "5, 14 / 22 hp, 18 / 18 hp, 16 / 16 hp, 20 / 20 hp, 5 potions, 123 gp, 205 XP"],
  ["Generated.md", "12, 0 potions, 0 gp, 0 XP"],
])("%s opens with the numbers that it showed, and plays on", async (path, shown) => {
  const vault = await openVault({ notes: notes(path) });
  await vault.open(path);
  expect([await numbers(vault), await vault.disk(path)]).toEqual([shown, stored(path)]);
  await carryOn(vault, vault.page, path);
  expect(actionsIn(await vault.text(path))).toBe(actionsIn(stored(path)) + 1);
  expect(await vault.page.locator(".varto-fault").count()).toBe(0);
});

test.each([
  ["Mill.md", "Mill.md", /^Under the mill\.\n\n```varto-dungeon\n[^`>]*```\n+$/],
  ["Barrow.md", "Evening.md", /---\nWe set out at dusk\.\n+Odo wants to turn back\.\n+$/],
])("undoing every action of %s takes each entry out of %s", async (map, journal, left) => {
  const vault = await openVault({ notes: notes(map, journal) });
  await vault.open(map);
  for (let left = actionsIn(stored(map)); left > 0; left--)
    await changing(vault, () => button(vault.page, "undo").click(), map);
  await textOf(vault, journal).toMatch(left);
  expect(await vault.notices()).toEqual([]);
});

test("its settings hold, and its recent table is offered", async () => {
  const vault = await openVault({
    notes: { ...notes("Tables.md"), "New.md": "" },
    settings: json("data.json"),
  });
  await vault.open("New.md");
  await vault.command("roll-table");
  await choose(vault, "Winds");
  await vault.page.locator(".modal input").pressSequentially("3\n");
  await textOf(vault, "New.md").toMatch(/South.*🎲|🎲.*South/u);
  expect(await vault.host("pluginData")).toMatchObject(json("data.json"));
});

test("its sidebar and its hotkeys' commands are still there", async () => {
  const vault = await openVault({ notes: notes("Barrow.md") });
  const commands = await vault.page.evaluate(async (state) => {
    const { workspace, commands } = window.app;
    const leaf = workspace.getRightLeaf(false);
    await leaf.setViewState(state);
    await workspace.revealLeaf(leaf);
    return Object.keys(commands.commands);
  }, json("sidebar.json"));
  expect(await numbers(vault)).toMatch(/^5, 14 \/ 22 hp/);
  expect(commands).toEqual(expect.arrayContaining(json("commands.json")));
});

test("its seeded API calls give the same results", async () => {
  const vault = await openVault({ notes: notes("Tables.md") });
  const calls = json("api.json");
  const results = await callApi(vault, calls);
  expect(calls.length).toBeGreaterThan(90);
  // A result may gain fields.
  expect(results).toMatchObject(calls);
});
