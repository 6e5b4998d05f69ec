import { icon } from "../../drawing/icons";
import { shape } from "../../drawing/shape";
import { hasParty } from "../../dungeon/delve";
import { describeRoom, endName } from "../../dungeon/describe";
import { legalEnds, reachable } from "../../dungeon/legal";
import { type Place, roomOf } from "../../dungeon/map/chart";
import {
  type Point,
  SQUARE,
  centre,
  drawMap,
  mapFrame,
  outline,
  partyPoint,
  seats,
} from "../../dungeon/map/draw";
import { type Facing, beyond } from "../../dungeon/map/grid";
import type { DungeonAction } from "../../dungeon/play";
import type { Dungeon } from "../../dungeon/state";
import type { DungeonDesk } from "../desk";
import type { GameFrame } from "../frame";
import { ARROWS, addButton, addShape, nameQuietly, rove, uniqueId } from "../parts";
import { Camera } from "./camera";
import { listenForGestures } from "./gestures";

/** A room or an unexplored exit, which can be focused and perhaps picked. */
interface Target {
  element: SVGElement;
  point: Point;
  action: DungeonAction | null;
}

const KEYS =
  "Arrow keys pick a room or an exit, and Enter goes there. Shift with an arrow pans; plus and minus zoom.";
const ZOOM = 1.4;
const PAN_PIXELS = 60;
const FINGERTIP_PIXELS = 22;

export function addMap(
  parent: HTMLElement,
  dungeon: Dungeon,
  desk: DungeonDesk,
  { playable, fresh }: GameFrame,
): void {
  const holder = parent.createDiv({ cls: "varto-map" });
  const svg = addShape(holder, shape("svg", { role: "group" }));
  nameQuietly(svg, holder, `The map. ${KEYS}`);
  addShape(
    svg,
    shape(
      "g",
      { "aria-hidden": "true" },
      drawMap(dungeon, { marks: true, history: dungeon.forGm }, uniqueId()),
    ),
  );
  const targets = addTargets(svg, dungeon, playable);
  const party = partyPoint(dungeon);
  if (!dungeon.ended) addToken(svg, dungeon.here, party, fresh);

  const camera = new Camera(
    svg,
    desk.memory,
    mapFrame(dungeon.chart, 2),
    dungeon.forGm && !hasParty(dungeon) ? null : party,
  );
  if (fresh && desk.memory.camera) camera.keepInView(party);
  listenForGestures(svg, camera);
  listen(svg, targets, camera, desk);
  const tools = holder.createDiv({ cls: "varto-tools" });
  addButton(tools, { action: "zoom-in", label: "Zoom in", icon: "plus", press: () => camera.zoom(ZOOM) });
  addButton(tools, {
    action: "zoom-out",
    label: "Zoom out",
    icon: "minus",
    press: () => camera.zoom(1 / ZOOM),
  });
  addButton(tools, {
    action: "fit",
    label: "Show the whole map, or follow the party",
    icon: "maximize",
    press: () => camera.fit(),
  });

  const watcher = new ResizeObserver(([entry]) => {
    if (!entry || entry.contentRect.width === 0) return;
    desk.memory.mapSize = [entry.contentRect.width, entry.contentRect.height];
    camera.refit();
  });
  watcher.observe(holder);
  desk.onErase(() => watcher.disconnect());
}

function addToken(svg: SVGElement, here: Place, [x, y]: Point, fresh: boolean): void {
  const token = shape("g", { class: "varto-party" }, [
    shape("circle", { cx: x, cy: y, r: 8.5 }),
    icon("hero", x, y - 0.3, 12),
  ]);
  const veil = shape("path", { class: "varto-veil", d: outline(here.squares) });
  addShape(
    svg,
    shape(
      "g",
      { "aria-hidden": "true", class: fresh ? "varto-arrives" : "varto-stays" },
      fresh ? [veil, token] : [token],
    ),
  );
}

function addTargets(svg: SVGElement, dungeon: Dungeon, playable: boolean): Target[] {
  const { chart, here } = dungeon;
  const places = playable ? reachable(dungeon) : new Map<Place, null>();
  const standing = roomOf(here);
  const button = (name: string, legal: boolean): Record<string, string | number> => ({
    role: "button",
    tabindex: -1,
    "aria-label": name,
    "aria-disabled": String(!legal),
  });
  const rooms = [chart.entrance, ...chart.rooms].map((room): Target => {
    const legal = room !== here && places.has(room);
    const element = addShape(
      svg,
      shape("path", {
        class: "varto-target",
        d: outline(room.squares),
        "data-dungeon-room": room.number,
        ...button(describeRoom(room), legal),
      }),
    );
    if (room === standing) element.setAttrs({ tabindex: 0, "data-focus": "field" });
    if (room === here) element.setAttribute("aria-current", "location");
    return {
      element,
      point: centre(seats(room)[0] ?? [0, 0]),
      action: legal ? { deed: "walk", room: room.number } : null,
    };
  });
  const ends = legalEnds(dungeon, places).map((end): Target => {
    const point = centre(beyond(end.at, end.facing, 1.1));
    const circle = {
      cx: point[0],
      cy: point[1],
      r: SQUARE * 0.45,
      "data-exit": `${end.at.join(":")} ${end.facing}`,
    };
    const element = addShape(
      svg,
      shape("circle", {
        class: "varto-target varto-exit",
        ...circle,
        ...button(`Explore: ${endName(end)}`, true),
      }),
    );
    return { element, point, action: { deed: "explore", end: { at: end.at, facing: end.facing } } };
  });
  return [...rooms, ...ends];
}

/** The closest target in a direction, with straight ahead counting as closer than off to a side. */
function nearest(targets: readonly Target[], { point: [x, y] }: Target, facing: Facing): Target | undefined {
  const [dx, dy] = beyond([0, 0], facing);
  const costs = targets.map((target) => {
    const [toX, toY] = [target.point[0] - x, target.point[1] - y];
    const ahead = toX * dx + toY * dy;
    return { target, cost: ahead > 0 ? ahead + 2 * Math.abs(toX * dy + toY * dx) : Infinity };
  });
  return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.target;
}

/** An exit is smaller than a fingertip, so a press on the rock beside it counts. */
function exitNear(targets: readonly Target[], { clientX, clientY }: MouseEvent): Target | undefined {
  const exits = targets
    .filter(({ action }) => action?.deed === "explore")
    .map((target) => {
      const { x, y, width, height } = target.element.getBoundingClientRect();
      return { target, gap: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) };
    });
  return exits.filter(({ gap }) => gap <= FINGERTIP_PIXELS).sort((a, b) => a.gap - b.gap)[0]?.target;
}

function listen(svg: SVGElement, targets: readonly Target[], camera: Camera, desk: DungeonDesk): void {
  const targetOf = (event: Event): Target | undefined =>
    targets.find(({ element }) => element === event.target);
  const pick = (target: Target | undefined): void => {
    if (target?.action) desk.play(target.action);
  };
  svg.addEventListener("click", (event) => pick(targetOf(event) ?? exitNear(targets, event)));
  svg.addEventListener("keydown", (event) => {
    const [target, facing] = [targetOf(event), ARROWS[event.key]];
    if (!target || event.ctrlKey || event.metaKey || event.altKey) return;
    if (facing && event.shiftKey) camera.pan(...beyond([0, 0], facing, -PAN_PIXELS));
    else if (facing) {
      const next = nearest(targets, target, facing) ?? target;
      camera.keepInView(next.point);
      rove(svg, next.element);
    } else if (event.key === "Enter" || event.key === " ") pick(target);
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM);
    else if (event.key === "-") camera.zoom(1 / ZOOM);
    else if (event.key === "0") camera.fit();
    else return;
    event.preventDefault();
  });
}
