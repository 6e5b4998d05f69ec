import { type Procedure, Stopped } from "../dice/procedure";
import { ticks } from "../party/counters";
import { living } from "../party/party";
import type { ActionContext } from "./action-context";
import { setUpCounters } from "./counters";
import { passDoor } from "./door";
import { type DungeonEvent, eventsNamed, has } from "./events";
import { rollDepth } from "./expedition/quest";
import { isAtLimit, isGuarded, isSealed } from "./legal";
import type { Side } from "./map/grid";
import { placeOf } from "./map/map";
import { planRoom } from "./map/planner";
import { rollNameAndFeature } from "./room-name";
import { stockedBeyond } from "./state";
import { hasParty, isWipedOut } from "./step-context";
import { rollFiveSteps, rollFromDoor } from "./steps";
import { STOCKED_PASSAGE, STOCKED_ROOM } from "./stock";
import { setOff } from "./trap";
import { enterRooms, faceBeasts, roomsOnRoute, walk } from "./travel";

/** Runs the five steps from an unexplored exit, or carries them on from a door that was left. */
export function* explore(context: ActionContext, side: Side, follows?: "yes"): Procedure<void> {
  const { dungeon } = context;
  const { map } = dungeon;
  const end = map.endAt(side);
  if (!end || isSealed(dungeon, end) || dungeon.ended) throw new Error("That way cannot be explored now.");
  if (dungeon.campaign?.inBox) throw new Error(`${dungeon.campaign.inBox} is still in Varto's box.`);
  context.stocked = stockedBeyond(dungeon, end);
  const largestRoom = context.stocked ? 0 : (yield* context.rules()).largestRoom;
  if (hasParty(dungeon)) {
    if (end.kind === "exit" && isGuarded(dungeon, end.place)) throw new Error("Beasts bar that exit.");
    const room = roomsOnRoute(context, placeOf(end)).at(-1);
    // The way there is logged only if venom bites on it, so that the log has where.
    if (room && living(dungeon.party.heroes).some(({ venom }) => venom > 0)) walk(context, room);
    if (isWipedOut(dungeon)) return;
  }
  const { at, facing } = end;
  const isFirst = dungeon.levels[0]?.passages.length === 0;
  context.record({ is: end.kind === "exit" ? "explore" : "approach", at, facing, follows });
  if (isFirst && !context.isStocking) yield* setUpCounters(context);
  // The Death Dealer that slew an earlier party is still waiting.
  if (isGuarded(dungeon, dungeon.here)) return;

  if (context.stocked) return yield* followStock(context, context.stocked, end.kind === "exit");
  const entered = yield* keepWhenStopped(
    context,
    end.kind === "exit" ? rollFiveSteps(context) : rollFromDoor(context),
  );
  const { door } = dungeon.here;
  const room = context.events().find((event) => event.is === "room");
  if (entered && room) {
    if (isAtLimit(dungeon) && map.openEnds().length > 0) context.record({ is: "seal" });
    enterRooms(context, 1);
    yield* faceBeasts(context, door?.lock === "forced");
    const place = context.isStocking ? null : yield* rollDepth(context);
    yield* rollNameAndFeature(context, room.size, place);
    for (const tick of ticks(dungeon.party)) context.record(tick);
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
    const { here } = context.dungeon;
    const atDoor =
      here.kind === "passage" &&
      here.door &&
      !(here.door.open && here.door.trap !== "none" && here.door.trap !== "disarmed");
    if (!(error instanceof Stopped) || !atDoor || context.events().at(-1)?.is === "approach") throw error;
    context.record({ is: "stop", before: error.before });
    return false;
  }
}
