import type { DungeonEvent } from "../../dungeon/events";
import type { Dungeon } from "../../dungeon/state";
import { tellLately, tellPlainly } from "../../dungeon/text/panel";
import type { Replay } from "../../save/replay";
import { addRecent, bringIntoSight } from "../status";
import { addTools, drawTitleBar } from "../title-bar";
import type { DungeonController } from "./controller";
import { addMap } from "./map";
import { addSituation } from "./panel";
import { addParty } from "./party";

export function drawDungeon(
  root: HTMLElement,
  game: Replay<Dungeon, DungeonEvent>,
  controller: DungeonController,
): void {
  root.addClass("varto-dungeon");
  const { state: dungeon, seed, actions } = game;
  const titleBar = drawTitleBar(root, dungeon?.title ?? "Dungeon", game, controller, () =>
    controller.retitle(),
  );
  if (!dungeon) return;
  const press = controller.openInSidebar;
  addTools(
    titleBar,
    game,
    controller,
    press
      ? [{ action: "sidebar", label: "Open in sidebar, to write beside it", icon: "panel-right", press }]
      : [],
  );
  addMap(root, dungeon, controller, titleBar);
  const panels = root.createDiv({ cls: "varto-panels" });
  addSituation(
    panels.createDiv({ cls: "varto-panel" }),
    dungeon,
    game.actions.at(-1),
    controller,
    titleBar.playable,
  );
  const party = panels.createDiv({ cls: "varto-panel" });
  addParty(party, dungeon, controller, titleBar.playable);
  addRecent(party, actions, (events, index) =>
    controller.style === "full"
      ? tellPlainly(events)
      : tellLately(dungeon, events, { seed, earlier: actions.slice(0, index) }),
  );
  const met = game.actions.at(-1)?.some(({ is }) => is === "meet");
  if (titleBar.fresh && met) controller.onArrive(() => bringIntoSight(root));
}
