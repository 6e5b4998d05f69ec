import { FACINGS, type Facing, runsAcross } from "../drawing/compass";
import { icon } from "../drawing/icons";
import { type Shape, box, label, path, shape } from "../drawing/shape";
import { FINISH, MARKS, type Room, SIZE, START, fileOf, hasDoor, rankOf } from "./board";
import type { RoomSight } from "./sight";

export const ROOM = 64;
export const BOARD_SIDE = ROOM * SIZE;
/** The length of wall on each side of a doorway. */
const JAMB = 20;

function corner(room: Room): [x: number, y: number] {
  return [fileOf(room) * ROOM, (SIZE - 1 - rankOf(room)) * ROOM];
}

function wall({ room, doors }: RoomSight, way: Facing): string {
  const [x, y] = corner(room);
  const start = `M${way === "east" ? x + ROOM : x} ${way === "south" ? y + ROOM : y}`;
  const across = runsAcross(way);
  const line = across ? "h" : "v";
  if (!hasDoor(room, doors, way)) return `${start}${line}${ROOM}`;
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
    ...new Set(known.flatMap((room) => FACINGS.map((way) => wall(room, way)))),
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
