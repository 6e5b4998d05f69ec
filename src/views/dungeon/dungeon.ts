import type { DungeonEvent } from "../../dungeon/events";
import type { Dungeon } from "../../dungeon/state";
import { tellPlainly } from "../../dungeon/text/record";
import type { Game } from "../../save/replay";
import type { DungeonDesk } from "../controller";
import { addRecent } from "../status";
import { addTools, drawFrame } from "../title-bar";
import { addMap } from "./map";
import { addScene } from "./panel";
import { addParty } from "./party";

export function drawDungeon(root: HTMLElement, game: Game<Dungeon, DungeonEvent>, desk: DungeonDesk): void {
  const frame = drawFrame(root, "Dungeon", game, desk);
  const dungeon = game.state;
  if (!dungeon) return;
  const press = desk.openInSidebar;
  addTools(
    frame,
    game,
    desk,
    press
      ? [{ action: "sidebar", label: "Open in sidebar, to write beside it", icon: "panel-right", press }]
      : [],
  );
  addMap(root, dungeon, desk, frame);
  const panels = root.createDiv({ cls: "varto-panels" });
  addScene(panels.createDiv({ cls: "varto-panel" }), dungeon, game.actions.at(-1), desk, frame.playable);
  const party = panels.createDiv({ cls: "varto-panel" });
  addParty(party, dungeon, desk, frame.playable);
  addRecent(party, game.actions, tellPlainly);
}
