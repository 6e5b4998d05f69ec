import { describe, expect, test } from "vitest";
import { BOX } from "../../src/box/rulebook";
import { chooseAction } from "../../src/box/strategy";
import { readGame } from "../../src/save/replay";
import type { OpenVault } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  button,
  changing,
  choose,
  fence,
  fromMenu,
  fromWriting,
  games,
  heroRoom,
  noticesOf,
  onCard,
  openNote,
  room,
  takeOver,
  textOf,
} from "./playing";

const stateOf = async (vault: OpenVault) =>
  readGame(BOX, (await vault.text(NOTE)).split("```")[1]?.split("\n").slice(1) ?? []).state as NonNullable<
    ReturnType<typeof BOX.start>
  >;

describe.each(["source", "preview"] as const)("in %s mode", (mode) => {
  test("an inserted board takes a move, which is there when the note is reopened, and nothing else changes", async () => {
    const vault = await openNote("Before\n\n\n\nAfter  \n", { notes: { "Other.md": "" } });
    await vault.setCursor(2);
    await vault.command("insert-board");
    await textOf(vault).toMatch(
      /^Before\n\n```varto\nversion: 1\nseed: [a-z]+-[a-z]+-\d+\n```\n\n\n\nAfter {2}\n$/,
    );
    const outside = async () => (await vault.disk(NOTE)).replace(/(```varto\n)[^`]*/, "$1");
    const before = await outside();
    await vault.open(NOTE, mode);
    expect(await vault.page.locator("[data-room]:visible").count()).toBe(64);
    await room(vault.page, "B2").click();
    await changing(vault, () => room(vault.page, "A2").click());
    await vault.open("Other.md");
    await vault.open(NOTE, mode);
    expect([await heroRoom(vault.page), await outside()]).toEqual(["A2", before]);
  });

  test.each([
    ["won", "hp 99, attack +9, damage 1d4"],
    ["lost", "hp 9, ac 1, attack -9"],
  ])("a game is %s, with the note reopened in the middle of a fight", async (outcome, numbers) => {
    const vault = await openNote(
      `Tale\n\n${fence(["seed: amber-fox-41", `hero: Wren, ${numbers}`, "", FIRST_MOVE])}\n`,
      { mode },
    );
    const { page } = vault;
    await changing(vault, () => room(page, "B2").click());
    await changing(vault, () => button(page, "attack").click());
    const panel = await page.locator(".varto-panel:visible").textContent();
    await vault.disk(NOTE);
    await vault.reload();
    await vault.open(NOTE, mode);
    expect(await page.locator(".varto-panel:visible").textContent()).toBe(panel);
    expect(panel).toContain("Fight to the end");

    for (let box = await stateOf(vault); !box.outcome; box = await stateOf(vault)) {
      const action = chooseAction(box);
      await changing(vault, () =>
        (action.type === "move" ? room(page, action.to) : button(page, action.type)).click(),
      );
    }
    await expect.poll(() => games(page).getAttribute("data-outcome")).toBe(outcome);
    expect(await page.locator('[data-room][aria-label*="unexplored"]:visible').count()).toBe(0);
    expect(await page.locator(".varto-trail:visible").getAttribute("d")).toMatch(/^M32 480L/);

    const finished = await vault.text(NOTE);
    await button(page, "again").click();
    await expect.poll(() => games(page).count()).toBe(2);
    expect(await vault.text(NOTE)).toMatch(/```\n\n```varto\nversion: 1\nseed: .*\nhero: Wren, .*\n```\n$/);
    expect((await vault.text(NOTE)).startsWith(finished)).toBe(true);
  });
});

test("nothing hidden is in the page: boards with different secrets start out the same", async () => {
  const vault = await openNote(`Tale\n\n${fence(["seed: one"])}\n\n${fence(["seed: two"])}\n`, {
    viewport: { width: 1280, height: 1400 },
  });
  await expect.poll(() => games(vault.page).count()).toBe(2);
  const [one, two] = await games(vault.page).evaluateAll((all) =>
    all.map((game) => game.outerHTML.replace(/varto-\d+|>(one|two)</g, "")),
  );
  expect(one).toBe(two);
});

test("undo steps back to the start, and the same action gets the same dice", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`);
  const play = async () => {
    for (const target of [room(vault.page, "B1"), room(vault.page, "B2"), button(vault.page, "fight")])
      await changing(vault, () => target.click());
    return vault.text(NOTE);
  };
  const first = await play();
  for (let undone = 0; undone < 3; undone++) await changing(vault, () => button(vault.page, "undo").click());
  expect([await heroRoom(vault.page), await button(vault.page, "undo").count()]).toEqual(["A1", 0]);
  expect(await play()).toBe(first);
});

test("an empty fence starts a game, with a hero picked, typed or copied from a note", async () => {
  const vault = await openNote("Tale\n\n```varto\n```\n", {
    notes: { "Mara.md": "---\nHP: 9/15\nArmor class: 12\n---\n" },
  });
  const { page } = vault;
  await button(page, "start").click();
  await button(page, "hero").nth(1).click();
  await textOf(vault).toMatch(/seed: .*\nhero: Wren, .*traps 65%\n```/);
  await button(page, "hero-form").click();
  await page.getByLabel("Name").fill("Tam");
  await page.getByLabel("Damage").fill("2d6+");
  await page.keyboard.press("Enter");
  expect(await page.locator(".varto-refusal").textContent()).toContain("Damage must be dice");
  await page.getByLabel("Damage").fill("2D4");
  await page.keyboard.press("Enter");
  await textOf(vault).toMatch(/seed: .*\nhero: Tam, hp 20, ac 14, attack \+2, damage 2d4, save 13\n```/);
  await button(page, "hero-note").click();
  await choose(vault, "Mara");
  await button(page, "use").click();
  await textOf(vault).toContain("hero: Mara, hp 15, ac 12, attack +2, damage 1d6, save 13, note [[Mara]]");
});

test("a player takes a fight over, and inserts the game's log", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "", FIRST_MOVE])}\n\n`);
  await room(vault.page, "B2").click();
  await changing(vault, () => button(vault.page, "settle").click());
  await onCard(vault, "Wren", "-3");
  await button(vault.page, "end").click();
  await button(vault.page, "won").click();
  await textOf(vault).toContain("\n4. hurt Wren, by 3, hp 11\n5. end won; gain, xp 10\n");
  await vault.setCursor("end");
  await vault.command("insert-game-log");
  await textOf(vault).toContain(
    "> 4. Wren takes 3 damage, and is on 11 hp.\n> 5. The fight is won. Wren gains 10 XP.\n",
  );
});

test("taking back follows the board as it stands, after a failed write or the editor's own undo", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "view: gm"])}\n\n`);
  const { page } = vault;
  const toggle = (other) => page.click(`[data-room="A1"] [data-door="${other}"]`);
  const takeBack = () => button(page, "take-back").click();
  const doors = () => expect.poll(() => room(page, "A1").getAttribute("aria-label"));
  const failing = async (act) => {
    const { length } = await vault.notices();
    await vault.host("failNextWrite", NOTE);
    await act();
    await expect.poll(() => vault.notices()).toHaveLength(length + 1);
  };

  await changing(vault, () => toggle("A2"));
  await failing(() => toggle("B1"));
  await failing(takeBack);
  await changing(vault, () => toggle("B1"));
  await doors().toContain("No doors");
  await changing(vault, () => page.evaluate(() => window.app.workspace.activeEditor?.editor?.undo()));
  await doors().toContain("Doors north to B1.");
  await takeBack();
  await doors().toContain("Doors north to B1 and east to A2.");
  expect(await button(page, "take-back").count()).toBe(0);
});

test("a GM sees the stocked map without saving that, rearranges it, and is warned of a cut-off Finish", async () => {
  const text = `Tale\n\n${fence(BOARD)}\n\n`;
  const vault = await openNote(text);
  const { page } = vault;
  await button(page, "gm-view").click();
  await button(page, "reveal").click();
  await expect.poll(() => page.locator(".varto-key").textContent()).toContain("H: Ogre, falling stones");
  expect([await page.locator(".varto-mark").count(), await vault.text(NOTE)]).toEqual([24, text]);

  await room(page, "B2").click();
  await room(page, "B1").click();
  await textOf(vault).toMatch(/\nmap: \| M {2}. HP .* B\n/);
  await changing(vault, () => button(page, "take-back").click());
  expect(await vault.text(NOTE)).toMatch(/\nmap: \| HP . M .* B\n/);
  for (const other of ["A2", "B1"])
    await changing(vault, () => page.click(`[data-room="A1"] [data-door="${other}"]`));
  expect(await games(page).textContent()).toContain("Finish cannot be reached");
  await button(page, "keep-gm-view").click();
  await changing(vault, () => button(page, "reveal").click());
  expect(await vault.text(NOTE)).toContain("\nview: gm\n");

  await vault.setCursor("end");
  await vault.command("insert-stocked-map");
  await textOf(vault).toContain("| B    | B2: Goblin (1d8-1 hp, AC 14, attack +0, damage 1d6, 10 XP) ");
  expect(await vault.text(NOTE)).toContain("> [!varto-key]- The stocked map, for the GM\n>\n> | Rank |");
  expect(await page.locator(".varto-announcer").textContent()).toBe("The stocked map, for the GM.");
});

test("the GM's view in one pane does not show in the players' window", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`);
  const players = await vault.popOut(NOTE, "preview");
  await button(vault.page, "gm-view").click();
  await button(vault.page, "reveal").click();
  await changing(vault, () => room(players, "B1").click());
  await expect.poll(() => heroRoom(vault.page)).toBe("B1");
  expect([
    await vault.page.locator(".varto-mark").count(),
    await players.locator(".varto-mark").count(),
  ]).toEqual([24, 0]);
});

test("the GM's view asks before it spoils a game under way", async () => {
  const vault = await openNote(`Tale\n\n${fence([...BOARD, "", FIRST_MOVE])}\n`);
  await button(vault.page, "gm-view").click();
  await button(vault.page, "reveal").waitFor();
  expect(await vault.page.locator(".varto-mark").count()).toBe(0);
  await button(vault.page, "reveal").click();
  await expect.poll(() => vault.page.locator(".varto-mark").count()).toBe(24);
});

test("a board in the sidebar plays in step with its note, and turns to the next game", async () => {
  const vault = await openNote(
    `Tale\n\n${fence([...BOARD, "", FIRST_MOVE, "2. enter B2; meet Goblin, hp 4"])}\n`,
  );
  const [sidebar, editor] = [vault.page.locator(".mod-right-split"), vault.page.locator(".cm-content")];
  await vault.command("open-in-sidebar");
  await takeOver(vault, sidebar);
  await button(vault.page, "lost").click();
  await expect.poll(() => games(editor).getAttribute("data-outcome")).toBe("lost");
  await button(sidebar, "again").click();
  await expect.poll(() => heroRoom(sidebar)).toBe("A1");
  await room(sidebar, "A2").click();
  await textOf(vault).toMatch(/lose\n```\n\n```varto\n[^`]*\n1\. enter A2/);
});

test("a map is exported for a GM or for players", async () => {
  const vault = await openNote(`Tale\n\n${fence(BOARD)}\n`);
  for (const [version, file, marks] of [
    ["GM's", "GM", 24],
    ["Player's", "player", 0],
  ] as const) {
    await fromWriting(vault, "Export map");
    await choose(vault, version);
    await noticesOf(vault).toContain(`Note ${file} map.svg`);
    expect((await vault.disk(`Note ${file} map.svg`)).split('class="varto-mark"')).toHaveLength(marks + 1);
  }
});

test("a hero's chance of winning is shown on request, with the play style", async () => {
  const text = `Tale\n\n${fence(["seed: a"])}\n`;
  const vault = await openNote(text);
  await fromMenu(vault, "chance of winning");
  await expect
    .poll(() => vault.page.locator(".varto-odds").textContent(), { timeout: 60_000 })
    .toMatch(/^Brannoc wins about (6[6-9]|7[0-6])% .* never retreats/);
  expect(await vault.text(NOTE)).toBe(text);
});

test("a fence that cannot be read shows the line and the cause, and is rewritten only when asked", async () => {
  const text = `Tale\n\n${fence([...BOARD, "", FIRST_MOVE, "3. enter B2"])}\n`;
  const vault = await openNote(text);
  expect(await vault.page.locator(".varto-fault").textContent()).toContain(
    "Line 6 of this block: action 2 is missing.3. enter B2",
  );
  await room(vault.page, "B2").click();
  expect([await heroRoom(vault.page), await vault.disk(NOTE)]).toEqual(["B1", text]);
  await button(vault.page, "repair").click();
  expect(await vault.page.locator(".modal-title").textContent()).toBe("Set aside 1 of 2 actions?");
  await vault.page.keyboard.press("Enter");
  expect(await vault.disk(NOTE)).toBe(text);
  await button(vault.page, "repair").click();
  await button(vault.page, "set-aside").click();
  await textOf(vault).toBe(text.replace("3. enter", "# 3. enter"));
});

test("a later version is read-only", async () => {
  const vault = await openNote(`Tale\n\n${fence(["version: 4", "seed: a"])}\n`);
  expect(await vault.page.locator(".varto-fault").textContent()).toContain("Update Varto");
  expect(await vault.page.locator('.varto-legal, [data-action="repair"], [data-action="hero"]').count()).toBe(
    0,
  );
});
