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
import type { Stage } from "../display/game-view";
import { openInSidebar } from "../display/sidebar";
import { pick } from "../prompts/picker";
import { attempt } from "../report";
import { type Page, type Place, activePage, atEnd, writeResult } from "../saving/results";
import type { Seat } from "../saving/saved-game";
import type { Varto } from "../varto";
import { type MenuEntry, readPlayable } from "./controller";

/** Something done with a game that is offered both as a command and in the game's menu. */
interface Extra {
  id: string;
  name: string;
  icon: string;
  boxOnly?: boolean;
  common?: boolean;
  run(seat: Seat, page: Page, place?: Place): Promise<void>;
}

export function readRankKeys(varto: Varto): Promise<RankKey[]> {
  return runAsync(rankKeys(), vaultAnswerer(varto)(freshDie));
}

function gameLog({ language, body }: Seat): string {
  if (language === BOX.language) {
    const { state, actions } = readPlayable(BOX, body);
    return boxLog(state, actions);
  }
  const { state, actions } = readPlayable(DUNGEON, body);
  return dungeonLog(state, actions);
}

async function exportMap(seat: Seat): Promise<void> {
  const { app, writer } = seat.varto;
  const version = await pick(app, "Which version of the map?", [
    { title: "GM's map", detail: "With what is in each room", value: "GM" },
    { title: "Player's map", detail: "Walls and doors only", value: "player" },
  ]);
  if (!version) return;
  const forGm = version === "GM";
  let svg: string;
  if (seat.language === BOX.language) {
    const { state, seed } = readPlayable(BOX, seat.body);
    svg = printBoard(state, seed, forGm ? await readRankKeys(seat.varto) : null);
  } else {
    svg = printMap(readPlayable(DUNGEON, seat.body).state, seat.file.basename, forGm);
  }
  const path = await app.fileManager.getAvailablePathForAttachment(
    `${seat.file.basename} ${version} map.svg`,
    seat.file.path,
  );
  if (!(await writer.create(path, svg))) throw new Error(`${path} is there already, and was left as it is.`);
  new Notice(`Saved the map as ${path}.`);
}

export const EXTRAS: readonly Extra[] = [
  {
    id: "insert-game-log",
    name: "Insert game log",
    icon: "scroll-text",
    run: async (seat, page, place) => writeResult(seat.varto, page, gameLog(seat), place),
  },
  {
    id: "insert-stocked-map",
    name: "Insert stocked map",
    icon: "table",
    boxOnly: true,
    run: async (seat, page, place) =>
      writeResult(
        seat.varto,
        page,
        stockedKey(readPlayable(BOX, seat.body).state, await readRankKeys(seat.varto)),
        place,
      ),
  },
  { id: "export-map", name: "Export map", icon: "image-down", run: exportMap },
  { id: "open-in-sidebar", name: "Open in sidebar", icon: "panel-right", common: true, run: openInSidebar },
];

/** Picked in a block, text goes at the note's end, since the cursor may be anywhere. */
export function gameMenu({ varto, seat, inSidebar }: Stage): MenuEntry[] {
  if (!seat) return [];
  const offered = EXTRAS.filter(
    ({ boxOnly, id }) =>
      (!boxOnly || seat.language === BOX.language) && !(inSidebar && id === "open-in-sidebar"),
  );
  return offered.map((extra) => ({
    title: extra.name,
    icon: extra.icon,
    run: () =>
      attempt(varto, () =>
        inSidebar ? extra.run(seat, activePage(varto) ?? seat) : extra.run(seat, seat, atEnd),
      ),
  }));
}
