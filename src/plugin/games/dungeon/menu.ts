import type { DungeonEvent } from "../../../dungeon/events";
import { legalActions } from "../../../dungeon/legal";
import type { DungeonAction } from "../../../dungeon/play";
import { DUNGEON } from "../../../dungeon/rulebook";
import type { Dungeon } from "../../../dungeon/state";
import { roomKey, stockKey } from "../../../dungeon/text/key";
import { present } from "../../../english/words";
import { playable, readGame } from "../../../save/replay";
import type { MenuChoice } from "../../../views/controller";
import { labelFor } from "../../../views/dungeon/labels";
import { keepGmViewLabel } from "../../../views/title-bar";
import { runAndReport } from "../../report";
import { writeResult } from "../../saving/results";
import { belowGame } from "../../saving/saved-game";
import type { GameController } from "../game";
import { dungeonController } from "./controller";

/** The dungeon's part of the ⋯ menu. A generated dungeon has its rooms already, and its goal if it has one. */
export function dungeonMenu(shared: GameController<Dungeon, DungeonEvent, DungeonAction>): MenuChoice[] {
  const controller = dungeonController(shared);
  const dungeon = controller.reread();
  if (!dungeon) return [];
  const { stock, forGm } = dungeon;
  const seldom = (["ascend", "leave"] as const).filter((type) => legalActions(dungeon).includes(type));
  return present<MenuChoice>(
    ...seldom.map((type) => ({
      title: labelFor(type, dungeon),
      icon: "log-out",
      run: () => controller.play({ type }),
    })),
    { title: "Correct gold, potions and XP", icon: "coins", run: () => controller.correctTally() },
    !dungeon.won &&
      (!stock || stock.whole.map.goal) && {
        title: "Set the quest",
        icon: "flag",
        run: () => controller.setQuest(),
      },
    { title: "Type a hero", icon: "user-plus", run: () => controller.addHeroes("form") },
    { title: "Add a hero from a note", icon: "file-user", run: () => controller.addHeroes("note") },
    { title: "Choose the rules", icon: "book-open", run: () => controller.chooseRules() },
    { title: "Change the title", icon: "pencil", run: () => controller.retitle() },
    { title: "Insert the key to the rooms", icon: "list", run: () => insertKey(shared) },
    !stock && { title: "Set the number of rooms", icon: "brick-wall", run: () => controller.setLimit() },
    stock &&
      (forGm || shared.view.drawnForGm) && {
        title: keepGmViewLabel(forGm),
        icon: "eye",
        run: () => controller.keepGmView(!forGm),
      },
  );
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
