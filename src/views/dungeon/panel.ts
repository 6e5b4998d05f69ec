import type { DungeonEvent } from "../../dungeon/events";
import { isCaged, isFighting, isFinished } from "../../dungeon/legal";
import type { Dungeon } from "../../dungeon/state";
import { foeNames, placeName, roomContents, sumUpDungeon } from "../../dungeon/text/labels";
import { listed } from "../../markdown/words";
import { inDanger } from "../../party/combat";
import { isBadlyHurt, living } from "../../party/party";
import type { DungeonController } from "../controller";
import { addBlows } from "../status";
import { addChoices } from "./choices";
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

export function situation(dungeon: Dungeon): string {
  const { here, party } = dungeon;
  const fighting = isFighting(dungeon);
  const where = isCaged(dungeon) ? "Caged" : placeName(here);
  const there = fighting ? foeNames(living(here.foes), String) : here.kind === "room" && roomContents(here);
  const failing = living(party.heroes).filter((hero) =>
    fighting ? inDanger(hero, here.foes) : isBadlyHurt(hero),
  );
  return [
    there ? `${where}: ${there}.` : `${where}.`,
    fighting &&
      party.surprised &&
      `${party.surprised === "heroes" ? "The party is" : "The beasts are"} surprised.`,
    failing.length > 0 &&
      `${fighting ? "In danger" : "Badly hurt"}: ${listed(failing.map(({ name }) => name))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
