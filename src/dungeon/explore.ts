import { type Procedure, Stopped } from "../dice/procedure";
import { ticks } from "../party/counters";
import type { ActionContext } from "./action-context";
import { setUpCounters } from "./counters";
import { passDoor } from "./door";
import { type DungeonEvent, eventsNamed, has } from "./events";
import { rollDepth } from "./expedition/quest";
import { isAtLimit, isGuarded, isSealed } from "./legal";
import { type Side, sideOf } from "./map/grid";
import { placeOf } from "./map/map";
import { planRoom } from "./map/planner";
import { rollNameAndFeature } from "./room-name";
import { stockedBeyond } from "./state";
import { hasParty, isWipedOut, survivors } from "./step-context";
import { rollFiveSteps, rollFromDoor } from "./steps";
import { STOCKED_PASSAGE, STOCKED_ROOM } from "./stock";
import { setOff } from "./trap";
import { checkedRoute, enterRooms, faceBeasts, walk } from "./travel";

/** Runs the five steps from an unexplored exit, or carries them on from a door that was left. */
export function* explore(context: ActionContext, side: Side, follows?: "yes"): Procedure<void> {
  const { dungeon } = context;
  const { map } = dungeon;
  const end = map.endAt(side);
  if (!end || isSealed(dungeon, end) || dungeon.ended) throw new Error("That way cannot be explored now.");
  if (dungeon.campaign?.inBox) throw new Error(`${dungeon.campaign.inBox} is still in Varto's box.`);
  const isExit = end.kind === "exit";
  const stocked = stockedBeyond(dungeon, end);
  context.stocked = stocked;
  const largestRoom = stocked ? 0 : (yield* context.rules()).largestRoom;
  if (hasParty(dungeon)) {
    if (isExit && isGuarded(dungeon, end.place)) throw new Error("Beasts bar that exit.");
    const room = checkedRoute(dungeon, placeOf(end)).at(-1);
    // The way there is logged only if venom bites on it, so that the log has where.
    if (room && survivors(dungeon).some(({ venom }) => venom > 0)) walk(context, room);
    if (isWipedOut(dungeon)) return;
  }
  const isFirst = dungeon.levels[0]?.passages.length === 0;
  context.record({ is: isExit ? "explore" : "approach", ...sideOf(end), follows });
  if (isFirst && !context.isStocking) yield* setUpCounters(context);
  // The Death Dealer that slew an earlier party is still waiting.
  if (isGuarded(dungeon, dungeon.here)) return;

  if (stocked) return yield* followStock(context, stocked, isExit);
  const entered = yield* keepWhenStopped(context, isExit ? rollFiveSteps(context) : rollFromDoor(context));
  const { door } = dungeon.here;
  if (entered) {
    if (isAtLimit(dungeon) && map.openEnds().length > 0) context.record({ is: "seal" });
    enterRooms(context, 1);
    yield* faceBeasts(context, door?.lock === "forced");
    const place = context.isStocking ? null : yield* rollDepth(context);
    yield* rollNameAndFeature(context, place);
    for (const tick of ticks(context.party)) context.record(tick);
  } else if (door && !door.room && door.reserved.length === 0) {
    context.record({ is: "reserve", squares: planRoom(map, door, largestRoom) });
  }
}

/** The passage and the room are as they were stocked. The lock, the trap and the beasts are met with the party's own dice. */
function* followStock(
  context: ActionContext,
  line: readonly DungeonEvent[],
  fromExit: boolean,
): Procedure<void> {
  const copy = (...keywords: DungeonEvent["is"][]): void =>
    eventsNamed(line, ...keywords).forEach((event) => context.record(event));
  if (fromExit) copy(...STOCKED_PASSAGE);
  if (!has(line, "room") || !(yield* keepWhenStopped(context, passDoor(context)))) return;
  copy(...STOCKED_ROOM);
  for (const hazard of eventsNamed(line, "hazard")) yield* setOff(context, hazard);
  enterRooms(context, 1);
  yield* faceBeasts(context, context.dungeon.here.door?.lock === "forced");
  for (const tick of ticks(context.party)) context.record(tick);
}

/** A map can rest at a door. Stopped anywhere else, half a passage or room could not be drawn, and nothing is kept. */
function* keepWhenStopped(context: ActionContext, steps: Procedure<boolean>): Procedure<boolean> {
  try {
    return yield* steps;
  } catch (error) {
    const { kind, door } = context.dungeon.here;
    const atDoor =
      kind === "passage" && door && (!door.open || door.trap === "none" || door.trap === "disarmed");
    if (!(error instanceof Stopped) || !atDoor || context.events().at(-1)?.is === "approach") throw error;
    context.record({ is: "stop", before: error.before });
    return false;
  }
}
