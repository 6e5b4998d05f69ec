// What a sentence calls a place.
import type { Exit, Place, Room } from "../map/map";

/** Each level has a room 0. With no `level`, it is only known to be a stair. */
export function roomName({ number, level }: Pick<Room, "number"> & { level?: number }): string {
  if (number > 0) return `room ${number}`;
  return level === 1 ? "the entrance" : level ? `the stair of level ${level}` : "the stair";
}

/** "north of room 3". */
export function beyond({ facing, room }: Exit): string {
  return `${facing} of ${roomName(room)}`;
}

/** A passage goes by its door, since nothing happens anywhere else in it. */
export function placeInWords(place: Place): string {
  if (place.kind === "room") return roomName(place);
  const { door, from } = place;
  return `the door ${door?.room ? `of ${roomName(door.room)}` : beyond(from)}`;
}

/** "in room 3", or "at the entrance". */
export function atPlace(place: Place): string {
  return `${place.kind === "room" && place.number > 0 ? "in" : "at"} ${placeInWords(place)}`;
}
