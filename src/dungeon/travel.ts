import type { Procedure } from "../dice/procedure";
import { isOnCards } from "../fight/cards";
import { canRollFight, rollSurprise, wound } from "../fight/combat";
import { meet, monsterOf } from "../fight/monster";
import type { ActionContext } from "./action-context";
import { VENOM } from "./events";
import { reachable } from "./legal";
import type { Place, Room } from "./map/map";
import { rollBeast } from "./occupancy";
import type { Dungeon } from "./state";
import { survivors } from "./step-context";

/** A horde larger than this is left to the player to settle. */
const MOST_FOES = 50;

/** The rooms entered on the way to `place`, in order. */
export function roomsOnRoute(dungeon: Dungeon, place: Place, before = reachable(dungeon)): Room[] {
  const rooms: Room[] = [];
  for (let step: Place | null | undefined = place; step && step !== dungeon.here; step = before.get(step)) {
    if (step.kind === "room") rooms.push(step);
  }
  return rooms.reverse();
}

/** The same, for a party that is to walk there. */
export function checkedRoute(dungeon: Dungeon, place: Place): Room[] {
  const before = reachable(dungeon);
  if (!before.has(place)) throw new Error("The party cannot get there now.");
  return roomsOnRoute(dungeon, place, before);
}

/** Venom bites once for each room entered. */
export function enterRooms(context: ActionContext, rooms: number): void {
  for (const hero of survivors(context)) {
    const bites = Math.min(rooms, hero.venom);
    if (bites === 0) continue;
    wound(context, hero, bites, VENOM);
    context.record({ is: "venom", who: hero.name, rooms: hero.venom - bites });
  }
}

export function walk(context: ActionContext, room: Room): void {
  const { here, cameFrom } = context.dungeon;
  if (room === here) throw new Error("The party is there already.");
  const route = checkedRoute(context.dungeon, room);
  const from = route.at(-2) ?? (here.kind === "room" ? here : cameFrom);
  context.record({ is: "walk", room: room.number, from: from.number });
  enterRooms(context, route.filter(({ number }) => number > 0).length);
}

export function* walkTo(context: ActionContext, room: Room): Procedure<void> {
  walk(context, room);
  yield* faceBeasts(context);
}

/** Starts the fight with any beasts here that have not been met. Those left by a retreat are past surprising. */
export function* faceBeasts(context: ActionContext, forcedDoor = false): Procedure<void> {
  const { here } = context.dungeon;
  if (here.kind !== "room" || here.unmetBeasts.length === 0 || survivors(context).length === 0) return;
  for (const beast of [...here.unmetBeasts]) {
    const { number = 1 } = beast;
    const monster = monsterOf(beast);
    yield* number > MOST_FOES
      ? meet(context, { name: monster.name, numbers: null })
      : meet(context, monster, number);
  }
  if (isOnCards(context.party) || !canRollFight(context.foes()) || here.meeting.boss) return;
  if (forcedDoor) context.record({ is: "surprise", side: "heroes", dice: { side: "the door was forced" } });
  else yield* rollSurprise(context);
}

export function* meetWanderers(context: ActionContext): Procedure<void> {
  yield* rollBeast(context);
  yield* faceBeasts(context);
}
