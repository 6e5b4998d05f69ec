import type { Audience } from "../drawing/audience";
import { label } from "../drawing/shape";
import { svgFile } from "../drawing/svg-file";
import { labelWithin } from "../drawing/text-width";
import { CONTENTS, MARKS, RANKS } from "./board";
import { BOARD_SIDE, ROOM, drawBoard } from "./draw";
import type { RankKey } from "./ranks";
import { sight } from "./sight";
import type { Box } from "./state";

const PRINT = `.varto-wall{fill:none;stroke:#000;stroke-width:4}.varto-wall-shade,.varto-carving{display:none}
.varto-lid{fill:#e4e4e4}.varto-strike{stroke:#000;stroke-width:2}.varto-gone{opacity:.5}
.varto-end{font-size:12px}.varto-mark,.varto-axis{font-size:14px;font-weight:bold}`;

/** The player's map is the same maze, empty. A room is 2 by 2 squares. */
export function printBoard(game: Box, seed: string, audience: Audience, keys: readonly RankKey[]): string {
  const rooms = sight(game, audience !== "party").map((room) => {
    const kind = audience === "gm" && game.board[room.room]?.holds;
    return audience === "party" ? room : { ...room, holds: kind ? { kind, gone: false } : null };
  });
  const title = `Varto's box${audience === "gm" ? `: the GM's map${seed ? ` (${seed})` : ""}` : ""}`;
  const axes = RANKS.flatMap((rank, index) => [
    label("axis", -18, BOARD_SIDE - (index + 0.5) * ROOM, rank),
    label("axis", (index + 0.5) * ROOM, BOARD_SIDE + 18, String(index + 1)),
  ]);
  const marks = CONTENTS.filter((kind) => rooms.some(({ holds }) => holds?.kind === kind))
    .map((kind) => `${MARKS[kind]} ${kind === "potion" ? "healing potion" : kind}`)
    .join(", ");
  const notes = [
    `One square is 10 feet. A gap in a wall is a door.${marks && ` Marks: ${marks}.`}`,
    ...keys.map(
      ({ monster, trap }, rank) => `Rank ${RANKS[rank]}: ${monster.name}; ${trap.name} (${trap.damage})`,
    ),
  ];
  const frame = {
    x: -ROOM,
    y: -ROOM,
    width: BOARD_SIDE + 2 * ROOM,
    // A player's map has room for the GM's notes too, so that one can be laid over the other.
    height: BOARD_SIDE + (audience === "party" ? 2.5 : 4.5) * ROOM,
  };
  const room = BOARD_SIDE + ROOM - 8;
  return svgFile(title, frame, PRINT, [
    labelWithin(room, 19, "title", 0, -24, title),
    ...drawBoard(rooms, [], true),
    ...axes,
    ...notes.map((note, line) => labelWithin(room, 11, "legend", 0, BOARD_SIDE + 48 + line * 16, note)),
  ]);
}
