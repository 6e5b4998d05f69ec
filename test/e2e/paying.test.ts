// A share is in its hero's note exactly once, or is visibly owed, whatever has happened to the game's log.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { seededDie } from "../../src/dice/seeded";
import { FULL } from "../full";
import { HOSTS } from "./harness";
import {
  NOTE,
  button,
  carryOn,
  changing,
  dungeon,
  games,
  noticesOf,
  openNote,
  pickChoice,
  textOf,
} from "./playing";

const [UNA, FEN] = ["Party/Una.md", "Party/Fen.md"];
const NOTES = {
  [UNA]: "---\nxp: 10\ngold: 5 # all told\nitems:\n  - rope\n---\nA dwarf.\n",
  [FEN]: "A scout.\n",
};
const hero = (name) => `hero: ${name}, note [[${name}]], hp 20, ac 14, attack +2, damage 1d6, save 13`;
const GAINED = ["", "1. gain, xp 300, gold 90, item Silver ring", "2. leave"];
const ALONE = dungeon(hero("Una"), ...GAINED);
const PAIR = dungeon(hero("Una"), hero("Fen"), ...GAINED);
const PAID = { xp: 310, gold: 95, items: ["rope", "Silver ring"] };

const open = (text = ALONE, { notes = {}, ...options }: Parameters<typeof openNote>[1] = {}) =>
  openNote(text, { notes: { ...NOTES, ...notes }, ...options });
const propertiesIn = (text) => (text.startsWith("---") ? parse(text.split("---\n")[1]) : {});
const sheet = (vault, path = UNA) => expect.poll(async () => propertiesIn(await vault.text(path)));
const label = ({ page }) => expect.poll(() => button(page, "spoils").allInnerTexts());
const preview = ({ page }) => page.locator(".varto-preview").innerText();

/** Presses a button of the spoils form, and waits for the notice that ends the payment. */
async function confirm(vault, action = "pay") {
  const before = (await vault.notices()).length;
  await button(vault.page, action).click();
  await expect
    .poll(async () => (await vault.notices()).slice(before).join())
    .toMatch(/Paid: |is still owed|by hand/);
}

async function pay(vault, scope = vault.page, action = "pay") {
  await button(scope, "spoils").click();
  await confirm(vault, action);
}

async function undo(vault) {
  const said = () => vault.page.locator(".varto-announcer").allTextContents();
  const before = String(await said());
  await button(vault.page, "undo").click();
  // That is said last, once the notes have been written.
  await expect
    .poll(async () => String(await said()))
    .toSatisfy((now) => now !== before && now.startsWith("Undone."));
}

async function undoTyping(vault) {
  await vault.page.evaluate(() => window.app.workspace.recentNote?.editor.undo());
}

async function restart(vault) {
  await vault.host("saveAll");
  await vault.reload();
}

test("two games with one seed each pay their own", async () => {
  const vault = await open(
    ALONE +
      dungeon(hero("Una"), "", "1. gain, xp 40, gold 10", "2. leave") +
      ALONE.replace("version", "# again\nversion"),
    {
      mode: "preview",
      viewport: { width: 1280, height: 2600 },
    },
  );
  for (const at of [0, 1, 2]) await pay(vault, games(vault.page).nth(at));
  await sheet(vault).toMatchObject({ xp: 650, gold: 195, items: ["rope", "Silver ring", "Silver ring"] });
  await label(vault).toEqual([]);
});

test("after Divide, Undo and Ctrl+Z the share is owed, and the next Undo asks for nothing back", async () => {
  const vault = await open();
  await pay(vault);
  await undo(vault);
  await textOf(vault, UNA).toBe(NOTES[UNA]);
  await changing(vault, () => undoTyping(vault));
  await label(vault).toEqual(["Pay Una"]);
  await undo(vault);
  await label(vault).toEqual(["Divide the spoils"]);
  expect([await vault.text(UNA), (await vault.notices()).join()]).toEqual([
    NOTES[UNA],
    expect.stringMatching(/Una's note has no receipt for it, and is left as it is\.$/),
  ]);
});

test("after Ctrl+Z and a restart, dividing again pays only what differs", async () => {
  const vault = await open(PAIR);
  const { page } = vault;
  await pay(vault);
  const [log, una] = [await vault.text(NOTE), await vault.text(UNA)];
  await changing(vault, () => undoTyping(vault));
  await restart(vault);
  await pay(vault);
  expect([await vault.text(NOTE), await vault.text(UNA)]).toEqual([log, una]);

  await changing(vault, () => undoTyping(vault));
  await button(page, "spoils").click();
  await page.getByLabel("Una's XP").fill("0");
  await page.getByLabel("Fen's XP").fill("300");
  await page.getByLabel(/^Silver ring/).selectOption("Fen");
  expect(await preview(vault)).toMatch(/xp: 160 → 10\nitems: rope, Silver ring → rope\n[^]*xp: 150 → 300\n/);
  await confirm(vault);
  await sheet(vault).toMatchObject({ xp: 10, gold: 50, items: ["rope"] });
  await sheet(vault, FEN).toMatchObject({ xp: 300, gold: 45, items: ["Silver ring"] });
  await undo(vault);
  await sheet(vault).toEqual(propertiesIn(NOTES[UNA]));
  await textOf(vault, FEN).toBe(NOTES[FEN]);
});

test("a receipt that this game could not have given is asked about, and can be left alone", async () => {
  const vault = await open();
  await pay(vault);
  await vault.host("saveAll");
  await vault.host("sync", NOTE, ALONE.replace("2. leave", "2. tally, gold 10, potions 0, xp 40\n3. leave"));
  await button(vault.page, "spoils").click();
  await button(vault.page, "pay").click();
  expect(await vault.page.locator(".varto-refusal").innerText()).toBe(
    "Say whether this game has already paid Una.",
  );
  await vault.page.getByLabel("already paid 300 XP, 90 gp and “Silver ring” to Una").selectOption("no");
  await confirm(vault);
  await sheet(vault).toMatchObject({ xp: 350, gold: 105 });
});

/** The usual other side is damaged, so that Repair sets both aside. */
const conflicted = (text, other = "drop Nothing") =>
  text.replace(/^3\. .*/m, `<<<<<<< one\n$&\n=======\n3. ${other}\n>>>>>>> other`);

async function repair(vault) {
  await button(vault.page, "repair").click();
  await changing(vault, () => button(vault.page, "set-aside").click());
}

test.each([
  ["in the note", "---\nxp: 310\ngold: 95\nitems:\n  - rope\n  - Silver ring\n---\n"],
  ["not in the note", NOTES[UNA]],
])("a payment of release 2's that Repair has set aside, and that is %s, is there once", async (_, una) => {
  const shares = "share Una, xp 300; share Una, gold 90; share Una, item Silver ring";
  const paid = "paid Una, xp 300, was 10; paid Una, gold 90, was 5; paid Una, item Silver ring, was list";
  const vault = await open(conflicted(dungeon(hero("Una"), ...GAINED, `3. ${shares}; ${paid}`)), {
    notes: { [UNA]: una },
  });
  await repair(vault);
  await pay(vault);
  await sheet(vault).toMatchObject(PAID);
  await label(vault).toEqual([]);
});

test("a division on the side that Repair does not keep is paid once", async () => {
  const vault = await open(dungeon(hero("Una"), ...GAINED));
  await pay(vault);
  await vault.host("sync", NOTE, conflicted(await vault.disk(NOTE), "gain, potions 1"));
  await button(vault.page, "repair").click();
  await changing(vault, () => button(vault.page, "side-2").click());
  await pay(vault);
  await sheet(vault).toMatchObject(PAID);
  await label(vault).toEqual([]);
});

test("release 2's payments count as paid, and Undo takes back those that are as it left them", async () => {
  const line = "3. share Una, xp 300; share Una, gold 90; paid Una, xp 300, was 10; paid Una, gold 90, was 5";
  const vault = await open(dungeon(hero("Una"), "", "1. gain, xp 300, gold 90", "2. leave", line), {
    notes: { [UNA]: "---\nxp: 310\ngold: 200\n---\n" },
  });
  await button(vault.page, "return").waitFor();
  await label(vault).toEqual([]);
  await undo(vault);
  await noticesOf(vault).toContain("Take 90 gp out of Una's note by hand.");
  expect(await vault.text(UNA)).toBe("---\nxp: 10\ngold: 200\n---\n");
});

test("if one note cannot be written, that hero is paid later, and Undo leaves what has been spent", async () => {
  const vault = await open(PAIR);
  await vault.host("failNextWrite", FEN);
  await pay(vault);
  await noticesOf(vault).toMatch(/Paid: Una\.\nFen's note was not written\..*Fen is still owed/);
  await label(vault).toEqual(["Pay Fen"]);
  await pay(vault);
  await sheet(vault, FEN).toMatchObject({ xp: 150, gold: 45 });
  await label(vault).toEqual([]);
  await vault.host("sync", UNA, (await vault.text(UNA)).replace("gold: 50", "gold: 2"));
  await undo(vault);
  await noticesOf(vault).toContain("Una's note keeps 45 gp, since gold is 2 now.");
  expect(await vault.text(FEN)).toBe(NOTES[FEN]);
  await pay(vault);
  await sheet(vault).toMatchObject({ xp: 160, gold: 2, items: PAID.items });
});

test("nothing is paid if the log cannot be written, if the game has moved on, or if the note has", async () => {
  const vault = await open(ALONE, { mode: "preview" });
  const { page } = vault;
  await vault.host("failNextWrite", NOTE);
  await button(page, "spoils").click();
  await button(page, "pay").click();
  await page.getByText("could not be written").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "spoils").click();
  await button(page, "pay").waitFor();
  await vault.host("sync", NOTE, ALONE.replace("2. leave", "2. gain, xp 1\n3. leave"));
  await button(page, "pay").click();
  await page.getByText("has changed since you saw it").waitFor();
  await page.keyboard.press("Escape");
  expect(await vault.text(UNA)).toBe(NOTES[UNA]);
  await button(page, "spoils").click();
  await button(page, "pay").waitFor();
  await vault.host("sync", UNA, NOTES[UNA].replace("xp: 10", "xp: 99"));
  await confirm(vault);
  await label(vault).toEqual(["Pay Una"]);
  await sheet(vault).toMatchObject({ xp: 99, gold: 5 });
});

test("a purse in the text is the player's to fill, and is owed until they say that they have", async () => {
  const vault = await open(ALONE, { notes: { [UNA]: "---\nlevel_xp: 4\n---\nGold 35\n" } });
  const { page } = vault;
  await button(page, "spoils").click();
  await page.getByText("Choose the properties").click();
  await page.getByLabel("XP, for Una").selectOption("level_xp");
  expect(await preview(vault)).toMatch(
    /level_xp: 4 → 304\n[^]*Add 90 gp by hand, since the note keeps it in its text, as “Gold 35”\./,
  );
  await confirm(vault);
  await label(vault).toEqual(["Pay Una"]);
  await pay(vault, page, "hand");
  await label(vault).toEqual([]);
  expect(Object.keys(propertiesIn(await vault.text(UNA)))).toEqual(["level_xp", "items", "varto-receipts"]);

  const missing = await open(dungeon(hero("Nobody"), ...GAINED));
  await pay(missing);
  await pay(missing, missing.page, "hand");
  await label(missing).toEqual([]);
});

test("saying that one share was entered by hand leaves another, which could be written, owed", async () => {
  const vault = await open(PAIR, { notes: { [FEN]: "XP 3\nGold 35\n" } });
  await vault.host("failNextWrite", UNA);
  await pay(vault);
  await label(vault).toEqual(["Pay Una and Fen"]);
  await pay(vault, vault.page, "hand");
  await label(vault).toEqual(["Pay Una"]);
  expect(await vault.text(UNA)).toBe(NOTES[UNA]);
});

test("a debt does not hold up the next division", async () => {
  const vault = await open(dungeon(hero("Una"), ...GAINED, "3. share Una, xp 100"));
  await button(vault.page, "spoils").filter({ hasText: "Pay Una" }).click();
  await button(vault.page, "divide").click();
  await vault.page.getByLabel("Una's XP").waitFor();
  await vault.page.waitForTimeout(350);
  await confirm(vault);
  await sheet(vault).toMatchObject(PAID);
});

test("a lost payment to a hero who has gone is told of, and Undo in a copy of the note takes nothing", async () => {
  const vault = await open(PAIR);
  await pay(vault);
  await vault.host("createNotes", { "Copy.md": await vault.disk(NOTE) });
  await vault.open("Copy.md");
  await undo(vault);
  await noticesOf(vault).toContain("Una was paid by the game in “Note”, and keeps that.");
  await sheet(vault).toMatchObject({ xp: 160 });
  await vault.host("sync", NOTE, ALONE);
  await vault.open(NOTE);
  await button(vault.page, "spoils").click();
  await vault.page.getByText("Party/Fen.md has had 150 XP and 45 gp of it already").waitFor();
});

test("a treasure that links to a note is a link in the hero's list", async () => {
  const vault = await open(dungeon(hero("Una").replace("hp 20", "hp 200")), {
    notes: { "Varto tables/Treasure.md": "| d2 | Treasure |\n|-|-|\n| 1-2 | [[Ring of Ash]] |\n" },
  });
  while (!/; take; /.test(await vault.text(NOTE))) await carryOn(vault, vault.page);
  await changing(vault, () => pickChoice(vault, "leave"));
  await pay(vault);
  await sheet(vault).toMatchObject({ items: ["rope", "[[Ring of Ash]]"] });
  await label(vault).toEqual([]);
});

test.each(HOSTS)(
  "a note that is open, with unsaved typing, is paid and keeps the typing: %s",
  async (_, switches) => {
    const vault = await open(ALONE, { switches });
    await vault.host("split", UNA, "source");
    await vault.setCursor("end");
    await button(vault.page, "spoils").click();
    await button(vault.page, "pay").waitFor();
    await vault.page.evaluate((path) => {
      const [{ editor }] = window.app.workspace.viewsOf(window.app.vault.getFileByPath(path));
      editor.replaceRange("She sings.", { line: editor.lineCount(), ch: 0 });
    }, UNA);
    await confirm(vault);
    expect(propertiesIn(await vault.disk(UNA))).toMatchObject(PAID);
    await undo(vault);
    await expect.poll(() => vault.disk(UNA)).toBe(`${NOTES[UNA]}She sings.`);
  },
);

const SHARES = { [UNA]: { xp: 160, gold: 50, items: PAID.items }, [FEN]: { xp: 150, gold: 45 } };

test.each([...Array(FULL ? 24 : 4).keys()])(
  "paying, Undo, Ctrl+Z, Repair, a restart and a failed write, in order %i",
  async (seed) => {
    const vault = await open(PAIR);
    const die = seededDie(`paying ${seed}`);
    const isDivided = async () => /^3\. share/m.test(await vault.text(NOTE));
    const hasShare = async (path) => {
      const { "varto-receipts": receipts, ...rest } = propertiesIn(await vault.text(path));
      if (receipts) expect(rest).toEqual(SHARES[path]);
      else expect(await vault.text(path)).toBe(NOTES[path]);
      return Boolean(receipts);
    };
    const payIfOffered = async () => (await button(vault.page, "spoils").count()) > 0 && pay(vault);
    const STEPS = {
      pay: payIfOffered,
      payAgain: payIfOffered,
      undo: async () => (await isDivided()) && undo(vault),
      undoTyping: () => undoTyping(vault),
      restart: () => restart(vault),
      fail: () => vault.host("failNextWrite", [UNA, FEN][die(2) - 1]),
      async repair() {
        if (!(await isDivided())) return;
        await vault.host("sync", NOTE, conflicted(await vault.disk(NOTE)));
        await repair(vault);
      },
    };
    const done: string[] = [];
    while (done.length < 16) {
      const step = Object.keys(STEPS)[die(7) - 1];
      done.push(step);
      await STEPS[step]();
      // Ctrl+Z can bring a conflict back.
      if (/^<<<<<<< one\n3\./m.test(await vault.text(NOTE))) await repair(vault);
      const unpaid = [];
      for (const [name, path] of Object.entries({ Una: UNA, Fen: FEN }))
        if (!(await hasShare(path))) unpaid.push(name);
      const offer = !(await isDivided())
        ? ["Divide the spoils"]
        : unpaid.length > 0
          ? [`Pay ${unpaid.join(" and ")}`]
          : [];
      await expect
        .poll(() => button(vault.page, "spoils").allInnerTexts(), { message: done.join() })
        .toEqual(offer);
    }
    await restart(vault);
    await button(vault.page, "return").waitFor();
    if (!(await isDivided()) || !(await hasShare(UNA)) || !(await hasShare(FEN))) await pay(vault);
    expect([await hasShare(UNA), await hasShare(FEN)]).toEqual([true, true]);
  },
);
