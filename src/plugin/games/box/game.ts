import { ROOM } from "../../../box/draw";
import { type BoxAction, playBox } from "../../../box/play";
import { printBoard } from "../../../box/print";
import { BOX } from "../../../box/rulebook";
import type { Box, BoxEvent } from "../../../box/state";
import { stockedKey } from "../../../box/text/key";
import { boxLog } from "../../../box/text/log";
import { announceBox, tellAction, tellLatestBlows } from "../../../box/text/panel";
import { present } from "../../../english/words";
import { FIELD_NAMES } from "../../../party/hero";
import { drawBox } from "../../../views/box/box";
import { runAndReport } from "../../report";
import type { Game } from "../game";
import { writing } from "../game-commands";
import { menuChoice } from "../menu";
import { boxController, showBoxParty } from "./controller";
import { readRankKeys } from "./gm";
import { estimateOdds } from "./odds";

export const BOX_GAME: Game<Box, BoxEvent, BoxAction> = {
  rules: BOX,
  play: playBox,
  heroFields: FIELD_NAMES.filter((field) => field !== "modx"),
  partyOf: ({ party }) => party,
  tell: tellAction,
  announce: announceBox,
  outcome: tellLatestBlows,
  draw(root, game, controller) {
    drawBox(root, game, boxController(controller));
  },
  menu(controller) {
    const { view } = controller;
    const box = controller.reread();
    const showOdds = (): void => runAndReport(view.varto, () => estimateOdds(view, controller.reread()));
    const main = present(
      box && menuChoice("Party", "users", () => showBoxParty(controller)),
      !box?.party.isOwnSystem && menuChoice("Show the chance of winning", "percent", showOdds),
    );
    return { main, writing: [] };
  },
  log: boxLog,
  hasSecrets: ({ outcome }) => !outcome,
  exportMap: async ({ varto }, { state, seed }, audience) =>
    printBoard(state, seed, audience, audience === "gm" ? await readRankKeys(varto) : []),
  square: ROOM / 2,
  insert: { id: "insert-board", name: "Insert board", icon: "grid-3x3", common: true },
  gameCommands: [
    {
      id: "insert-stocked-map",
      name: "Insert stocked map",
      icon: "table",
      run: writing(BOX, async ({ state }, { varto }) => stockedKey(state, await readRankKeys(varto))),
    },
  ],
};
