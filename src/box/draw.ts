import { icon } from "../drawing/icons";
import { type Shape, box, label, path, shape } from "../drawing/shape";
import { printSheet } from "../drawing/sheet";
import {
  CONTENTS,
  FINISH,
  MARKS,
  RANKS,
  type Room,
  SIZE,
  START,
  WAY_NAMES,
  type Way,
  fileOf,
  neighbour,
  rankOf,
} from "./board";
import type { RankKey } from "./ranks";
import { type RoomSight, sight } from "./sight";
import type { Box } from "./state";

const ROOM = 64;
export const BOARD_SIDE = ROOM * SIZE;
/** The length of wall on each side of a doorway. */
const JAMB = 20;

function corner(room: Room): [x: number, y: number] {
  return [fileOf(room) * ROOM, (SIZE - 1 - rankOf(room)) * ROOM];
}

function wall({ room, doors }: RoomSight, way: Way): string {
  const [x, y] = corner(room);
  const start = `M${way === "east" ? x + ROOM : x} ${way === "south" ? y + ROOM : y}`;
  const across = way === "north" || way === "south";
  const line = across ? "h" : "v";
  if (!doors.includes(neighbour(room, way) ?? "")) return `${start}${line}${ROOM}`;
  const gap = ROOM - 2 * JAMB;
  return `${start}${line}${JAMB}m${across ? `${gap} 0` : `0 ${gap}`}${line}${JAMB}`;
}

function drawContents({ room, holds }: RoomSight, lettered: boolean): Shape[] {
  const [left, top] = corner(room);
  const [x, y] = [left + ROOM / 2, top + ROOM / 2];
  if (room === START) return [label("end", x, y + 20, "Start")];
  if (room === FINISH) return [icon("gem", x, y - 6, 28), label("end", x, y + 20, "Finish")];
  if (!holds) return [];
  const mark = lettered
    ? [icon(holds.kind, x, y - 8, 26), label("mark", x, y + 16, MARKS[holds.kind])]
    : [icon(holds.kind, x, y, 32)];
  const struck = holds.gone ? [path("strike", [`M${x - 17} ${y + 17}l34-34`])] : [];
  return [shape("g", { class: holds.gone ? "varto-gone" : "varto-waiting" }, [...mark, ...struck])];
}

/** `trail` is the path taken, and `lettered` adds the printed marks. */
export function drawBoard(rooms: readonly RoomSight[], trail: readonly Room[], lettered: boolean): Shape[] {
  const known = rooms.filter((room) => room.known);
  const covered = rooms.filter((room) => !room.known).map(({ room }) => corner(room));
  const floors = known.map(({ room }) => corner(room));
  const walls = [
    box(0, 0, BOARD_SIDE),
    ...new Set(known.flatMap((room) => WAY_NAMES.map((way) => wall(room, way)))),
  ];
  const centres = trail.map((room) =>
    corner(room)
      .map((edge) => edge + ROOM / 2)
      .join(" "),
  );
  return [
    path(
      "lid",
      covered.map(([x, y]) => box(x + 3, y + 3, ROOM - 6)),
    ),
    path(
      "carving",
      covered.map(([x, y]) => `M${x + 20} ${y + 44}v-24h24v24h-16v-16h8v8`),
    ),
    path(
      "floor",
      floors.map(([x, y]) => box(x, y, ROOM)),
    ),
    path(
      "grid",
      floors.map(([x, y]) => `${box(x, y, ROOM)}m${ROOM / 2} 0v${ROOM}M${x} ${y + ROOM / 2}h${ROOM}`),
    ),
    path("trail", centres.length > 1 ? [`M${centres.join("L")}`] : []),
    path("wall-shade", walls),
    path("wall", walls),
    ...rooms.flatMap((room) => drawContents(room, lettered)),
  ];
}

const PRINT = `.varto-wall{fill:none;stroke:#000;stroke-width:4}.varto-wall-shade{display:none}
.varto-end{font-size:12px}.varto-mark,.varto-axis{font-size:14px;font-weight:bold}`;

/** With `keys`, the GM's map. Without, the players': the same maze, empty. A room is 2 by 2 squares. */
export function printBoard(game: Box, seed: string, keys: readonly RankKey[] | null): string {
  const rooms = sight(game, true).map((room) => {
    const kind = keys && game.board[room.room]?.holds;
    return { ...room, holds: kind ? { kind, gone: false } : null };
  });
  const title = `Varto's box${keys ? `: the GM's map${seed ? ` (${seed})` : ""}` : ""}`;
  const axes = RANKS.flatMap((rank, index) => [
    label("axis", -18, BOARD_SIDE - (index + 0.5) * ROOM, rank),
    label("axis", (index + 0.5) * ROOM, BOARD_SIDE + 18, String(index + 1)),
  ]);
  const marks = CONTENTS.map((kind) => `${MARKS[kind]} ${kind === "potion" ? "healing potion" : kind}`).join(
    ", ",
  );
  const notes = [
    `One square is 10 feet. A gap in a wall is a door.${keys ? ` Marks: ${marks}.` : ""}`,
    ...(keys ?? []).map(
      ({ monster, trap }, rank) => `Rank ${RANKS[rank]}: ${monster.name}; ${trap.name} (${trap.damage})`,
    ),
  ];
  const frame = { x: -44, y: -52, width: BOARD_SIDE + 76, height: BOARD_SIDE + 112 + notes.length * 16 };
  return printSheet(title, frame, PRINT, [
    label("title", 0, -24, title),
    ...drawBoard(rooms, [], true),
    ...axes,
    ...notes.map((note, line) => label("legend", 0, BOARD_SIDE + 48 + line * 16, note)),
  ]);
}
