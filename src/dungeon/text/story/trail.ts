// What a new room shows of the quest.
import { present, sentence } from "../../../english/words";
import { contained } from "../../../markdown/write";
import { type DungeonEvent, eventsNamed } from "../../events";

const LEADS: readonly ((way: string) => string)[] = [
  (way) => `**The trail** leads ${way}`,
  (way) => `To the ${way}, the party picks up **the trail**`,
  (way) => `One exit, to the ${way}, shows **the trail**`,
  (way) => `Here is **the trail**, heading ${way}`,
  (way) => `There is **a trail** to follow ${way}`,
  (way) => `Something points ${way}, along **the trail**`,
  (way) => `Beside the ${way} exit is a sign of **the trail**`,
];

/** It is never left out, since the next choice turns on it. */
export function tellQuestSeen(events: readonly DungeonEvent[]): string[] {
  const [[depth], [room]] = [eventsNamed(events, "depth"), eventsNamed(events, "room")];
  const lead = depth?.facing && LEADS[(room?.number ?? 0) % LEADS.length]?.(depth.facing);
  return present(lead && sentence(present(lead, depth.sign && contained(depth.sign)).join(": ")));
}
