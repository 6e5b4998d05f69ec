// What a real vault does to a game: two devices, a formatter, and a jump to an entry.
import { format } from "prettier";
import { expect, test } from "vitest";
import { type OpenVault, PROFILES } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  button,
  carryOn,
  changing,
  dungeon,
  exit,
  fence,
  heroRoom,
  openNote,
  select,
  settled,
  textOf,
} from "./playing";

const GOBLIN = "2. enter B2; meet Goblin, hp 4, ac 14, attack +0, damage 1d6, xp 10";

const undo = (vault: OpenVault) => changing(vault, () => button(vault.page, "undo").click());
const aside = (lines: string[]) => lines.map((line) => `# ${line}`);

async function explore(vault: OpenVault, which = 0) {
  const before = await vault.text(NOTE);
  await vault.page.locator("[data-exit]:visible").nth(which).click();
  await settled(vault, NOTE, before);
}

test("Repair shows two devices' sides, keeps the longer on Enter, and Undo goes back along it", async () => {
  const [phone, desktop] = [["1. counter Torch, now 3"], [FIRST_MOVE, GOBLIN, "3. retreat; enter B1"]];
  const note = (...log: string[]) => `Tale\n\n${fence([...BOARD, "", ...log])}\n`;
  const vault = await openNote(note(...phone, ...desktop));
  const { page } = vault;
  await button(page, "repair").click();
  expect(await page.locator(".varto-preview strong").allTextContents()).toEqual([
    "The longer side: 3 actions",
    "The shorter side: 1 action",
  ]);
  expect(await page.locator(".modal").textContent()).not.toContain("journal");
  await button(page, "cancel").click();
  expect(await vault.text(NOTE)).toBe(note(...phone, ...desktop));

  await button(page, "repair").press("Enter");
  await button(page, "side-1").waitFor();
  await page.keyboard.press("Enter");
  await textOf(vault).toBe(note(...aside(phone), ...desktop));
  expect(await heroRoom(page)).toBe("B1");
  await undo(vault);
  expect(await vault.text(NOTE)).toBe(note(...aside(phone), ...desktop.slice(0, 2)));
});

test("a side of the box that ends in blows is told by what they came to", async () => {
  const blows = "3. wound Goblin, by 5 (1d6+1: 4), hp 0; gain, xp 10";
  const vault = await openNote(
    `${fence([...BOARD, "", "1. counter Torch, now 3", FIRST_MOVE, GOBLIN, blows])}\n`,
  );
  await button(vault.page, "repair").click();
  expect(await vault.page.locator(".varto-preview").innerText()).toMatch(/^Last: .* the goblin\.$/m);
});

test.each(["> ", "  "])(
  "git's markers are taken into a block behind “%s”, and Repair then has both sides",
  async (prefix) => {
    const within = (lines: string[]) => lines.map((line) => (prefix + line).trimEnd());
    const note = (marked: (line: string) => string) =>
      [
        prefix === "> " ? "> [!note]" : "- Game",
        ...within(["```varto", ...BOARD, ""]),
        marked("<<<<<<< HEAD"),
        ...within([FIRST_MOVE]),
        marked("======="),
        ...within(["1. counter Torch, now 3"]),
        marked(">>>>>>> phone"),
        ...within(["```"]),
        "",
        "=======",
        "",
      ].join("\n");
    const vault = await openNote(`Tale\n\n${note(String)}`, { mode: "preview" });
    await changing(vault, () => button(vault.page, "repair").click());
    expect(await vault.text(NOTE)).toBe(`Tale\n\n${note((line) => prefix + line)}`);
    await vault.page.getByRole("button", { name: "Repair the block" }).click();
    await button(vault.page, "side-2").waitFor();
  },
);

test("the shorter side of a dungeon can be kept, and the other's entries stay in the note", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await explore(vault);
  const save = await vault.text(NOTE);
  const played = async (presses: () => Promise<unknown>) => {
    await presses();
    const [, body = "", journal = ""] = (await vault.text(NOTE)).split("```");
    await vault.host("sync", NOTE, save);
    const [, saved = "", told = ""] = save.split("```");
    return {
      log: body.match(/^\d+\. .*\n/gm)!.slice(saved.match(/^\d+\. /gm)!.length),
      entries: journal.slice(told.length),
    };
  };
  const desktop = await played(async () => {
    for (let presses = 0; presses < 4; presses++) await carryOn(vault, page);
  });
  const phone = "2. counter Torch, now 3\n";
  const merged = save.replace(/^```\n/m, (end) => desktop.log.join("") + phone + end) + desktop.entries;
  await vault.host("sync", NOTE, merged);
  await button(page, "repair").click();
  expect(await page.locator(".modal").textContent()).toMatch(
    /from action 1.*journal entries stay.*Hild \d+ hp/,
  );
  await button(page, "side-2").click();
  const kept = merged.replace(desktop.log.join(""), aside(desktop.log).join(""));
  await textOf(vault).toBe(kept);
  await undo(vault);
  expect([await vault.text(NOTE), desktop.entries.length > 100]).toEqual([kept.replace(phone, ""), true]);
});

test.each([
  ["Prettier", (text: string) => format(text, { parser: "markdown" })],
  ["a formatter that closes up quotes", (text: string) => text.replace(/^>[> ]*\n/gm, "")],
])("Undo takes out a room's entry after %s", async (_, formatter) => {
  const vault = await openNote(dungeon());
  await changing(vault, () => exit(vault).click());
  await vault.host("sync", NOTE, await formatter(await vault.text(NOTE)));
  await undo(vault);
  expect([(await vault.text(NOTE)).trim(), await vault.notices()]).toEqual([dungeon().trim(), []]);
});

test.each([
  ["source", "reported"],
  ["source", "literal"],
  ["preview", "reported"],
  ["preview", "literal"],
] as const)("in %s mode (%s), going to an entry scrolls and leaves the cursor", async (mode, profile) => {
  const vault = await openNote(`${dungeon()}\n${"Prose.\n\n".repeat(80)}`, {
    mode,
    switches: PROFILES[profile],
  });
  const { page } = vault;
  await select(vault, 1, 1);
  await changing(vault, () => exit(vault).click());
  await page.locator('[data-dungeon-room="1"]:visible').press("m");
  await page.locator(".menu-item", { hasText: "Go to its journal entry" }).click();
  const entry = page.locator('.callout[data-callout="varto"]:visible');
  const { height } = page.viewportSize()!;
  await expect.poll(async () => (await entry.boundingBox())?.y).toSatisfy((top) => top >= 0 && top < height);
  expect(await page.evaluate(() => window.app.workspace.recentNote?.editor.getCursor())).toEqual({
    line: 0,
    ch: 1,
  });
});
