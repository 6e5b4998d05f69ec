import { markOf } from "./campaign/campaign";
import { meetingIn } from "./legal";
import { mapPlanner } from "./map/planner";
import { type Recorded, asLogged } from "./naming";
import { answerKey } from "./rules/ask";
import { type Dungeon, doorHere } from "./state";
import { type StepContext, rulesOnce } from "./step-context";
import { applyAndNote } from "./sum-up";

/** One action on a map. */
export interface ActionContext extends StepContext {
  dungeon: Dungeon;
}

/** On a quest the level picks the beasts, and the last third of a long one has the worst. */
function tierOf({ quest, map: { level } }: Dungeon): number | null {
  return quest && Math.min(3, level, Math.ceil((3 * level) / Math.max(3, quest.levels))) - 1;
}

export function beginAction(dungeon: Dungeon): ActionContext {
  const recorded: Recorded[] = [];
  const roomsMapped = (): number => dungeon.map.allRooms.length;
  const context: ActionContext = {
    dungeon,
    tier: () => tierOf(dungeon),
    events: () => asLogged(recorded),
    party: dungeon.party,
    rules: rulesOnce(dungeon.rules, () => context),
    answerTo: (step, row) => dungeon.answers.get(answerKey(step, row)),
    roomsMapped,
    roomsEntered: roomsMapped,
    planner: (largestRoom) => mapPlanner(dungeon, largestRoom),
    foes: () => (meetingIn(dungeon.here).passed ? [] : dungeon.here.foes),
    door: () => doorHere(dungeon),
    isUsed: (text) => dungeon.used.has(text),
    wasSeen: (text) => dungeon.campaign?.seen.has(markOf(text)) ?? false,
    danger: dungeon.campaign?.danger,
    // What is added to a generated dungeon comes after all of its stock, found yet or not.
    timesFound: (name) =>
      (dungeon.timesFound.get(name) ?? 0) + (dungeon.stock?.whole.timesFound.get(name) ?? 0),
    record(event) {
      recorded.push(event);
      applyAndNote(dungeon, event);
    },
  };
  return context;
}
