import type { DungeonEvent } from "../../dungeon/events";
import { isFighting, isFinished } from "../../dungeon/legal";
import type { Dungeon } from "../../dungeon/state";
import { sumUpDungeon } from "../../dungeon/text/labels";
import { situation } from "../../dungeon/text/panel";
import { living } from "../../party/party";
import { addBlows } from "../status";
import { addChoices } from "./choices";
import type { DungeonController } from "./controller";
import { addFoes } from "./foes";

const ENDINGS = {
  left: "The party has left",
  perished: "The party is lost",
  finished: "The dungeon is finished",
};

/** Where the party is, and what it can do there. */
export function addSituation(
  panel: HTMLElement,
  dungeon: Dungeon,
  latest: DungeonEvent[] | undefined,
  controller: DungeonController,
  playable: boolean,
): void {
  if (dungeon.ended || (isFinished(dungeon) && !isFighting(dungeon) && !dungeon.forGm)) {
    const ending = panel.createDiv({ cls: "varto-ending" });
    ending.createEl("strong", { text: ENDINGS[dungeon.ended ?? "finished"] });
    ending.createDiv({ text: sumUpDungeon(dungeon, String).join(" ") });
  }
  if (!dungeon.ended) panel.createDiv({ cls: "varto-prompt", text: situation(dungeon) });
  if (!playable) return;
  addChoices(panel.createDiv({ cls: "varto-actions" }), dungeon, controller);
  addBlows(panel, latest);
  if (isFighting(dungeon)) addFoes(panel, living(dungeon.here.foes), controller);
}
