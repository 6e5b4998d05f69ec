// Signs of the quest, at one exit of a room. Beyond that exit, the stairs or the goal are likelier.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { seededDie } from "../../dice/seeded";
import { QUEST_COLUMNS, SIGN_COLUMNS } from "../../tables/columns";
import { rowsOf } from "../../tables/game-row";
import type { ActionContext } from "../action-context";
import type { EventNamed } from "../events";
import { isAtLimit } from "../legal";
import { type Door, type Exit, exitOf } from "../map/map";
import { type Dungeon, levelOf, roomHere } from "../state";
import { isLeftOut, tableOf } from "../step-context";
import { questRow } from "./quest-row";

/** In a hundred, added to the chance for the room beyond. */
export const TRAIL_BONUS = 30;
/** On a d6. */
const MOST_FOR_SIGN = 4;

/** It leads nowhere once its level's stairs or goal are found. */
export function isOnTrail(dungeon: Dungeon, end: Exit | Door): boolean {
  const { isTrail, room } = exitOf(end);
  const { stairs, goal } = levelOf(dungeon, room);
  return isTrail === true && dungeon.quest !== null && !stairs && !goal;
}

/** The quest's own come first, and in their order. Each is seen once. */
function* nextSign(context: ActionContext, die: (sides: number) => number): Procedure<string | undefined> {
  const row = yield* questRow(context);
  const own = row
    ?.text(QUEST_COLUMNS.signs)
    .split(/ ?; ?/)
    .find((sign) => sign && !context.isUsed(sign));
  if (own) return own;
  const left = rowsOf(yield* tableOf(context, "Quest signs"))
    .map((one) => one.label(SIGN_COLUMNS.name))
    .filter((sign) => !context.isUsed(sign));
  const fresh = left.filter((sign) => !context.wasSeen?.(sign));
  const signs = fresh.length > 0 ? fresh : left;
  return signs[die(signs.length) - 1];
}

/** For a new room that has neither stairs nor goal. With only one exit there would be no choice. */
export function* rollTrail(context: ActionContext): Procedure<Partial<EventNamed<"depth">>> {
  const { dungeon } = context;
  const { exits, number } = roomHere(dungeon);
  if (exits.length < 2 || isAtLimit(dungeon) || (yield* isLeftOut(context, "Quest signs"))) return {};
  const rolled = yield* roll("1d6", `A sign of the quest, on ${MOST_FOR_SIGN} or less`);
  if (rolled.total > MOST_FOR_SIGN) return {};
  const die = seededDie(`${number} trail ${dungeon.seed}`);
  const { at: trail, facing } = exits[die(exits.length) - 1] ?? {};
  return { trail, facing, sign: yield* nextSign(context, die), dice: { trail: showDice(rolled) } };
}
