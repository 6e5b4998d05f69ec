import { icon } from "../../drawing/icons";
import { type Frame, type Shape, box, label, path, shape } from "../../drawing/shape";
import { printSheet } from "../../drawing/sheet";
import { hasBeasts, isSealed } from "../legal";
import type { Dungeon } from "../state";
import { type Chart, type Door, type Place, type Room } from "./chart";
import { doorstep } from "./exits";
import { FACINGS, type Side, type Square, beyond, keyOf } from "./grid";

export const SQUARE = 20;

export type Point = [x: number, y: number];

/** `marks`: what is still in each room. `history`: locks and traps on doors that have been opened. */
export interface Detail {
  marks: boolean;
  history: boolean;
}

export function centre([x, y]: Square): Point {
  return [(x + 0.5) * SQUARE, (y + 0.5) * SQUARE];
}

export function outline(squares: readonly Square[]): string {
  return squares.map(([x, y]) => box(x * SQUARE, y * SQUARE, SQUARE)).join("");
}

function places(chart: Chart): Place[] {
  return [chart.entrance, ...chart.rooms, ...chart.passages];
}

export function mapFrame(chart: Chart, margin: number): Frame {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const [x, y] of places(chart).flatMap(({ squares }) => squares)) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  const [width, height] = [right - left + 1 + 2 * margin, bottom - top + 1 + 2 * margin];
  return {
    x: (left - margin) * SQUARE,
    y: (top - margin) * SQUARE,
    width: width * SQUARE,
    height: height * SQUARE,
  };
}

/** A room's squares, the most central first: its number, its marks and the party go on them. */
export function seats({ squares }: Room): Square[] {
  const [x, y] = ([0, 1] as const).map(
    (axis) => squares.reduce((sum, square) => sum + square[axis], 0) / squares.length,
  );
  const offCentre = (square: Square): number => Math.hypot(square[0] - (x ?? 0), square[1] - (y ?? 0));
  return [...squares].sort((a, b) => offCentre(a) - offCentre(b));
}

export function partyPoint({ here, chart }: Dungeon): Point {
  const squares = here.kind === "room" ? seats(here) : here.squares;
  const marks = here.kind === "room" ? Number(hasBeasts(here)) + Number(here.treasures.length > 0) : Infinity;
  const seat = here.kind === "room" ? (squares[marks + 1] ?? squares[0]) : squares.at(-1);
  return centre(seat ?? chart.entrance.squares[0] ?? [0, 0]);
}

/** A rectangle across a wall: `long` along it and `thick` through it. */
function across({ at, facing }: Side, long: number, thick: number): string {
  const [x, y] = centre(beyond(at, facing, 0.5));
  const [width, height] = facing === "north" || facing === "south" ? [long, thick] : [thick, long];
  return box(x - width / 2, y - height / 2, width, height);
}

function wallLine({ at: [x, y], facing }: Side): string {
  const start = `M${(facing === "east" ? x + 1 : x) * SQUARE} ${(facing === "south" ? y + 1 : y) * SQUARE}`;
  return `${start}${facing === "north" || facing === "south" ? "h" : "v"}${SQUARE}`;
}

function walls(chart: Chart): string[] {
  // Two places that touch share one line.
  const lines = new Set<string>();
  for (const place of places(chart)) {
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
  for (const { loop } of chart.passages) if (loop) lines.delete(wallLine(loop));
  return [...lines];
}

function trapSign([x, y]: Point): Shape[] {
  return [path("warning", [`M${x} ${y - 7}l7.5 13h-15z`]), label("warning-mark", x, y + 1.5, "!")];
}

function drawDoors(dungeon: Dungeon, { history }: Detail): Shape[] {
  const { chart } = dungeon;
  const doors = chart.passages.flatMap(({ door }) => door ?? []);
  const exits = [chart.entrance, ...chart.rooms].flatMap((room) => room.exits);
  const ends = chart.openEnds();
  const sealed = new Set(ends.filter((end) => isSealed(dungeon, end)));
  const locked = (door: Door): boolean =>
    history ? door.lock !== "unlocked" : door.lock === "locked" && !door.open;
  const trapped = doors.filter(
    ({ trap }) => trap === "armed" || (history && (trap === "sprung" || trap === "disarmed")),
  );
  const plain = [...exits.filter(({ secret }) => !secret), ...doors.filter((door) => !locked(door))].filter(
    (side) => !sealed.has(side),
  );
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
    ...ends
      .filter((end) => !sealed.has(end) && !(end.kind === "door" && end.trap === "armed"))
      .map((end) => label("unexplored", ...centre(beyond(end.at, end.facing, 1.1)), "?")),
  ];
}

function drawRoom(room: Room, { marks }: Detail): Shape[] {
  const [first = [0, 0], ...rest] = seats(room).map(centre);
  const held = marks
    ? [
        ...(hasBeasts(room) ? (["monster"] as const) : []),
        ...(room.treasures.length > 0 ? (["treasure"] as const) : []),
      ]
    : [];
  const icons = held.map((name, index) => {
    const [x, y] = rest[index] ?? rest[0] ?? first;
    const shift = index === 0 ? -4 : 4;
    return rest.length < held.length ? icon(name, x + shift, y + shift, 9) : icon(name, x, y, 14);
  });
  return [label(room.number > 99 ? "number varto-long" : "number", ...first, String(room.number)), ...icons];
}

/** Strokes in three directions, as a pen shades the rock around a dungeon. */
const HATCHING =
  "M1 1v8M4 0v9M7 1v8M10 2l9 1M10 5l10 1M11 8l8 1M20 7l6-7M22 9l7-8M26 9l4-5M0 13l8-2M1 16l8-2M1 19l8-2M11 11l7 8M15 11l5 6M10 15l4 4" +
  "M23 11v8M26 12v8M29 11v8M1 22l6 7M5 21l4 5M0 26l3 3M12 21l-1 8M15 22l-1 8M18 21l-1 8M21 23h8M20 26h9M21 29h8";

/** `id` must be unique in the page, since the hatching is found by it. */
export function drawMap(dungeon: Dungeon, detail: Detail, id: string): Shape[] {
  const { chart } = dungeon;
  const floor = places(chart).map(({ squares }) => outline(squares));
  const edges = walls(chart);
  const stair = [4, 8, 12, 16].map((y) => `M${y / 2.5} ${SQUARE - y}H${SQUARE - y / 2.5}`);
  return [
    shape(
      "pattern",
      { id, width: 30, height: 30, patternUnits: "userSpaceOnUse", patternTransform: "scale(.8) rotate(12)" },
      [path("hatch", [HATCHING])],
    ),
    shape("path", { class: "varto-rock", stroke: `url(#${id})`, d: edges.join("") }),
    path("floor", floor),
    path("passage", floor.slice(chart.rooms.length + 1)),
    path("grid", floor),
    path("stair", stair),
    path("wall", edges),
    ...drawDoors(dungeon, detail),
    ...chart.rooms.flatMap((room) => drawRoom(room, detail)),
  ];
}

const PRINT = `.varto-hatch,.varto-stair{fill:none;stroke:#000;stroke-width:.9}.varto-rock{fill:none;stroke-width:15}
.varto-wall,.varto-door-sealed{fill:none;stroke:#000;stroke-width:2.2}.varto-door,.varto-warning{fill:#fff;stroke:#000;stroke-width:1.2}
.varto-door-locked{stroke:#000;stroke-width:1.2}.varto-number{font-size:12px;font-weight:bold}.varto-long{font-size:9px}
.varto-warning-mark{font-size:9px;font-weight:bold}
.varto-passage{fill:#e4e4e4}.varto-secret{stroke-dasharray:1 2.5}
.varto-unexplored{font-size:13px;font-weight:bold;stroke:#fff;stroke-width:4;paint-order:stroke}`;

export function printMap(dungeon: Dungeon, title: string, forGm: boolean): string {
  const map = mapFrame(dungeon.chart, 2);
  const notes = [
    "White door: unlocked. Black door: locked. Dotted: secret. Bar: sealed exit.",
    `?: unexplored. !: trapped door.${forGm ? " Skull: beasts. Chest: treasure." : ""}`,
  ];
  const width = Math.max(map.width, 460);
  const frame = { x: map.x - (width - map.width) / 2, y: map.y - 30, width, height: map.height + 80 };
  return printSheet(title, frame, PRINT, [
    label("title", frame.x + 20, map.y - 6, title),
    ...drawMap(dungeon, { marks: forGm, history: forGm }, "hatching"),
    ...notes.map((note, line) => label("legend", frame.x + 20, map.y + map.height + 10 + line * 16, note)),
  ]);
}
