import { expect, test } from "vitest";
import { questUntil } from "../play";
import {
  NOTE,
  PARTY,
  button,
  carryOn,
  changing,
  choose,
  closeParty,
  dungeon,
  fence,
  fromParty,
  openNote,
  textOf,
} from "./playing";

const DAGNA = { "Dagna.md": "---\nhp: 31\nac: 18\nattack: 4\ndamage: 1d10\n---\n" };
const names = ({ page }) => expect.poll(() => page.locator(".varto-roster .varto-name").allTextContents());
const undo = (vault) => changing(vault, () => button(vault.page, "undo").click());

/** A party that has been in one room and won its fight. */
async function underWay(notes = {}) {
  const vault = await openNote(dungeon(...PARTY), { notes });
  await carryOn(vault, vault.page);
  while (await button(vault.page, "fight").count()) await carryOn(vault, vault.page);
  return vault;
}

async function pickHero(vault, name: string, choice: string) {
  await vault.page.locator('[data-action="member"]', { hasText: name }).click();
  await vault.page.locator(".modal button", { hasText: choice }).click();
}

test("a new party is undone like anything else, and never stands in the old one's last fight", async () => {
  const lost = questUntil(({ ended, party }) => ended === "perished" && party.gold > 0);
  const note = `Map\n\n${fence(lost, "varto-dungeon")}\n`;
  const vault = await openNote(note);
  await changing(vault, () => button(vault.page, "party").click());
  await carryOn(vault, vault.page);
  await textOf(vault).toMatch(
    /version: 3\n[^]*\. abandon; return[^]*Berit, Lark, Issachar and Gam enter the /,
  );
  await undo(vault);
  await undo(vault);
  expect(await vault.text(NOTE)).toBe(note);
  await undo(vault);
  await names(vault).not.toEqual([]);
  await names(vault).not.toContain("Berit");
});

test("a hero who has left joins again", async () => {
  const vault = await underWay();
  await changing(vault, () => pickHero(vault, "Corvane", "Leave the party"));
  await names(vault).toEqual(["Hild", "Pim", "Odo"]);
  await changing(vault, () => fromParty(vault, "departed"));
  await names(vault).toEqual(["Hild", "Pim", "Odo", "Corvane"]);
  await textOf(vault).toMatch(/Corvane leaves the party\.\n\nCorvane joins the party\./);
});

test("a hero who joins from a note can be renamed, given other numbers and linked again", async () => {
  const vault = await underWay({ ...DAGNA, "Other.md": DAGNA["Dagna.md"] });
  const { page } = vault;
  const use = () =>
    changing(vault, () => page.locator(".modal button", { hasText: "Use this hero" }).click());
  await fromParty(vault, "hero-note");
  await choose(vault, "Dagna");
  await use();
  await closeParty(vault);
  await textOf(vault).toContain(". join Dagna, note [[Dagna]], hp 31, ac 18, attack +4, damage 1d10");

  await pickHero(vault, "Dagna", "Edit name and numbers");
  await page.getByLabel("Armour class").fill("12");
  await use();
  await textOf(vault).toContain(". update Dagna, keep ac, ac 12");
  await pickHero(vault, "Dagna", "Edit name and numbers");
  await page.getByLabel("Name").fill("Dag");
  await use();
  await fromParty(vault, "link");
  await choose(vault, "Dag");
  await changing(vault, () => choose(vault, "Other"));
  await textOf(vault).toMatch(/\. join Dag, [^]*\. update Dag, note \[\[Other\]\]/);
  await names(vault).toContain("Dag");
});
