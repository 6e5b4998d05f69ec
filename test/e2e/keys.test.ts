// No key that is meant for a game or a prompt reaches the note.
import { describe, expect, test } from "vitest";
import { sample } from "../full";
import { type OpenVault, PROFILES } from "./harness";
import {
  BOARD,
  FIRST_MOVE,
  NOTE,
  PARTY,
  SESSION,
  button,
  changing,
  dungeon,
  exit,
  fence,
  frames,
  isWriting,
  openNote,
  room,
  select,
  textOf,
} from "./playing";

const board = (...log: string[]) =>
  `My paragraph.\n\n${fence([...BOARD, "", FIRST_MOVE, ...log])}\n\nThe end.`;
const STRAY_KEYS =
  "W - Backspace Delete Control+Backspace Control+x Control+v Control+y Control+Shift+z".split(" ");

describe.each(["reported", "phone"] as const)("on a %s host", (profile) => {
  const switches = PROFILES[profile];

  test("with a paragraph selected, keys pressed on any part of a game change nothing", async () => {
    const text = `${board()}\n\n${dungeon()}`;
    const vault = await openNote(text, { switches, viewport: { width: 1100, height: 1400 } });
    const { page } = vault;
    await select(vault, 0, 2);
    await page.keyboard.press("Control+c");
    for (const part of [
      '[data-room="H1"]',
      ".varto-title",
      ".varto-map > svg",
      '[data-action="zoom-in"]',
      ".varto-tally",
    ]) {
      await select(vault, 0, 13);
      await page
        .locator(part)
        .first()
        .click({ position: { x: 8, y: 8 } });
      for (const key of STRAY_KEYS) await page.keyboard.press(key);
      await page.keyboard.insertText("é");
      expect([part, await vault.text(NOTE)]).toEqual([part, text]);
    }
    await page.keyboard.press("Escape");
    await page.keyboard.type("Ours.");
    expect(await vault.text(NOTE)).toBe(text.replace("My paragraph.", "Ours."));
  });

  test("after a picker and a prompt, the player types on below the result", async () => {
    const vault = await openNote("Mine.", { switches });
    const { page } = vault;
    await vault.setCursor("end");
    await page.keyboard.press("Control+p");
    await page.keyboard.type("Roll with real\n");
    await page.getByPlaceholder("Roll what").fill("Roll one step");
    await page.keyboard.press("Enter");
    await page.getByPlaceholder("Which step").fill("Room size");
    await page.keyboard.press("Enter");
    await page.locator(".modal input").waitFor();
    await expect.poll(() => page.locator(".modal-container").count()).toBe(1);
    await page.keyboard.type("3 4\n\n");
    await expect.poll(() => page.locator(".modal-container").count()).toBe(0);
    await page.keyboard.type("On.");
    expect(await vault.text(NOTE)).toMatch(/^Mine\.\n\n(?:>.*\n)+\nOn\.$/);
  });

  test("a mouse click in the sidebar leaves the cursor in the note", async () => {
    const vault = await openNote(SESSION.replace("Note", "Map"), {
      switches,
      notes: { "Map.md": dungeon() },
    });
    await vault.setCursor("end");
    await vault.command("open-in-sidebar");
    await button(vault.page, "zoom-in").click();
    await isWriting(vault).toBe(true);
  });
});

test("Ctrl+Z in a game takes back its last action, and never the typing since", async () => {
  const vault = await openNote(board());
  await changing(vault, () => room(vault.page, "A1").click());
  await vault.setCursor("end");
  await vault.page.keyboard.type(" More.");
  await room(vault.page, "A1").click();
  for (let press = 0; press < 2; press++) await changing(vault, () => vault.page.keyboard.press("Control+z"));
  await vault.page.keyboard.press("Control+z");
  await expect.poll(() => vault.page.locator(".varto-announcer").textContent()).toBe("Nothing to undo here.");
  expect(await vault.text(NOTE)).toBe(`${board().replace(`\n${FIRST_MOVE}\n`, "")} More.`);
});

describe("with real dice", () => {
  const asks = ({ page }: OpenVault, title) =>
    expect.poll(() => page.locator(".modal-title").textContent()).toBe(title);

  test.each([
    ["d20", ["4", "1", "Enter", "Backspace", "Enter", "Enter"], "d20 = 4 🎲"],
    ["2d6", ["3", " ", "5", "Backspace", "4", "Enter"], "2d6 (3 + 4) = 7 🎲"],
  ])("a %s can be corrected until Enter, on a number pad", async (notation, keys, written) => {
    const vault = await openNote("", { settings: { realDice: true } });
    await vault.setCursor(0);
    await vault.command("roll-dice");
    await vault.page.keyboard.type(`${notation}\n`);
    await asks(vault, "Your roll");
    expect(await vault.page.locator(".modal input").getAttribute("inputmode")).toBe("numeric");
    for (const key of keys) await vault.page.keyboard.press(key);
    await textOf(vault).toBe(written);
  });

  test("Back returns to the die before, past a question too, and the action goes on from there", async () => {
    const vault = await openNote(dungeon(), { settings: { realDice: true } });
    const { page } = vault;
    const type = async (title, typed) => {
      await asks(vault, title);
      await page.keyboard.type(`${typed}\n`);
    };
    await exit(vault).click();
    await asks(vault, "Passage, square 1");
    expect(await button(page, "previous-die").count()).toBe(0);
    await type("Passage, square 1", "7");
    await type("Passage, square 2", "3");
    await type("Trap check", "1");
    await asks(vault, "The door is trapped");
    for (let back = 0; back < 2; back++) await button(page, "previous-die").click();
    await asks(vault, "Passage, square 2");
    expect([await page.locator(".modal input").inputValue(), await vault.text(NOTE)]).toEqual([
      "3",
      dungeon(),
    ]);
    await type("Passage, square 2", "2");
    await type("Trap check", "6");
    await changing(vault, () => button(page, "roll-rest").click());
    expect(await vault.text(NOTE)).toMatch(
      /\n1\. explore, [^;]*; step straight \(2d6 = 7 🎲\), at 0:-1; door locked \(2d6 = 2 🎲\), at 0:-2, [^;]*; check clear/u,
    );
  });
});

test.each(["ribbon", "editor"])(
  "after a roll from the %s's menu, the cursor is back in the note",
  async (menu) => {
    const vault = await openNote("Mine.", { switches: PROFILES.phone });
    const { page } = vault;
    await vault.setCursor("end");
    if (menu === "ribbon") await page.getByLabel("Varto", { exact: true }).click();
    else await page.locator(".cm-line:visible").click({ button: "right" });
    await page.locator(".menu-item", { hasText: "Roll dice" }).click();
    await changing(vault, () => page.keyboard.type("1d1\n"));
    await page.keyboard.type(", then");
    await textOf(vault).toBe("Mine. 1d1 = 1, then");
  },
);

test("letters typed after Escape stay in order, though the page must scroll to the cursor", async () => {
  const text = `${dungeon()}\n${"A line.\n\n".repeat(100)}`;
  const vault = await openNote(text);
  const { page } = vault;
  // The fault is a race, which a slow machine loses more often.
  const tools = await vault.context.newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 3 });
  await vault.setCursor("end");
  for (let time = 0; time < sample(30); time++) {
    await frames(page, 2);
    await page.evaluate(() => window.app.workspace.activeEditor?.editor?.scrollTo(0, 0));
    await page.locator(".varto-primary").focus();
    await page.keyboard.press("Escape");
    await page.keyboard.type("On");
  }
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  expect((await vault.text(NOTE)).slice(text.length)).toBe("On".repeat(sample(30)));
});

test("Enter, held down, plays one action and no more", async () => {
  const vault = await openNote(dungeon(...PARTY));
  const { page } = vault;
  await changing(vault, () => button(page, "explore").click());
  await button(page, "fight").focus();
  await changing(vault, () => page.keyboard.down("Enter"));
  const once = await vault.text(NOTE);
  for (let repeat = 0; repeat < 5; repeat++) {
    await page.locator(".varto-primary:focus").waitFor();
    await page.keyboard.down("Enter");
  }
  await page.keyboard.up("Enter");
  await changing(vault, () => page.keyboard.press("Enter"));
  await changing(vault, () => button(page, "undo").click());
  expect(await vault.text(NOTE)).toBe(once);
});
