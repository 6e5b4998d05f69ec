// Which version of the format a dungeon needs. A fence asks for the earliest that plays it rightly.
import { CARD_EVENTS } from "../fight/events";
import type { GameEvent } from "../save/events";
import { OWN_SYSTEM_VERSION } from "../save/replay";
import { CAMPAIGN_EVENTS, type DungeonEvent, EXPEDITION_EVENTS } from "./events";
import { isClassic } from "./rules/built-in";
import type { Dungeon } from "./state";

export const CAMPAIGN_VERSION = 3;

const ADDED_IN: Record<number, readonly DungeonEvent["is"][]> = {
  2: [
    ...(Object.keys(EXPEDITION_EVENTS) as (keyof typeof EXPEDITION_EVENTS)[]),
    ...(["extra", "advance", "depart", "give", "use", "drop", "sell", "tally"] as const),
    ...(["update", "share", "paid"] as const),
  ],
  3: [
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
    ...(Object.keys(CAMPAIGN_EVENTS) as (keyof typeof CAMPAIGN_EVENTS)[]),
    ...(Object.keys(CARD_EVENTS) as (keyof typeof CARD_EVENTS)[]),
  ],
};

const VERSION_OF = new Map<string, number>(
  Object.entries(ADDED_IN).flatMap(([version, keywords]) => keywords.map((is) => [is, Number(version)])),
);

/** A keyword that release 2 knows, with a field that it would misread: it would lose what is worn, or left on the floor. */
function hasNewField(event: GameEvent): boolean {
  if (event.is === "give") return "wears" in event && event.wears !== undefined;
  if (event.is === "take") return "except" in event && event.except !== undefined;
  return event.is === "occupancy" && "result" in event && event.result === "other";
}

export function versionOfEvents(events: readonly GameEvent[]): number {
  const versionOf = (event: GameEvent): number => (hasNewField(event) ? 3 : (VERSION_OF.get(event.is) ?? 1));
  return events.reduce((version, event) => Math.max(version, versionOf(event)), 1);
}

export function versionFor(events: readonly GameEvent[], { rules, quest, stock, party }: Dungeon): number {
  if (party.isOwnSystem) return OWN_SYSTEM_VERSION;
  // Version 1 has only Classic, with no quest and no stock, whatever the header says.
  const least = isClassic(rules) && !quest && !stock ? 1 : 2;
  return Math.max(least, versionOfEvents(events));
}
