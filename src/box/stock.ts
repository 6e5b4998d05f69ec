import type { Die } from "../dice/roll";
import { seededDie } from "../dice/seeded";
import { FACINGS, type Facing } from "../drawing/compass";
import {
  type Board,
  CONTENTS,
  FINISH,
  RANKS,
  ROOMS,
  type Room,
  START,
  contentsOf,
  emptyBoard,
  neighbour,
  setContents,
  setDoor,
} from "./board";

// Version 1 fences keep only their seed, so the order of every roll in this file is frozen.

/** Quarter turns clockwise from the way in. */
const [LEFT, AHEAD, RIGHT] = [3, 0, 1];

const DOORS: Record<number, number[]> = {
  1: [LEFT],
  2: [RIGHT],
  3: [AHEAD],
  4: [LEFT, RIGHT],
  5: [LEFT, AHEAD],
  6: [RIGHT, AHEAD],
};

interface Step {
  from: Room;
  heading: Facing;
  to: Room;
}

function steps(from: Room, headings: readonly Facing[] = FACINGS): Step[] {
  return FACINGS.flatMap((heading) => {
    const to = neighbour(from, heading);
    return to && headings.includes(heading) ? { from, heading, to } : [];
  });
}

/** The exits of a room that was entered going `heading`. */
export function rollExits(room: Room, heading: Facing, die: Die): Step[] {
  for (;;) {
    const turns = DOORS[die(6)] ?? [];
    const exits = steps(
      room,
      turns.flatMap((turn) => FACINGS[(FACINGS.indexOf(heading) + turn) % 4] ?? []),
    );
    if (exits.length > 0) return exits;
  }
}

/** Returns how many entrances had to be added to reach every room. */
export function rollDoors(board: Board, die: Die): number {
  const reached = new Set([START]);
  const walk: Step[] = [];
  const open = (step: Step): void => {
    setDoor(board, step.from, step.to, true);
    if (!reached.has(step.to)) walk.push(step);
    reached.add(step.to);
  };
  const everyStep = ROOMS.flatMap((room) => steps(room));
  steps(START).forEach(open);
  for (let added = 0; ; added++) {
    for (let step = walk.shift(); step; step = walk.shift())
      rollExits(step.to, step.heading, die).forEach(open);
    const ways = everyStep.filter(({ from, to }) => !reached.has(to) && reached.has(from));
    const entrance = ways.length > 0 ? ways[die(ways.length) - 1] : undefined;
    if (!entrance) return added;
    open(entrance);
  }
}

export function rollContents(board: Board, die: Die): void {
  for (const rank of RANKS) {
    for (const contents of CONTENTS) {
      let room: Room;
      do room = `${rank}${die(8)}`;
      while (room === START || room === FINISH || contentsOf(board, room));
      setContents(board, room, contents);
    }
  }
}

export function stockBoard(seed: string): Board {
  const board = emptyBoard();
  const die = seededDie(seed);
  rollDoors(board, die);
  rollContents(board, die);
  return board;
}
