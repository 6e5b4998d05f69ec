import {
  CONTENTS,
  type Contents,
  RANKS,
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
import { listed } from "../../markdown/words";
import { ARROWS, isShortcut, nameQuietly, rove } from "../access";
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
  /** The player has tried a way that is closed. */
  refuse?: () => void;
  /** Given for a GM: adds or removes the door between two rooms. */
  toggleDoor?: (one: Room, other: Room) => void;
}

export function addBoard(parent: HTMLElement, plan: BoardPlan): void {
  const frame = parent.createDiv({ cls: "varto-board" });
  const ranks = frame.createDiv({ cls: "varto-ranks", attr: { "aria-hidden": "true" } });
  const maze = frame.createDiv({ cls: "varto-maze" });
  const finds = frame.createDiv({ cls: "varto-finds" });
  const files = frame.createDiv({ cls: "varto-files", attr: { "aria-hidden": "true" } });
  const drawing = drawBoard(plan.rooms, plan.trail, plan.lettered);
  addShape(
    maze,
    shape("svg", { viewBox: `0 0 ${BOARD_SIDE} ${BOARD_SIDE}`, "aria-hidden": "true" }, drawing),
  );
  const grid = maze.createDiv({ cls: "varto-rooms", attr: { role: "grid" } });
  const keys = plan.toggleDoor
    ? "Arrow keys pick a room, and Shift with an arrow adds or removes a door."
    : "Arrow keys move.";
  nameQuietly(grid, frame, `The maze. ${keys}`);

  for (let rank = SIZE - 1; rank >= 0; rank--) {
    ranks.createSpan({ text: RANKS[rank] });
    files.createSpan({ text: String(SIZE - rank) });
    addFinds(finds, rank, plan.found[rank] ?? []);
    const row = grid.createDiv({ attr: { role: "row" } });
    for (const room of plan.rooms.slice(rank * SIZE, (rank + 1) * SIZE)) addRoom(row, room, plan);
  }
  listen(grid, plan);
}

function addFinds(parent: HTMLElement, rank: number, found: readonly Contents[]): void {
  const name = `Found in rank ${RANKS[rank]}: ${listed(found) || "nothing yet"}`;
  const finds = parent.createDiv({ attr: { role: "img", "aria-label": name } });
  for (const kind of CONTENTS) {
    if (found.includes(kind)) addIcon(finds, kind);
    else finds.createSpan({ cls: "varto-unfound" });
  }
}

function addRoom(
  row: HTMLElement,
  sight: RoomSight,
  { hero, legal, arrival, held, toggleDoor }: BoardPlan,
): void {
  const { room } = sight;
  const here = room === hero.at;
  const label = describeRoom(sight) + (here ? `. ${hero.name} is here` : "");
  const cell = row.createDiv({
    attr: { role: "gridcell", "data-room": room, "aria-label": label, tabindex: here ? 0 : -1 },
  });
  // In play, focus follows the hero. A GM's stays on the room being worked on.
  cell.setAttribute("data-focus", here && !toggleDoor ? "field" : `field ${room}`);
  cell.toggleClass("varto-legal", legal.has(room));
  cell.toggleClass("varto-beckons", legal.has(room) && !sight.known);
  cell.toggleClass("varto-far", legal.has(room) && !sight.doors.includes(hero.at));
  if (room === held) cell.setAttribute("aria-selected", "true");
  for (const way of toggleDoor ? (["north", "east"] as const) : []) {
    const other = neighbour(room, way);
    if (other) cell.createSpan({ cls: `varto-hinge varto-hinge-${way}`, attr: { "data-door": other } });
  }
  if (!here) return;
  cell.setAttribute("aria-current", "location");
  const token = cell.createSpan({ cls: "varto-token" });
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

function listen(grid: HTMLElement, plan: BoardPlan): void {
  const roomOf = (event: Event): Room | null =>
    (event.target as Element).closest("[data-room]")?.getAttribute("data-room") ?? null;
  grid.addEventListener("click", (event) => {
    const [room, door] = [roomOf(event), (event.target as Element).getAttribute("data-door")];
    if (room && door) plan.toggleDoor?.(room, door);
    else if (room && plan.legal.has(room)) plan.pick(room);
    else if (room && room !== plan.hero.at) plan.refuse?.();
  });
  grid.addEventListener("keydown", (event) => {
    const [room, way] = [roomOf(event), ARROWS[event.key]];
    if (!room || isShortcut(event)) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (plan.legal.has(room)) plan.pick(room);
      else if (room === plan.hero.at) plan.carryOn?.();
      else plan.refuse?.();
    }
    if (!way) return;
    event.preventDefault();
    if (plan.arrowsPlay && !event.shiftKey) return step(plan, way);
    const next = neighbour(room, way);
    const cell = grid.querySelector<HTMLElement>(`[data-room="${next}"]`);
    if (next && event.shiftKey && plan.toggleDoor) plan.toggleDoor(room, next);
    else if (cell) rove(grid, cell);
  });
}

function step(plan: BoardPlan, way: Facing): void {
  const { at } = plan.hero;
  const next = neighbour(at, way);
  const doors = plan.rooms.find(({ room }) => room === at)?.doors ?? [];
  if (next && hasDoor(at, doors, way) && plan.legal.has(next)) plan.pick(next);
  else plan.refuse?.();
}
