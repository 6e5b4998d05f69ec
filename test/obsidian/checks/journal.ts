// What Varto writes lands where it was asked for.
import assert from "node:assert/strict";
import type { User } from "../user";
import { becomes, comesToMatch, eventually } from "../waiting";
import { between, button, type Checks, choose, exit, isInSight, LONG_PROSE, map, mapRooms } from "./games";

const entries = ({ page }: User) => page.locator('.callout[data-callout="varto"]');

async function rollInline({ page }: User, typed: string, offered = typed) {
  await page.keyboard.type(`;;${typed}`);
  await page.locator(".suggestion-item", { hasText: offered }).first().waitFor();
  await page.keyboard.press("Enter");
}

export const JOURNAL: Checks = {
  async "the starter notes are made, and the first can be played"(user) {
    const path = "Varto/Welcome to Varto.md";
    await user.command("varto:create-starter-notes");
    await becomes(() => user.inApp(({ workspace }) => workspace.getActiveFile()?.path), path);
    await user.page.locator(".varto-primary:visible").click();
    await comesToMatch(() => user.text(path), /^> \[!varto\] 1\. /m);
  },

  async "a room that is explored in the sidebar is written at the cursor, and Undo takes it out"(user) {
    const session = '---\ndungeon: "[[Side map]]"\n---\nFirst.\n\nLast.\n';
    await user.create("Side map.md", between(map()));
    await user.write("Session.md", session);
    await user.putCursor(3);
    await user.command("varto:open-in-sidebar");
    const sidebar = user.page.locator(".mod-right-split");
    await exit(sidebar).click();
    await comesToMatch(() => user.text("Session.md"), /First\.\n\n> \[!varto\] 1\. .*\n(?:>.*\n)+\n+Last\./);
    await button(sidebar, "undo").click();
    await becomes(() => user.text("Session.md"), session);
  },

  async "dice are rolled in a sentence"(user) {
    await user.write("Sentence.md", "I roll ");
    await user.putCursor(0);
    await rollInline(user, "2d6");
    await comesToMatch(() => user.text("Sentence.md"), /^I roll 2d6 \(\d \+ \d\) = \d+$/);
  },

  async "dice are rolled in a table's cell"(user) {
    await user.write("Cell.md", between("| Who | Roll |\n| --- | --- |\n| Ann | is  |"));
    await user.inNote(({ editor }) => {
      editor.focus();
      editor.setCursor({ line: 4, ch: "| Ann | is ".length });
    });
    await user.frames();
    await rollInline(user, "2d6");
    await comesToMatch(() => user.text("Cell.md"), /^\| Ann +\| is 2d6 \(\d \+ \d\) = \d+ +\|$/m);
  },

  async "another note's table is rolled by its heading, and by the command"(user) {
    await user.create(
      "Skies.md",
      "## Omens aloft\n\n| d2 | Omen |\n| --- | --- |\n| 1 | Crows |\n| 2 | Hail |\n",
    );
    await user.write("Omens.md", "One: \n\nTwo: ");
    await user.putCursor(0);
    await rollInline(user, "aloft", "Omens aloft");
    await comesToMatch(() => user.text("Omens.md"), /^One: (?:Crows|Hail) /);
    await user.putCursor(-1);
    await user.command("varto:roll-table");
    await choose(user.page, "Omens aloft");
    await comesToMatch(() => user.text("Omens.md"), /\n\nTwo: (?:Crows|Hail) /);
  },

  async "each prompt for real dice takes the keys, and typing then goes on in the note"(user) {
    const { page } = user;
    await user.write("Real.md", "I roll ");
    await user.putCursor(0);
    await user.command("varto:roll-real-dice");
    await choose(page, "Roll dice");
    for (const [title, typed] of [
      ["Roll dice", "d8+1\n"],
      ["Your roll", "4\n"],
    ] as const) {
      await page
        .locator(".modal", { has: page.locator(".modal-title", { hasText: title }) })
        .locator("input:focus")
        .waitFor();
      await page.keyboard.type(typed);
    }
    await comesToMatch(() => user.text("Real.md"), /= 5/);
    await eventually("the note to have the focus", () => user.inNote(({ editor }) => editor.hasFocus()));
    await page.keyboard.type(", and hit.");
    await becomes(() => user.text("Real.md"), "I roll d8+1 (4) = 5 🎲, and hit.");
  },

  async "in Reading view, Show scrolls to a result that was written out of sight"(user) {
    await user.write("Show.md", LONG_PROSE, "preview");
    await user.command("varto:inspire-me");
    await button(user.page.locator(".notice"), "show").click();
    await eventually("the note's end to come into sight", () =>
      isInSight(user.page.getByText("Paragraph 150.")),
    );
  },

  async "in Reading view, the dice in a room's entry are folded and muted"(user) {
    await user.write("Muted.md", between(map()));
    await user.changing("Muted.md", () => exit(user.page).click());
    await user.command("markdown:toggle-preview");
    const dice = user.page.locator('.markdown-reading-view .callout[data-callout="varto-dice"].is-collapsed');
    await eventually("muted dice", () => dice.locator(".varto-dice").count());
  },

  async "a room's menu leads to its journal entry, with the source shut"(user) {
    const { page } = user;
    await user.write("Entry.md", `Before\n\n${map()}\n\n${LONG_PROSE}`);
    await user.changing("Entry.md", () => exit(page).click());
    await becomes(() => mapRooms(page).count(), 2);
    await page.locator('[data-dungeon-room="1"]:visible').click({ button: "right" });
    await page.locator(".menu-item", { hasText: "Go to its journal entry" }).click();
    await eventually("the entry to come into sight", () => isInSight(entries(user)));
    await user.frames();
    assert.ok(await isInSight(entries(user)), "The entry's source has opened.");
  },
};
