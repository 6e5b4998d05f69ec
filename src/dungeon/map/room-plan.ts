// Shares a room's squares among its number, its marks, its name and the party.
import type { IconName } from "../../drawing/icons";
import { present } from "../../markdown/words";
import { hasBeasts } from "../legal";
import { type Dungeon, levelOf } from "../state";
import { fallenIn, nameOf } from "../text/labels";
import type { Square } from "./grid";
import { type Point, SQUARE, centre, squaresFromCentre } from "./layout";
import type { Room } from "./map";

export interface RoomPlan {
  /** The most central first, which has the number. */
  spots: Square[];
  name: { lines: string[]; at: Point; size: number } | null;
}

/** Sizes of type. The small one is hidden until the map is near enough to read it. */
export const LARGE_NAME = 9.5;
export const SMALL_NAME = 7;
/** A little more than the mean width of a letter, for its size. */
const LETTER = 0.56;
/** The number, and two marks. */
const LEAST_SPOTS = 3;

function widthOf(line: string): number {
  return [...line].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : 1), 0) * LETTER;
}

/** On two lines, as even as they can be. */
function wrapped(name: string): string[] {
  const words = name.replace(/^The (.)/, (_, letter: string) => letter.toUpperCase()).split(" ");
  const splits = words.map((_, cut) => present(words.slice(0, cut).join(" "), words.slice(cut).join(" ")));
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  return splits.sort((a, b) => widest(a) - widest(b))[0] ?? [];
}

function fitName(spots: Square[], lines: string[], size: number): RoomPlan | null {
  const length = Math.ceil((Math.max(...lines.map(widthOf)) * size + 3) / SQUARE);
  if (spots.length - length < LEAST_SPOTS) return null;
  const runs = spots
    .map(([x, y]) => spots.filter((square) => square[1] === y && square[0] >= x && square[0] < x + length))
    .filter((run) => run.length === length);
  // The number keeps the centre, if the name can go elsewhere.
  const run = runs.find((squares) => !squares.some((square) => square === spots[0])) ?? runs[0];
  if (!run?.[0]) return null;
  const at = centre([Math.min(...run.map(([x]) => x)) + (length - 1) / 2, run[0][1]]);
  return { spots: spots.filter((square) => !run.includes(square)), name: { lines, at, size } };
}

export function planRoomLabels(dungeon: Dungeon, room: Room, withName: boolean): RoomPlan {
  const spots = squaresFromCentre(room);
  const lines = withName && room.number > 0 ? wrapped(nameOf(dungeon, room)) : [];
  const plan =
    lines.length > 0 ? (fitName(spots, lines, LARGE_NAME) ?? fitName(spots, lines, SMALL_NAME)) : null;
  return plan ?? { spots, name: null };
}

/** `contents` are the beasts and the treasure, which a player's printed map leaves out. */
export function marksIn(dungeon: Dungeon, room: Room, contents: boolean): IconName[] {
  return present<IconName>(
    contents && hasBeasts(room) && "monster",
    levelOf(dungeon, room).stairs === room && "stairs",
    levelOf(dungeon, room).goal?.room === room && "gem",
    contents && room.treasures.length > 0 && "treasure",
    fallenIn(dungeon, room).length > 0 && "grave",
  );
}

export function partyPoint(dungeon: Dungeon): Point {
  const { here } = dungeon;
  if (here.kind === "passage") return centre(here.squares.at(-1) ?? [0, 0]);
  const { spots, name } = planRoomLabels(dungeon, here, true);
  const free = spots[marksIn(dungeon, here, true).length + 1];
  return free ? centre(free) : (name?.at ?? centre(spots[0] ?? [0, 0]));
}
