import { ROOM } from "../../../box/draw";
import { type BoxAction, playBox } from "../../../box/play";
import { printBoard } from "../../../box/print";
import { BOX } from "../../../box/rulebook";
import type { Box, BoxEvent } from "../../../box/state";
import { stockedKey } from "../../../box/text/key";
import { boxLog } from "../../../box/text/log";
import { announceBox, tellAction } from "../../../box/text/panel";
import { present } from "../../../english/words";
import { FIELD_NAMES } from "../../../party/hero";
import { drawBox } from "../../../views/box/box";
import type { MenuChoice } from "../../../views/controller";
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
  draw: (root, game, controller) => drawBox(root, game, boxController(controller)),
  menu: (controller) => ({
    main: present<MenuChoice>(
      controller.reread() && menuChoice("Party", "users", () => showBoxParty(controller)),
      !controller.reread()?.party.isOwnSystem &&
        menuChoice("Show the chance of winning", "percent", () =>
          runAndReport(controller.view.varto, () => estimateOdds(controller.view, controller.reread())),
        ),
    ),
    writing: [],
  }),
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
