// What a new room shows of the quest.
import { sentence } from "../../../english/words";
import { contained } from "../../../markdown/write";
import { type DungeonEvent, eventsNamed } from "../../events";
import { inTurn } from "./telling";

/** It is never left out, since the next choice turns on it. */
export function tellQuestSeen(events: readonly DungeonEvent[]): string[] {
  const [depth] = eventsNamed(events, "depth");
  const way = depth?.facing;
  if (!way) return [];
  const lead = inTurn(
    eventsNamed(events, "room")[0]?.number ?? 0,
    `**The trail** leads ${way}`,
    `To the ${way}, the party picks up **the trail**`,
    `One exit, to the ${way}, shows **the trail**`,
    `Here is **the trail**, heading ${way}`,
    `There is **a trail** to follow ${way}`,
    `Something points ${way}, along **the trail**`,
    `Beside the ${way} exit is a sign of **the trail**`,
  );
  return [sentence(depth.sign ? `${lead}: ${contained(depth.sign)}` : lead)];
}
