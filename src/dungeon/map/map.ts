import type { Facing } from "../../drawing/compass";
import type { Foe } from "../../fight/events";
import { PastLimit } from "../../save/replay";
import { Unreadable } from "../../save/syntax";
import { type DoorState, freshDoor } from "../door-state";
import type { EventNamed } from "../events";
import { doorstep } from "./exits";
import { type Side, type Square, beyond, distance, inReach, keyOf, sideKey, turned } from "./grid";

export const MOST_ROOMS = 5000;

interface Ground {
  squares: Square[];
  links: Place[];
  foes: Foe[];
}

/** How things stand with a room's beasts. */
export interface Meeting {
  /** The one try at talking or sneaking has been used. */
  tried?: boolean;
  /** Blows have been struck. */
  begun?: boolean;
  toll?: number;
  /** They bar nothing, but keep their treasure. */
  passed?: boolean;
  /** Half of their XP has been given. */
  paidOut?: boolean;
  moraleRolled?: boolean;
  /** They have no lair here, and move on when passed. */
  wandering?: boolean;
  boss?: boolean;
}

/** One with no `origin` was rolled with its room. A party has `dropped` the others, or been `lost` with them. */
export type Treasure = EventNamed<"treasure"> & { origin?: "dropped" | "lost" };

/** Room 0 is the entrance stair. */
export interface Room extends Ground {
  kind: "room";
  /** Rooms are numbered across all levels, and each level has its own room 0. */
  number: number;
  level: number;
  size: number;
  /** How it was rolled, with its name and its feature. The entrance has none. */
  rolled?: EventNamed<"room">;
  door: Door | null;
  exits: Exit[];
  /** Beasts that no party has met yet. */
  unmetBeasts: EventNamed<"beast">[];
  /** Those that were last met here. */
  metBeasts: EventNamed<"beast">[];
  treasures: Treasure[];
  meeting: Meeting;
  featureTried: boolean;
  searched?: boolean;
  /** What was seen of the quest at one of its exits. */
  sign?: string;
}

export interface Passage extends Ground {
  kind: "passage";
  from: Exit;
  /** The wall through which it is being dug. */
  tip: Side;
  door: Door | null;
  /** Where it opens into somewhere already mapped. */
  loop: Side | null;
}

export type Place = Room | Passage;

export interface Exit extends Side {
  kind: "exit";
  room: Room;
  /** The room itself; or, for a secret door when no room has space for one, a passage from it. */
  place: Place;
  secret: boolean;
  /** The quest's trail goes this way. */
  isTrail?: boolean;
}

export interface Door extends Side, DoorState {
  kind: "door";
  passage: Passage;
  room: Room | null;
  /** Squares kept clear for the room behind a door that is still to be passed. */
  reserved: Square[];
}

/** The map: what has been dug, and what is kept clear. */
export class DungeonMap {
  readonly entrance: Room;
  /** This level's. */
  readonly rooms: Room[] = [];
  stairs: Room | null = null;
  /** The quest's goal, and its boss until the party faces it. That is its `keeper` by name. */
  goal: { room: Room; found?: EventNamed<"depth">; boss: EventNamed<"boss"> | null; keeper?: string } | null =
    null;
  readonly passages: Passage[] = [];
  /** Unexplored exits and doors with no room yet, oldest first. */
  private readonly ends = new Map<number, Exit | Door>();
  private readonly dug = new Map<number, Place>();
  private readonly kept = new Set<number>();

  constructor(
    readonly level = 1,
    /** Those of every level, in the order that they were mapped. */
    readonly allRooms: Room[] = [],
  ) {
    this.entrance = this.makeRoom(0, 1, [[0, 0]], null);
    this.addExit(this.entrance, { at: [0, 0], facing: "north" }, false);
  }

  readonly free = (square: Square): boolean =>
    !this.dug.has(keyOf(square)) && !this.isKept(square) && inReach(square);

  isKept(square: Square): boolean {
    return this.kept.has(keyOf(square));
  }

  placeAt(square: Square): Place | undefined {
    return this.dug.get(keyOf(square));
  }

  openEnds(): (Exit | Door)[] {
    return [...this.ends.values()];
  }

  endAt(side: Side): Exit | Door | undefined {
    return this.ends.get(sideKey(side));
  }

  room(number: number): Room {
    const room = number === 0 ? this.entrance : this.numbered(number);
    if (!room) throw new Unreadable(`there is no room ${number}`);
    return room;
  }

  addExit(room: Room, { at, facing }: Side, secret: boolean): void {
    const place = this.placeAt(at);
    if (!place || (secret ? roomOf(place) : place) !== room)
      throw new Unreadable(`${at.join(":")} is not in room ${room.number}`);
    const exit: Exit = { kind: "exit", at, facing, room, place, secret };
    room.exits.push(exit);
    this.ends.set(sideKey(exit), exit);
    this.kept.add(keyOf(doorstep(exit)));
  }

  startPassage(side: Side): Passage {
    const from = this.endAt(side);
    if (from?.kind !== "exit")
      throw new Unreadable(`no unexplored exit leads ${side.facing} from ${side.at.join(":")}`);
    this.ends.delete(sideKey(from));
    this.kept.delete(keyOf(doorstep(from)));
    const passage: Passage = {
      kind: "passage",
      squares: [],
      links: [],
      foes: [],
      from,
      tip: from,
      door: null,
      loop: null,
    };
    this.passages.push(passage);
    link(from.place, passage);
    return passage;
  }

  extend(passage: Passage, at: Square, facing: Facing): void {
    if (passage.door || distance(at, passage.tip.at) !== 1)
      throw new Unreadable(`the passage does not lead to ${at.join(":")}`);
    this.dig(passage, at);
    passage.tip = { at, facing };
  }

  endInLoop(passage: Passage, facing: Facing): void {
    const met = this.placeAt(beyond(passage.tip.at, facing));
    if (!met) throw new Unreadable("the passage has nothing to open into");
    passage.loop = { at: passage.tip.at, facing };
    link(passage, met);
  }

  endInDoor(passage: Passage, lock: DoorState["lock"]): void {
    passage.door = { kind: "door", ...passage.tip, ...freshDoor(lock), passage, room: null, reserved: [] };
    this.ends.set(sideKey(passage.door), passage.door);
  }

  reserve(door: Door, squares: Square[]): void {
    for (const square of door.reserved) this.kept.delete(keyOf(square));
    door.reserved = squares;
    for (const square of squares) this.kept.add(keyOf(square));
  }

  /** A stocked room has its `number` already. */
  addRoom(door: Door, size: number, squares: Square[], number?: number): Room {
    if (number === 0 || (number && this.numbered(number)))
      throw new Unreadable(`room ${number} is there twice`);
    if (this.allRooms.length === MOST_ROOMS) throw new PastLimit("a dungeon can have at most 5,000 rooms");
    if (door.room) throw new Unreadable("this door has its room already");
    if (squares.length !== size)
      throw new Unreadable(`a room of size ${size} lists ${squares.length} squares`);
    const room = this.makeRoom(number ?? this.allRooms.length + 1, size, squares, door);
    if (this.placeAt(doorstep(door)) !== room) throw new Unreadable("the room is not behind its door");
    this.rooms.push(room);
    this.allRooms.push(room);
    this.ends.delete(sideKey(door));
    this.reserve(door, []);
    door.room = room;
    link(door.passage, room);
    return room;
  }

  private numbered(number: number): Room | undefined {
    const inTurn = this.allRooms[number - 1];
    return inTurn?.number === number ? inTurn : this.allRooms.find((room) => room.number === number);
  }

  private makeRoom(number: number, size: number, squares: Square[], door: Door | null): Room {
    const room: Room = {
      kind: "room",
      number,
      level: this.level,
      meeting: {},
      featureTried: false,
      size,
      door,
      squares: [],
      links: [],
      foes: [],
      exits: [],
      unmetBeasts: [],
      metBeasts: [],
      treasures: [],
    };
    for (const square of squares) this.dig(room, square);
    return room;
  }

  private dig(place: Place, square: Square): void {
    if (this.dug.has(keyOf(square))) throw new Unreadable(`square ${square.join(":")} is mapped twice`);
    this.dug.set(keyOf(square), place);
    place.squares.push(square);
  }
}

function link(one: Place, other: Place): void {
  one.links.push(other);
  other.links.push(one);
}

/** The same wall, as seen from its other side. */
export function reverse(side: Side): Side {
  return { at: doorstep(side), facing: turned(side.facing, "back") };
}

/** Where the party must stand to try an end. */
export function placeOf(end: Exit | Door): Place {
  return end.kind === "exit" ? end.place : end.passage;
}

/** An exit itself, or the one whose passage leads to a door. */
export function exitOf(end: Exit | Door): Exit {
  return end.kind === "exit" ? end : end.passage.from;
}

/** The room from which this one was first reached. */
export function roomBefore({ door }: Room): Room | undefined {
  return door?.passage.from.room;
}

/** A passage goes by the name of the room that it leaves. */
export function roomOf(place: Place): Room {
  return place.kind === "room" ? place : place.from.room;
}

/** A room's treasure, less what a party has chosen to drop. */
export function wantedIn({ treasures }: Room): Treasure[] {
  return treasures.filter(({ origin }) => origin !== "dropped");
}
