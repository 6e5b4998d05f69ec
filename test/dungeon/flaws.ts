import { doorstep } from "../../src/dungeon/map/exits";
import { type Square, distance, flood } from "../../src/dungeon/map/grid";
import type { DungeonMap } from "../../src/dungeon/map/map";

export const among = (squares: Square[]) => (square: Square) =>
  squares.some((other) => distance(other, square) === 0);

/** Judges a map by its squares alone, and not by the map's own bookkeeping. */
export function flawsOf({ entrance, rooms, passages }: DungeonMap) {
  const flaws: string[] = [];
  const check = (holds, flaw) => holds || flaws.push(flaw);
  const places = [entrance, ...rooms, ...passages];
  const owners = new Map(
    places.flatMap((place) => place.squares.map((square) => [square.join(), place] as const)),
  );
  const owner = (square: Square) => owners.get(square.join());
  check(owners.size === places.flatMap(({ squares }) => squares).length, "a square is used twice");
  for (const { squares, size, number, exits } of rooms) {
    check(
      squares.length === size && flood(squares[0] as Square, among(squares)).length === size,
      `room ${number} is not its area in one piece`,
    );
    check(
      exits.every(({ at, secret }) => secret || among(squares)(at)),
      `an exit of room ${number} is on another's wall`,
    );
  }
  const reached = new Set<unknown>([entrance]);
  for (const passage of passages) {
    const { from, squares, door, loop } = passage;
    check(
      owner(from.at) === from.place && owner(doorstep(from)) === passage,
      "an exit does not join its room and passage",
    );
    check(
      squares.slice(1).every((square, index) => distance(square, squares[index] as Square) === 1),
      "a passage is broken",
    );
    if (door)
      check(
        owner(door.at) === passage && owner(doorstep(door)) === door.room,
        "a door does not join its passage and room",
      );
    if (loop)
      check(
        owner(loop.at) === passage && ![undefined, passage].includes(owner(doorstep(loop)) as never),
        "a loop opens into nothing",
      );
    if (reached.has(owner(from.at))) reached.add(passage).add(door ? owner(doorstep(door)) : passage);
  }
  check(reached.size === places.length, "somewhere cannot be reached");
  return flaws;
}
