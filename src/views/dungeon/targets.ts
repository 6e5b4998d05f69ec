import type { Facing } from "../../drawing/compass";
import { shape } from "../../drawing/shape";
import { legalEnds, reachable } from "../../dungeon/legal";
import { type Side, beyond } from "../../dungeon/map/grid";
import { type Point, SQUARE, centre, floorOf, markOf, squaresFromCentre } from "../../dungeon/map/layout";
import { type Place, roomOf } from "../../dungeon/map/map";
import type { DungeonAction } from "../../dungeon/play";
import type { Dungeon } from "../../dungeon/state";
import { describeRoom, endName } from "../../dungeon/text/labels";
import { addShape } from "../svg";

/** A room or an unexplored exit, which can be focused and perhaps picked. */
export interface Target {
  element: SVGElement;
  point: Point;
  action: DungeonAction | null;
}

const FINGERTIP_PIXELS = 22;

export function exitKey({ at, facing }: Side): string {
  return `${at.join(":")} ${facing}`;
}

export function addTargets(svg: SVGElement, dungeon: Dungeon, playable: boolean): Target[] {
  const { map, here } = dungeon;
  const places = playable ? reachable(dungeon) : new Map<Place, null>();
  const standing = roomOf(here);
  const button = (name: string, legal: boolean): Record<string, string | number> => ({
    role: "button",
    tabindex: -1,
    "aria-label": name,
    "aria-disabled": String(!legal),
  });
  const rooms = [map.entrance, ...map.rooms].map((room): Target => {
    const legal = room !== here && places.has(room);
    const element = addShape(
      svg,
      shape("path", {
        class: "varto-target",
        d: floorOf(room.squares),
        "data-dungeon-room": room.number,
        ...button(describeRoom(room), legal),
      }),
    );
    if (room === standing) element.setAttrs({ tabindex: 0, "data-focus": "field" });
    if (room === here) element.setAttribute("aria-current", "location");
    return {
      element,
      point: centre(squaresFromCentre(room)[0] ?? [0, 0]),
      action: legal ? { type: "walk", room: room.number } : null,
    };
  });
  const ends = legalEnds(dungeon, places).map((end): Target => {
    const point = markOf(end);
    const circle = {
      cx: point[0],
      cy: point[1],
      r: SQUARE * 0.45,
      "data-exit": exitKey(end),
    };
    const element = addShape(
      svg,
      shape("circle", {
        class: "varto-target varto-exit",
        ...circle,
        ...button(`Explore: ${endName(end)}`, true),
      }),
    );
    return { element, point, action: { type: "explore", end: { at: end.at, facing: end.facing } } };
  });
  return [...rooms, ...ends];
}

/** The closest target in a direction, with straight ahead counting as closer than off to a side. */
export function nearest(
  targets: readonly Target[],
  { point: [x, y] }: Target,
  facing: Facing,
): Target | undefined {
  const [dx, dy] = beyond([0, 0], facing);
  const costs = targets.map((target) => {
    const [toX, toY] = [target.point[0] - x, target.point[1] - y];
    const ahead = toX * dx + toY * dy;
    return { target, cost: ahead > 0 ? ahead + 2 * Math.abs(toX * dy + toY * dx) : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.target;
}

/** An exit is smaller than a fingertip, so a press on the rock beside it counts. */
export function exitNear(targets: readonly Target[], { clientX, clientY }: MouseEvent): Target | undefined {
  const exits = targets
    .filter(({ action }) => action?.type === "explore")
    .map((target) => {
      const { x, y, width, height } = target.element.getBoundingClientRect();
      return { target, gap: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
    });
  return exits.filter(({ gap }) => gap <= FINGERTIP_PIXELS).sort((a, b) => a.gap - b.gap)[0]?.target;
}
