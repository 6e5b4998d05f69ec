import type { Facing } from "../drawing/compass";

/** A rank's letter and a number: A1 to H8. */
export type Room = string;
export type Contents = "monster" | "trap" | "potion";
export type Board = Record<Room, { doors: Room[]; holds: Contents | null }>;

export const RANKS = [..."ABCDEFGH"];
export const SIZE = 8;
export const START: Room = "A1";
export const FINISH: Room = "H8";
export const CONTENTS: readonly Contents[] = ["monster", "trap", "potion"];
export const MARKS: Record<Contents, string> = { monster: "M", trap: "T", potion: "HP" };

/** In ranks and files. */
const STEPS = { north: [1, 0], east: [0, 1], south: [-1, 0], west: [0, -1] } as const;

export const ROOMS: readonly Room[] = RANKS.flatMap((rank) => RANKS.map((_, file) => `${rank}${file + 1}`));

/** Ranks and files count from 0. */
export function rankOf(room: Room): number {
  return room.charCodeAt(0) - 65;
}

export function fileOf(room: Room): number {
  return Number(room[1]) - 1;
}

function roomAt(rank: number, file: number): Room | undefined {
  return file >= 0 && file < SIZE ? ROOMS[rank * SIZE + file] : undefined;
}

export function neighbour(room: Room, way: Facing): Room | undefined {
  return roomAt(rankOf(room) + STEPS[way][0], fileOf(room) + STEPS[way][1]);
}

export function hasDoor(room: Room, doors: readonly Room[], way: Facing): boolean {
  return doors.includes(neighbour(room, way) ?? "");
}

export function emptyBoard(): Board {
  return Object.fromEntries(ROOMS.map((room) => [room, { doors: [], holds: null }]));
}

export function doorsOf(board: Board, room: Room): readonly Room[] {
  return board[room]?.doors ?? [];
}

export function contentsOf(board: Board, room: Room): Contents | null {
  return board[room]?.holds ?? null;
}

export function setContents(board: Board, room: Room, holds: Contents | null): void {
  board[room] = { doors: [...doorsOf(board, room)], holds };
}

/** Doors open both ways. */
export function setDoor(board: Board, one: Room, other: Room, present: boolean): void {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    const doors = doorsOf(board, from).filter((room) => room !== to);
    board[from] = { doors: (present ? [...doors, to] : doors).sort(), holds: contentsOf(board, from) };
  }
}

/** The shortest route from `from` to each room that can be reached by crossing only `passable` ones. */
export function routes(board: Board, from: Room, passable: (room: Room) => boolean): Map<Room, Room[]> {
  const found = new Map<Room, Room[]>([[from, []]]);
  for (const [room, route] of found) {
    if (room !== from && !passable(room)) continue;
    for (const next of doorsOf(board, room)) if (!found.has(next)) found.set(next, [...route, next]);
  }
  return found;
}

export function canFinish(board: Board): boolean {
  return routes(board, START, () => true).has(FINISH);
}
