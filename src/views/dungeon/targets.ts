import type { Facing } from "../../drawing/compass";
import { type Shape, shape } from "../../drawing/shape";
import { legalEnds, reachable } from "../../dungeon/legal";
import { type Side, beyond } from "../../dungeon/map/grid";
import {
  PASSAGE,
  type Point,
  SQUARE,
  centre,
  floorOf,
  markOf,
  squaresFromCentre,
} from "../../dungeon/map/layout";
import { type Door, type Exit, type Place, type Room, roomOf } from "../../dungeon/map/map";
import type { Shown } from "../../dungeon/map/shown";
import type { DungeonAction } from "../../dungeon/play";
import { type Dungeon, roomBeyond } from "../../dungeon/state";
import { describeRoom, endName, fullName, roomNotes } from "../../dungeon/text/labels";
import { rememberingEach } from "../../markdown/remember";
import { PLAIN } from "../../markdown/voice";
import { HAS_MENU } from "../access";
import { setShapes } from "../svg";
import { middle } from "./camera";
import type { Layers } from "./layers";

/** A room or an unexplored exit, which can be focused and perhaps picked. */
export interface MapControl {
  element: SVGElement;
  point: Point;
  /** Its number, if it is a room. */
  room?: number;
  action: DungeonAction | null;
}

/** A room's number, or an exit's `exitKey`. */
export type ControlKey = number | string;

interface Drawn {
  shape: Shape;
  point: Point;
}

export interface ControlPlan extends Pick<MapControl, "room" | "action"> {
  drawn: Drawn;
  name: string;
}

const FINGERTIP_PIXELS = 22;

export function exitKey({ at, facing }: Side): string {
  return `${at.join(":")} ${facing}`;
}

/** A room that cannot be walked to still has its menu, so it is never disabled. */
function asButton(legal: boolean): Shape["attributes"] {
  return {
    role: "button",
    tabindex: -1,
    ...(legal ? { "aria-disabled": "false" } : HAS_MENU),
  };
}

/** The party's room is the map's one tab stop, or on another level its stair. */
function tabStop({ here, map }: Dungeon): Room {
  return roomOf(here).level === map.level ? roomOf(here) : map.entrance;
}

const knownRooms = rememberingEach<Room, Drawn>();
const knownEnds = rememberingEach<Exit | Door, Drawn>();

function planRoom(room: Room, dungeon: Dungeon, action: DungeonAction | null): ControlPlan {
  const state = {
    ...asButton(action !== null),
    ...(room === tabStop(dungeon) && { tabindex: 0, "data-focus": "field" }),
    ...(room === dungeon.here && { "aria-current": "location" }),
  };
  // Under a pointer, it gives the name of a room that is too small to show one.
  const title = [`${fullName(dungeon, room)}.`, ...roomNotes(dungeon, room, PLAIN)].join(" ");
  const drawn = knownRooms(room, JSON.stringify(state) + title, () => {
    const attributes = { class: "varto-target", d: floorOf(room.squares), "data-dungeon-room": room.number };
    return {
      shape: shape("path", { ...attributes, ...state }, [shape("title", {}, title)]),
      point: centre(squaresFromCentre(room)[0] ?? [0, 0]),
    };
  });
  return { drawn, name: describeRoom(dungeon, room), room: room.number, action };
}

export function exploring({ at, facing }: Side): DungeonAction {
  return { type: "explore", end: { at, facing } };
}

/** Where the passage beyond is drawn already, the ring fits inside it. */
function drawEnd(end: Exit | Door, isDrawn: boolean): Drawn {
  const point = markOf(end);
  const attributes = {
    class: "varto-target varto-exit",
    cx: point[0],
    cy: point[1],
    r: isDrawn ? PASSAGE / 2 : SQUARE * 0.42,
    "data-exit": exitKey(end),
    ...asButton(true),
  };
  return { shape: shape("circle", attributes), point };
}

function planEnd(end: Exit | Door, dungeon: Dungeon, isDrawn: boolean): ControlPlan {
  const drawn = knownEnds(end, isDrawn, () => drawEnd(end, isDrawn));
  return { drawn, name: `Explore: ${endName(dungeon, end)}`, action: exploring(end) };
}

/** Adds to `plans` those that have come into sight. The rest stay, since one may have the focus or a finger on it. */
export function planTargets(
  plans: Map<ControlKey, ControlPlan>,
  { dungeon, rooms, ends, secrets }: Shown,
  playable: boolean,
): void {
  const places = playable ? reachable(dungeon) : new Map<Place, null>();
  const legal = legalEnds(dungeon, places);
  // A GM can pick a room that lies just beyond the party's map.
  const wayTo = (room: Room): DungeonAction | null => {
    if (places.has(room)) return room === dungeon.here ? null : { type: "walk", room: room.number };
    const end = legal.find((one) => roomBeyond(dungeon, one) === room.number);
    return end ? exploring(end) : null;
  };
  for (const room of [...rooms, tabStop(dungeon)])
    if (!plans.has(room.number)) plans.set(room.number, planRoom(room, dungeon, wayTo(room)));
  const inSight = new Set(ends);
  for (const end of legal) {
    const key = inSight.has(end) && exitKey(end);
    if (key && !plans.has(key)) plans.set(key, planEnd(end, dungeon, secrets !== undefined));
  }
}

export function setTargets({ controls, names }: Layers, plans: readonly ControlPlan[]): MapControl[] {
  const elements = setShapes(
    controls,
    plans.map(({ drawn }) => drawn.shape),
  );
  names.tidy();
  return plans.flatMap(({ drawn, name, room, action }, index) => {
    const element = elements[index];
    if (!element) return [];
    names.give(element, name);
    return { element, point: drawn.point, room, action };
  });
}

/** The first of those with the least gap. One whose gap is `Infinity` does not count. */
function closest(
  targets: readonly MapControl[],
  gapTo: (target: MapControl) => number,
): MapControl | undefined {
  const gaps = targets.map(gapTo);
  const least = gaps.reduce((a, b) => Math.min(a, b), Infinity);
  return least < Infinity ? targets[gaps.indexOf(least)] : undefined;
}

/** The closest target in a direction, with straight ahead counting as closer than off to a side. */
export function nearest(
  targets: readonly MapControl[],
  { point: [x, y] }: MapControl,
  facing: Facing,
): MapControl | undefined {
  const [dx, dy] = beyond([0, 0], facing);
  return closest(targets, ({ point }) => {
    const [toX, toY] = [point[0] - x, point[1] - y];
    const ahead = toX * dx + toY * dy;
    return ahead > 0 ? ahead + 2 * Math.abs(toX * dy + toY * dx) : Infinity;
  });
}

/** An exit is smaller than a fingertip, so a press on the rock beside it counts. */
export function exitNear(
  targets: readonly MapControl[],
  { clientX, clientY }: MouseEvent,
): MapControl | undefined {
  return closest(targets, ({ room, element }) => {
    if (room !== undefined) return Infinity;
    const [x, y] = middle(element.getBoundingClientRect());
    const gap = Math.hypot(x - clientX, y - clientY);
    return gap <= FINGERTIP_PIXELS ? gap : Infinity;
  });
}
