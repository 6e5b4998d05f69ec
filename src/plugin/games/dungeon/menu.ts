import { DUNGEON } from "../../../dungeon/rulebook";
import { roomKey, stockKey } from "../../../dungeon/text/key";
import { present } from "../../../english/words";
import type { MenuChoice } from "../../../views/controller";
import { keepGmViewLabel } from "../../../views/title-bar";
import type { GameView } from "../../display/game-view";
import type { GameMenu } from "../game";
import { writing } from "../game-commands";
import { menuChoice, runFromView } from "../menu";
import { dungeonController } from "./controller";
import type { SharedController } from "./locked";
import { showCampaign } from "./look-back";

export function dungeonMenu(shared: SharedController): GameMenu {
  const controller = dungeonController(shared);
  const dungeon = controller.reread();
  if (!dungeon) return { main: [], writing: [] };
  const { stock, forGm, campaign, next } = dungeon;
  const { view } = shared;
  const { saved } = view;
  return {
    main: present<MenuChoice>(
      menuChoice("Party", "users", () => controller.showParty()),
      menuChoice("Setup", "settings-2", () => controller.showSetup()),
      saved &&
        (campaign !== null || next !== "") &&
        menuChoice("The campaign", "book-open", () => showCampaign(saved, dungeon)),
      stock &&
        (forGm || view.drawnForGm) &&
        menuChoice(keepGmViewLabel(forGm), "eye", () => controller.keepGmView(!forGm)),
    ),
    writing: [menuChoice("Insert the key to the rooms", "list", () => insertKey(view))],
  };
}

/** In the GM's view, it has the rooms that are still to be found too. */
function insertKey(view: GameView): void {
  runFromView(
    view,
    writing(DUNGEON, ({ state, actions }) => {
      const key = state.stock && view.drawnForGm ? stockKey(state, state.stock) : roomKey(state, actions);
      if (!key) throw new Error("No room has been mapped yet.");
      return key;
    }),
  );
}
