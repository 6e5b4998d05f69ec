import { Notice } from "obsidian";
import { printBoard } from "../../box/print";
import { type RankKey, rankKeys } from "../../box/ranks";
import { BOX } from "../../box/state";
import { boxLog, stockedKey } from "../../box/text";
import { runAsync } from "../../dice/procedure";
import { freshDie } from "../../dice/seeded";
import { printMap } from "../../dungeon/map/print";
import { DUNGEON } from "../../dungeon/state";
import { dungeonLog } from "../../dungeon/text/log";
import { vaultAnswerer } from "../answerer";
import type { GameView } from "../display/game-view";
import { openInSidebar } from "../display/sidebar";
import { pick } from "../prompts/picker";
import { runAndReport } from "../report";
import { type NoteTarget, type Placement, activeNote, atEnd, writeResult } from "../saving/results";
import type { SavedGame } from "../saving/saved-game";
import type { Varto } from "../varto";
import { type MenuChoice, readPlayable } from "./controller";

/** Something done with a game that is offered both as a command and in the game's menu. */
interface GameCommand {
  id: string;
  name: string;
  icon: string;
  boxOnly?: boolean;
  common?: boolean;
  run(saved: SavedGame, target: NoteTarget, place?: Placement): Promise<void>;
}

export function readRankKeys(varto: Varto): Promise<RankKey[]> {
  return runAsync(rankKeys(), vaultAnswerer(varto)(freshDie));
}

function gameLog({ language, body }: SavedGame): string {
  if (language === BOX.language) {
    const { state, actions } = readPlayable(BOX, body);
    return boxLog(state, actions);
  }
  const { state, actions } = readPlayable(DUNGEON, body);
  return dungeonLog(state, actions);
}

async function exportMap(saved: SavedGame): Promise<void> {
  const { app, writer } = saved.varto;
  const version = await pick(app, "Which version of the map?", [
    { title: "GM's map", detail: "With what is in each room", value: "GM" },
    { title: "Player's map", detail: "Walls and doors only", value: "player" },
  ]);
  if (!version) return;
  const forGm = version === "GM";
  let svg: string;
  if (saved.language === BOX.language) {
    const { state, seed } = readPlayable(BOX, saved.body);
    svg = printBoard(state, seed, forGm ? await readRankKeys(saved.varto) : null);
  } else {
    svg = printMap(readPlayable(DUNGEON, saved.body).state, saved.file.basename, forGm);
  }
  const path = await app.fileManager.getAvailablePathForAttachment(
    `${saved.file.basename} ${version} map.svg`,
    saved.file.path,
  );
  if (!(await writer.create(path, svg))) throw new Error(`${path} is there already, and was left as it is.`);
  new Notice(`Saved the map as ${path}.`);
}

export const GAME_COMMANDS: readonly GameCommand[] = [
  {
    id: "insert-game-log",
    name: "Insert game log",
    icon: "scroll-text",
    run: async (saved, target, place) => writeResult(saved.varto, target, gameLog(saved), place),
  },
  {
    id: "insert-stocked-map",
    name: "Insert stocked map",
    icon: "table",
    boxOnly: true,
    run: async (saved, target, place) =>
      writeResult(
        saved.varto,
        target,
        stockedKey(readPlayable(BOX, saved.body).state, await readRankKeys(saved.varto)),
        place,
      ),
  },
  { id: "export-map", name: "Export map", icon: "image-down", run: exportMap },
  { id: "open-in-sidebar", name: "Open in sidebar", icon: "panel-right", common: true, run: openInSidebar },
];

/** Picked in a block, text goes at the note's end, since the cursor may be anywhere. */
export function gameMenu({ varto, saved, inSidebar }: GameView): MenuChoice[] {
  if (!saved) return [];
  const offered = GAME_COMMANDS.filter(
    ({ boxOnly, id }) =>
      (!boxOnly || saved.language === BOX.language) && !(inSidebar && id === "open-in-sidebar"),
  );
  return offered.map((command) => ({
    title: command.name,
    icon: command.icon,
    run: () =>
      runAndReport(varto, () =>
        inSidebar ? command.run(saved, activeNote(varto) ?? saved) : command.run(saved, saved, atEnd),
      ),
  }));
}
