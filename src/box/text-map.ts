import type { Facing } from "../drawing/compass";
import type { LineEdit } from "../save/fence";
import { BadHeader, changeHeaderLine, linesWithKey, setHeader } from "../save/header";
import type { HeaderLine, ParsedFence } from "../save/parse";
import { excerpt, plainDashes } from "../save/syntax";
import {
  type Board,
  CONTENTS,
  FINISH,
  MARKS,
  RANKS,
  ROOMS,
  type Room,
  SIZE,
  START,
  contentsOf,
  doorsOf,
  emptyBoard,
  hasDoor,
  neighbour,
  setContents,
  setDoor,
} from "./board";

const LINES = 2 * SIZE + 1;
const ENDS: Record<Room, string> = { [START]: "S", [FINISH]: "F" };

function rankRooms(rank: number): Room[] {
  return ROOMS.slice(rank * SIZE, (rank + 1) * SIZE);
}

/** Seventeen lines, with rank H at the top. A gap in a wall is a door. */
export function writeMap(board: Board): string[] {
  const door = (room: Room, way: Facing): boolean => hasDoor(room, doorsOf(board, room), way);
  const wall = (rooms: Room[], way: Facing): string =>
    `+${rooms.map((room) => (door(room, way) ? "    +" : "----+")).join("")}`;
  const lines = [wall(rankRooms(SIZE - 1), "north")];
  for (let rank = SIZE - 1; rank >= 0; rank--) {
    const cells = rankRooms(rank).map((room) => {
      const holds = contentsOf(board, room);
      return ` ${(holds ? MARKS[holds] : (ENDS[room] ?? "")).padEnd(3)}${door(room, "east") ? " " : "|"}`;
    });
    lines.push(`|${cells.join("")} ${RANKS[rank]}`, wall(rankRooms(rank), "south"));
  }
  return lines;
}

/** A line of file numbers is only a ruler. */
function drawnLines(headerLines: readonly HeaderLine[]): HeaderLine[] {
  return headerLines.filter(({ value }) => !/^[\d\s]*$/.test(value));
}

/** Stores `board` in the fence. Whatever the player wrote beside an earlier map stays. */
export function redrawMap(parsed: ParsedFence, board: Board): LineEdit[] {
  const [old, lines] = [drawnLines(linesWithKey(parsed, "map")), writeMap(board)];
  if (old.length === 0) return setHeader(parsed, "map", lines);
  const edge = (top = ""): number => top.split("+", SIZE + 1).join("+").length + 1;
  const [oldEdge, newEdge] = [edge(old[0]?.value), edge(lines[0])];
  return old.flatMap((headerLine, index) =>
    changeHeaderLine(headerLine, (lines[index] ?? "").slice(0, newEdge) + headerLine.value.slice(oldEdge)),
  );
}

/** Rooms may be drawn any width: the corners of the top line set the columns. */
export function readMap(headerLines: readonly HeaderLine[]): Board {
  const lines = drawnLines(headerLines).map(({ value, line }) => ({
    line,
    text: plainDashes(value).replace(/[^\S\t]/g, " "),
  }));
  const [top] = lines;
  if (!top || lines.length !== LINES) {
    throw new BadHeader(
      headerLines.at(-1)?.line ?? 0,
      `a map has ${LINES} lines, and this one has ${lines.length}`,
    );
  }
  const corners = top.text.split("").flatMap((character, column) => (character === "+" ? [column] : []));
  if (corners.length !== SIZE + 1)
    throw new BadHeader(top.line, `the map's top wall needs ${SIZE + 1} corners (+)`);

  const board = emptyBoard();
  lines.forEach(({ text, line }, index) => {
    const fail = (cause: string): never => {
      throw new BadHeader(line, cause);
    };
    if (text.includes("\t")) fail("draw the map with spaces, since a tab has no fixed width");
    const rooms = rankRooms(Math.min(SIZE - 1, SIZE - 1 - Math.floor((index - 1) / 2)));
    const isWall = index % 2 === 0;
    const marks = corners.map((column) => text.charAt(column));
    const linedUp = isWall ? /^\+{9}$/ : /^\|[| ]{7}\|$/;
    if (!linedUp.test(marks.join("")))
      fail(`the ${isWall ? "corners (+)" : "walls (|)"} do not line up with the map's top wall`);
    rooms.forEach((room, file) => {
      const cell = text.slice((corners[file] ?? 0) + 1, corners[file + 1]);
      const next = neighbour(room, isWall ? (index === 0 ? "north" : "south") : "east");
      if (isWall && !/^[-_= ]+$/.test(cell)) fail(`a wall is drawn with dashes, not ${excerpt(cell)}`);
      if (isWall ? cell.includes(" ") : marks[file + 1] === " ")
        setDoor(board, room, next ?? fail(`a door of ${room} leads off the board`), true);
      if (!isWall) readRoom(board, room, cell.trim().toUpperCase(), fail);
    });
  });
  return board;
}

function readRoom(board: Board, room: Room, mark: string, fail: (cause: string) => never): void {
  if (mark === "" || mark === "." || mark === ENDS[room]) return;
  const holds = CONTENTS.find((contents) => MARKS[contents] === (mark === "P" ? "HP" : mark));
  if (!holds)
    fail(
      `${room} holds ${excerpt(mark)}, but the marks are M, T and HP, with S in ${START} and F in ${FINISH}`,
    );
  if (room in ENDS) fail(`${room} must stay empty`);
  setContents(board, room, holds);
}
