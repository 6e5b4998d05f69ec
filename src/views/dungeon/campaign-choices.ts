// The choices between two expeditions.
import { isInTown } from "../../dungeon/campaign/campaign";
import { canGoOn } from "../../dungeon/campaign/next";
import { canMeetVarto } from "../../dungeon/campaign/tavern";
import type { Advice } from "../../dungeon/expedition/careful";
import type { Dungeon } from "../../dungeon/state";
import { present } from "../../english/words";
import { type Choice, choice } from "./choice";
import type { DungeonController } from "./controller";

export function campaignChoices(
  dungeon: Dungeon,
  controller: DungeonController,
  advice: Advice | null,
): Choice[] {
  const { campaign, next } = dungeon;
  if (campaign?.inBox)
    return [choice("prize", `Bring ${campaign.inBox} back`, () => controller.leaveBox(), { primary: true })];
  const hasShopped = campaign?.hasShopped;
  return present(
    canGoOn(dungeon) &&
      choice("next", next ? "Open the next expedition" : "Next expedition", () => controller.goOn(), {
        primary: advice === null || next !== "",
      }),
    isInTown(dungeon) &&
      choice("town", hasShopped ? "Shop again" : "Shop, and pick a quest", () => controller.showTown(), {
        primary: !hasShopped,
      }),
    canMeetVarto(dungeon) && choice("tavern", "Meet Varto", () => controller.meetVarto()),
  );
}
