import { type Board, FINISH, type Room, START, contentsOf, doorsOf, setContents, setDoor } from "./board";
import type { Box } from "./state";

/** A GM's change: a door between two rooms comes or goes, or the two rooms swap their contents. */
export interface Arrangement {
  change: "door" | "swap";
  one: Room;
  other: Room;
}

export function arrange(box: Box, { change, one, other }: Arrangement): Board {
  const board = { ...box.board };
  if (change === "door") {
    setDoor(board, one, other, !doorsOf(board, one).includes(other));
    return board;
  }
  for (const room of [one, other]) {
    if (room === START || room === FINISH) throw new Error("Start and Finish stay empty.");
    if (box.visited.has(room)) throw new Error(`The hero has already seen what is in ${room}.`);
  }
  setContents(board, one, contentsOf(box.board, other));
  setContents(board, other, contentsOf(box.board, one));
  return board;
}

/** A change that was made, and the board that it left. */
export interface Arranged extends Arrangement {
  leaves: string;
}

/** The changes that led to `board`. Later ones have been undone some other way, such as by Ctrl+Z. */
export function leadingTo(board: Board, made: readonly Arranged[] = []): Arranged[] {
  return made.slice(0, made.map(({ leaves }) => leaves).lastIndexOf(JSON.stringify(board)) + 1);
}

/** The latest change that can be taken back. A swap cannot once the hero has seen either room, or while a later one stands on it. */
export function lastReversible(box: Box, made: readonly Arranged[] = []): Arranged | undefined {
  const fixed = new Set(box.visited);
  return leadingTo(box.board, made)
    .reverse()
    .find(({ change, one, other }) => {
      if (change === "door" || !(fixed.has(one) || fixed.has(other))) return true;
      fixed.add(one).add(other);
      return false;
    });
}

/** Each change is its own reverse, so making one again takes it back. */
export function withChange(made: readonly Arranged[], change: Arrangement, board: Board): Arranged[] {
  const others = made.filter((one) => one !== change);
  const last = others.length < made.length ? others.pop() : change;
  return last ? [...others, { ...last, leaves: JSON.stringify(board) }] : [];
}
