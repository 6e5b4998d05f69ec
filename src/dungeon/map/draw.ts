import { FACINGS, runsAcross } from "../../drawing/compass";
import { type Shape, box, label, path, shape, stroke } from "../../drawing/shape";
import { present } from "../../english/words";
import { rememberingEach } from "../../markdown/remember";
import { keyOfRoom } from "../names";
import { doorstep } from "./exits";
import { type Side, beyond, keyOf } from "./grid";
import { PASSAGE, SQUARE, across, centre, floorOf, wallPoint } from "./layout";
import { DungeonMap, type Passage, type Room } from "./map";
import { type Mark, drawMarks, marksOutsideRooms } from "./marks";
import { hatching } from "./rock";
import { LARGE_NAME, type RoomPlan, planLabels } from "./room-plan";
import type { Shown } from "./shown";

const WALL = 2;
/** The light falls from the north-west, so those walls cast this much shadow on the floor. */
const SHADOW = 2.4;
/** A passage ends flush with a wall, and turns square corners. */
const SQUARED = { class: "varto-squared" };

function wallLine({ at: [x, y], facing }: Side): string {
  const start = `M${(facing === "east" ? x + 1 : x) * SQUARE} ${(facing === "south" ? y + 1 : y) * SQUARE}`;
  return `${start}${runsAcross(facing) ? "h" : "v"}${SQUARE}`;
}

function wallsOf({ squares }: Room): Side[] {
  const inside = new Set(squares.map(keyOf));
  return squares.flatMap((at) =>
    FACINGS.flatMap((facing) => (inside.has(keyOf(beyond(at, facing))) ? [] : { at, facing })),
  );
}

function shadowOf({ at: [x, y], facing }: Side): string {
  const deep = SHADOW + WALL / 2;
  if (facing === "north") return box(x * SQUARE, y * SQUARE, SQUARE, deep);
  return facing === "west" ? box(x * SQUARE, y * SQUARE, deep, SQUARE) : "";
}

/** The line down a passage's middle. Where it meets another passage, it runs on to that one's wall or floor. */
function courseOf({ from, squares, door, loop, tip }: Passage, joins: boolean, isWall = false): string {
  const start = centre(beyond(from.at, from.facing, from.place.kind === "room" ? 0.5 : 0.35));
  const [before = from.at, last = tip.at] = [squares.at(-2), squares.at(-1)];
  const onward = (PASSAGE / 2 + (isWall ? WALL : 0)) / SQUARE;
  const deadEnd = centre([
    last[0] + (last[0] - before[0]) * onward,
    last[1] + (last[1] - before[1]) * onward,
  ]);
  const way = door ?? loop;
  const end = loop && joins ? centre(doorstep(loop)) : way ? wallPoint(way) : deadEnd;
  return `M${[start, ...squares.map(centre), end].join(" ")}`;
}

/** Parts of paths, which are joined with those of the other rooms. */
interface RoomParts {
  floor: string;
  shadows: string;
  walls: string;
}

interface PassageParts {
  course: string;
  walls: string;
  joints: string;
  doorWall: string;
  opening: string;
}

const knownRooms = rememberingEach<Room, RoomParts>();
const knownPassages = rememberingEach<Passage, PassageParts>();
const knownLabels = rememberingEach<RoomPlan, Shape[]>();

/** A room never changes its shape. */
function partsOfRoom(room: Room): RoomParts {
  return knownRooms(room, null, () => {
    const walls = wallsOf(room);
    return {
      floor: floorOf(room.squares),
      shadows: walls.map(shadowOf).join(""),
      walls: walls.map(wallLine).join(""),
    };
  });
}

function jointsOf({ squares }: Passage): string[] {
  return squares.slice(1).map(([x, y], index) => {
    const [lastX = x, lastY = y] = squares[index] ?? [];
    return across(centre([(x + lastX) / 2, (y + lastY) / 2]), x === lastX ? "north" : "east", PASSAGE, 0);
  });
}

/** A passage can only grow longer, and then end. */
function partsOfPassage(map: DungeonMap, passage: Passage): PassageParts {
  const { squares, door, loop } = passage;
  const joins = loop !== null && map.placeAt(doorstep(loop))?.kind === "passage";
  return knownPassages(passage, `${squares.length} ${door?.facing} ${loop?.facing} ${joins}`, () => ({
    course: courseOf(passage, joins),
    walls: courseOf(passage, joins, true),
    joints: jointsOf(passage).join(""),
    doorWall: door ? across(wallPoint(door), door.facing, PASSAGE + WALL, 0) : "",
    opening: loop ? across(wallPoint(loop), loop.facing, PASSAGE, 2 * WALL) : "",
  }));
}

function drawGround(shown: Shown, hatches: readonly Shape[]): Shape[] {
  const rooms = shown.rooms.map(partsOfRoom);
  const passages = shown.passages.map((passage) => partsOfPassage(shown.dungeon.map, passage));
  const ofRooms = (part: keyof RoomParts): string[] => rooms.map((parts) => parts[part]);
  const ofPassages = (part: keyof PassageParts): string[] => passages.map((parts) => parts[part]);
  const [floors, courses] = [ofRooms("floor"), ofPassages("course")];
  const lit = { transform: `translate(${SHADOW / 2} ${SHADOW / 2})` };
  return [
    stroke("rock", 15, floors),
    stroke("rock", PASSAGE + 17, courses),
    ...hatches,
    shape("g", SQUARED, [
      stroke("wall", PASSAGE + 2 * WALL, ofPassages("walls")),
      stroke("passage-shadow", PASSAGE, courses),
      stroke("passage", PASSAGE - SHADOW, courses, lit),
    ]),
    path("floor", floors),
    path("shadow", ofRooms("shadows")),
    path("grid", [...floors, ...ofPassages("joints")]),
    stroke("wall", WALL, [...ofRooms("walls"), ...ofPassages("doorWall")]),
    path("floor", ofPassages("opening")),
  ];
}

function drawLabels({ room, number: [x, y], name }: RoomPlan, isRemarked: boolean): Shape[] {
  const lines = name?.lines.map((line, index, all) =>
    label(
      name.size < LARGE_NAME ? "room-name varto-small" : "room-name",
      name.at[0],
      name.at[1] + (index - (all.length - 1) / 2) * name.size * 0.88,
      line,
    ),
  );
  return present(
    ...(lines ?? []),
    room.number > 0 && label(room.number > 99 ? "number varto-long" : "number", x, y, String(room.number)),
    isRemarked && shape("circle", { class: "varto-remarked", cx: x + 6.5, cy: y - 6, r: 1.8 }),
  );
}

export function drawMap(
  shown: Shown,
  withNames: boolean,
  hatches = hatching(shown),
): { shapes: Shape[]; marks: Mark[] } {
  const { dungeon, audience, rooms } = shown;
  const plans = rooms.map((room) => planLabels(dungeon, room, audience, withNames));
  const marks = [...plans.flatMap((plan) => plan.marks), ...marksOutsideRooms(shown)];
  const labels = plans.flatMap((plan) => {
    const isRemarked = withNames && dungeon.remarks.has(keyOfRoom(plan.room));
    return knownLabels(plan, isRemarked, () => drawLabels(plan, isRemarked));
  });
  // Doors go on top, since a number that is seen from far off outgrows its square.
  return { shapes: [...drawGround(shown, hatches), ...labels, ...drawMarks(marks)], marks };
}
