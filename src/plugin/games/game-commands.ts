import type { GameEvent } from "../../save/events";
import { type Playable, type Rulebook, playable, readGame } from "../../save/replay";
import { openBeside } from "../display/open-beside";
import { writeResult } from "../saving/results";
import type { SavedGame } from "../saving/saved-game";
import { exportMap } from "./export-map";
import type { Game, GameCommand } from "./game";

export const OPEN_IN_SIDEBAR: GameCommand = {
  id: "open-in-sidebar",
  name: "Open in sidebar",
  icon: "panel-right",
  common: true,
  run: (saved) => openBeside(saved, "sidebar"),
};

export const OPEN_IN_TAB: GameCommand = {
  id: "open-in-tab",
  name: "Open in a tab of its own",
  icon: "app-window",
  run: (saved) => openBeside(saved, "tab"),
};

/** Runs a command that writes some `words` about the game as it stands. */
export function writing<State, Event extends GameEvent>(
  rules: Rulebook<State, Event>,
  words: (game: Playable<State, Event>, saved: SavedGame) => Promise<string> | string,
): GameCommand["run"] {
  return async (saved, target, place) =>
    writeResult(saved.varto, target, await words(playable(readGame(rules, saved.body)), saved), place);
}

/** The commands that write something of a saved game, in a note or a file. */
export function writingCommands(game: Game): GameCommand[] {
  return [
    {
      id: "insert-game-log",
      name: "Insert game log",
      icon: "scroll-text",
      run: writing(game.rules, ({ state, actions }) => game.log(state, actions)),
    },
    ...(game.gameCommands ?? []),
    { id: "export-map", name: "Export map", icon: "image-down", run: (saved) => exportMap(game, saved) },
  ];
}

/** What can be done with a saved game, both by a command and from its menu. */
export function gameCommands(game: Game): GameCommand[] {
  return [...writingCommands(game), OPEN_IN_SIDEBAR, OPEN_IN_TAB];
}
