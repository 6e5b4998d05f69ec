import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { living } from "../party/party";
import { passDoor } from "./door";
import { rollOccupancy } from "./occupancy";
import { PASSAGE, lookUp } from "./printed";
import { type Delve, hasParty, isWipedOut } from "./step-context";

/** Step 1. Returns false if the passage ends without a door. */
export function* rollPassage(delve: Delve): Procedure<boolean> {
  const { survey } = delve;
  for (let square = 1; ;) {
    const loop = survey?.loop();
    if (loop) {
      delve.record({ is: "loop", ...loop });
      return false;
    }
    const rolled = yield* roll("2d6", `Passage, square ${square}`);
    const [result, dice] = [lookUp(PASSAGE, rolled.total), showDice(rolled)];
    if (result === "locked" || result === "unlocked") {
      delve.record({ is: "door", lock: result, ...survey?.door(), dice: { lock: dice } });
      return true;
    }
    const at = survey?.step(result);
    if (at === null) {
      delve.record({ is: "blocked", way: result, dice: { way: dice } });
    } else {
      delve.record({ is: "step", way: result, at, dice: { way: dice } });
      square++;
    }
  }
}

/** Step 3. */
export function* rollRoomSize(delve: Delve): Procedure<void> {
  const size = yield* roll("2d6", "Room size");
  delve.record({
    is: "room",
    size: size.total,
    ...delve.survey?.room(size.total),
    dice: { size: showDice(size) },
  });
}

/** Step 4. */
export function* rollExits(delve: Delve): Procedure<void> {
  const rolled = yield* roll("1d6", "Exit doors");
  const count = rolled.total - 1;
  delve.record({ is: "exits", count, dice: { count: showDice(rolled) } });
  const placed = delve.survey?.exits(count);
  for (let exit = 0; placed && exit < count; exit++) {
    const side = placed[exit];
    delve.record(side ? { is: "exit", ...side } : { is: "collapse" });
  }
}

/** Steps 2 to 5. Returns false if the party gets no further than the door. */
export function* rollFromDoor(delve: Delve): Procedure<boolean> {
  if (!(yield* passDoor(delve))) return false;
  const caged = hasParty(delve) && living(delve.foes()).length > 0;
  if (caged || isWipedOut(delve)) return false;
  yield* rollRoomSize(delve);
  yield* rollExits(delve);
  yield* rollOccupancy(delve);
  return true;
}

export function* rollFiveSteps(delve: Delve): Procedure<boolean> {
  return (yield* rollPassage(delve)) && (yield* rollFromDoor(delve));
}
