import { applyToDungeon } from "./apply";
import type { DungeonEvent } from "./events";
import { mapPlanner } from "./map/planner";
import { type Dungeon, doorHere, passageHere } from "./state";
import type { StepContext } from "./step-context";

/** One action on a map, with the events that it has made so far. */
export interface ActionContext extends StepContext {
  dungeon: Dungeon;
  events: DungeonEvent[];
}

export function beginAction(dungeon: Dungeon): ActionContext {
  const events: DungeonEvent[] = [];
  return {
    dungeon,
    events,
    party: dungeon.party,
    planner: mapPlanner(
      dungeon.map,
      () => passageHere(dungeon),
      () => doorHere(dungeon),
    ),
    foes: () => dungeon.here.foes,
    roomsMapped: () => dungeon.map.rooms.length,
    door: () => doorHere(dungeon),
    isUsed: (text) => dungeon.used.has(text),
    record(event) {
      events.push(event);
      applyToDungeon(dungeon, event);
    },
  };
}
