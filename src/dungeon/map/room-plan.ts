// Shares a room's squares among its number, its marks, its name and the party.
import type { Audience } from "../../drawing/audience";
import { widthOf } from "../../drawing/text-width";
import { sortedBy } from "../../english/lists";
import { present } from "../../english/words";
import { rememberingEach } from "../../markdown/remember";
import { hasBeasts } from "../legal";
import { type Dungeon, levelOf } from "../state";
import { fallenIn, nameOf } from "../text/labels";
import { doorstep } from "./exits";
import { type Square, keyOf } from "./grid";
import { type Point, SQUARE, centre, squaresFromCentre } from "./layout";
import type { Exit, Room } from "./map";
import type { Mark } from "./marks";

export interface RoomPlan {
  room: Room;
  number: Point;
  marks: Mark[];
  name: Name | null;
  /** Where the party stands, when it is here. */
  party: Point;
}

interface Name {
  lines: string[];
  at: Point;
  size: number;
  squares: Square[];
}

/** Sizes of type. The small one is hidden until the map is near enough to read it. */
export const LARGE_NAME = 9.5;
export const SMALL_NAME = 7;
/** The number, and two marks. */
const LEAST_SPOTS = 3;

function widest(lines: string[]): number {
  return Math.max(...lines.map(widthOf));
}

/** On two lines, as even as they can be. */
function wrapped(name: string): string[] {
  // Chinese and Japanese have no spaces, and break between any two letters.
  const gap = /^[\u3000-\u9fff]{5,}$/.test(name) ? "" : " ";
  const words = name.replace(/^The (.)/, (_, letter: string) => letter.toUpperCase()).split(gap);
  const splits = words.map((_, cut) => present(words.slice(0, cut).join(gap), words.slice(cut).join(gap)));
  return sortedBy(splits, widest)[0] ?? [];
}

/** Only those that this reader sees: a label that kept clear of a secret door would give it away. */
function exitsShown(dungeon: Dungeon, room: Room, audience: Audience): Exit[] {
  const stocked = dungeon.stock?.whole.levels[room.level - 1]?.placeAt(room.squares[0] ?? [0, 0]);
  if (stocked?.kind !== "room") return room.exits;
  if (audience === "gm") return stocked.exits;
  return stocked === room ? room.exits.filter(({ secret }) => !secret) : room.exits;
}

function doorwaysOf(dungeon: Dungeon, room: Room, audience: Audience): Set<number> {
  // Stairs keep clear only of what everyone sees, so that they are in one place on every map.
  const hasStairs = dungeon.stock && (room.number === 0 || levelOf(dungeon, room).stairs === room);
  const exits = exitsShown(dungeon, room, audience)
    .filter(({ secret }) => !(secret && hasStairs))
    .map(({ at }) => at);
  return new Set([...exits, ...(room.door ? [doorstep(room.door)] : [])].map(keyOf));
}

function fitName(doorways: Set<number>, spots: Square[], lines: string[], size: number): Name | null {
  const length = Math.ceil((widest(lines) * size + 5) / SQUARE);
  if (spots.length - length < LEAST_SPOTS) return null;
  // Two large lines fill a square from wall to wall.
  const barred = size * lines.length > 14 ? doorways : new Set<number>();
  const runs = spots
    .map(([x, y]) => spots.filter((square) => square[1] === y && square[0] >= x && square[0] < x + length))
    .filter((run) => run.length === length && !run.some((square) => barred.has(keyOf(square))));
  // The number keeps the centre, if the name can go elsewhere.
  const run = runs.find((squares) => !squares.some((square) => square === spots[0])) ?? runs[0];
  if (!run?.[0]) return null;
  return {
    lines,
    size,
    squares: run,
    at: centre([Math.min(...run.map(([x]) => x)) + (length - 1) / 2, run[0][1]]),
  };
}

/** A player's map has only what is built. */
function marksIn(dungeon: Dungeon, room: Room, audience: Audience): Mark["kind"][] {
  const { stairs, goal } = levelOf(dungeon, room);
  const built = present<Mark["kind"]>(room.number === 0 && "entrance", stairs === room && "stairs");
  if (audience === "player" || room.number === 0) return built;
  return present(
    ...built,
    hasBeasts(room) && "monster",
    goal?.room === room && "gem",
    room.treasures.length > 0 && "treasure",
    fallenIn(dungeon, room).length > 0 && "grave",
  );
}

/** Four to a square, clear of its doorways. */
function crowded([x, y]: Point, index: number): Point {
  return [x + (index % 2 ? 3.5 : -3.5), y + (index === 0 || index === 3 ? -3.5 : 3.5)];
}

function makePlan(room: Room, doorways: Set<number>, words: string | null, shown: Mark["kind"][]): RoomPlan {
  // The number grows as the map is seen from farther off, so it keeps away from doorways if it can.
  const all = squaresFromCentre(room, (square) => (doorways.has(keyOf(square)) ? 0.8 : 0));
  // Nor may a name or a beast, which only some maps have, move the stairs.
  const stairs = all.splice(1, Number(shown[0] === "stairs" && all.length > 2));
  const kinds = shown.slice(stairs.length);
  const lines = words === null ? [] : wrapped(words);
  const name =
    lines.length > 0
      ? (fitName(doorways, all, lines, LARGE_NAME) ?? fitName(doorways, all, lines, SMALL_NAME))
      : null;
  const [number = [0, 0], ...rest] = all.filter((square) => !name?.squares.includes(square)).map(centre);
  const isCrowded = kinds[0] === "stairs" || (kinds.length > 1 && rest.length <= kinds.length);
  const marks = kinds.map((kind, index): Mark =>
    isCrowded
      ? { kind, at: crowded(rest[0] ?? number, index), size: 7.5 }
      : { kind, at: rest[index] ?? number },
  );
  return {
    room,
    number,
    marks: [...stairs.map((square): Mark => ({ kind: "stairs", at: centre(square) })), ...marks],
    name,
    party: rest[isCrowded ? 1 : kinds.length] ?? name?.at ?? rest[0] ?? number,
  };
}

const knownPlans = rememberingEach<Room, RoomPlan>();

export function planLabels(dungeon: Dungeon, room: Room, audience: Audience, withName: boolean): RoomPlan {
  const doorways = doorwaysOf(dungeon, room, audience);
  const words = withName && room.number > 0 ? nameOf(dungeon, room) : null;
  const kinds = marksIn(dungeon, room, audience);
  const version = JSON.stringify([[...doorways], words, kinds]);
  return knownPlans(room, version, () => makePlan(room, doorways, words, kinds));
}

export function partyPoint(dungeon: Dungeon, audience: Audience): Point {
  const { here } = dungeon;
  return here.kind === "passage"
    ? centre(here.squares.at(-1) ?? [0, 0])
    : planLabels(dungeon, here, audience, true).party;
}
