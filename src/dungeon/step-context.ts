import type { Procedure } from "../dice/procedure";
import type { FightContext } from "../fight/events";
import { type Hero, living } from "../party/party";
import type { Columns } from "../tables/columns";
import { type GameRow, rollRowOf } from "../tables/game-row";
import { houseTable } from "../tables/house";
import type { Table } from "../tables/table";
import type { DoorState } from "./door-state";
import type { DungeonEvent } from "./events";
import type { Side, Square, Way } from "./map/grid";
import type { Recorded } from "./naming";
import type { Answers } from "./rules/ask";
import { type Rules, loadRules } from "./rules/load";
import type { Part } from "./rules/parts";

/** Fits the dice's results to a map. */
export interface MapPlanner {
  /** If the passage has no way on: the squares by which it opens into what it has met. */
  loop(): { squares: Square[]; facing?: Side["facing"] } | null;
  /** The square that a step maps, or null if that way is blocked. */
  step(way: Way): Square | null;
  door(): Side & { wall?: "side" };
  /** It has fewer squares only if the rules have grown since its door was mapped. */
  room(size: number): { number: number; size: number; squares: Square[] };
  exits(count: number): Side[];
}

/** Where the five steps are rolled: on a map or not, and with a party or not. */
export interface StepContext extends FightContext {
  answerTo: Answers["answerTo"];
  /** They are read when first asked for, so a fight goes on without them. */
  rules(): Procedure<Rules>;
  /** Null with no map. */
  planner(largestRoom: number): MapPlanner | null;
  roomsMapped(): number;
  /** With no map, the rooms of the note count. */
  roomsEntered(): number;
  /** Which of the three beast tables to use, from 0, if no die picks it. */
  tier(): number | null;
  door(): DoorState;
  /** The dungeon is being generated, and no party is in it yet. */
  isStocking?: boolean;
  /** In a generated dungeon, what was rolled beforehand for the way that is being explored. */
  stocked?: readonly DungeonEvent[];
  /** Whether this dungeon has had a name, a line of flavour or an item already. */
  isUsed(text: string): boolean;
  /** Whether an earlier expedition of its campaign has. */
  wasSeen?(text: string): boolean;
  /** The rank that its beasts are a match for. */
  danger?: number;
  /** How often this dungeon has had the treasure of that name. */
  timesFound(name: string): number;
  record(event: Recorded): void;
  /** Those that have been recorded, as the log will have them. */
  events(): DungeonEvent[];
}

export function rulesOnce(source: string, answers: () => Answers): StepContext["rules"] {
  let rules: Rules | undefined;
  return function* () {
    return (rules ??= yield* loadRules(source, answers()));
  };
}

/** The rules' own table for a part, or else the tables folder's or the built-in one. */
export function* tableOf(context: StepContext, part: Part): Procedure<Table> {
  return (yield* context.rules()).tables.get(part) ?? (yield* houseTable(part));
}

/** The rules have "None" for it. */
export function* isLeftOut(context: StepContext, part: Part): Procedure<boolean> {
  return (yield* context.rules()).tables.get(part) === null;
}

/** A row of a part's table, or of the table that it is to come `from` instead. */
export function* rollPart(
  context: StepContext,
  part: Part,
  columns: Columns,
  from?: Table,
): Procedure<GameRow> {
  return yield* rollRowOf(from ?? (yield* tableOf(context, part)), columns, from?.name ?? part);
}

/** Locks and traps are played by the player's own system, once there is anyone to meet them. */
export function isPlayersToRun({ party, isStocking }: StepContext): boolean {
  return party.isOwnSystem && !isStocking;
}

/** The heroes who are alive now. */
export function survivors({ party }: Pick<FightContext, "party">): Hero[] {
  return living(party.heroes);
}

export function hasParty({ party }: Pick<FightContext, "party">): boolean {
  return party.heroes.length > 0;
}

/** There was a party, and none of it is left alive. */
export function isWipedOut(context: Pick<FightContext, "party">): boolean {
  return hasParty(context) && survivors(context).length === 0;
}
