// The map's Undo takes back an action and its journal entry, and no other word.
import { expect, test } from "vitest";
import { type OpenVault, openVault } from "./harness";
import {
  NOTE,
  SESSION,
  button,
  changing,
  closeParty,
  dungeon,
  exit,
  fromParty,
  noticesOf,
  openNote,
  pickChoice,
  takeOver,
  textOf,
} from "./playing";

const undo = (vault: OpenVault) => changing(vault, () => button(vault.page, "undo").click());
const rename = ({ page }: OpenVault, from, to) =>
  page.evaluate(
    ([old, path]) => window.app.vault.rename(window.app.vault.getFileByPath(old) as never, path),
    [from, to],
  );
const prose = async (vault: OpenVault) => (await vault.text(NOTE)).split("```")[2]?.trim();

async function typeName(vault: OpenVault, name) {
  await vault.page.getByLabel("Name").fill(name);
  await changing(vault, () => vault.page.keyboard.press("Enter"));
}

test("undo removes an entry that is as it was written, and never an edited one or the prose", async () => {
  const start = dungeon();
  const vault = await openNote(start);
  await changing(vault, () => exit(vault).click());
  await changing(vault, () => button(vault.page, "undo").click());
  expect(await vault.text(NOTE)).toBe(start);

  await changing(vault, () => exit(vault).click());
  const edited = `${(await vault.disk(NOTE)).replace("] 1. The", "] 1. Our")}\nMy prose.`;
  await vault.host("sync", NOTE, edited);
  await changing(vault, () => button(vault.page, "undo").click());
  expect(await vault.text(NOTE)).toBe(edited.replace(/^\n1\. explore.*\n/m, ""));
  await noticesOf(vault).toContain("left as it is");
});

test("undo finds the entry in the session note that it was written to", async () => {
  const vault = await openVault({ notes: { [NOTE]: dungeon(), "One.md": `${SESSION}Prose.\n` } });
  await vault.open("One.md", "preview");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  await vault.open(NOTE);
  await button(vault.page, "undo").click();
  await textOf(vault, "One.md").toBe(`${SESSION}Prose.\n`);
});

test("Ctrl+Z in a session note says that the map is unchanged, and the map's own undo says nothing", async () => {
  const vault = await openNote(dungeon(), { notes: { "One.md": `${SESSION}Prose.\n` } });
  const { page } = vault;
  await vault.open("One.md");
  await vault.setCursor("end");
  await vault.command("open-in-sidebar");
  await changing(vault, () => exit(vault).click(), "One.md");
  await changing(vault, () => button(page, "undo").click(), "One.md");
  expect(await vault.notices()).toEqual([]);
  await changing(vault, () => exit(vault).click(), "One.md");
  await page.locator(".cm-focused").waitFor();
  await changing(vault, () => page.keyboard.press("Control+z"), "One.md");
  await noticesOf(vault).toContain("changed nothing on the map");
  expect(await vault.text(NOTE)).toContain("\n1. explore");
});

test("an entry goes though a hero in it has been renamed, or another has joined", async () => {
  const vault = await openNote(dungeon("hero: Ann, hp 1", "", "1. gain, gold 1"));
  const { page } = vault;
  await changing(vault, () => exit(vault).click());
  const room = await prose(vault);
  await takeOver(vault);
  await changing(vault, () => button(page, "lost").click());
  expect(await prose(vault)).toMatch(/Ann[^]*Ann/);
  await fromParty(vault, "member");
  await button(page, "edit").click();
  await typeName(vault, "Bea");
  await closeParty(vault);
  await button(page, "hero-form").click();
  await typeName(vault, "Cy");
  await undo(vault);
  await undo(vault);
  expect([await prose(vault), await vault.notices()]).toEqual([room, []]);

  await undo(vault);
  await changing(vault, () => pickChoice(vault, "leave"));
  await pickChoice(vault, "hero-form");
  await typeName(vault, "Di");
  await undo(vault);
  await undo(vault);
  expect([await prose(vault), await vault.notices()]).toEqual([room, []]);
});

test.each([
  ["renamed", {}],
  ["renamed, and a new one has taken its name", { "One.md": SESSION }],
])("an entry goes from a session note that was %s", async (_, later) => {
  const vault = await openVault({
    notes: { [NOTE]: dungeon(), "One.md": `${SESSION}Prose.\n`, "Other.md": "" },
  });
  await vault.open("One.md");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  await vault.disk("One.md");
  await rename(vault, "One.md", "First evening.md");
  await vault.host("createNotes", later);
  await vault.command("open-in-sidebar");
  await vault.open("Other.md");
  await undo(vault);
  await textOf(vault, "First evening.md").toBe(`${SESSION}Prose.\n`);
  expect(await vault.notices()).toEqual([]);
});

test("a copy of a session note keeps its entry when the original's has been edited", async () => {
  const vault = await openVault({ notes: { [NOTE]: dungeon(), "One.md": SESSION } });
  await vault.open("One.md");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  const copy = await vault.disk("One.md");
  await vault.host("createNotes", { "Copy.md": copy, "One.md": copy.replace("[!varto]", "[!varto] Mine") });
  await vault.open(NOTE);
  await undo(vault);
  await noticesOf(vault).toContain("left as it is");
  expect(await vault.disk("Copy.md")).toBe(copy);
});

test("an earlier twin of an entry stays, whether the entry itself is edited or not", async () => {
  const vault = await openNote(dungeon());
  await changing(vault, () => exit(vault).click());
  const entry = await prose(vault);
  const start = `${dungeon()}\n${entry}\n\nBetween.\n`;
  for (const edit of ["", "!"]) {
    await vault.disk(NOTE);
    await vault.host("sync", NOTE, start);
    await changing(vault, () => exit(vault).click());
    await vault.host("sync", NOTE, (await vault.disk(NOTE)).trimEnd() + edit);
    await undo(vault);
    expect(await prose(vault)).toBe(`${entry}\n\nBetween.${edit && `\n\n${entry}!`}`);
  }
});
