import type { DungeonEvent } from "../../dungeon/events";
import { isFighting } from "../../dungeon/legal";
import { type Shown, levelsShown, shownLevel } from "../../dungeon/map/shown";
import { isAsGenerated } from "../../dungeon/release-1/walked";
import type { Dungeon } from "../../dungeon/state";
import { present } from "../../english/words";
import type { Replay } from "../../save/replay";
import { type ButtonPlan, addButton } from "../button";
import type { ViewState } from "../controller";
import { addCounters } from "../counters";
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
  holder.toggleClass("varto-deep", levels.length > 1);
  const tabs = levels.length > 1 ? holder.createDiv({ cls: "varto-levels" }) : null;
  for (const map of tabs ? levels : []) {
    const press = (): void => {
      viewState.visiting = { level: map.level, actions };
      controller.redraw();
    };
    const label = `L${map.level}`;
    const button = addButton(tabs ?? holder, { action: "level", which: String(map.level), label, press });
    button.setAttrs({
      "aria-pressed": String(map.level === level),
      "aria-label": `${label}: show level ${map.level}`,
    });
    // The tabs scroll, if there are more than fit beside the map.
    if (map.level === level)
      controller.onArrive(() => tabs?.scrollTo(0, button.offsetTop - button.offsetHeight));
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
  const press = controller.openInSidebar;
  const tools = present<ButtonPlan>(
    dungeon.stock && gmViewButton(controller, "the whole dungeon"),
    press && { action: "sidebar", label: "Open in sidebar, to write beside it", icon: "panel-right", press },
  );
  // A later expedition's first action is its party.
  const canUndo = actions.length > (dungeon.campaign ? 1 : 0) && !isAsGenerated(dungeon, actions);
  addTools(titleBar, canUndo, controller, tools);
  if (dungeon.won) root.setAttribute("data-outcome", "won");
  const spread = root.createDiv({ cls: "varto-spread" });
  addLevel(spread, dungeon, actions.length, controller, titleBar);
  addStory(spread, dungeon, controller.style);
  const table = spread.createDiv({ cls: "varto-fighting" });
  if (isFighting(dungeon)) addFoes(table, dungeon, controller);
  addHeroes(table, dungeon, controller, titleBar.playable);
  addCounters(table, dungeon.party, titleBar.playable ? (name) => controller.editCounter(name) : undefined);
  addStanding(table, dungeon);
  if (titleBar.playable) addChoices(spread.createDiv({ cls: "varto-actions" }), dungeon, controller);
  const met = game.actions.at(-1)?.some(({ is }) => is === "meet");
  if (titleBar.fresh && met) controller.onArrive(() => bringIntoSight(root));
}
