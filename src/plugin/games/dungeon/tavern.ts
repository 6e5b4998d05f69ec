// The tavern's board. It stands above the map, since commands and the story go by the last game in a note.
import { asTaker, boardSeed } from "../../../dungeon/campaign/tavern";
import { type Hero, living, named } from "../../../party/party";
import { describeHero } from "../../../party/text";
import { addFenceBefore, bodyOf } from "../../../save/fence";
import { fencesOf, seedOf } from "../../../save/locate";
import { askForm } from "../../prompts/prompt";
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

/** A board that Undo has left behind is the visit's one board still, and is its own hero's. */
export async function meetVarto(locked: LockedDungeon): Promise<void> {
  const board = await boardOf(locked);
  const heroes = living(locked.party.heroes).filter(({ name }) => !board || name === board.who);
  if (board && heroes.length === 0)
    throw new Error(`The tavern's board in this note is ${board.who}'s. Delete it to send another hero.`);
  const who = await askForm(locked.varto, {
    title: "Varto is in the tavern",
    text: board
      ? `His box is open already, on the board in this note. To send another hero, delete that board first.`
      : "One hero may open his box, once in a visit. The gem and the XP go to the party, and a loser comes out unharmed.",
    fields: [
      {
        name: "who",
        label: "Who goes in",
        options: heroes.map((hero, at) => ({
          title: `${hero.name}: ${describeHero(asTaker(hero))}`,
          value: String(at),
        })),
        alone: true,
      },
    ],
    buttons: [{ id: "open", label: "Open the box" }],
    read: (value) => heroes[Number(value("who"))],
  });
  if (who && (await locked.play({ type: "tavern", who: who.name })) && !board) await addBoard(locked, who);
}

export async function leaveBox(locked: LockedDungeon): Promise<void> {
  const who = locked.game.state.campaign?.inBox ?? "";
  const board = await boardOf(locked);
  const choice =
    board?.outcome ??
    (await askForm(locked.varto, {
      title: `${who} is still in the box`,
      text: board ? "The game on the board is not over yet." : "The board is no longer in this note.",
      buttons: [
        board ? { id: "stay", label: "Play on" } : { id: "board", label: "Put a board back" },
        { id: "give-up", label: "Give up" },
      ],
      read: (_, button) => button,
    }));
  if (choice === "board") await addBoard(locked, named(locked.party.heroes, who));
  else if (choice !== null && choice !== "stay")
    await locked.play({
      type: "prize",
      result: board?.outcome ?? "left",
      gem: board?.gem ?? 0,
      xp: board?.xp ?? 0,
    });
}
