import { type Procedure, Stopped } from "../dice/procedure";
import { newParty } from "../party/party";
import { belongsTo } from "../save/events";
import type { JournalStyle } from "../save/journal";
import { checkForTrap, offerDisarm } from "./door";
import { applyToDoor, freshDoor } from "./door-state";
import { DOOR_EVENTS, type DungeonEvent, eventsNamed } from "./events";
import type { Way } from "./map/grid";
import { type Recorded, asLogged } from "./naming";
import { rollBeast, rollExtra, rollOccupancy, rollTreasure } from "./occupancy";
import { rollNameAndFeature } from "./room-name";
import { isClassic } from "./rules/built-in";
import type { Rules } from "./rules/load";
import type { StepTable } from "./rules/step-tables";
import { type StepContext, rulesOnce } from "./step-context";
import { rollExits, rollFiveSteps, rollPassage, rollRoomSize } from "./steps";
import { FULL, answerIn, answersIn, tellBeast, tellTreasure } from "./text/events";
import { roomCallout } from "./text/journal";
import { storyCallout } from "./text/story/room";
import { tellingOf } from "./text/story/telling";
import { springTrap } from "./trap";

export type Step = (context: StepContext) => Procedure<unknown>;

export interface SingleStep {
  name: string;
  dice: string;
  step: Step;
}

function diceOf({ table, rows }: Pick<StepTable<unknown>, "table" | "rows">): string {
  const [only = ""] = rows.keys();
  return table?.dice.notation ?? (/\d/.test(only) ? only : "No dice");
}

export function singleSteps(rules: Rules): SingleStep[] {
  return [
    { name: "Passage", dice: `${diceOf(rules.passage)} a square, as far as a door`, step: rollPassage },
    { name: "Trap check", dice: diceOf(rules.trapCheck), step: checkForTrap },
    { name: "Disarm", dice: "4d6 against the rogue's skill with traps", step: offerDisarm },
    { name: "Sprung trap", dice: "The trap, then its damage", step: springTrap },
    { name: "Room size", dice: diceOf(rules.size), step: rollRoomSize },
    { name: "Exit doors", dice: diceOf(rules.exits), step: rollExits },
    {
      name: "Occupancy",
      dice: `${diceOf(rules.occupancy)}, then its beasts and treasure`,
      step: rollOccupancy,
    },
    { name: "Beast", dice: "The beast, then how many", step: rollBeast },
    { name: "Treasure", dice: "The treasure, then the amounts", step: rollTreasure },
    ...rules.everyRoom.map((table): SingleStep => ({
      name: table.name,
      dice: table.dice.notation,
      step: (context) => rollExtra(context, table),
    })),
  ];
}

/** What a roll with no map goes by. */
export interface Setting {
  /** A built-in name or a link. */
  rules?: string;
  /** The callouts of the note, which are the dungeon so far. */
  story?: string;
}

export interface Rolled {
  events: DungeonEvent[];
  /** What cut the roll short, if it was not the player. */
  failure?: Error;
}

/** Either style lists a treasure under its row's own name, with its dice or amounts next. Elsewhere it is in bold. */
function timesListed(story: string, name: string): number {
  const [, ...afterEach] = story.split(FULL.prose(name));
  return afterEach.filter((rest) => /^(?: \(|, with )/.test(rest)).length;
}

/** Rolls with no map and no party. If it is stopped or a table is broken, what was rolled so far is kept. */
export function* rollUnmapped(step: Step, { rules = "", story = "" }: Setting = {}): Procedure<Rolled> {
  const recorded: Recorded[] = [];
  const door = freshDoor("unlocked");
  const context: StepContext = {
    rules: rulesOnce(rules, () => context),
    answerTo: (step, row) =>
      eventsNamed(context.events(), "mean").find((one) => one.step === step && one.row === row)?.as ??
      answerIn(story, step, row),
    events: () => asLogged(recorded),
    roomsEntered: () => story.split("[!varto]").length,
    planner: () => null,
    party: newParty([]),
    foes: () => [],
    roomsMapped: () => 0,
    tier: () => null,
    door: () => door,
    isUsed: (text) => story.includes(text),
    timesFound: (name) => timesListed(story, name),
    record(event) {
      recorded.push(event);
      if (belongsTo(DOOR_EVENTS, event)) applyToDoor(door, event);
    },
  };
  try {
    yield* context.rules();
    yield* step(context);
    return { events: context.events() };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // Answers alone are no room, however unfinished.
    const events = recorded.every(({ is }) => is === "mean") ? [] : context.events();
    const stopped = error instanceof Stopped;
    if (events.length > 0) events.push({ is: "stop", before: stopped ? error.before : error.message });
    return stopped ? { events } : { events, failure: error };
  }
}

/** The five steps, and the room's name and feature. */
export function* rollUnmappedRoom(style: JournalStyle, setting: Setting = {}): Procedure<Rolled> {
  // Scripts have always had Classic's Full list without them.
  if (style === "full" && isClassic(setting.rules ?? ""))
    return yield* rollUnmapped(rollFiveSteps, {
      rules: setting.rules,
      story: answersIn(setting.story ?? ""),
    });
  return yield* rollUnmapped(function* (context) {
    if (yield* rollFiveSteps(context)) yield* rollNameAndFeature(context);
  }, setting);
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

export function* rollRoom(style: JournalStyle = "full", rules = ""): Procedure<RolledRoom> {
  const { events, failure } = yield* rollUnmappedRoom(style, { rules });
  if (failure) throw failure;
  return {
    passage: eventsNamed(events, "step").map(({ way }) => way),
    locked: eventsNamed(events, "door")[0]?.lock === "locked",
    trap: eventsNamed(events, "spring", "trigger")[0]?.name ?? null,
    squares: eventsNamed(events, "room")[0]?.size ?? 0,
    exits: eventsNamed(events, "exits")[0]?.count ?? 0,
    beasts: eventsNamed(events, "beast").map((beast) => tellBeast(beast, FULL, false)),
    treasures: eventsNamed(events, "treasure").map((treasure) => tellTreasure(treasure, FULL, false)),
    markdown: unmappedCallout(style, events),
  };
}
