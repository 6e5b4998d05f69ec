// The tavern's board. It stands above the map, since commands and the story go by the last game in a note.
import { asTaker, boardSeed } from "../../../dungeon/campaign/tavern";
import { type Hero, living, named } from "../../../party/party";
import { describeHero } from "../../../party/text";
import { addFenceBefore, bodyOf } from "../../../save/fence";
import { fencesOf, seedOf } from "../../../save/locate";
import { showNote } from "../../display/show-note";
import { type ViewHost, isSidebar } from "../../display/view-host";
import { buttonsOf, wideField } from "../../prompts/form-parts";
import { askButton, askForm } from "../../prompts/prompt";
import type { Board } from "../../tavern";
import type { LockedDungeon } from "./locked";

async function boardOf({ varto, file, game }: LockedDungeon): Promise<Board | undefined> {
  const fences = fencesOf(await varto.writer.read(file), varto.tavern.language);
  const fence = fences.find((one) => seedOf(one) === boardSeed(game.state));
  return fence && varto.tavern.read(bodyOf(fence));
}

function addBoard(locked: LockedDungeon, hero: Hero): Promise<boolean> {
  const { tavern } = locked.varto;
  const body = tavern.newBoard(boardSeed(locked.game.state), asTaker(hero), locked.party.isOwnSystem);
  return locked.edit({
    edits: [],
    successor: body,
    also: (fence) => (text) => ({ edits: [addFenceBefore(text, fence, tavern.language, body)] }),
  });
}

/** A sidebar has only the map. */
async function showBoard({ varto, file }: LockedDungeon, host: ViewHost): Promise<void> {
  if (isSidebar(host)) await showNote(varto.app, file);
}

/** A board that Undo has left behind is the visit's one board still. It is its own hero's, unless they have been renamed. */
export async function meetVarto(locked: LockedDungeon, host: ViewHost): Promise<void> {
  const [board, all] = [await boardOf(locked), living(locked.party.heroes)];
  const own = all.filter(({ name }) => name === board?.who);
  const heroes = own.length > 0 ? own : all;
  const who = await askForm(locked.varto, {
    title: "Varto is in the tavern",
    text: board
      ? `His box is open already, with ${board.who} on the board in this note. For a new game, delete that board first.`
      : "One hero may open his box, once in a visit. The gem and the XP go to the party, and a loser comes out unharmed.",
    fields: [
      wideField("who", "Who goes in", {
        options: heroes.map((hero, at) => ({
          title: `${hero.name}: ${describeHero(asTaker(hero))}`,
          value: String(at),
        })),
      }),
    ],
    buttons: buttonsOf({ open: "Open the box" }),
    startsAtButton: true,
    read: (value) => heroes[Number(value("who"))],
  });
  if (!who || !(await locked.play({ type: "tavern", who: who.name }))) return;
  if (!board) await addBoard(locked, who);
  await showBoard(locked, host);
}

export async function leaveBox(locked: LockedDungeon, host: ViewHost): Promise<void> {
  const who = locked.game.state.campaign?.inBox ?? "";
  const board = await boardOf(locked);
  const choice =
    board?.outcome ??
    (await askButton(
      locked.varto,
      `${who} is still in the box`,
      board ? "The game on the board is not over yet." : "The board is no longer in this note.",
      { stay: board && "Play on", board: !board && "Put a board back", "give-up": "Give up" },
    ));
  if (choice === "board") await addBoard(locked, named(locked.party.heroes, who));
  if (choice === "board" || choice === "stay") await showBoard(locked, host);
  else if (choice !== null)
    await locked.play({
      type: "prize",
      result: board?.outcome ?? "left",
      gem: board?.gem ?? 0,
      xp: board?.xp ?? 0,
    });
}
