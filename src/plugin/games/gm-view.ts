// The GM's view, in either game. Whoever reveals a game that has secrets is asked first.
import { setHeader } from "../../save/header";
import type { GameView } from "../display/game-view";
import type { LockedParty } from "../party/locked-game";
import { askButton } from "../prompts/prompt";
import type { Varto } from "../varto";
import type { Game } from "./game";

async function agrees(varto: Varto, title: string, text: string, label: string): Promise<boolean> {
  // What has been seen cannot be undone, so a stray Enter says no.
  return (await askButton(varto, title, text, { reveal: label, cancel: "Cancel" }, "cancel")) === "reveal";
}

export async function showGmView(game: Game, view: GameView, shown: boolean): Promise<void> {
  const { state } = view.read();
  const spoils = shown && state !== null && game.hasSecrets(state);
  if (
    spoils &&
    !(await agrees(
      view.varto,
      "Reveal every room?",
      "The GM's view shows all that this game has still to give away.",
      "Reveal it",
    ))
  )
    return;
  view.chooseView(shown);
  Object.assign(view.viewState, { held: undefined, rankNames: undefined, camera: undefined });
  view.redraw();
  view.say(shown ? "The GM's view: every room is shown." : "The player's view.");
}

export async function keepGmView(locked: LockedParty, kept: boolean): Promise<void> {
  const text =
    "This is saved in the note, so anyone who opens it from now on will see every room. Panes that show the player's view now will stay as they are.";
  if (kept && !(await agrees(locked.varto, "Always open in the GM's view?", text, "Always show every room")))
    return;
  await locked.edit({ edits: setHeader(locked.game.parsed, "view", kept ? ["gm"] : []) });
}
