// Which version of the format a dungeon needs. A fence asks for the earliest that plays it rightly.
import { CARD_EVENTS } from "../fight/events";
import { type GameEvent, belongsTo } from "../save/events";
import { OWN_SYSTEM_VERSION } from "../save/replay";
import { CAMPAIGN_EVENTS, type DungeonEvent, EXPEDITION_EVENTS } from "./events";
import { isClassic } from "./rules/built-in";
import type { Dungeon } from "./state";

export const CAMPAIGN_VERSION = 3;

/** Besides an expedition's events. */
const ADDED_IN_2: readonly string[] = [
  "extra",
  "advance",
  "depart",
  "give",
  "use",
  "drop",
  "sell",
  "tally",
  "update",
  "share",
  "paid",
] satisfies DungeonEvent["is"][];
/** Besides a campaign's events, and those of the cards. */
const ADDED_IN_3: readonly string[] = [
  "join",
  "mean",
  "hazard",
  "trigger",
  "receipt",
  "counter",
  "tick",
  "through",
  "add",
  "call",
] satisfies DungeonEvent["is"][];

/** A keyword that release 2 knows, with a field that it would misread: it would lose what is worn, or left on the floor. */
function hasNewField(event: GameEvent): boolean {
  if (event.is === "give") return "wears" in event && event.wears !== undefined;
  if (event.is === "take") return "except" in event && event.except !== undefined;
  return event.is === "occupancy" && "result" in event && event.result === "other";
}

function versionOf(event: GameEvent): number {
  if (ADDED_IN_3.includes(event.is) || hasNewField(event)) return 3;
  if (belongsTo(CAMPAIGN_EVENTS, event) || belongsTo(CARD_EVENTS, event)) return 3;
  return ADDED_IN_2.includes(event.is) || belongsTo(EXPEDITION_EVENTS, event) ? 2 : 1;
}

export function versionOfEvents(events: readonly GameEvent[]): number {
  return events.reduce((version, event) => Math.max(version, versionOf(event)), 1);
}

export function versionFor(events: readonly GameEvent[], { rules, quest, stock, party }: Dungeon): number {
  if (party.isOwnSystem) return OWN_SYSTEM_VERSION;
  // Version 1 has only Classic, with no quest and no stock, whatever the header says.
  const least = isClassic(rules) && !quest && !stock ? 1 : 2;
  return Math.max(least, versionOfEvents(events));
}
