import type { Procedure } from "../dice/procedure";
import { canRollFight, rollSurprise, wound } from "../party/combat";
import { meet } from "../party/monster";
import { living } from "../party/party";
import type { Turn } from "./action-context";
import { reachable } from "./legal";
import type { Place, Room } from "./map/map";
import { monsterOf } from "./occupancy";

/** A horde larger than this is left to the player to settle. */
const MOST_FOES = 50;

/** The rooms entered on the way to `place`, in order. */
export function roomsOnRoute({ dungeon }: Turn, place: Place): Room[] {
  const before = reachable(dungeon);
  if (!before.has(place)) throw new Error("The party cannot get there now.");
  const rooms: Room[] = [];
  for (let step: Place | null | undefined = place; step && step !== dungeon.here; step = before.get(step)) {
    if (step.kind === "room") rooms.push(step);
  }
  return rooms.reverse();
}

/** Venom bites once for each room entered. */
export function enterRooms(turn: Turn, rooms: number): void {
  for (const member of living(turn.party.members)) {
    const bites = Math.min(rooms, member.venom);
    if (bites === 0) continue;
    wound(turn, member, bites, "venom");
    turn.record({ is: "venom", who: member.name, rooms: member.venom - bites });
  }
}

export function* walkTo(turn: Turn, room: Room): Procedure<void> {
  const { here, cameFrom } = turn.dungeon;
  if (room === here) throw new Error("The party is there already.");
  const route = roomsOnRoute(turn, room);
  const from = route.at(-2) ?? (here.kind === "room" ? here : cameFrom);
  turn.record({ is: "walk", room: room.number, from: from.number });
  enterRooms(turn, route.filter(({ number }) => number > 0).length);
  yield* faceBeasts(turn, false);
}

/** Starts the fight with any beasts here that have not been met. Those left by a retreat are past surprising. */
export function* faceBeasts(turn: Turn, forcedDoor: boolean): Procedure<void> {
  const { here } = turn.dungeon;
  if (here.kind !== "room" || here.lurking.length === 0 || living(turn.party.members).length === 0) return;
  for (const beast of [...here.lurking]) {
    const { number = 1 } = beast;
    const monster = monsterOf(beast);
    yield* meet(turn, number > MOST_FOES ? { ...monster, numbers: null } : monster, number);
  }
  if (!canRollFight(turn.foes())) return;
  if (forcedDoor) turn.record({ is: "surprise", side: "heroes", dice: { side: "the door was forced" } });
  else yield* rollSurprise(turn);
}
