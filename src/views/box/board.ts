import {
  CONTENTS,
  type Contents,
  RANKS,
  ROOMS,
  type Room,
  SIZE,
  fileOf,
  hasDoor,
  neighbour,
  rankOf,
} from "../../box/board";
import { BOARD_SIDE, drawBoard } from "../../box/draw";
import type { RoomSight } from "../../box/sight";
import { describeRoom } from "../../box/text/panel";
import type { Facing } from "../../drawing/compass";
import { shape } from "../../drawing/shape";
import { listed } from "../../english/words";
import { ARROWS, isEnterOrSpace, isShortcut, nameQuietly, rove } from "../access";
import { addCopy } from "../copy";
import { addDiv, addSpan } from "../elements";
import { addIcon, addShape } from "../svg";

/** All that the board is told. It holds no secret that the player may not see. */
export interface BoardPlan {
  rooms: readonly RoomSight[];
  hero: { name: string; at: Room };
  /** Where the hero has just come from, and whether the room is new, for the motion. */
  arrival: { from: Room; reveals: boolean } | null;
  trail: readonly Room[];
  found: readonly Contents[][];
  lettered: boolean;
  /** Rooms that can be picked. */
  legal: ReadonlySet<Room>;
  held?: Room;
  /** An arrow key moves the hero. Otherwise it moves only the focus. */
  arrowsPlay: boolean;
  pick(room: Room): void;
  /** Enter on the hero's own room: does the likeliest thing there. */
  carryOn?: () => void;
  /** The player has tried a way that is closed: to a room, or by an arrow key. */
  refuse?: (room: Room | null) => void;
  /** Given for a GM: adds or removes the door between two rooms. */
  toggleDoor?: (one: Room, other: Room) => void;
}

/** One text for each edge, with a place for each of its letters. */
function addAxes(parent: HTMLElement): SVGElement {
  const middles = RANKS.map((_, index) => `${((index + 0.5) * 100) / SIZE}%`);
  const along = (edge: string): string => RANKS.map(() => edge).join(" ");
  const ranks = { class: "varto-ranks", x: along("0"), y: [...middles].reverse().join(" ") };
  const files = { class: "varto-files", x: middles.join(" "), y: along("100%") };
  return addShape(
    parent,
    shape("svg", { class: "varto-axes", "aria-hidden": "true" }, [
      shape("text", ranks, RANKS.join("")),
      shape("text", files, RANKS.map((_, file) => file + 1).join("")),
    ]),
  );
}

function addUnexploredRooms(parent: HTMLElement): HTMLElement {
  const unexplored = parent.createDiv({ cls: "varto-rooms", attr: { role: "grid" } });
  for (let rank = SIZE - 1; rank >= 0; rank--) {
    const row = unexplored.createDiv({ attr: { role: "row" } });
    for (const room of ROOMS.slice(rank * SIZE, (rank + 1) * SIZE)) {
      const label = describeRoom({ room, visited: false, known: false, doors: [], holds: null });
      row.createDiv({
        attr: {
          role: "gridcell",
          "data-room": room,
          "data-focus": `field ${room}`,
          "aria-label": label,
          tabindex: -1,
        },
      });
    }
  }
  return unexplored;
}

export function addBoard(parent: HTMLElement, plan: BoardPlan): void {
  const frame = addDiv(parent, "varto-board");
  const maze = addDiv(frame, "varto-maze");
  addCopy(maze, "axes", addAxes);
  const drawing = drawBoard(plan.rooms, plan.trail, plan.lettered);
  addShape(
    maze,
    shape("svg", { viewBox: `0 0 ${BOARD_SIDE} ${BOARD_SIDE}`, "aria-hidden": "true" }, drawing),
  );
  const grid = addCopy(maze, "rooms", addUnexploredRooms);
  const finds = addDiv(maze, "varto-finds");
  const keys = plan.toggleDoor
    ? "Arrow keys pick a room, and Shift with an arrow adds or removes a door."
    : "Arrow keys move.";
  nameQuietly(grid, frame, `The maze. ${keys}`);

  for (let rank = SIZE - 1; rank >= 0; rank--) addFinds(finds, rank, plan.found[rank] ?? []);
  for (const sight of plan.rooms) {
    const { room, known } = sight;
    if (!known && !plan.legal.has(room)) continue;
    const cell = grid.children[SIZE - 1 - rankOf(room)]?.children[fileOf(room)];
    if (cell) fillRoom(cell as HTMLElement, sight, plan);
  }
  listen(grid, plan);
}

function addFinds(parent: HTMLElement, rank: number, found: readonly Contents[]): void {
  const name = `Found in rank ${RANKS[rank]}: ${listed(found) || "nothing yet"}`;
  const finds = parent.createDiv({ attr: { role: "img", "aria-label": name } });
  for (const kind of found)
    addIcon(finds, kind).setCssProps({ "--varto-place": String(CONTENTS.indexOf(kind)) });
}

function fillRoom(
  cell: HTMLElement,
  sight: RoomSight,
  { hero, legal, arrival, held, toggleDoor }: BoardPlan,
): void {
  const { room } = sight;
  const here = room === hero.at;
  cell.setAttr("aria-label", describeRoom(sight) + (here ? `. ${hero.name} is here` : ""));
  if (legal.has(room)) {
    cell.addClass("varto-legal");
    cell.toggleClass("varto-beckons", !sight.known);
    cell.toggleClass("varto-far", !sight.doors.includes(hero.at));
  }
  if (room === held) cell.setAttr("aria-selected", "true");
  for (const way of toggleDoor && !held ? (["north", "east"] as const) : []) {
    const other = neighbour(room, way);
    if (other) cell.createSpan({ cls: `varto-hinge varto-hinge-${way}`, attr: { "data-door": other } });
  }
  if (!here) return;
  cell.setAttrs({ "aria-current": "location", tabindex: 0 });
  // In play, focus follows the hero. A GM's stays on the room being worked on.
  if (!toggleDoor) cell.setAttr("data-focus", "field");
  const token = addSpan(cell, "varto-token");
  token.toggleClass("varto-shares", sight.holds?.gone === false);
  addIcon(token, "hero");
  if (!arrival) return;
  cell.addClass("varto-arrives");
  cell.toggleClass("varto-reveals", arrival.reveals);
  cell.setCssProps({
    "--varto-dx": String(fileOf(arrival.from) - fileOf(room)),
    "--varto-dy": String(rankOf(room) - rankOf(arrival.from)),
  });
}

/** The share of a room's width, at each edge, that is wall and not piece. */
const WALL_SHARE = 0.08;

function isOnPiece(cell: Element | null, { clientX, clientY }: MouseEvent): boolean {
  const { x = 0, y = 0, width = 0 } = cell?.getBoundingClientRect() ?? {};
  return [clientX - x, clientY - y].every(
    (along) => along > width * WALL_SHARE && along < width * (1 - WALL_SHARE),
  );
}

export function cellOf(board: Element, room?: Room | null): HTMLElement | null {
  return board.querySelector(`[data-room="${room}"]`);
}

function listen(grid: HTMLElement, plan: BoardPlan): void {
  const roomOf = (event: Event): Room | null =>
    (event.target as Element).closest("[data-room]")?.getAttr("data-room") ?? null;
  // A phone moves a tap's click to the nearest small target, so only the press says where the finger was.
  let pressed: PointerEvent | null = null;
  grid.addEventListener("pointerdown", (event) => (pressed = event));
  grid.addEventListener("click", (event) => {
    const [room, door] = [roomOf(event), (event.target as Element).getAttr("data-door")];
    const piece =
      door &&
      [room, door].find(
        (name) => plan.legal.has(name ?? "") && isOnPiece(cellOf(grid, name), pressed ?? event),
      );
    pressed = null;
    if (piece) plan.pick(piece);
    else if (room && door) plan.toggleDoor?.(room, door);
    else if (room && plan.legal.has(room)) plan.pick(room);
    else if (room && room !== plan.hero.at) plan.refuse?.(room);
  });
  grid.addEventListener("keydown", (event) => {
    const [room, way] = [roomOf(event), ARROWS[event.key]];
    if (!room || isShortcut(event)) return;
    if (isEnterOrSpace(event)) {
      event.preventDefault();
      if (plan.legal.has(room)) plan.pick(room);
      else if (room === plan.hero.at) plan.carryOn?.();
      else plan.refuse?.(room);
    }
    if (!way) return;
    event.preventDefault();
    if (plan.arrowsPlay && !event.shiftKey) return step(plan, way);
    const next = neighbour(room, way);
    const cell = cellOf(grid, next);
    if (next && event.shiftKey && plan.toggleDoor) plan.toggleDoor(room, next);
    else if (cell) rove(grid, cell);
  });
}

function step(plan: BoardPlan, way: Facing): void {
  const { at } = plan.hero;
  const next = neighbour(at, way);
  const doors = plan.rooms.find(({ room }) => room === at)?.doors ?? [];
  if (next && hasDoor(at, doors, way) && plan.legal.has(next)) plan.pick(next);
  else plan.refuse?.(null);
}
