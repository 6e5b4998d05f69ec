import type { DungeonEvent } from "./events";
import { surveyChart } from "./map/planner";
import { DUNGEON, type Dungeon, doorHere, passageHere } from "./state";
import type { Delve } from "./step-context";

/** One action on a map, with the events that it has made so far. */
export interface Turn extends Delve {
  dungeon: Dungeon;
  events: DungeonEvent[];
}

export function beginTurn(dungeon: Dungeon): Turn {
  const events: DungeonEvent[] = [];
  return {
    dungeon,
    events,
    party: dungeon.party,
    survey: surveyChart(
      dungeon.chart,
      () => passageHere(dungeon),
      () => doorHere(dungeon),
    ),
    foes: () => dungeon.here.foes,
    roomsMapped: () => dungeon.chart.rooms.length,
    door: () => doorHere(dungeon),
    record(event) {
      events.push(event);
      DUNGEON.apply(dungeon, event);
    },
  };
}
