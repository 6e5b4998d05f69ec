import { followsLostParty, isFighting, isOver } from "../../dungeon/legal";
import { isWalkedOnly } from "../../dungeon/release-1/walked";
import type { Dungeon } from "../../dungeon/state";
import { roomNotes } from "../../dungeon/text/labels";
import { situation, tellLatest } from "../../dungeon/text/panel";
import { tellEnding } from "../../dungeon/text/story/ending";
import { sentence } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { PLAIN } from "../../markdown/voice";
import { living } from "../../party/party";
import { addBlows } from "../status";
import { addChoices } from "./choices";
import type { DungeonController } from "./controller";
import { addFoes } from "./foes";

const ENDINGS = {
  left: "The party has left",
  perished: "The party is lost",
  won: "The quest is done",
  finished: "The dungeon is finished",
};

function addEnding(panel: HTMLElement, title: string, text: string): void {
  const ending = panel.createDiv({ cls: "varto-ending" });
  ending.createEl("strong", { text: title });
  ending.createDiv({ text });
}

/** Where the party is, and what it can do there. */
export function addSituation(
  panel: HTMLElement,
  dungeon: Dungeon,
  controller: DungeonController,
  playable: boolean,
): void {
  const { ended, won, quest, party } = dungeon;
  if (followsLostParty(dungeon)) {
    addEnding(panel, "A new party is ready", "What the last one carried lies where it fell.");
  } else if (ended === "perished" && living(party.heroes).length > 0) {
    addEnding(panel, "The party lives after all", "It can go in again, with all that it carried.");
  } else if (ended === "perished") {
    addEnding(
      panel,
      ENDINGS.perished,
      `${plainText(tellEnding(dungeon))} Add a new party below, and it can go in after them.`,
    );
  } else if (ended ?? (won || (isOver(dungeon) && !isFighting(dungeon) && !isWalkedOnly(dungeon)))) {
    addEnding(panel, ENDINGS[won ? "won" : (ended ?? "finished")], plainText(tellEnding(dungeon)));
  }
  if (quest && !won && !isFighting(dungeon))
    panel.createDiv({
      cls: "varto-detail",
      text: `Level ${dungeon.map.level} of ${Math.max(quest.levels, dungeon.levels.length)}. ${sentence(PLAIN.own(quest.goal))}`,
    });
  if (!dungeon.ended) panel.createDiv({ cls: "varto-prompt", text: situation(dungeon) });
  const notes =
    dungeon.here.kind === "room" && !isFighting(dungeon) ? roomNotes(dungeon, dungeon.here, PLAIN) : [];
  if (notes.length > 0 && !dungeon.ended) panel.createDiv({ cls: "varto-detail", text: notes.join(" ") });
  if (!playable) return;
  addChoices(panel.createDiv({ cls: "varto-actions" }), dungeon, controller);
  addBlows(panel, tellLatest(dungeon));
  if (isFighting(dungeon)) addFoes(panel, dungeon, controller);
}
