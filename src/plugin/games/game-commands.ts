import { playable, readGame } from "../../save/replay";
import { openBeside } from "../display/open-beside";
import { writeResult } from "../saving/results";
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

/** The commands that write something of a saved game, in a note or a file. */
export function writingCommands(game: Game): GameCommand[] {
  return [
    {
      id: "insert-game-log",
      name: "Insert game log",
      icon: "scroll-text",
      async run(saved, target, place) {
        const { state, actions } = playable(readGame(game.rules, saved.body));
        await writeResult(saved.varto, target, game.log(state, actions), place);
      },
    },
    ...(game.gameCommands ?? []),
    { id: "export-map", name: "Export map", icon: "image-down", run: (saved) => exportMap(game, saved) },
  ];
}

/** What can be done with a saved game, both by a command and from its menu. */
export function gameCommands(game: Game): GameCommand[] {
  return [...writingCommands(game), OPEN_IN_SIDEBAR, OPEN_IN_TAB];
}
