import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { present } from "../english/words";
import { passDoor } from "./door";
import { rollExtra, rollOccupancy, rollWandering } from "./occupancy";
import { rollAmount, rollStep } from "./rules/step-tables";
import type { StepContext } from "./step-context";

/** Rules whose doors are very rare get one here, so that a passage always ends. */
const MOST_PASSAGE_ROLLS = 300;

/** Step 1. Returns false if the passage ends without a door. */
export function* rollPassage(context: StepContext): Procedure<boolean> {
  const { passage, largestRoom } = yield* context.rules();
  const planner = context.planner(largestRoom);
  for (let square = 1, rolls = 0; ; rolls++) {
    const loop = planner?.loop();
    if (loop) {
      context.record({ is: "loop", ...loop });
      return false;
    }
    const {
      meaning: result,
      words,
      dice,
    } = rolls < MOST_PASSAGE_ROLLS
      ? yield* rollStep(context, passage, `Passage, square ${square}`)
      : {
          meaning: { lock: "unlocked" as const },
          words: `set here after ${MOST_PASSAGE_ROLLS} rolls`,
          dice: undefined,
        };
    if ("lock" in result) {
      context.record({ is: "door", lock: result.lock, ...planner?.door(), words, dice: { lock: dice } });
      return true;
    }
    const { way } = result;
    const length = result.squares.includes("d") ? yield* roll(result.squares, "How many squares") : null;
    const shown = present(dice, length && showDice(length)).join("; ") || undefined;
    // A run of several squares goes as far as there is space.
    for (let run = 0; run < (length?.total ?? Number(result.squares)); run++, square++) {
      const at = planner?.step(way);
      if (at === null && run === 0) context.record({ is: "blocked", way, dice: { way: dice } });
      if (at === null) break;
      context.record({ is: "step", way, at, ...(run === 0 && { words, dice: { way: shown } }) });
    }
  }
}

/** Step 3. */
export function* rollRoomSize(context: StepContext): Procedure<void> {
  const { size, largestRoom } = yield* context.rules();
  const { total, words, dice } = yield* rollAmount(context, size, "Room size");
  const plan = context.planner(largestRoom)?.room(total);
  const cut = plan && plan.size < total && `${total} squares were rolled, but the rock has space for no more`;
  context.record({ is: "room", size: total, ...plan, words: cut || words, dice: { size: dice } });
}

/** Step 4. */
export function* rollExits(context: StepContext): Procedure<void> {
  const { exits, largestRoom } = yield* context.rules();
  const { total: count, words, dice } = yield* rollAmount(context, exits, "Exit doors");
  context.record({ is: "exits", count, words, dice: { count: dice } });
  const placed = context.planner(largestRoom)?.exits(count);
  for (let exit = 0; placed && exit < count; exit++) {
    const side = placed[exit];
    context.record(side ? { is: "exit", ...side } : { is: "collapse" });
  }
}

/** Steps 2 to 5. Returns false if the party gets no further than the door. */
export function* rollFromDoor(context: StepContext): Procedure<boolean> {
  if (!(yield* passDoor(context))) return false;
  yield* rollRoomSize(context);
  yield* rollExits(context);
  yield* rollOccupancy(context);
  for (const table of (yield* context.rules()).everyRoom) yield* rollExtra(context, table);
  yield* rollWandering(context);
  return true;
}

export function* rollFiveSteps(context: StepContext): Procedure<boolean> {
  return (yield* rollPassage(context)) && (yield* rollFromDoor(context));
}
