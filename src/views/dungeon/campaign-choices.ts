// The choices between two expeditions.
import { isInTown } from "../../dungeon/campaign/campaign";
import { canGoOn } from "../../dungeon/campaign/next";
import { canMeetVarto } from "../../dungeon/campaign/tavern";
import type { Advice } from "../../dungeon/expedition/careful";
import type { Dungeon } from "../../dungeon/state";
import { present } from "../../english/words";
import type { Choice } from "./choice";
import type { DungeonController } from "./controller";

export function campaignChoices(
  dungeon: Dungeon,
  controller: DungeonController,
  advice: Advice | null,
): Choice[] {
  const { campaign, next } = dungeon;
  if (campaign?.inBox)
    return [
      {
        action: "prize",
        label: `Bring ${campaign.inBox} back`,
        primary: true,
        press: () => controller.leaveBox(),
      },
    ];
  return present<Choice>(
    canGoOn(dungeon) && {
      action: "next",
      label: next ? "Open the next expedition" : "Next expedition",
      primary: advice === null || next !== "",
      press: () => controller.goOn(),
    },
    isInTown(dungeon) && {
      action: "town",
      label: campaign?.hasShopped ? "Shop again" : "Shop, and pick a quest",
      primary: !campaign?.hasShopped,
      press: () => controller.showTown(),
    },
    canMeetVarto(dungeon) && { action: "tavern", label: "Meet Varto", press: () => controller.meetVarto() },
  );
}
