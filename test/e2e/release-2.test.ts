// What release 2 stored and returned, recorded from its own build. The files never change.
// Rolls, numbers and the names of beasts and treasures are held to them. Other wording is free.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type OpenVault, openVault } from "./harness";
import { button, callApi, carryOn, changing, choose, textOf } from "./playing";

const stored = (name) => readFileSync(new URL(`../fixtures/release-2/${name}`, import.meta.url), "utf8");
const json = (name) => JSON.parse(stored(name));
const notes = (...names) => Object.fromEntries(names.map((name) => [name, stored(name)]));
const actionsIn = (text) => text.match(/^\d+\. .*/gm) ?? [];
const numbersIn = (text) => text.match(/[+-]?\d+(?:d\d+)?/g) ?? [];
const proseIn = (text) => text.replace(/^```varto[^]*^```$/m, "").match(/.+/g);

const TABLES = "Play/Tables/Tables.md";
const OWN_RULES = ["Warren rules.md", "Mole knight.md"];
const PARTY = ["Party/Dagna.md", "Party/Fen.md", "Party/Orrin.md"];
const COMPANIONS = {
  "Crypt.md": ["Evening.md"],
  "Warren.md": [...OWN_RULES, ...PARTY],
  "Gem.md": ["Tam.md"],
};

async function openGame(path) {
  const files = notes(path, ...(COMPANIONS[path] ?? []));
  const vault = await openVault({ notes: files });
  await vault.open(path);
  return { vault, files };
}

const onDisk = async (vault: OpenVault, paths) =>
  Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await vault.disk(path)])));

async function expectShown({ page }: OpenVault, path) {
  const numbersOf = ({ hp, tally, ...map }) => ({
    ...map,
    hp: hp.map(numbersIn).sort(),
    tally: tally.map(numbersIn),
  });
  const shown = () =>
    page.evaluate(() => {
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(`.varto ${selector}`)];
      const { room, dungeonRoom } = all('[aria-current="location"]')[0]?.dataset ?? {};
      return {
        at: room ?? dungeonRoom,
        rooms: all("[data-dungeon-room]")
          .map(({ dataset }) => Number(dataset.dungeonRoom))
          .sort((a, b) => a - b),
        hp: all(".varto-hp").map(({ textContent }) => textContent),
        tally: all(".varto-tally > span").map(({ textContent }) => textContent),
      };
    });
  await expect.poll(async () => numbersOf(await shown())).toEqual(numbersOf(json("shown.json")[path]));
}

test.each(["Quest.md", "Crypt.md", "Caves.md", "Warren.md", "Generated.md", "Box.md"])(
  "%s opens with the numbers that it showed, and plays on",
  async (path) => {
    const { vault, files } = await openGame(path);
    await expectShown(vault, path);
    expect(await onDisk(vault, Object.keys(files))).toEqual(files);
    await carryOn(vault, vault.page, path);
    expect(actionsIn(await vault.text(path))).toEqual([...actionsIn(stored(path)), expect.any(String)]);
    expect(await vault.page.locator(".varto-fault").count()).toBe(0);
  },
);

test("a box that was won and paid is not paid twice, and is played again", async () => {
  const { vault, files } = await openGame("Gem.md");
  await expectShown(vault, "Gem.md");
  expect(await onDisk(vault, Object.keys(files))).toEqual(files);
  expect(await button(vault.page, "spoils").count()).toBe(0);
  await changing(vault, () => button(vault.page, "again").click(), "Gem.md");
  await vault.page.locator('[data-room="A1"][aria-current="location"]').waitFor();
  expect(await vault.disk("Tam.md")).toBe(stored("Tam.md"));
});

test("the player's title, names and remarks are still shown", async () => {
  const { vault } = await openGame("Quest.md");
  const { page } = vault;
  expect(await button(page, "title").textContent()).toContain("Under the belfry");
  await button(page, "level").first().click();
  for (const [room, item, words] of [
    ["1", /rename/i, "Hild's larder, so called"],
    ["2", /remark/i, "Ask [[Tam]] about the marks; they look fresh"],
    ["0", /remark/i, "The mule is tied here"],
  ] as const) {
    await page.locator(`[data-dungeon-room="${room}"]`).press("m");
    await page.locator(".menu-item", { hasText: item }).click();
    expect(await page.locator(".modal").getByRole("textbox").inputValue()).toBe(words);
    await page.keyboard.press("Escape");
  }
});

test.each([
  ["Quest.md", "Quest.md", ["The bell has not rung since spring.", "We eat on the stairs."], []],
  [
    "Crypt.md",
    "Evening.md",
    [
      "---",
      'dungeon: "[[Crypt]]"',
      "---",
      "We go down after vespers.",
      "Nobody came back. We send for help.",
    ],
    [],
  ],
  ["Caves.md", "Caves.md", ["Behind the waterfall."], []],
  ["Generated.md", "Generated.md", ["The old mine."], []],
  ["Warren.md", "Warren.md", ["Under the orchard."], PARTY],
  ["Gem.md", "Gem.md", ["Tam has a go."], ["Tam.md"]],
])(
  "undoing every action of %s leaves only the player's words in %s",
  async (path, journal, prose, heroes) => {
    const { vault } = await openGame(path);
    for (let left = actionsIn(stored(path)).length; left > 0; left--) {
      await changing(vault, () => button(vault.page, "undo").click(), path);
    }
    expect(actionsIn(await vault.text(path))).toEqual([]);
    await expect.poll(async () => proseIn(await vault.text(journal))).toEqual(prose);
    await expect
      .poll(() => Promise.all(heroes.map((hero) => vault.text(hero))))
      .toEqual(heroes.map((hero) => json("unpaid.json")[hero]));
  },
);

test("its settings hold, and its recent table is offered first", async () => {
  const vault = await openVault({ notes: { ...notes(TABLES), "New.md": "" }, settings: json("data.json") });
  const { page } = vault;
  await vault.open("New.md");
  await vault.command("roll-table");
  expect(await page.locator(".suggestion-item").first().textContent()).toContain("Winds");
  await choose(vault, "Winds");
  await page.locator(".modal input").pressSequentially("3\n");
  await textOf(vault, "New.md").toMatch(/South.*🎲|🎲.*South/u);
  // That roll has saved the settings again.
  expect(await vault.host("pluginData")).toMatchObject(json("data.json"));
});

test.each(["sidebar", "tab"])(
  "its %s shows the same game, and writes to the same session note",
  async (where) => {
    const vault = await openVault({ notes: notes("Crypt.md", "Evening.md") });
    await vault.page.evaluate(
      async ({ state, isTab }) => {
        const { workspace } = window.app;
        const leaf = isTab ? workspace.getLeaf("tab") : workspace.getRightLeaf(false);
        await leaf.setViewState(state);
        await workspace.revealLeaf(leaf);
      },
      { state: json(`${where}.json`), isTab: where === "tab" },
    );
    await expectShown(vault, "Crypt.md");
    // Not every action has an entry.
    for (let left = 10; left > 0 && (await vault.text("Evening.md")) === stored("Evening.md"); left--)
      await carryOn(vault, vault.page, "Crypt.md");
    await textOf(vault, "Crypt.md").toSatisfy((text) =>
      actionsIn(text)
        .slice(actionsIn(stored("Crypt.md")).length)
        .join()
        .includes("journal Evening.md"),
    );
    await textOf(vault, "Evening.md").not.toBe(stored("Evening.md"));
  },
);

test("its hotkeys' commands are still there", async () => {
  const { page } = await openVault({ notes: {} });
  const commands = await page.evaluate(() => Object.keys(window.app.commands.commands));
  expect(commands).toEqual(expect.arrayContaining(json("commands.json")));
});

/** A beast or a treasure, without its line of flavour. */
const withoutFlavour = (line) => ({
  name: /^(?:\d+ × )?([^.,]+)/.exec(line)?.[1],
  item: /^[^.]*(?:with|and) ([A-Z][^.]*)/.exec(line)?.[1],
  numbers: numbersIn(line),
});

const rollsOf = ({ call, given, result }) => ({
  call,
  given,
  result:
    call === "rollRoom"
      ? {
          ...result,
          beasts: result.beasts.map(withoutFlavour),
          treasures: result.treasures.map(withoutFlavour),
        }
      : result,
});

// The recording leaves out a room's `markdown` and a dungeon's `svg`, which are free to change.
test("its seeded API calls keep their rolls", async () => {
  const vault = await openVault({ notes: notes(TABLES, ...OWN_RULES) });
  const calls = json("api.json");
  const results = await callApi(vault, calls);
  expect(calls.length).toBeGreaterThan(100);
  // A result may gain fields.
  expect(results.map(rollsOf)).toMatchObject(calls.map(rollsOf));
});

const STOCKED = /^(?:secret|explore|step|door|check|trap|room|exits?|occupancy|beast|treasure)\b/;
const WORDING = ["name", "as", "text", "words", "feature", "sight", "plural", "table"];

/** Each stock line's events as `{ is, ...fields }`, without their dice and their wording. */
const stockIn = (text) =>
  [...text.matchAll(/^stock \d+: (.*)/gm)].map(([, line]) =>
    line
      .replace(/"(?:\\.|[^"])*"|\([^)]*\)/g, (part) => (part[0] === '"' ? part.replace(/[,;]/g, "") : ""))
      .split("; ")
      .filter((event) => STOCKED.test(event))
      .map((event) => {
        const [is, ...fields] = event.split(",").map((part) => part.trim());
        const named = fields.map((field) => field.split(/ (.*)/, 2));
        return { is, ...Object.fromEntries(named.filter(([name]) => !WORDING.includes(name))) };
      }),
  );

// The API's generator does not say what is in each room, so this asks the command.
test.each([
  ["Classic", "Classic"],
  ["Crypt", "Crypt"],
  ["Caves", "Caves"],
  ["Warren rules", "Own"],
])("a seed under %s stocks the same traps, beasts and treasures", async (rules, name) => {
  const vault = await openVault({ notes: { ...notes(...OWN_RULES), "New.md": "" } });
  const { page } = vault;
  await vault.open("New.md");
  await vault.command("generate-dungeon");
  await page.locator('.modal [name="rooms"]').fill("10");
  await page.locator('.modal [name="seed"]').fill("tin-heron-9");
  await page.getByRole("combobox", { name: "Rules" }).selectOption({ label: rules });
  await changing(vault, () => button(page, "generate").click(), "New.md");
  const recorded = stockIn(stored(`Stocks/${name}.md`));
  expect(recorded).toHaveLength(10);
  expect(stockIn(await vault.text("New.md"))).toMatchObject(recorded);
});
