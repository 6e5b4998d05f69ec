import { Notice } from "obsidian";
import { playable, readGame } from "../../save/replay";
import { openInSidebar } from "../display/sidebar";
import { pick } from "../prompts/picker";
import { writeResult } from "../saving/results";
import type { SavedGame } from "../saving/saved-game";
import type { Game, GameCommand } from "./game";

async function exportMap(game: Game, saved: SavedGame): Promise<void> {
  const { app, writer } = saved.varto;
  const version = await pick(app, "Which version of the map?", [
    { title: "GM's map", detail: "With what is in each room", value: { forGm: true, name: "GM map" } },
    { title: "Player's map", detail: "Walls and doors only", value: { forGm: false, name: "player map" } },
  ]);
  if (!version) return;
  const svg = await game.exportMap(saved, playable(readGame(game.rules, saved.body)), version.forGm);
  const path = await app.fileManager.getAvailablePathForAttachment(
    `${saved.file.basename} ${version.name}.svg`,
    saved.file.path,
  );
  if (!(await writer.create(path, svg))) throw new Error(`${path} is there already, and was left as it is.`);
  new Notice(`Saved the map as ${path}.`);
}

export const OPEN_IN_SIDEBAR: GameCommand = {
  id: "open-in-sidebar",
  name: "Open in sidebar",
  icon: "panel-right",
  common: true,
  run: openInSidebar,
};

/** What can be done with a saved game, both by a command and from its menu. */
export function gameCommands(game: Game): GameCommand[] {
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
    OPEN_IN_SIDEBAR,
  ];
}
