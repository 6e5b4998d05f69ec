import { type Procedure, Stopped } from "../dice/procedure";
import { newParty } from "../party/party";
import { belongsTo } from "../save/events";
import type { JournalStyle } from "../save/journal";
import { checkForTrap, offerDisarm } from "./door";
import { DOOR_EVENTS, type DungeonEvent, type EventNamed } from "./events";
import type { Way } from "./map/grid";
import { rollBeast, rollOccupancy, rollTreasure } from "./occupancy";
import { rollPlace } from "./places";
import { type StepContext, applyToDoor, freshDoor } from "./step-context";
import { rollExits, rollFiveSteps, rollPassage, rollRoomSize } from "./steps";
import { FULL, tellBeast, tellTreasure } from "./text/events";
import { roomCallout } from "./text/journal";
import { tellingOf } from "./text/story/entry";
import { storyCallout } from "./text/story/room";
import { springTrap } from "./trap";

export type Step = (context: StepContext) => Procedure<unknown>;

export const SINGLE_STEPS: readonly { name: string; dice: string; step: Step }[] = [
  { name: "Passage", dice: "2d6 a square, as far as a door", step: rollPassage },
  { name: "Trap check", dice: "1d6, and 1 is a trap", step: checkForTrap },
  { name: "Disarm", dice: "4d6 against MODX", step: offerDisarm },
  { name: "Sprung trap", dice: "2d6, then its damage", step: springTrap },
  { name: "Room size", dice: "2d6 squares", step: rollRoomSize },
  { name: "Exit doors", dice: "1d6, less one", step: rollExits },
  { name: "Occupancy", dice: "2d6, then its beasts and treasure", step: rollOccupancy },
  { name: "Beast", dice: "1d6 for the table, then 2d6", step: rollBeast },
  { name: "Treasure", dice: "2d6, then the amounts", step: rollTreasure },
];

export interface Rolled {
  events: DungeonEvent[];
  /** What cut the roll short, if it was not the player. */
  failure?: Error;
}

/** Rolls with no map and no party. If it is stopped or a table is broken, what was rolled so far is kept. */
export function* rollUnmapped(step: Step, isUsed: StepContext["isUsed"] = () => false): Procedure<Rolled> {
  const events: DungeonEvent[] = [];
  const door = freshDoor("unlocked");
  const context: StepContext = {
    planner: null,
    party: newParty([]),
    foes: () => [],
    roomsMapped: () => 0,
    door: () => door,
    isUsed,
    record(event) {
      events.push(event);
      if (belongsTo(DOOR_EVENTS, event)) applyToDoor(door, event);
    },
  };
  try {
    yield* step(context);
    return { events };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const stopped = error instanceof Stopped;
    if (events.length > 0) events.push({ is: "stop", before: stopped ? error.before : error.message });
    return stopped ? { events } : { events, failure: error };
  }
}

/** The five steps and, in the Story style, the room's name and feature. */
export function* rollUnmappedRoom(style: JournalStyle, isUsed?: StepContext["isUsed"]): Procedure<Rolled> {
  if (style === "full") return yield* rollUnmapped(rollFiveSteps);
  return yield* rollUnmapped(function* (context) {
    let room: EventNamed<"room"> | undefined;
    const record = (event: DungeonEvent): void => {
      if (event.is === "room") room = event;
      context.record(event);
    };
    if ((yield* rollFiveSteps({ ...context, record })) && room) yield* rollPlace(context, room);
  }, isUsed);
}

/** With no seed, the wording goes by the dice. `turn` counts the note's rooms, if there is a note. */
export function unmappedCallout(style: JournalStyle, events: readonly DungeonEvent[], turn?: number): string {
  if (style === "full") return roomCallout(events);
  const byDice = tellingOf(null, events, JSON.stringify(events), 0);
  return storyCallout({ ...byDice, opening: turn ?? byDice.opening });
}

export interface RolledRoom {
  /** The squares before the door's. */
  passage: Way[];
  locked: boolean;
  trap: string | null;
  squares: number;
  exits: number;
  beasts: string[];
  treasures: string[];
  markdown: string;
}

export function* rollRoom(style: JournalStyle = "full"): Procedure<RolledRoom> {
  const { events, failure } = yield* rollUnmappedRoom(style);
  if (failure) throw failure;
  return {
    passage: events.flatMap((event) => (event.is === "step" ? [event.way] : [])),
    locked: events.some((event) => event.is === "door" && event.lock === "locked"),
    trap: events.find((event) => event.is === "spring")?.name ?? null,
    squares: events.find((event) => event.is === "room")?.size ?? 0,
    exits: events.find((event) => event.is === "exits")?.count ?? 0,
    beasts: events.flatMap((event) => (event.is === "beast" ? [tellBeast(event, FULL, false)] : [])),
    treasures: events.flatMap((event) => (event.is === "treasure" ? [tellTreasure(event, FULL, false)] : [])),
    markdown: unmappedCallout(style, events),
  };
}
