// The ⋯ menu of either game. It has at most seven items.
import type { GameEvent } from "../../save/events";
import type { MenuChoice } from "../../views/controller";
import { GameView } from "../display/game-view";
import { isSidebar } from "../display/view-host";
import { runAndReport } from "../report";
import { belowGame } from "../saving/saved-game";
import type { Game, GameCommand, GameController } from "./game";
import { OPEN_IN_SIDEBAR, OPEN_IN_TAB, writingCommands } from "./game-commands";

/** Picked from a game's menu, text goes just below the game, since the cursor may be anywhere. */
function commandChoices(commands: readonly GameCommand[], { varto, saved, host }: GameView): MenuChoice[] {
  if (!saved) return [];
  return commands.map((command) => ({
    title: command.name,
    icon: command.icon,
    run: () =>
      runAndReport(varto, () =>
        command.run(saved, { file: saved.file, editor: host.editor() }, belowGame(saved)),
      ),
  }));
}

export function gameMenu(
  game: Game,
  controller: GameController<unknown, GameEvent, unknown>,
  anchor: HTMLElement,
): MenuChoice[] {
  const { view } = controller;
  const { main, writing } = game.menu(controller);
  const here = view.host.isTab?.() ? OPEN_IN_TAB : isSidebar(view.host) && OPEN_IN_SIDEBAR;
  const places = [OPEN_IN_SIDEBAR, OPEN_IN_TAB].filter((command) => command !== here);
  return [
    ...main,
    {
      title: "Write or export…",
      icon: "scroll-text",
      run: () => controller.showChoices(anchor, [...writing, ...commandChoices(writingCommands(game), view)]),
    },
    ...commandChoices(places, view),
  ];
}
