import type { DungeonEvent } from "../../dungeon/events";
import { isFighting } from "../../dungeon/legal";
import { type Shown, levelsShown, shownLevel } from "../../dungeon/map/shown";
import { isAsGenerated } from "../../dungeon/release-1/walked";
import type { Dungeon } from "../../dungeon/state";
import { present } from "../../english/words";
import type { Replay } from "../../save/replay";
import { type ButtonPlan, addPickable } from "../button";
import type { ViewState } from "../controller";
import { addCounters } from "../counters";
import { addDiv } from "../elements";
import { bringIntoSight } from "../status";
import { type TitleBar, addTools, drawTitleBar, gmViewButton } from "../title-bar";
import { addChoices } from "./choices";
import type { DungeonController } from "./controller";
import { addFoes } from "./foes";
import { addMap } from "./map";
import { addHeroes, addStanding } from "./party";
import { addStory } from "./story";

/** Only a generated dungeon has anything to hide, and so a view for each pane. */
function isGmView({ stock, forGm }: Dungeon, { gm }: ViewState): boolean {
  return stock ? gm === true : forGm;
}

/** The party's level, or another until the next action. */
function addLevel(
  root: HTMLElement,
  dungeon: Dungeon,
  actions: number,
  controller: DungeonController,
  titleBar: TitleBar,
): void {
  const { viewState } = controller;
  const audience = isGmView(dungeon, viewState) ? "gm" : "party";
  const levels = levelsShown(dungeon, audience);
  const asked = viewState.visiting?.actions === actions ? viewState.visiting.level : dungeon.map.level;
  const level = levels[asked - 1] ? asked : dungeon.map.level;
  if (level !== (viewState.level ?? level)) viewState.camera = undefined;
  viewState.level = level;
  const show = (state: Dungeon): Shown =>
    shownLevel({ ...state, map: levelsShown(state, audience)[level - 1] ?? state.map }, audience);
  const reread = (): Shown | null => {
    const state = controller.reread();
    return state && show(state);
  };
  const holder = addMap(root, show(dungeon), reread, controller, titleBar);
  if (levels.length < 2) return;
  holder.addClass("varto-deep");
  const tabs = addDiv(holder, "varto-levels");
  for (const { level: number } of levels) {
    const press = (): void => {
      viewState.visiting = { level: number, actions };
      controller.redraw();
    };
    const label = `L${number}`;
    const button = addPickable(tabs, "level", String(number), press, label);
    button.setAttrs({ "aria-pressed": number === level, "aria-label": `${label}: show level ${number}` });
    // The tabs scroll, if there are more than fit beside the map.
    if (number === level) controller.onArrive(() => tabs.scrollTo(0, button.offsetTop - button.offsetHeight));
  }
}

export function drawDungeon(
  root: HTMLElement,
  game: Replay<Dungeon, DungeonEvent>,
  controller: DungeonController,
): void {
  root.addClass("varto-dungeon");
  const { state: dungeon, actions } = game;
  const titleBar = drawTitleBar(root, dungeon?.title ?? "Dungeon", game, controller, () =>
    controller.showSetup(),
  );
  if (!dungeon) return;
  const { playable, fresh } = titleBar;
  const press = controller.openInSidebar;
  const tools = present<ButtonPlan>(
    dungeon.stock && gmViewButton(controller, "the whole dungeon"),
    press && { action: "sidebar", label: "Open in sidebar, to write beside it", icon: "panel-right", press },
  );
  // A later expedition's first action is its party.
  const canUndo = actions.length > (dungeon.campaign ? 1 : 0) && !isAsGenerated(dungeon, actions);
  addTools(titleBar, canUndo, controller, tools);
  if (dungeon.won) root.setAttr("data-outcome", "won");
  const spread = addDiv(root, "varto-spread");
  addLevel(spread, dungeon, actions.length, controller, titleBar);
  addStory(spread, dungeon, controller.style);
  const table = addDiv(spread, "varto-fighting");
  if (isFighting(dungeon)) addFoes(table, dungeon, controller);
  addHeroes(table, dungeon, controller, playable);
  addCounters(table, dungeon.party, playable && ((name) => controller.editCounter(name)));
  addStanding(table, dungeon);
  if (playable) addChoices(addDiv(spread, "varto-actions"), dungeon, controller);
  const met = actions.at(-1)?.some(({ is }) => is === "meet");
  if (fresh && met) controller.onArrive(() => bringIntoSight(root));
}
