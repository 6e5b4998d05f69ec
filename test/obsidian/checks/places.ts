// A game works wherever its fence is.
import assert from "node:assert/strict";
import type { Mode, User } from "../user";
import { becomes, eventually } from "../waiting";
import {
  between,
  board,
  button,
  type Checks,
  exit,
  FIRST_MOVE,
  games,
  heroRoom,
  map,
  mapRooms,
  room,
} from "./games";

const inCallout = (block: string) => between(`> [!tip] Play\n${block.replace(/^/gm, "> ")}`);
const inList = (block: string) => between(`1. One\n${block.replace(/^/gm, "   ")}\n2. Two`);
const withoutEndSpaces = (text: string) => text.replace(/ +$/gm, "");

async function movesWithin(user: User, path: string, around: (block: string) => string, mode: Mode) {
  await user.write(path, around(board()), mode);
  await room(user.page, "B1").click();
  await becomes(
    async () => withoutEndSpaces(await user.text(path)),
    withoutEndSpaces(around(board(FIRST_MOVE))),
  );
  await becomes(() => heroRoom(user.page), "B1");
}

const inView = (view: string, mode: Mode): Checks => ({
  [`${view}: a move in a callout keeps each line's mark`]: (user) =>
    movesWithin(user, `Callout ${mode}.md`, inCallout, mode),

  [`${view}: a move in a list keeps each line's indentation`]: (user) =>
    movesWithin(user, `List ${mode}.md`, inList, mode),

  async [`${view}: of two identical boards, only the one that is played changes`](user) {
    const path = `Twins ${mode}.md`;
    await user.write(path, between(`${board()}\n\n${board()}`), mode);
    await room(games(user.page).nth(1), "B1").click();
    await becomes(() => user.text(path), between(`${board()}\n\n${board(FIRST_MOVE)}`));
  },

  async [`${view}: a move in an embed is written to the embedded note`](user) {
    const [inner, outer] = [`Inner ${mode}.md`, `Outer ${mode}.md`];
    const embedding = between(`![[Inner ${mode}#Box]]`);
    await user.create(inner, `Intro\n\n## Box\n\n${board()}\n`);
    await user.write(outer, embedding, mode);
    await room(user.page, "B1").click();
    await becomes(() => user.text(inner), `Intro\n\n## Box\n\n${board(FIRST_MOVE)}\n`);
    await becomes(() => heroRoom(user.page), "B1");
    assert.equal(await user.text(outer), embedding);
  },
});

export const PLACES: Checks = {
  ...inView("Live Preview", "source"),
  ...inView("Reading view", "preview"),

  async "a second pane and a pop-out window stay in step"(user) {
    await user.write("Panes.md", between(board()));
    await user.open("Panes.md", "preview", "split");
    const popOut = await user.popOut("Panes.md", "source");
    const views = [games(user.page).nth(0), games(user.page).nth(1), games(popOut)];
    for (const [at, played] of views.entries()) {
      const to = at === 1 ? "A1" : "B1";
      await room(played, to).click();
      for (const view of views) await becomes(() => heroRoom(view), to);
    }
    await becomes(() => user.text("Panes.md"), between(board(FIRST_MOVE, "2. enter A1", "3. enter B1")));
  },

  async "a board in a canvas's card is drawn with no buttons"(user) {
    const card = { id: "card", type: "text", text: board(FIRST_MOVE), x: 0, y: 0, width: 700, height: 800 };
    await user.write("Card.canvas", JSON.stringify({ nodes: [card], edges: [] }));
    const node = user.page.locator(".canvas-node");
    assert.deepEqual([await heroRoom(node), await node.locator("[data-action]").count()], ["B1", 0]);
  },

  async "a pointer can rest on the rooms of a board and of a map, and they still play"(user) {
    const { page } = user;
    await user.write("Hover.md", between(`${board()}\n\n${map()}`));
    for (const part of [room(page, "A1"), mapRooms(page).first(), exit(page)]) {
      await part.hover({ force: true });
      await user.frames();
    }
    await exit(page).click();
    await becomes(() => mapRooms(page).count(), 2);
  },

  async "the GM's view in one window shows nothing more in another"(user) {
    const { page } = user;
    await user.write("Secret.md", "Before\n\n");
    await user.putCursor(-1);
    await user.command("varto:generate-dungeon");
    await page.getByLabel("Seed").fill("two-windows");
    await page.getByRole("combobox", { name: "View" }).selectOption("A player's");
    await user.changing("Secret.md", () => button(page, "generate").click());
    const players = await user.popOut("Secret.md", "preview");
    await becomes(() => mapRooms(players).count(), 1);
    await button(page, "gm-view").click();
    await button(page, "reveal").click();
    await eventually("the GM's rooms", async () => (await mapRooms(page).count()) > 1);
    await user.frames();
    assert.equal(await mapRooms(players).count(), 1);
  },
};
