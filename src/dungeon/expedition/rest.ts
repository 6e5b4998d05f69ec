// Resting and leaving, which both risk wandering beasts.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { canRollFight, heal, retreat } from "../../fight/combat";
import type { Hero } from "../../party/party";
import type { ActionContext } from "../action-context";
import { hasBeasts, isFighting } from "../legal";
import { roomOf } from "../map/map";
import type { Dungeon } from "../state";
import { hasParty, isWipedOut, survivors } from "../step-context";
import { meetWanderers, roomsOnRoute } from "../travel";

/** Keeps one action's line short, for heroes with thousands of hit points. */
export const MOST_WATCHES = 20;
const ROOMS_A_LEVEL = 4;
const MOST_IN_TWENTY = 15;

/** Watch after watch, until everyone is healed or something comes. */
export function* rest(context: ActionContext): Procedure<void> {
  // A rest may bring beasts, so it must not begin without the rules.
  yield* context.rules();
  context.record({ is: "rest" });
  const hurt = (): Hero[] => survivors(context).filter(({ hp, max }) => hp < max);
  for (let watches = 0; watches === 0 || (watches < MOST_WATCHES && hurt().length > 0); watches++) {
    for (const hero of hurt()) {
      const healing = yield* roll("1d6", `${hero.name} rests`);
      heal(context, hero, healing.total, showDice(healing));
    }
    const watch = yield* roll("1d6", "Whether beasts find the camp");
    context.record({
      is: "watch",
      result: watch.total <= 2 ? "disturbed" : "quiet",
      dice: { result: showDice(watch) },
    });
    if (watch.total <= 2) return yield* meetWanderers(context);
  }
}

/** In twenty: one for each room on the way to this level's stair, and four for each level above. */
export function riskOfLeaving(dungeon: Dungeon): number {
  const { map, won, wayIsClear } = dungeon;
  if (won || wayIsClear || dungeon.party.isOwnSystem || !hasParty(dungeon) || isFighting(dungeon)) return 0;
  const rooms = roomsOnRoute(dungeon, map.entrance).length;
  return Math.min(MOST_IN_TWENTY, rooms + ROOMS_A_LEVEL * (map.level - 1));
}

/** Beasts that are met stop the party. Once they are dealt with, the way is clear. */
export function* leave(context: ActionContext): Procedure<void> {
  const { dungeon } = context;
  const risk = riskOfLeaving(dungeon);
  if (isFighting(dungeon) && canRollFight(context.foes())) yield* retreat(context);
  if (risk > 0) {
    const rolled = yield* roll("1d20", `Beasts on the way out, on ${risk} or less`);
    context.record({
      is: "wander",
      result: rolled.total <= risk ? "met" : "quiet",
      dice: { result: showDice(rolled) },
    });
    if (rolled.total <= risk) {
      let room = roomOf(dungeon.here);
      while (room.door && hasBeasts(room)) room = room.door.passage.from.room;
      if (room !== dungeon.here) context.record({ is: "walk", room: room.number });
      return yield* meetWanderers(context);
    }
  }
  if (!isWipedOut(dungeon)) context.record({ is: "leave" });
}
