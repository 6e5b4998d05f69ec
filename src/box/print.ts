import { label } from "../drawing/shape";
import { svgFile } from "../drawing/svg-file";
import { CONTENTS, MARKS, RANKS } from "./board";
import { BOARD_SIDE, ROOM, drawBoard } from "./draw";
import type { RankKey } from "./ranks";
import { sight } from "./sight";
import type { Box } from "./state";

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
  return svgFile(title, frame, PRINT, [
    label("title", 0, -24, title),
    ...drawBoard(rooms, [], true),
    ...axes,
    ...notes.map((note, line) => label("legend", 0, BOARD_SIDE + 48 + line * 16, note)),
  ]);
}
