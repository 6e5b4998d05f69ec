import { markOf } from "./campaign/campaign";
import type { DungeonEvent } from "./events";
import { meetingIn } from "./legal";
import { mapPlanner } from "./map/planner";
import { type Recorded, asLogged } from "./naming";
import { answerKey } from "./rules/ask";
import { type Dungeon, doorHere, passageHere } from "./state";
import { type StepContext, rulesOnce } from "./step-context";
import { applyAndNote } from "./sum-up";

/** One action on a map, with the events that it has made so far. */
export interface ActionContext extends StepContext {
  dungeon: Dungeon;
  /** As the log will have them. */
  events(): DungeonEvent[];
}

/** On a quest the level picks the beasts, and the last third of a long one has the worst. */
function tierOf({ quest, map: { level } }: Dungeon): number | null {
  return quest && Math.min(3, level, Math.ceil((3 * level) / Math.max(3, quest.levels))) - 1;
}

/** What is added to a generated dungeon comes after all of its stock, found yet or not. */
function timesFound({ timesFound, stock }: Dungeon, name: string): number {
  return (timesFound.get(name) ?? 0) + (stock?.whole.timesFound.get(name) ?? 0);
}

export function beginAction(dungeon: Dungeon): ActionContext {
  const recorded: Recorded[] = [];
  const context: ActionContext = {
    dungeon,
    tier: () => tierOf(dungeon),
    events: () => asLogged(recorded),
    party: dungeon.party,
    rules: rulesOnce(dungeon.rules, () => context),
    answerTo: (step, row) => dungeon.answers.get(answerKey(step, row)),
    roomsEntered: () => dungeon.map.allRooms.length,
    planner: (largestRoom) =>
      mapPlanner(
        dungeon.map,
        largestRoom,
        () => passageHere(dungeon),
        () => doorHere(dungeon),
      ),
    foes: () => (meetingIn(dungeon.here).passed ? [] : dungeon.here.foes),
    roomsMapped: () => dungeon.map.allRooms.length,
    door: () => doorHere(dungeon),
    isUsed: (text) => dungeon.used.has(text),
    wasSeen: (text) => dungeon.campaign?.seen.has(markOf(text)) ?? false,
    danger: dungeon.campaign?.danger,
    timesFound: (name) => timesFound(dungeon, name),
    record(event) {
      recorded.push(event);
      applyAndNote(dungeon, event);
    },
  };
  return context;
}
