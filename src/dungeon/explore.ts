import { type Procedure, Stopped } from "../dice/procedure";
import type { ActionContext } from "./action-context";
import { applyPlace } from "./apply";
import { rollDepth } from "./expedition/quest";
import { isAtLimit, isGuarded, isSealed } from "./legal";
import type { Side } from "./map/grid";
import { placeOf, roomOf } from "./map/map";
import { planExits, planRoom } from "./map/planner";
import { rollPlace } from "./places";
import { hasParty, isWipedOut } from "./step-context";
import { rollFiveSteps, rollFromDoor } from "./steps";
import { enterRooms, faceBeasts, roomsOnRoute } from "./travel";

/** Runs the five steps from an unexplored exit, or carries them on from a door that was left. */
export function* explore(context: ActionContext, side: Side): Procedure<void> {
  const { dungeon } = context;
  const { map } = dungeon;
  const end = map.endAt(side);
  if (!end || isSealed(dungeon, end) || dungeon.ended) throw new Error("That way cannot be explored now.");
  const { largestRoom } = yield* context.rules();
  if (hasParty(dungeon)) {
    if (end.kind === "exit" && isGuarded(dungeon, end.place)) throw new Error("Beasts bar that exit.");
    enterRooms(context, roomsOnRoute(context, placeOf(end)).filter(({ number }) => number > 0).length);
    if (isWipedOut(dungeon)) return;
  }
  context.record({ is: end.kind === "exit" ? "explore" : "approach", at: end.at, facing: end.facing });
  // The Death Dealer that slew an earlier party is still waiting.
  if (isGuarded(dungeon, dungeon.here)) return;

  const entered = yield* keepWhenStopped(
    context,
    end.kind === "exit" ? rollFiveSteps(context) : rollFromDoor(context),
  );
  const { door } = dungeon.here;
  const room = context.events.find((event) => event.is === "room");
  if (entered && room) {
    if (isAtLimit(dungeon) && map.openEnds().length > 0) context.record({ is: "seal" });
    enterRooms(context, 1);
    yield* faceBeasts(context, door?.lock === "forced");
    yield* rollPlace(context, room);
    applyPlace(dungeon, room);
    yield* rollDepth(context);
  } else if (door && !door.room && door.reserved.length === 0) {
    context.record({ is: "reserve", squares: planRoom(map, door, largestRoom) });
  }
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
    if (!(error instanceof Stopped) || !atDoor || context.events.at(-1)?.is === "approach") throw error;
    context.record({ is: "stop", before: error.before });
    return false;
  }
}

/** In the party's own room if it has a free wall, or else the newest room that has, or else a passage. */
export function* findSecretDoor(context: ActionContext): Procedure<void> {
  const { largestRoom } = yield* context.rules();
  const { map, here } = context.dungeon;
  for (const place of [roomOf(here), ...[...map.passages, map.entrance, ...map.rooms].reverse()]) {
    const [side] = planExits(map, place, 1, largestRoom);
    if (side) return context.record({ is: "secret", room: roomOf(place).number, ...side });
  }
  throw new Error("No wall has space behind it.");
}
