import { FACINGS, runsAcross } from "../../drawing/compass";
import { icon } from "../../drawing/icons";
import { type Shape, box, label, path, shape } from "../../drawing/shape";
import { present } from "../../markdown/words";
import { isSealed } from "../legal";
import type { Dungeon } from "../state";
import { doorstep } from "./exits";
import { type Side, beyond, keyOf } from "./grid";
import { EVERYWHERE, type InSight, type Point, SQUARE, centre, floorOf, markOf, places } from "./layout";
import type { Door, Place, Room } from "./map";
import { LARGE_NAME, marksIn, planRoomLabels } from "./room-plan";

/** `marks`: what is still in each room. `history`: locks and traps on doors that have been opened. */
export interface Detail {
  marks: boolean;
  history: boolean;
  names: boolean;
  inSight?: InSight;
}

/** A rectangle across a wall: `long` along it and `thick` through it. */
function across({ at, facing }: Side, long: number, thick: number): string {
  const [x, y] = centre(beyond(at, facing, 0.5));
  const [width, height] = runsAcross(facing) ? [long, thick] : [thick, long];
  return box(x - width / 2, y - height / 2, width, height);
}

function wallLine({ at: [x, y], facing }: Side): string {
  const start = `M${(facing === "east" ? x + 1 : x) * SQUARE} ${(facing === "south" ? y + 1 : y) * SQUARE}`;
  return `${start}${runsAcross(facing) ? "h" : "v"}${SQUARE}`;
}

function walls(shown: readonly Place[]): string[] {
  // Two places that touch share one line.
  const lines = new Set<string>();
  for (const place of shown) {
    const keys = place.squares.map(keyOf);
    place.squares.forEach((at, index) => {
      for (const facing of FACINGS) {
        const next = keys.indexOf(keyOf(beyond(at, facing)));
        // A passage that doubles back has a wall between its two runs.
        if (next < 0 || (place.kind === "passage" && Math.abs(next - index) > 1))
          lines.add(wallLine({ at, facing }));
      }
    });
  }
  for (const place of shown) if (place.kind === "passage" && place.loop) lines.delete(wallLine(place.loop));
  return [...lines];
}

function trapSign([x, y]: Point): Shape[] {
  return [path("warning", [`M${x} ${y - 7}l7.5 13h-15z`]), label("warning-mark", x, y + 1.5, "!")];
}

/** Drawn and not set in type, since a large map has hundreds and text is slow to lay out. */
const QUESTION_MARK = "m-2.3-2a2.3 2.3 0 1 1 3.5 2q-1.2.7-1.2 1.6m0 2.7v.1";

function drawDoors(
  dungeon: Dungeon,
  { history, inSight = EVERYWHERE }: Detail,
  shown: readonly Place[],
): Shape[] {
  const { map } = dungeon;
  const doors = shown.flatMap((place) => (place.kind === "passage" && place.door) || []);
  const exits = [map.entrance, ...map.rooms].flatMap((room) => room.exits.filter(({ at }) => inSight(at)));
  const ends = map.openEnds().filter(({ at }) => inSight(at));
  const sealed = new Set(ends.filter((end) => isSealed(dungeon, end)));
  const locked = (door: Door): boolean =>
    history ? door.lock !== "unlocked" : door.lock === "locked" && !door.open;
  const trapped = doors.filter(
    ({ trap }) => trap === "armed" || (history && (trap === "sprung" || trap === "disarmed")),
  );
  const plain = [...exits.filter(({ secret }) => !secret), ...doors.filter((door) => !locked(door))].filter(
    (side) => !sealed.has(side),
  );
  const questions = ends
    .filter((end) => !sealed.has(end) && !(end.kind === "door" && end.trap === "armed"))
    .map((end) => `M${markOf(end).join(" ")}${QUESTION_MARK}`);
  return [
    path(
      "door",
      plain.map((side) => across(side, 11, 5)),
    ),
    path(
      "door-locked",
      doors.filter(locked).map((side) => across(side, 11, 6)),
    ),
    path(
      "door-sealed",
      [...sealed].map((side) => across(side, 0, 7)),
    ),
    path(
      "door varto-secret",
      exits.filter(({ secret }) => secret).map((side) => across(side, 11, 6)),
    ),
    ...trapped.flatMap((door) => trapSign(centre(door.room ? door.at : doorstep(door)))),
    path("unexplored-halo", questions),
    path("unexplored", questions),
  ];
}

function drawRoom(dungeon: Dungeon, room: Room, { marks, names }: Detail): Shape[] {
  const { spots, name } = planRoomLabels(dungeon, room, names);
  const [first = [0, 0], ...rest] = spots.map(centre);
  const held = marksIn(dungeon, room, marks);
  const icons = held.map((mark, index) => {
    const [x, y] = rest[index] ?? rest[0] ?? first;
    const [dx, dy] = [index % 2 ? 4 : -4, index === 0 || index === 3 ? -4 : 4];
    return rest.length < held.length ? icon(mark, x + dx, y + dy, 9) : icon(mark, x, y, 14);
  });
  const lines =
    name?.lines.map((line, index, all) =>
      label(
        name.size < LARGE_NAME ? "room-name varto-small" : "room-name",
        name.at[0],
        name.at[1] + (index - (all.length - 1) / 2) * name.size * 0.95,
        line,
      ),
    ) ?? [];
  const remarked = names && dungeon.remarks.has(room.number);
  return present(
    room.number > 0 &&
      label(room.number > 99 ? "number varto-long" : "number", ...first, String(room.number)),
    remarked && shape("circle", { class: "varto-remarked", cx: first[0] + 6.5, cy: first[1] - 6, r: 1.8 }),
    ...icons,
    ...lines,
  );
}

/** Those who fell at a door, to its trap or its Death Dealer. */
function drawGraves({ fallen, map }: Dungeon): Shape[] {
  return [...new Set(fallen.values())].flatMap((place) =>
    place.kind === "passage" && place.from.room.level === map.level
      ? [icon("grave", ...centre(place.tip.at), 14)]
      : [],
  );
}

/** Strokes in three directions, as a pen shades the rock around a dungeon. */
const HATCHING =
  "M1 1v8M4 0v9M7 1v8M10 2l9 1M10 5l10 1M11 8l8 1M20 7l6-7M22 9l7-8M26 9l4-5M0 13l8-2M1 16l8-2M1 19l8-2M11 11l7 8M15 11l5 6M10 15l4 4" +
  "M23 11v8M26 12v8M29 11v8M1 22l6 7M5 21l4 5M0 26l3 3M12 21l-1 8M15 22l-1 8M18 21l-1 8M21 23h8M20 26h9M21 29h8";

/** `id` must be unique in the page, since the hatching is found by it. */
export function drawMap(dungeon: Dungeon, detail: Detail, id: string): Shape[] {
  const shown = places(dungeon.map).filter(({ squares }) => squares.some(detail.inSight ?? EVERYWHERE));
  const rooms = shown.filter((place) => place.kind === "room");
  const floor = shown.map(({ squares }) => floorOf(squares));
  const edges = walls(shown);
  const stair = [4, 8, 12, 16].map((y) => `M${y / 2.5} ${SQUARE - y}H${SQUARE - y / 2.5}`);
  return [
    shape(
      "pattern",
      { id, width: 30, height: 30, patternUnits: "userSpaceOnUse", patternTransform: "scale(.8) rotate(12)" },
      [path("hatch", [HATCHING])],
    ),
    shape("path", { class: "varto-rock", stroke: `url(#${id})`, d: edges.join("") }),
    path("floor", floor),
    path("passage", floor.slice(rooms.length)),
    path("grid", floor),
    path("stair", stair),
    path("wall", edges),
    ...drawDoors(dungeon, detail, shown),
    ...rooms.flatMap((room) => drawRoom(dungeon, room, detail)),
    ...drawGraves(dungeon),
  ];
}
