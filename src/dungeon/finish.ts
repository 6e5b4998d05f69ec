// Turns a level that has been dug by the five steps into lines of stock.
import { sortedBy, sum } from "../english/lists";
import { type DungeonEvent, eventsNamed, has } from "./events";
import { sideOf } from "./map/grid";
import { type DungeonMap, type Exit, type Passage, type Place, type Room, roomBefore } from "./map/map";
import { STOCKED } from "./stock";

const ROOMS_A_SECRET = 10;

/** Each passage of a level, with the events that dug it. */
export type Dug = ReadonlyMap<Passage, DungeonEvent[]>;

/** For the stairs, or the goal. */
export function farthestRoom({ rooms, entrance }: DungeonMap): Room {
  const depths = new Map<Room | undefined, number>();
  for (const room of rooms) depths.set(room, 1 + (depths.get(roomBefore(room)) ?? 0));
  return sortedBy(rooms, (room) => depths.get(room) ?? 0).at(-1) ?? entrance;
}

/** Those that end in a room, and the rare one with no room that another starts from. */
function usefulPassages({ passages }: DungeonMap): Passage[] {
  const needed = new Set<Place>();
  for (const passage of [...passages].reverse())
    if (passage.door?.room || needed.has(passage)) needed.add(passage).add(passage.from.place);
  return passages.filter((passage) => needed.has(passage));
}

/** The richest rooms that lead nowhere else, so that a party that never searches can still reach its goal. */
function secretRooms({ rooms, stairs, goal }: DungeonMap, passages: readonly Passage[]): Room[] {
  const leadOn = new Set(passages.map(({ from }) => from.room));
  const deadEnds = rooms.filter(
    (room) => !leadOn.has(room) && room !== stairs && room !== goal?.room && roomBefore(room)?.number,
  );
  const richestFirst = sortedBy(deadEnds, ({ treasures }) => -sum(treasures, ({ gold = 0 }) => gold + 1));
  return richestFirst.slice(0, Math.round(rooms.length / ROOMS_A_SECRET));
}

export function finishLevel(map: DungeonMap, dug: Dug): DungeonEvent[][] {
  const passages = usefulPassages(map);
  const hidden = new Set(secretRooms(map, passages).map(({ door }) => door?.passage.from));
  // An exit that was added to a walled-in level is an ordinary one, where a room's line can hold it.
  const isSecret = (exit: Exit): boolean =>
    hidden.has(exit) || (exit.secret && (exit.place !== exit.room || exit.room.number === 0));
  const plain = new Set(passages.map(({ from }) => from).filter((exit) => !isSecret(exit)));
  return passages.map((passage) => {
    const { from, door } = passage;
    const exits = (door?.room?.exits ?? []).filter((exit) => plain.has(exit));
    const events = eventsNamed(dug.get(passage) ?? [], ...STOCKED).flatMap((event): DungeonEvent[] => {
      if (event.is === "loop") return [{ is: "loop", squares: event.squares }];
      if (event.is !== "exits") return event.is === "exit" ? [] : [event];
      return [
        event.count === exits.length ? event : { is: "exits", count: exits.length },
        ...exits.map((exit) => ({ is: "exit" as const, ...sideOf(exit) })),
      ];
    });
    return isSecret(from) ? [{ is: "secret", room: from.room.number, ...sideOf(from) }, ...events] : events;
  });
}

/** Secret rooms take the last numbers, since a gap in the others would point a player to the door. */
export function withSecretsLast(lines: readonly DungeonEvent[][]): DungeonEvent[][] {
  const inOrder = sortedBy(lines, (events) => Number(has(events, "secret")));
  const numbers = new Map(eventsNamed(inOrder.flat(), "room").map(({ number }, at) => [number, at + 1]));
  const renumbered = (event: DungeonEvent): DungeonEvent => {
    if (event.is === "room") return { ...event, number: numbers.get(event.number ?? 0) };
    return event.is === "secret" ? { ...event, room: numbers.get(event.room) ?? 0 } : event;
  };
  return lines.map((events) => events.map(renumbered));
}
