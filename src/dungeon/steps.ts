import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { living } from "../party/party";
import { passDoor } from "./door";
import { rollOccupancy } from "./occupancy";
import { PASSAGE, lookUp } from "./printed";
import { type StepContext, hasParty, isWipedOut } from "./step-context";

/** Step 1. Returns false if the passage ends without a door. */
export function* rollPassage(context: StepContext): Procedure<boolean> {
  const { planner } = context;
  for (let square = 1; ;) {
    const loop = planner?.loop();
    if (loop) {
      context.record({ is: "loop", ...loop });
      return false;
    }
    const rolled = yield* roll("2d6", `Passage, square ${square}`);
    const [result, dice] = [lookUp(PASSAGE, rolled.total), showDice(rolled)];
    if (result === "locked" || result === "unlocked") {
      context.record({ is: "door", lock: result, ...planner?.door(), dice: { lock: dice } });
      return true;
    }
    const at = planner?.step(result);
    if (at === null) {
      context.record({ is: "blocked", way: result, dice: { way: dice } });
    } else {
      context.record({ is: "step", way: result, at, dice: { way: dice } });
      square++;
    }
  }
}

/** Step 3. */
export function* rollRoomSize(context: StepContext): Procedure<void> {
  const size = yield* roll("2d6", "Room size");
  context.record({
    is: "room",
    size: size.total,
    ...context.planner?.room(size.total),
    dice: { size: showDice(size) },
  });
}

/** Step 4. */
export function* rollExits(context: StepContext): Procedure<void> {
  const rolled = yield* roll("1d6", "Exit doors");
  const count = rolled.total - 1;
  context.record({ is: "exits", count, dice: { count: showDice(rolled) } });
  const placed = context.planner?.exits(count);
  for (let exit = 0; placed && exit < count; exit++) {
    const side = placed[exit];
    context.record(side ? { is: "exit", ...side } : { is: "collapse" });
  }
}

/** Steps 2 to 5. Returns false if the party gets no further than the door. */
export function* rollFromDoor(context: StepContext): Procedure<boolean> {
  if (!(yield* passDoor(context))) return false;
  const caged = hasParty(context) && living(context.foes()).length > 0;
  if (caged || isWipedOut(context)) return false;
  yield* rollRoomSize(context);
  yield* rollExits(context);
  yield* rollOccupancy(context);
  return true;
}

export function* rollFiveSteps(context: StepContext): Procedure<boolean> {
  return (yield* rollPassage(context)) && (yield* rollFromDoor(context));
}
