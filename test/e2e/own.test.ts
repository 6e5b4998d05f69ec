// Two made-up games that Varto only maps and keeps count for, and the cards that they are played on.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { FULL } from "../full";
import { violations } from "./axe";
import {
  BOARD,
  NOTE,
  PHONE,
  button,
  card,
  changing,
  choose,
  dungeon,
  fence,
  fromParty,
  onCard,
  openNote,
  pickChoice,
  room,
  tap,
  textOf,
} from "./playing";

const GAMES = {
  "rolls over a target": {
    heroes: ["Brakka", "Ilse"],
    check: ["d20+Brakka.dex vs 12", /d20\+dex vs 12 \(\d+; Brakka's dex 2\) = \d+, (success|failure)/],
    notes: {
      "Rules.md": "## Counters\n\n- Torch: 6, each room\n- Rations: 3\n\n## Beasts\n\n- Bestiary/\n",
      "Brakka.md": "---\nhp: 14\nac: 15\nstr: 16 (+3)\ndex: +2\n---\n",
      "Ilse.md": "---\nhp: 7\nac: 11\nwis: +3\n---\n",
      "Bestiary/Marsh ghoul.md":
        "---\nhp: 11\nac: 11\nattack: +2\ndamage: 1d6\nspecial: Its claws numb for 1d4 rounds\n---\n",
      "Bestiary/Tunnel rat.md": "AC 10, HP 3, ATK 1 bite +1 (1d4)\n",
    },
  },
  "rolls under a score and has no armour class": {
    heroes: ["Moss"],
    check: ["d20 under wil", /d20 under wil \(.*Moss's wil 11\) = \d+, (success|failure)/],
    notes: {
      "Rules.md": "## Counters\n\n- Lamp: 4, each room\n- Doom: 0/6\n\n## Beasts\n\n- Bestiary/\n",
      "Moss.md": "HP: 5\nSTR: 12\nDEX: 9\nWIL: 11\n",
      "Bestiary/Root goblin.md": "4 HP, 8 STR, 14 DEX, 8 WIL, spear (d6)\n",
      "Bestiary/Cold voice.md": "---\nhp: 6\n---\nIt has no body, and it knows your name.\n",
    },
  },
} as const;
const SIZES = { desktop: {}, phone: PHONE };
const VARTO_ROLLS = /[.;] (surprise|round|ambush|miss|wound|pick|force|morale|rest|venom|advance|wander)\b/;

const logOf = async (vault) => (await vault.text(NOTE)).match(/^\d+\. .*/gm) ?? [];
const prose = async (vault) => (await vault.text(NOTE)).replace(/```[^]*```/, "");

const PLAYS = Object.keys(GAMES).flatMap((game, first) =>
  Object.keys(SIZES).flatMap((size, second) => (FULL || first === second ? [[game, size]] : [])),
);

test.each(PLAYS)("ten rooms of a game that %s, on a %s", async (name, size) => {
  const { heroes, check, notes } = GAMES[name];
  const header = ["version: 2", "seed: own-4", "rules: [[Rules]]"];
  const vault = await openNote(`${fence(header, "varto-dungeon")}\n\n`, { ...SIZES[size], notes });
  const { page } = vault;
  const press = (target: Locator) => (size === "phone" ? tap(target) : target.click());
  const [modal, primary] = [page.locator(".modal"), page.locator(".varto .varto-primary:visible")];
  const useCard = async (which: Locator, action: string) => {
    await press(which);
    await changing(vault, () => press(button(modal, action)));
  };

  await changing(vault, () => pickChoice(vault, "system"));
  await textOf(vault).toMatch(/version: 3\n[^]*system: own\n/);
  for (const hero of heroes) {
    await pickChoice(vault, "hero-note");
    await choose(vault, hero);
    await changing(vault, () => button(page, "use").click());
    await modal.waitFor({ state: "detached" });
  }

  let [fights, doors] = [0, 0];
  while (!/; room 10,/.test(await vault.text(NOTE)) || (await button(page, "end").count()) > 0) {
    const before = await vault.text(NOTE);
    if ((await button(page, "end").count()) === 0) {
      await press(primary);
      await expect.poll(async () => (await vault.text(NOTE)) !== before || modal.isVisible()).toBe(true);
      if (!(await modal.isVisible())) continue;
      doors++;
      await changing(vault, () => press(button(modal, "sprung").or(button(modal, "through")).last()));
      await modal.waitFor({ state: "detached" });
      continue;
    }
    const words = await prose(vault);
    const isFight = (await button(page, "target").count()) > 0;
    await useCard(card(page, heroes[0]), "-2");
    await useCard(card(page, heroes[0]), "+1");
    if (isFight) {
      fights++;
      await press(button(page, "target").first());
      await changing(vault, () => press(button(modal, "-3").or(button(modal, "down"))));
      if (fights === 1) expect(await violations(page, ".varto")).toEqual([]);
    }
    expect(await prose(vault)).toBe(words);
    await press(primary);
    await changing(vault, () => press(modal.locator(".varto-primary")));
    await modal.waitFor({ state: "detached" });
    expect(await prose(vault)).toContain(isFight ? "The party beats" : `${heroes[0]} is left on`);
  }

  expect([fights > 1, doors > 1]).toEqual([true, true]);
  for (const [, beast] of Object.keys(notes)
    .join("\n")
    .matchAll(/Bestiary\/(.*)\.md/g))
    expect(await prose(vault)).toContain(`[[${beast}]]`);
  expect((await logOf(vault)).filter((line) => VARTO_ROLLS.test(line))).toEqual([]);
  expect((await prose(vault)).match(/\*\*(Torch|Lamp):\*\* none left\./g)).toHaveLength(1);
  await vault.setCursor("end");
  await page.keyboard.type(`;;${check[0]}`);
  await page.locator(".suggestion-item", { hasText: "Roll " }).first().waitFor();
  await page.keyboard.press("Enter");
  await textOf(vault).toMatch(check[1]);
  expect(await vault.notices()).toEqual([]);
});

const OWN = (...lines: string[]) => dungeon("system: own", ...lines).replace("version: 1", "version: 3");

async function inAFight() {
  const vault = await openNote(OWN("hero: Ann, hp 9"));
  await changing(vault, () => vault.page.locator("[data-exit]:visible").first().click());
  await button(vault.page, "end").waitFor();
  return vault;
}

test("a few keys damage a hero by dice and mark her, and Undo takes back each use of a card", async () => {
  const vault = await inAFight();
  const { page } = vault;
  const start = await vault.text(NOTE);
  await card(page, "Ann").focus();
  await page.keyboard.press("Enter");
  await page.getByLabel("Damage (+ heals)").waitFor();
  await page.keyboard.type("2d1+1");
  await page.keyboard.press("Tab");
  await page.keyboard.type("*dazed*, [[x]]");
  await changing(vault, () => page.keyboard.press("Enter"));
  await expect.poll(() => card(page, "Ann").innerText()).toMatch(/6 \/ 9 hp\s+\*dazed\*, \[\[x\]\]/);
  await onCard(vault, "Ann", "+6");
  expect((await logOf(vault)).at(-1)).toMatch(/mend Ann, by 3, hp 9$/);
  for (let left = 2; left > 0; left--) await changing(vault, () => button(page, "undo").click());
  expect(await vault.text(NOTE)).toBe(start);
});

test("a foe's damage is rolled from its card, and is offered on the next card that is opened", async () => {
  const vault = await inAFight();
  await onCard(vault, "rat", "damage");
  const total = /total (\d+)/.exec((await logOf(vault)).at(-1))?.[1];
  await onCard(vault, "Ann", "rolled");
  expect((await logOf(vault)).at(-1)).toContain(`hurt Ann, by ${total}, hp ${9 - Number(total)}`);
});

test("a foe's card has the special text of its row and of its note", async () => {
  const notes = {
    "Rules.md": "## Beasts\n\n| d1 | Beast | Tactics |\n|-|-|-|\n| 1 | [[Ghoul]] | Goes for the lamp |\n",
    "Ghoul.md": "---\nhp: 11\nSpecial: Its claws *numb*\n---\n",
  };
  const vault = await openNote(OWN("rules: [[Rules]]", "hero: Ann, hp 9"), { notes });
  const { page } = vault;
  await changing(vault, () => page.locator("[data-exit]:visible").first().click());
  await card(page, "Ghoul").click();
  expect(await page.locator(".modal p").innerText()).toMatch(/Goes for the lamp.*Its claws numb$/);
});

test("a card that is closed leaves nothing behind for the next one", async () => {
  const vault = await inAFight();
  const { page } = vault;
  const start = await vault.text(NOTE);
  await card(page, "Ann").click();
  await page.getByLabel("Damage (+ heals)").fill("nine");
  await page.keyboard.press("Enter");
  expect(await page.locator(".varto-refusal").innerText()).toContain("nine");
  await page.keyboard.press("Escape");
  await card(page, "Ann").click();
  expect([await page.getByLabel("Damage (+ heals)").inputValue(), await vault.text(NOTE)]).toEqual([
    "",
    start,
  ]);
});

test("a beast and a treasure are put in a room, typed or from a note", async () => {
  const vault = await inAFight();
  const { page } = vault;
  await vault.host("sync", "Finds.md", "| d2 | Find |\n|-|-|\n| 1-2 | Silver comb |\n");
  await button(page, "end").click();
  await changing(vault, () => button(page, "won").click());
  await pickChoice(vault, "add");
  await choose(vault, "A treasure from a note");
  await choose(vault, "Finds");
  await changing(vault, () => page.locator(".suggestion-item", { hasText: "Roll on it" }).click());
  expect(await prose(vault)).toContain("There is treasure here: **Silver comb**.\n");
  await changing(vault, () => page.locator(".varto .varto-primary:visible").click());
  expect((await logOf(vault)).at(-1)).toContain("take; gain, item Silver comb");
  await pickChoice(vault, "add");
  await choose(vault, "Type a beast");
  await page.getByLabel("Name, of one").fill("Grey widow");
  await changing(vault, () => page.keyboard.press("Enter"));
  await onCard(vault, "Grey widow", "down");
  await expect.poll(() => page.locator(".varto-story").innerText()).toBe("Grey widow is down.");
  await onCard(vault, "Grey widow", "down");
  await button(page, "end").click();
  await page.getByLabel("What happened").fill("She wanted only the comb");
  await changing(vault, () => button(page, "parted").click());
  expect(await prose(vault)).toContain(
    "The party parts from the grey widow in peace. She wanted only the comb.",
  );
});

test("a counter works under Varto's rules, and cannot pass its ends", async () => {
  const vault = await openNote(dungeon("hero: Ann, hp 9"));
  const { page } = vault;
  await fromParty(vault, "new-counter");
  await page.getByLabel("Name").fill("Doom");
  await page.getByLabel("Out of").fill("1");
  await changing(vault, () => button(page, "save").click());
  await button(page.locator(".varto-party-screen"), "close").click();
  await button(page, "counter").click();
  await changing(vault, () => button(page, "+1").click());
  await expect.poll(() => button(page, "counter").innerText()).toBe("Doom 1/1");
  await button(page, "counter").click();
  await button(page, "+1").click();
  expect(await page.locator(".varto-refusal").innerText()).toBe("It cannot pass 1.");
});

test("the setting gives a new board the player's own rules, and a fight there is on the cards", async () => {
  const vault = await openNote("", { settings: { system: "own" } });
  const { page } = vault;
  await vault.command("insert-board");
  await textOf(vault).toContain("system: own");
  await expect.poll(() => button(page, "hero").count()).toBe(3);
  const lines = ["version: 3", BOARD[1], "system: own", "hero: Moss, hp 5"];
  await vault.host("sync", NOTE, `${fence(lines)}\n`);
  await expect.poll(() => vault.text(NOTE)).toContain("Moss");
  for (const name of ["B1", "B2"]) await changing(vault, () => room(page, name).click());
  await onCard(vault, "Moss", "-12");
  await onCard(vault, "Goblin", "-4");
  await button(page, "end").click();
  await changing(vault, () => button(page, "won").click());
  expect((await logOf(vault)).slice(2)).toEqual([
    "3. hurt Moss, by 12, hp 0",
    "4. hurt Goblin, by 4, hp 2",
    "5. end won",
  ]);
  await changing(vault, () => room(page, "B1").click());
});

test("a card keeps what is typed when another of its buttons is pressed", async () => {
  const vault = await openNote(dungeon("system: own", "hero: Ash, hp 7", "", "1. gain, potions 1"));
  await card(vault.page, "Ash").click();
  await vault.page.locator(".modal").getByLabel("Damage").fill("+3");
  await button(vault.page.locator(".modal"), "potion").click();
  expect(await vault.page.locator(".modal").locator(".varto-refusal").innerText()).toContain(
    "Apply what you have typed",
  );
  expect(await vault.page.locator(".modal").getByLabel("Damage").inputValue()).toBe("+3");
});
