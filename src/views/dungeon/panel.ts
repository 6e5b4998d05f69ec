import type { DungeonEvent } from "../../dungeon/events";
import { isFighting, isFinished } from "../../dungeon/legal";
import type { Dungeon } from "../../dungeon/state";
import { roomNotes } from "../../dungeon/text/labels";
import { situation } from "../../dungeon/text/panel";
import { tellEnding } from "../../dungeon/text/story/entry";
import { plainText } from "../../markdown/plain";
import { living } from "../../party/party";
import { PLAIN } from "../../party/text";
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
    ending.createDiv({ text: plainText(tellEnding(dungeon)) });
  }
  if (!dungeon.ended) panel.createDiv({ cls: "varto-prompt", text: situation(dungeon) });
  const notes =
    dungeon.here.kind === "room" && !isFighting(dungeon) ? roomNotes(dungeon, dungeon.here, PLAIN) : [];
  if (notes.length > 0 && !dungeon.ended) panel.createDiv({ cls: "varto-detail", text: notes.join(" ") });
  if (!playable) return;
  addChoices(panel.createDiv({ cls: "varto-actions" }), dungeon, controller);
  addBlows(panel, latest);
  if (isFighting(dungeon)) addFoes(panel, living(dungeon.here.foes), controller);
}
