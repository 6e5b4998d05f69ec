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
import { PLAIN } from "../../markdown/voice";
import { nameQuietly } from "../access";
import { addShape } from "../svg";

/** A room or an unexplored exit, which can be focused and perhaps picked. */
export interface MapControl {
  element: SVGElement;
  point: Point;
  /** Its number, if it is a room. */
  room?: number;
  action: DungeonAction | null;
}

const FINGERTIP_PIXELS = 22;

export function exitKey({ at, facing }: Side): string {
  return `${at.join(":")} ${facing}`;
}

/** Obsidian makes a tooltip of an `aria-label`, and for an SVG element that throws. */
function addButtonShape(
  parent: Element,
  { tag, attributes }: Shape,
  name: string,
  legal: boolean,
): SVGElement {
  // A room that cannot be walked to still has its menu, so it is never disabled.
  const state: Shape["attributes"] = legal ? { "aria-disabled": "false" } : { "aria-haspopup": "menu" };
  const element = addShape(parent, shape(tag, { ...attributes, role: "button", tabindex: -1, ...state }));
  const names = parent.closest(".varto-map")?.querySelector<HTMLElement>(".varto-names");
  if (names) nameQuietly(element, names, name);
  return element;
}

/** The party's room is the map's one tab stop, or on another level its stair. */
function tabStop({ here, map }: Dungeon): Room {
  return roomOf(here).level === map.level ? roomOf(here) : map.entrance;
}

function addRoom(parent: Element, room: Room, dungeon: Dungeon, action: DungeonAction | null): MapControl {
  const { here } = dungeon;
  const attributes = { class: "varto-target", d: floorOf(room.squares), "data-dungeon-room": room.number };
  const element = addButtonShape(
    parent,
    shape("path", attributes),
    describeRoom(dungeon, room),
    action !== null,
  );
  // Under a pointer, it gives the name of a room that is too small to show one.
  addShape(
    element,
    shape("title", {}, [`${fullName(dungeon, room)}.`, ...roomNotes(dungeon, room, PLAIN)].join(" ")),
  );
  if (room === tabStop(dungeon)) element.setAttrs({ tabindex: 0, "data-focus": "field" });
  if (room === here) element.setAttribute("aria-current", "location");
  const point = centre(squaresFromCentre(room)[0] ?? [0, 0]);
  return { element, point, room: room.number, action };
}

function exploring({ at, facing }: Side): DungeonAction {
  return { type: "explore", end: { at, facing } };
}

/** Where the passage beyond is drawn already, the ring fits inside it. */
function addEnd(parent: Element, end: Exit | Door, isDrawn: boolean): MapControl {
  const point = markOf(end);
  const attributes = {
    class: "varto-target varto-exit",
    cx: point[0],
    cy: point[1],
    r: isDrawn ? PASSAGE / 2 : SQUARE * 0.42,
    "data-exit": exitKey(end),
  };
  const element = addButtonShape(parent, shape("circle", attributes), `Explore: ${endName(end)}`, true);
  return { element, point, action: exploring(end) };
}

/** Adds to `targets` those that have come into sight. The rest stay, since one may have the focus or a finger on it. */
export function addTargets(
  parent: Element,
  targets: Map<string, MapControl>,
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
    if (!targets.has(String(room.number)))
      targets.set(String(room.number), addRoom(parent, room, dungeon, wayTo(room)));
  const inSight = new Set(ends);
  for (const end of legal)
    if (inSight.has(end) && !targets.has(exitKey(end)))
      targets.set(exitKey(end), addEnd(parent, end, secrets !== undefined));
}

/** The closest target in a direction, with straight ahead counting as closer than off to a side. */
export function nearest(
  targets: readonly MapControl[],
  { point: [x, y] }: MapControl,
  facing: Facing,
): MapControl | undefined {
  const [dx, dy] = beyond([0, 0], facing);
  const costs = targets.map((target) => {
    const [toX, toY] = [target.point[0] - x, target.point[1] - y];
    const ahead = toX * dx + toY * dy;
    return { target, cost: ahead > 0 ? ahead + 2 * Math.abs(toX * dy + toY * dx) : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.target;
}

/** An exit is smaller than a fingertip, so a press on the rock beside it counts. */
export function exitNear(
  targets: readonly MapControl[],
  { clientX, clientY }: MouseEvent,
): MapControl | undefined {
  const exits = targets
    .filter(({ room }) => room === undefined)
    .map((target) => {
      const { x, y, width, height } = target.element.getBoundingClientRect();
      return { target, gap: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
    });
  return exits.filter(({ gap }) => gap <= FINGERTIP_PIXELS).sort((a, b) => a.gap - b.gap)[0]?.target;
}
