import { FACINGS } from "../../drawing/compass";
import type { MapPlanner } from "../step-context";
import { doorstep, placeExits } from "./exits";
import { type Side, type Square, around, beyond, flood, keyOf, sideKey, turned } from "./grid";
import { type Door, type DungeonMap, type Passage, type Place, reverse } from "./map";
import { shapeRoom } from "./room-shape";
import { type Free, fitsRoom, leadsOn, without } from "./space";

/** Applies the rulings on space to what is being dug: `passage()`, and then the room behind its door. */
export function mapPlanner(
  map: DungeonMap,
  largestRoom: number,
  passage: () => Passage,
  door: () => Door,
): MapPlanner {
  const here = (): Square => doorstep(passage().tip);
  const pastHere = (): Free => without(map.free, [here()]);
  const doorWay = (): "straight" | "left" | "right" | undefined =>
    (["straight", "left", "right"] as const).find((way) =>
      fitsRoom(pastHere(), beyond(here(), turned(passage().tip.facing, way)), largestRoom),
    );

  return {
    loop: () => (doorWay() ? null : breakThrough(map, passage())),
    step(way) {
      const next = beyond(here(), turned(passage().tip.facing, way));
      return map.free(next) && leadsOn(pastHere(), next, largestRoom) ? here() : null;
    },
    door() {
      const way = doorWay() ?? "straight";
      return {
        at: here(),
        facing: turned(passage().tip.facing, way),
        wall: way === "straight" ? undefined : "side",
      };
    },
    room(size) {
      const squares = planRoom(map, door(), size);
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
  const doors = place.kind === "room" ? [...(place.door ? [reverse(place.door)] : []), ...place.exits] : [];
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
  const walls = [...paths.values()].flatMap(({ at, squares }) =>
    FACINGS.map((facing) => ({
      squares,
      facing,
      met: map.placeAt(beyond(at, facing)),
      key: sideKey({ at, facing }),
    })),
  );
  const openings = walls.filter(({ met, key }) => met && key !== wayIn);
  const opening = openings.find(({ met }) => met !== passage.from.room) ?? openings[0];
  return { squares: opening?.squares ?? [start], facing: opening?.facing };
}
