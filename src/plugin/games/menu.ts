// The ⋯ menu of either game. It has at most seven items.
import { Menu, type MenuPositionDef } from "obsidian";
import type { GameEvent } from "../../save/events";
import type { MenuChoice } from "../../views/controller";
import { GameView } from "../display/game-view";
import { isSidebar } from "../display/view-host";
import { runAndReport } from "../report";
import { belowGame } from "../saving/saved-game";
import type { Game, GameCommand, GameController } from "./game";
import { OPEN_IN_SIDEBAR, OPEN_IN_TAB, writingCommands } from "./game-commands";

export function menuChoice(title: string, icon: string, run: () => void): MenuChoice {
  return { title, icon, run };
}

export function showMenu(doc: Document, position: MenuPositionDef, choices: readonly MenuChoice[]): void {
  const menu = new Menu();
  for (const { title, icon, action = null, run } of choices) {
    const named = createFragment();
    named.createSpan({ text: title, attr: { "data-action": action, dir: "ltr" } });
    menu.addItem((item) =>
      item
        .setTitle(named)
        .setIcon(icon || null)
        .onClick(run),
    );
  }
  menu.showAtPosition(position, doc);
}

/** Run from a game's own controls, a command writes just below the game, since the cursor may be anywhere. */
export function runFromView({ varto, saved, host }: GameView, run: GameCommand["run"]): void {
  if (saved)
    runAndReport(varto, () => run(saved, { file: saved.file, editor: host.editor() }, belowGame(saved)));
}

function commandChoices(commands: readonly GameCommand[], view: GameView): MenuChoice[] {
  return view.saved
    ? commands.map(({ name, icon, run }) => menuChoice(name, icon, () => runFromView(view, run)))
    : [];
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
    menuChoice("Write or export…", "scroll-text", () =>
      controller.showChoices(anchor, [...writing, ...commandChoices(writingCommands(game), view)]),
    ),
    ...commandChoices(places, view),
  ];
}
