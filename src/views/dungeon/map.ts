import { icon } from "../../drawing/icons";
import { shape, widened } from "../../drawing/shape";
import { beyond } from "../../dungeon/map/grid";
import { type Point, SQUARE, centre, floorOf, mapBounds } from "../../dungeon/map/layout";
import { type Place, roomOf } from "../../dungeon/map/map";
import { partyPoint } from "../../dungeon/map/room-plan";
import type { Shown } from "../../dungeon/map/shown";
import { hasParty } from "../../dungeon/step-context";
import { whyOutOfReach } from "../../dungeon/text/panel";
import { ARROWS, isEnterOrSpace, isShortcut, nameQuietly, rove } from "../access";
import { addButton } from "../button";
import { addDiv } from "../elements";
import { READ_ONLY, showHint } from "../status";
import { addShape } from "../svg";
import type { TitleBar } from "../title-bar";
import { type Camera, makeCamera } from "./camera";
import type { DungeonController } from "./controller";
import { type DrawnMap, makeDrawnMap } from "./drawn-map";
import { listenForGestures } from "./gestures";
import { SpareLayers } from "./layers";
import { listenForMenu } from "./menu-press";
import { type MapControl, exitNear, nearest } from "./targets";

const KEYS =
  "Arrow keys pick a room or an exit, and Enter goes there. M opens a room's menu. Shift with an arrow pans; plus and minus zoom.";
const ZOOM = 1.4;
const PAN_PIXELS = 60;
/** A GM's map of more rooms would be too small to read, and slow to draw, so it opens at the party. */
const MOST_SEEN_WHOLE = 300;

export function addMap(
  parent: HTMLElement,
  shown: Shown,
  reread: () => Shown | null,
  controller: DungeonController,
  { playable, fresh }: TitleBar,
): HTMLElement {
  const { dungeon, audience } = shown;
  const { viewState } = controller;
  const isHere = roomOf(dungeon.here).level === dungeon.map.level;
  const holder = addDiv(parent, "varto-map");
  // Dragging the map sideways pans it. Anywhere else in a game, it moves a phone's drawer.
  const svg = addShape(holder, shape("svg", { role: "group", "data-ignore-swipe": "true" }));
  const spare = (viewState.spareLayers ??= new SpareLayers());
  const layers = spare.addTo(holder, svg);
  controller.onArrive(() => controller.onErase(spare.use(layers)));
  nameQuietly(svg, holder, `The map. ${KEYS}`);
  const whole = mapBounds(shown, 0);
  // The camera draws at once, while `shown` still holds.
  let read = (): Shown | null => shown;
  const drawn = makeDrawnMap(svg, layers, whole, () => read(), playable && isHere);
  const party = partyPoint(dungeon, audience);
  if (!dungeon.ended && isHere) addToken(svg, dungeon.here, party, fresh);

  const isWhole = !isHere || (audience === "gm" && (!hasParty(dungeon) || dungeon.map.allRooms.length === 0));
  const stair = centre(dungeon.map.entrance.squares[0] ?? [0, 0]);
  const camera = makeCamera(
    svg,
    viewState,
    widened(whole, 1.6 * SQUARE),
    isWhole && shown.rooms.length <= MOST_SEEN_WHOLE ? null : isHere ? party : stair,
    drawn.show,
  );
  if (fresh && viewState.camera) camera.keepInView(party);
  read = reread;
  listenForGestures(svg, camera);
  listenForMenu(svg, (element, at) => {
    const room = drawn.targets.find((target) => target.element === element)?.room;
    if (room !== undefined) controller.showRoomMenu(room, viewState.level, at, playable);
    return room !== undefined;
  });
  listen(svg, drawn, camera, ({ action, element, room }) => {
    if (action) return controller.play(action);
    const now = controller.reread();
    if (!now || element.hasAttribute("aria-current")) return;
    let reason = "The party is on another level.";
    if (isHere) reason = playable ? whyOutOfReach(now, room) : READ_ONLY;
    showHint(holder, element, reason);
    controller.say(reason);
  });
  const tools = addDiv(holder, "varto-tools");
  const addZoom = (way: string, icon: string, factor: number): HTMLElement =>
    addButton(tools, {
      action: `zoom-${way}`,
      label: `Zoom ${way}`,
      icon,
      repeats: true,
      press: () => camera.zoom(factor),
    });
  addZoom("in", "plus", ZOOM);
  addZoom("out", "minus", 1 / ZOOM);
  addButton(tools, {
    action: "fit",
    label: "Show the whole map, or follow the party",
    icon: "maximize",
    press: () => camera.fit(),
  });

  controller.onArrive(() => watchSize(svg, camera, controller));
  return holder;
}

/** The main window's observer can stall for an element in a pop-out. */
function watchSize(svg: SVGElement, camera: Camera, controller: DungeonController): void {
  const watcher = new (svg.win as typeof window).ResizeObserver(([entry]) => {
    const size = entry?.contentRect;
    if (!size?.width) return;
    controller.viewState.mapSize = [size.width, size.height];
    camera.refit();
  });
  watcher.observe(svg);
  controller.onErase(() => watcher.disconnect());
}

function addToken(svg: SVGElement, here: Place, [x, y]: Point, fresh: boolean): void {
  const token = shape("g", { class: "varto-party" }, [
    shape("circle", { cx: x, cy: y, r: 6.6 }),
    icon("hero", x, y - 0.3, 9.5),
  ]);
  const veil = shape("path", { class: "varto-veil", d: floorOf(here.squares) });
  addShape(
    svg,
    shape(
      "g",
      { "aria-hidden": "true", class: fresh ? "varto-arrives" : "varto-stays" },
      fresh ? [veil, token] : [token],
    ),
  );
}

function listen(
  svg: SVGElement,
  drawn: DrawnMap,
  camera: Camera,
  onPick: (target: MapControl) => void,
): void {
  const targetOf = (event: Event): MapControl | undefined =>
    drawn.targets.find(({ element }) => element === event.target);
  const pick = (target: MapControl | undefined): void => {
    if (target) onPick(target);
  };
  svg.addEventListener("click", (event) => pick(targetOf(event) ?? exitNear(drawn.targets, event)));
  svg.addEventListener("keydown", (event) => {
    const [target, facing] = [targetOf(event), ARROWS[event.key]];
    if (!target || isShortcut(event)) return;
    if (facing && event.shiftKey) camera.pan(...beyond([0, 0], facing, -PAN_PIXELS));
    else if (facing) {
      drawn.coverAll();
      const next = nearest(drawn.targets, target, facing) ?? target;
      camera.keepInView(next.point);
      rove(svg, next.element);
    } else if (isEnterOrSpace(event)) pick(event.repeat ? undefined : target);
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM);
    else if (event.key === "-") camera.zoom(1 / ZOOM);
    else if (event.key === "0") camera.fit();
    else return;
    event.preventDefault();
  });
}
