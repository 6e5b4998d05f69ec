import { FACINGS, type Facing } from "../../drawing/compass";
import { present } from "../../english/words";
import { type Dungeon, doorHere, passageHere } from "../state";
import type { MapPlanner } from "../step-context";
import { doorstep, placeExits } from "./exits";
import { type Side, type Square, type Way, around, beyond, flood, keyOf, sideKey, turned } from "./grid";
import { type Door, type DungeonMap, type Passage, type Place, reverse } from "./map";
import { shapeRoom } from "./room-shape";
import { type Free, fitsRoom, leadsOn, without } from "./space";

/** Applies the rulings on space to what is being dug: the party's passage, and then the room behind its door. */
export function mapPlanner(dungeon: Dungeon, largestRoom: number): MapPlanner {
  const { map } = dungeon;
  const here = (): Square => doorstep(passageHere(dungeon).tip);
  const facingOf = (way: Way): Facing => turned(passageHere(dungeon).tip.facing, way);
  const toward = (way: Way): Square => beyond(here(), facingOf(way));
  const pastHere = (): Free => without(map.free, [here()]);
  const doorWay = (): Way | undefined =>
    (["straight", "left", "right"] as const).find((way) => fitsRoom(pastHere(), toward(way), largestRoom));

  return {
    loop: () => (doorWay() ? null : breakThrough(map, passageHere(dungeon))),
    step: (way) => (map.free(toward(way)) && leadsOn(pastHere(), toward(way), largestRoom) ? here() : null),
    door() {
      const way = doorWay() ?? "straight";
      return { at: here(), facing: facingOf(way), wall: way === "straight" ? undefined : "side" };
    },
    room(size) {
      const squares = planRoom(map, doorHere(dungeon), size);
      return { number: map.allRooms.length + 1, size: squares.length, squares };
    },
    exits: (count) => planExits(map, map.room(map.allRooms.length), count, largestRoom),
  };
}

export function planRoom(map: DungeonMap, door: Door, size: number): Square[] {
  const own = new Set(door.reserved.map(keyOf));
  const free: Free = (square) => map.free(square) || own.has(keyOf(square));
  // A room built against another exit's doorstep tends to wall that exit in.
  const crowding = (square: Square): number => (free(square) ? 0 : map.isKept(square) ? 4 : 1);
  return shapeRoom(free, doorstep(door), flood(doorstep(door), free, size).length, crowding);
}

export function planExits(map: DungeonMap, place: Place, count: number, largestRoom: number): Side[] {
  const doors = place.kind === "room" ? present(place.door && reverse(place.door), ...place.exits) : [];
  return placeExits(map.free, place.squares, doors, count, largestRoom);
}

/** Crosses the pocket that a passage is caught in, to the nearest wall of some other place. */
function breakThrough(map: DungeonMap, passage: Passage): NonNullable<ReturnType<MapPlanner["loop"]>> {
  const start = doorstep(passage.tip);
  const paths = new Map([[keyOf(start), { at: start, squares: [start] }]]);
  for (const { at, squares } of paths.values()) {
    for (const next of around(at)) {
      if (map.free(next) && !paths.has(keyOf(next)))
        paths.set(keyOf(next), { at: next, squares: [...squares, next] });
    }
  }
  const wayIn = sideKey(reverse(passage.tip));
  const openings = [...paths.values()].flatMap(({ at, squares }) =>
    FACINGS.flatMap((facing) => {
      const met = map.placeAt(beyond(at, facing));
      return met && sideKey({ at, facing }) !== wayIn ? { squares, facing, met } : [];
    }),
  );
  const opening = openings.find(({ met }) => met !== passage.from.room) ?? openings[0];
  return { squares: opening?.squares ?? [start], facing: opening?.facing };
}
