// A game shares its note with someone who is writing.
import assert from "node:assert/strict";
import { becomes, comesToMatch, eventually } from "../waiting";
import {
  between,
  board,
  button,
  type Checks,
  exit,
  FIRST_MOVE,
  games,
  heroRoom,
  isInSight,
  LONG_PROSE,
  map,
  room,
} from "./games";

export const EDITOR: Checks = {
  async "an attack by Enter leaves the source shut, the page still and the button focused"(user) {
    const { page } = user;
    await user.write("Attack.md", `Before\n\n${board(FIRST_MOVE)}\n\n${LONG_PROSE}`);
    await user.changing("Attack.md", () => room(page, "B2").click());
    await button(page, "attack").focus();
    const scroll = () => user.inNote(({ editor }) => editor.getScrollInfo().top);
    await user.inNote(({ editor }) => editor.scrollTo(0, 60));
    await user.frames();
    const before = await scroll();
    await user.changing("Attack.md", () => page.keyboard.press("Enter"));
    await user.frames();
    await becomes(() => page.evaluate(() => document.activeElement?.getAttribute("data-action")), "attack");
    assert.deepEqual([await scroll(), await games(page).count()], [before, 1]);
  },

  async "exploring does not scroll to a cursor at the end of a long note"(user) {
    await user.write("Long.md", `Before\n\n${map()}\n\n${LONG_PROSE}`);
    await user.putCursor(-1);
    await eventually("the end of the note", () => isInSight(user.page.getByText("Paragraph 150.")));
    await user.frames();
    await user.inNote(({ editor }) => editor.scrollTo(0, 0));
    await user.changing("Long.md", () => exit(user.page).click());
    await user.frames();
    assert.ok(await isInSight(games(user.page)), "The map has left the screen.");
  },

  async "Ctrl+Z in a game takes back one move, and not the typing since"(user) {
    const { page } = user;
    await user.write("Undo.md", between(board()));
    for (const to of ["B1", "A1"]) {
      await room(page, to).click();
      await becomes(() => heroRoom(page), to);
    }
    await user.putCursor(-1);
    await page.keyboard.type(" words");
    await page.locator(".varto-title:visible").click();
    await page.keyboard.press("ControlOrMeta+z");
    await becomes(() => user.text("Undo.md"), `${between(board(FIRST_MOVE))} words`);
  },

  async "a word that is not yet saved survives a move in Reading view"(user) {
    await user.write("Unsaved.md", between(board()));
    await user.putCursor(-1);
    await user.page.keyboard.type(" words");
    await user.command("markdown:toggle-preview");
    await room(user.page.locator(".markdown-reading-view"), "B1").click();
    await becomes(() => user.text("Unsaved.md"), `${between(board(FIRST_MOVE))} words`);
  },

  async "keys in a game leave selected prose alone, and Escape goes back to it"(user) {
    const { page } = user;
    await user.write("Keys.md", between(board()));
    await user.inNote(({ editor }) => {
      editor.focus();
      editor.setSelection({ line: 0, ch: 0 }, { line: 0, ch: 6 });
    });
    await page.locator(".varto-title:visible").click();
    for (const key of ["q", "Backspace", "ControlOrMeta+v", "Escape"]) await page.keyboard.press(key);
    await becomes(
      () => user.inNote(({ editor }) => [editor.hasFocus(), editor.getSelection()]),
      [true, "Before"],
    );
    assert.equal(await user.text("Keys.md"), between(board()));
  },

  async "the cursor in a generated dungeon's block shows its stock blurred"(user) {
    const { page } = user;
    await user.write("Blurred.md", "Before\n\n");
    await user.putCursor(-1);
    await user.command("varto:generate-dungeon");
    await page.getByLabel("Seed").fill("blurred");
    await button(page, "generate").click();
    await comesToMatch(() => user.text("Blurred.md"), /^stock 1: /m);
    const lines = (await user.text("Blurred.md")).split("\n");
    await user.putCursor(lines.findIndex((line) => line.startsWith("seed:")));
    const stock = page.locator(".varto-blurred:visible").first();
    assert.match(await stock.evaluate((part) => getComputedStyle(part).filter), /^blur/);
  },
};
