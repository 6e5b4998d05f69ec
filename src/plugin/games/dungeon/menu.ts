import type { DungeonEvent } from "../../../dungeon/events";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON } from "../../../dungeon/rulebook";
import type { Dungeon } from "../../../dungeon/state";
import { roomKey, stockKey } from "../../../dungeon/text/key";
import { present } from "../../../english/words";
import { playable, readGame } from "../../../save/replay";
import type { MenuChoice } from "../../../views/controller";
import { keepGmViewLabel } from "../../../views/title-bar";
import { runAndReport } from "../../report";
import { writeResult } from "../../saving/results";
import { belowGame } from "../../saving/saved-game";
import type { GameController, GameMenu } from "../game";
import { dungeonController } from "./controller";
import { showCampaign } from "./look-back";

export function dungeonMenu(shared: GameController<Dungeon, DungeonEvent, DungeonAction>): GameMenu {
  const controller = dungeonController(shared);
  const dungeon = controller.reread();
  if (!dungeon) return { main: [], writing: [] };
  const { stock, forGm, campaign, next } = dungeon;
  const { saved } = shared.view;
  return {
    main: present<MenuChoice>(
      { title: "Party", icon: "users", run: () => controller.showParty() },
      { title: "Setup", icon: "settings-2", run: () => controller.showSetup() },
      saved &&
        (campaign !== null || next !== "") && {
          title: "The campaign",
          icon: "book-open",
          run: () => showCampaign(saved, dungeon),
        },
      stock &&
        (forGm || shared.view.drawnForGm) && {
          title: keepGmViewLabel(forGm),
          icon: "eye",
          run: () => controller.keepGmView(!forGm),
        },
    ),
    writing: [{ title: "Insert the key to the rooms", icon: "list", run: () => insertKey(shared) }],
  };
}

/** In the GM's view, it has the rooms that are still to be found too. */
function insertKey({
  view: { varto, saved, host, drawnForGm },
}: GameController<Dungeon, DungeonEvent, DungeonAction>): void {
  if (!saved) return;
  runAndReport(varto, async () => {
    const { state, actions } = playable(readGame(DUNGEON, saved.body));
    const key = state.stock && drawnForGm ? stockKey(state, state.stock) : roomKey(state, actions);
    if (!key) throw new Error("No room has been mapped yet.");
    await writeResult(varto, { file: saved.file, editor: host.editor() }, key, belowGame(saved));
  });
}
