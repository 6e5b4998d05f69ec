import type { DungeonEvent } from "../../dungeon/events";
import type { Dungeon } from "../../dungeon/state";
import { tellLately, tellPlainly } from "../../dungeon/text/panel";
import type { Replay } from "../../save/replay";
import { addButton } from "../button";
import { addRecent, bringIntoSight } from "../status";
import { type TitleBar, addTools, drawTitleBar } from "../title-bar";
import type { DungeonController } from "./controller";
import { addMap } from "./map";
import { addSituation } from "./panel";
import { addParty } from "./party";

/** The party's level, or another until the next action. */
function addLevel(
  root: HTMLElement,
  dungeon: Dungeon,
  actions: number,
  controller: DungeonController,
  titleBar: TitleBar,
): void {
  const { viewState } = controller;
  const asked = viewState.visiting?.actions === actions ? viewState.visiting.level : dungeon.map.level;
  const level = Math.min(asked, dungeon.levels.length);
  if (level !== (viewState.level ?? level)) viewState.camera = undefined;
  viewState.level = level;
  const onLevel = (state: Dungeon): Dungeon => ({ ...state, map: state.levels[level - 1] ?? state.map });
  const reread = (): Dungeon | null => {
    const state = controller.reread();
    return state && onLevel(state);
  };
  const holder = addMap(root, onLevel(dungeon), { ...controller, reread }, titleBar);
  const tabs = dungeon.levels.length > 1 ? holder.createDiv({ cls: "varto-levels" }) : null;
  for (const map of tabs ? dungeon.levels : []) {
    const press = (): void => {
      viewState.visiting = { level: map.level, actions };
      controller.redraw();
    };
    // Three of these must fit beside the zoom buttons on a phone.
    const label = `L${map.level}`;
    const button = addButton(tabs ?? holder, { action: "level", which: String(map.level), label, press });
    button.setAttrs({
      "aria-pressed": String(map.level === level),
      "aria-label": `${label}: show level ${map.level}`,
    });
  }
}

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
  if (dungeon.won) root.setAttribute("data-outcome", "won");
  addLevel(root, dungeon, actions.length, controller, titleBar);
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
