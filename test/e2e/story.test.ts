// The journal and the map together: names, the room's menu, fights on the cards, and the box's story.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { OpenVault } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  PHONE,
  SESSION,
  button,
  carryOn,
  changing,
  choose,
  dungeon,
  exit,
  fence,
  fromWriting,
  loadDice,
  noticesOf,
  onCard,
  openNote,
  pickChoice,
  room,
  settled,
  sixes,
  takeOver,
  textOf,
} from "./playing";

const firstRoom = ({ page }: OpenVault) => page.locator('[data-dungeon-room="1"]:visible');
const menuItem = ({ page }: OpenVault, title: string) => page.locator(".menu-item", { hasText: title });
const journal = async (vault: OpenVault) => (await vault.text(NOTE)).split("```")[2];

async function answer(vault: OpenVault, label: string, words: string) {
  await vault.page.locator(".modal").getByLabel(label, { exact: true }).fill(words);
  await changing(vault, () => vault.page.keyboard.press("Enter"));
}

test("a dungeon and its rooms are named with no dice, no action and no change to the journal", async () => {
  const vault = await openNote(dungeon(), { notes: { "Old Tam.md": "Hello" } });
  const { page } = vault;
  expect(await page.locator(".varto-head").textContent()).toMatch(/^The \w+ \w+$/);
  await changing(vault, () => exit(vault).click());
  const written = await journal(vault);
  expect(await page.locator(".varto-room-name").allTextContents()).toEqual(["Pump", "hall"]);

  await button(page, "title").click();
  await answer(vault, "Title", '"The" `Pit`: <b>');
  await expect.poll(() => button(page, "title").textContent()).toBe('"The" `Pit`: <b>');
  await firstRoom(vault).click({ button: "right" });
  await menuItem(vault, "Rename").click();
  await answer(vault, "Name", "Rats");
  await expect.poll(() => page.locator(".varto-room-name").allTextContents()).toEqual(["Rats"]);
  await firstRoom(vault).press("m");
  await menuItem(vault, "Add a remark").click();
  await answer(vault, "Remark", "Ask *him*");
  await firstRoom(vault).press("Shift+F10");
  await menuItem(vault, "Link to a note").click();
  await changing(vault, () => choose(vault, "Old Tam"));
  expect(await vault.text(NOTE)).toMatch(
    /\nroom 1: Rats\nremark 1: Ask \*him\* \[\[Old Tam\]\]\n\n1\. [^\n]*\n```/,
  );
  expect(await journal(vault)).toBe(written);

  await changing(vault, () => fromWriting(vault, "Insert the key"));
  expect(await journal(vault)).toMatch(
    /- \*\*Room 1\.\*\* Rats\. .* Three exits are unexplored\. Ask \\\*him\\\* \[\[Old Tam\]\]\./,
  );
  await changing(vault, () => button(page, "undo").click());
  expect(await vault.text(NOTE)).toContain("\n# room 1: Rats\n# remark 1: Ask *him* [[Old Tam]]\n");
});

test("a long press opens a room's menu, and does not walk there", async () => {
  const vault = await openNote(dungeon("remark 0: [[Old Tam]]"), {
    ...PHONE,
    notes: { "Old Tam.md": "Hello" },
  });
  const { page } = vault;
  await changing(vault, () => exit(vault).tap());
  const before = await vault.text(NOTE);
  await vault.host("reveal", 0);
  const stair = await page.locator('[data-dungeon-room="0"]').boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: (stair?.x ?? 0) + 8, y: (stair?.y ?? 0) + 8 }],
  });
  await menuItem(vault, "Rename").waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touch.detach();
  await menuItem(vault, "Open “Old Tam”").tap();
  await expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path)).toBe("Old Tam.md");
  expect([await vault.text(NOTE), await page.locator(".menu, .modal").count()]).toEqual([before, 0]);
});

test("a room leads to its entry, though that has been edited and moved to another session note", async () => {
  const vault = await openNote(dungeon(), { notes: { "One.md": `${SESSION}Intro.\n`, "Two.md": SESSION } });
  const { page } = vault;
  await vault.open("One.md");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  const goes = async () => {
    await vault.open(NOTE);
    await firstRoom(vault).click({ button: "right" });
    await menuItem(vault, "Go to its journal entry").click();
  };
  const front = () => expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path));
  await goes();
  await front().toBe("One.md");

  const entry = (await vault.text("One.md")).split("Intro.")[1] ?? "";
  await vault.open(NOTE);
  await vault.host("sync", "One.md", SESSION);
  await goes();
  await noticesOf(vault).toContain("The entry for room 1 is not in");
  await vault.host("sync", "Two.md", SESSION + entry.replace("The pump hall", "Our court"));
  await goes();
  await front().toBe("Two.md");
});

test("looking up an old entry does not move the story, until the player types there", async () => {
  const vault = await openNote(dungeon(), { notes: { "One.md": SESSION, "Two.md": `${SESSION}Tonight.\n` } });
  const { page } = vault;
  await vault.open("One.md");
  await changing(vault, () => vault.command("roll-next-room"), "One.md");
  await vault.open("Two.md");
  await vault.command("open-in-sidebar");
  const old = await vault.disk("One.md");
  const lookUp = async (room: number, path: string) => {
    await page.locator(`[data-dungeon-room="${room}"]:visible`).press("m");
    await menuItem(vault, "Go to its journal entry").click();
    await expect.poll(() => page.evaluate(() => window.app.workspace.getActiveFile()?.path)).toBe(path);
  };
  const goOn = async (path: string) => {
    const before = await vault.text(path);
    await button(page, "explore").click();
    await settled(vault, path, before);
  };
  await lookUp(1, "One.md");
  await goOn("Two.md");
  await page.keyboard.press("Escape");
  await page.keyboard.type("On we go.");
  await textOf(vault, "Two.md").toMatch(/\n\nOn we go\.$/);
  await goOn("Two.md");
  expect(await vault.text("One.md")).toBe(old);

  await lookUp(2, "Two.md");
  await goOn("Two.md");
  expect((await vault.text("Two.md")).match(/\] \d+/g)).toEqual(["] 2", "] 3", "] 4"]);

  await lookUp(1, "One.md");
  await vault.setCursor("end");
  await page.keyboard.type("Meanwhile.");
  await goOn("One.md");
  expect(await vault.text("One.md")).toMatch(/Meanwhile\.\n\n> \[!varto\] /);
});

test.each(["source", "preview"] as const)(
  "with the session template and no cursor, the story goes under “Tonight”, and Undo leaves the template (%s)",
  async (mode) => {
    const template = readFileSync("src/plugin/starter/Session template.md", "utf8");
    const vault = await openNote(template, { mode, notes: { "The old cistern.md": dungeon() } });
    const { page } = vault;
    await vault.command("open-in-sidebar");
    for (const action of ["explore", "clear"]) await changing(vault, () => button(page, action).click());
    expect(await vault.text(NOTE)).toMatch(
      /## Tonight\n\n> \[!varto\] 1\. [^#]*XP[^#]*\n## Loose threads\n+$/,
    );
    for (let left = 2; left > 0; left--) await changing(vault, () => button(page, "undo").click());
    expect(await vault.text(NOTE)).toBe(template);
  },
);

test("a lost fight that the player has taken over is told in their words, and the fallen are marked", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await carryOn(vault, page);
  await changing(vault, () => pickChoice(vault, "settle"));
  await onCard(vault, "Pim", "-3");
  await button(page, "end").click();
  await page.getByLabel("What happened").fill("There were too many");
  await changing(vault, () => button(page, "lost").click());
  expect(await journal(vault)).toContain(
    "The party loses to the giant rats. Hild, Pim, Corvane and Odo die. There were too many.",
  );
  expect((await vault.text(NOTE)).match(/(wound|hurt) \w+, by \d+/g)).toEqual(["hurt Pim, by 3"]);
  await page.locator(".varto-map .varto-icon-grave").waitFor();
  expect(await firstRoom(vault).locator("title").textContent()).toBe(
    "Room 1, the barbican. Hild, Pim, Corvane and Odo fell here.",
  );
});

test("in the box, a fight on the cards makes the game version 3, and its story is written once", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "", FIRST_MOVE])}\nAfter.`);
  const { page } = vault;
  await changing(vault, () => room(page, "B2").click());
  expect(await vault.text(NOTE)).toContain("version: 1");
  await changing(vault, () => button(page, "settle").click());
  await onCard(vault, "Wren", "-6");
  await onCard(vault, "Wren", "potion");
  await onCard(vault, "Wren", "+4");
  expect(await vault.text(NOTE)).toMatch(
    /version: 3\n[^]*drink Wren, by 0, hp 8\n.*mend Wren, by 4, hp 12\n/,
  );
  await button(page, "end").click();
  await changing(vault, () => button(page, "fled").click());
  await changing(vault, () => room(page, "B2").click());
  await takeOver(vault);
  await changing(vault, () => button(page, "lost").click());
  await changing(vault, () => button(page, "story").click());
  await textOf(vault).toMatch(
    /```\n\n> \[!varto-box\] Wren in Varto's box\n> .* retreats from a goblin in B2\. .*In B2, Wren falls to the goblin, .*\n\n+After\.$/,
  );
  await button(page, "story").click();
  await noticesOf(vault).toContain("already");

  await vault.host("sync", NOTE, (await vault.disk(NOTE)).replace("lifts the lid", "lifts the heavy lid"));
  await changing(vault, () => button(page, "again").click());
  expect(await vault.text(NOTE)).toMatch(
    /```\n\n> \[!varto-box\].*\n> .*heavy lid.*\n\n```varto\n[^`]*```\n+After\.$/,
  );
});

test("with no map, a note's rooms have names of their own, and a script chooses its style", async () => {
  const vault = await openNote("");
  for (let rolled = 0; rolled < 2; rolled++) {
    await loadDice(vault, sixes(1, 2, 6, 3, 4, 3, 1, 1, 1, 1, 6));
    await changing(vault, () => vault.command("roll-next-room"));
  }
  expect((await vault.text(NOTE)).match(/^> \[.*/gm)).toEqual([
    "> [!varto] The chandlery",
    "> [!varto] The envoys' anteroom",
  ]);
  expect(await vault.page.locator('.callout[data-callout="varto-dice"].is-collapsed').count()).toBe(2);
  const results = await vault.page.evaluate(() => {
    const { api } = window.app.plugins.plugins.varto as never as { api };
    return Promise.all(
      [undefined, "story", "epic"].map((style) =>
        api.rollRoom({ seed: "a", style }).then(({ markdown }) => markdown.includes("varto-dice"), String),
      ),
    );
  });
  expect(results).toEqual([false, true, 'Error: "style" must be "story" or "full".']);
});
