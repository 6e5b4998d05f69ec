// A game's links go on meaning the notes that they meant.
import { expect, test } from "vitest";
import { openVault } from "./harness";
import {
  NOTE,
  button,
  carryOn,
  changing,
  dungeon,
  fromMenu,
  games,
  noticesOf,
  openNote,
  textOf,
} from "./playing";

const [UNA, RULES, MAP] = ["Party/Una.md", "Books/Warren.md", "Old map.md"];
const NOTES = {
  [UNA]: "---\nhp: 20\nxp: 10\n---\n",
  [RULES]: "## Beasts\n\n- Newt\n- Toad\n",
  [MAP]: "Torn.\n",
};
const STRANGER = "---\nhp: 3\nxp: 0\n---\n";
const HERO = "hero: Una, note [[Una]], hp 20, ac 14, attack +2, damage 1d6, save 13";
const LEFT = dungeon(HERO, "", "1. gain, xp 300", "2. leave");

const rename = ({ page }, from, to) =>
  page.evaluate(
    ([old, path]) => window.app.vault.rename(window.app.vault.getAbstractFileByPath(old), path),
    [from, to],
  );
const activeNote = ({ page }) =>
  expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path));
const answer = ({ page }, name) => page.locator(".modal").getByRole("button", { name, exact: true }).click();

async function drawn(text, notes = {}, mode: "source" | "preview" = "source") {
  const vault = await openNote(text, { notes: { ...NOTES, ...notes }, mode });
  await button(vault.page, "menu").waitFor();
  return vault;
}

async function pay(vault) {
  await button(vault.page, "pay").click();
  await noticesOf(vault).toContain("Paid: Una.");
}

test.each(["source", "preview"] as const)(
  "a renamed hero, rules note and remark are followed, and no other note is read: %s",
  async (mode) => {
    const others = Object.fromEntries(
      [...Array(50).keys()].map((at) => [`Other/${at}.md`, "```js\n[[Una]]\n```\n"]),
    );
    const text = dungeon("rules: [[Books/Warren]]", HERO, "remark 0: See [[Old map|the map]].");
    const vault = await drawn(text, others, mode);
    await rename(vault, UNA, "Party/Una, the Bold.md");
    await rename(vault, "Books", "Shelf");
    await rename(vault, MAP, "Party/Chart.md");
    await textOf(vault).toBe(
      text
        .replace("[[Una]]", '"[[Una, the Bold]]"')
        .replace("Books/Warren", "Warren")
        .replace("Old map|", "Chart|"),
    );
    expect(
      await vault.page.evaluate(() => window.host.reads.filter((path) => path.startsWith("Other"))),
    ).toEqual([]);
    await carryOn(vault, vault.page);
    await button(vault.page, "open-note").click();
    await activeNote(vault).toBe("Party/Una, the Bold.md");
  },
);

test("a game that is not open follows too, after a restart, and a new note with the old name gets nothing", async () => {
  const vault = await drawn(LEFT);
  await vault.open(MAP);
  await vault.page.waitForFunction(() => window.app.loadLocalStorage("varto-links"));
  await vault.reload();
  await rename(vault, UNA, "Party/Bold.md");
  await vault.host("createNotes", { [UNA]: STRANGER });
  await textOf(vault).toContain("note [[Bold]]");
  await vault.open(NOTE);
  await button(vault.page, "spoils").click();
  await pay(vault);
  expect([await vault.text("Party/Bold.md"), await vault.text(UNA)]).toEqual([
    expect.stringContaining("xp: 310"),
    STRANGER,
  ]);
});

test("a game that this device had never seen follows when it is played, and asks if the name has been taken", async () => {
  const vault = await openVault({ notes: { ...NOTES, [NOTE]: LEFT, "Later.md": LEFT } });
  await rename(vault, UNA, "Party/Bold.md");
  await vault.open(NOTE);
  await button(vault.page, "spoils").click();
  await pay(vault);
  await textOf(vault).toContain("note [[Bold]]");

  await vault.host("createNotes", { [UNA]: STRANGER });
  await vault.open("Later.md");
  await button(vault.page, "return").click();
  await vault.page.getByText("Which note is “Una”?").waitFor();
  await vault.page.keyboard.press("Escape");
  expect(await vault.text("Later.md")).toBe(LEFT);
  await button(vault.page, "return").click();
  await answer(vault, "Party/Bold.md");
  await textOf(vault, "Later.md").toMatch(/note \[\[Bold\]\], hp 20[^]*3\. return; journal/);
});

test("a nearer note that captures the link is asked about once, before anything is read or written", async () => {
  const vault = await drawn(LEFT);
  await vault.host("createNotes", { "Una.md": STRANGER });
  await button(vault.page, "spoils").click();
  await answer(vault, UNA);
  await pay(vault);
  await textOf(vault).toContain("note [[Party/Una]]");
  await changing(vault, () => button(vault.page, "return").click());
  expect([await vault.text(UNA), await vault.text("Una.md")]).toEqual([
    expect.stringContaining("xp: 310"),
    STRANGER,
  ]);
});

test("Ctrl+Z over a followed link does not hand it to another note", async () => {
  const vault = await drawn(LEFT);
  await changing(vault, () => rename(vault, UNA, "Party/Bold.md"));
  await vault.host("createNotes", { [UNA]: STRANGER });
  await changing(vault, () => vault.page.evaluate(() => window.app.workspace.recentNote?.editor.undo()));
  await button(vault.page, "open-note").click();
  await vault.page.getByText("Which note is “Una”?").waitFor();
  await vault.page.keyboard.press("Enter");
  await activeNote(vault).toBe("Party/Bold.md");
});

test("a deleted note is not made again by opening it, and its successor can be turned down", async () => {
  const vault = await drawn(LEFT);
  const { page } = vault;
  await vault.host("remove", UNA);
  await button(page, "open-note").click();
  await noticesOf(vault).toContain("The note “Una” cannot be found.");
  await vault.host("createNotes", { [UNA]: STRANGER });
  await button(page, "return").click();
  await answer(vault, "Not that one");
  await textOf(vault).toMatch(/note "\[\[Una \(missing\)\]\]", hp 20[^]*3\. return; journal/);
});

test("a sidebar that has not been shown since a restart follows its game's note", async () => {
  const vault = await drawn(LEFT);
  const { page } = vault;
  await fromMenu(vault, "sidebar");
  await expect.poll(() => games(page).count()).toBe(2);
  await vault.open(MAP);
  await page.evaluate(() => window.app.workspace.getLeavesOfType("varto-game")[0].defer());
  await rename(vault, NOTE, "Party/Delve.md");
  await vault.host("createNotes", { [NOTE]: dungeon().replace("old-cistern-18", "another") });
  await page.evaluate(() => window.app.workspace.getLeavesOfType("varto-game")[0].loadIfDeferred());
  await changing(vault, () => button(page, "return").click(), "Party/Delve.md");
});
