// The signs on a map. Its legend is drawn from the same list, so it has only those that are there.
import type { Facing } from "../../drawing/compass";
import { icon } from "../../drawing/icons";
import { type Shape, path, stroke } from "../../drawing/shape";
import { present } from "../../english/words";
import { isOnTrail } from "../expedition/trail";
import { doorstep } from "./exits";
import { type Side, beyond, sideKey } from "./grid";
import { type Point, across, centre, markOf, wallPoint } from "./layout";
import { type Shown, stockedDoor } from "./shown";

export const MARK_NAMES = {
  entrance: "Stairs up",
  stairs: "Stairs down",
  door: "Door",
  locked: "Locked door",
  secret: "Secret door",
  trap: "Trapped door",
  unexplored: "Unexplored",
  trail: "The quest's trail",
  monster: "Beasts",
  treasure: "Treasure",
  gem: "The goal",
  grave: "Where a hero fell",
};

export interface Mark {
  kind: keyof typeof MARK_NAMES;
  at: Point;
  facing?: Facing;
  size?: number;
}

/** Drawn and not set in type, since a large map has hundreds and text is slow to lay out. */
const QUESTION_MARK = "m-2.3-2a2.3 2.3 0 1 1 3.5 2q-1.2.7-1.2 1.6m0 2.7v.1";
const LETTER_S = "m2.3-2.4c-1-2-4.7-1.6-4.7.4s4.8 1.9 4.8 4-3.8 2.4-4.8.4";
const DIAMOND = "m0-11.5l11.5 11.5-11.5 11.5-11.5-11.5z";
const WARNING = "m0-4.8l5.2 9h-10.4z";
const EXCLAMATION = "m0-1.4v2.4m0 1.8v.1";

function marksOnDoors({ dungeon, audience, passages, ends, secrets }: Shown): Mark[] {
  const exits = new Map(
    [...passages.map(({ from }) => from), ...ends.filter((end) => end.kind === "exit")].map((exit) => [
      sideKey(exit),
      exit,
    ]),
  );
  const marks: Mark[] = [...exits.values()].map(({ at, facing, secret, place }) => ({
    kind: secret && audience !== "player" ? "secret" : "door",
    at: centre(beyond(at, facing, place.kind === "room" ? 0.5 : 0.3)),
    facing,
  }));
  const [isGm, isParty] = [audience === "gm", audience === "party"];
  const warned = new Set<Side>();
  for (const door of present(...passages.map(({ door }) => door))) {
    const trap = door.trap === "unchecked" ? (stockedDoor(secrets, door) ?? door).trap : door.trap;
    const isLocked = isGm ? door.lock !== "unlocked" : isParty && door.lock === "locked" && !door.open;
    const isTrapped = isGm ? trap !== "none" && trap !== "unchecked" : isParty && trap === "armed";
    marks.push({ kind: isLocked ? "locked" : "door", at: wallPoint(door), facing: door.facing });
    if (!isTrapped) continue;
    warned.add(door);
    marks.push({ kind: "trap", at: centre(door.room || secrets ? door.at : doorstep(door)) });
  }
  return [
    ...marks,
    ...(secrets || (audience === "player" && dungeon.stock) ? [] : ends)
      .filter((end) => !warned.has(end))
      .map((end): Mark => ({ kind: isOnTrail(dungeon, end) ? "trail" : "unexplored", at: markOf(end) })),
  ];
}

export function marksOutsideRooms(shown: Shown): Mark[] {
  const { fallen, map } = shown.dungeon;
  // Those who fell at a door, to its trap or its Death Dealer.
  const graves = [...new Set(fallen.values())].flatMap((place): Mark[] =>
    place.kind === "passage" && place.from.room.level === map.level && shown.audience !== "player"
      ? [{ kind: "grave", at: centre(place.squares.at(-2) ?? place.tip.at), size: 10 }]
      : [],
  );
  return [...marksOnDoors(shown), ...graves];
}

/** Steps get narrower as they go down. */
function steps({ kind, at: [x, y], size = 12.5 }: Mark): string {
  return [0, 1, 2, 3, 4]
    .map((step) => {
      const width = size * (1 - 0.17 * step);
      return `M${(x - width / 2).toFixed(1)} ${(y + ((kind === "entrance" ? 2 - step : step - 2) * size) / 5).toFixed(1)}h${width.toFixed(1)}`;
    })
    .join("");
}

export function drawMarks(marks: readonly Mark[]): Shape[] {
  const all = (...kinds: Mark["kind"][]): Mark[] => marks.filter(({ kind }) => kinds.includes(kind));
  const doors = (kind: Mark["kind"], long: number, thick: number): string[] =>
    all(kind).map(({ at, facing = "north" }) => across(at, facing, long, thick));
  const signs = (kind: Mark["kind"], sign: string): string[] =>
    all(kind).map(({ at }) => `M${at.join(" ")}${sign}`);
  const [secrets, unexplored] = [signs("secret", LETTER_S), signs("unexplored", QUESTION_MARK)];
  return [
    stroke("steps", 1.2, all("entrance", "stairs").map(steps)),
    ...marks.flatMap(({ kind, at, size = 13 }) =>
      kind === "monster" || kind === "treasure" || kind === "gem" || kind === "grave"
        ? icon(kind, ...at, size)
        : [],
    ),
    path("door", doors("door", 8, 4.6)),
    path("door-locked", doors("locked", 8, 5.4)),
    stroke("halo", 4, secrets),
    stroke("secret", 1.4, secrets),
    path("warning", signs("trap", WARNING)),
    stroke("warning-mark", 1.2, signs("trap", EXCLAMATION)),
    stroke("halo", 7, unexplored),
    path("trail", signs("trail", DIAMOND)),
    stroke("unexplored", 1.7, [...unexplored, ...signs("trail", QUESTION_MARK)]),
  ].filter(({ attributes }) => attributes.d);
}
