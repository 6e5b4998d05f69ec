// New stairs, a secret door and a door whose trap is dealt with each lead to one way on, so one press takes the party on through it.
import { type DungeonEvent, eventsNamed, has } from "./events";
import { legalEnds } from "./legal";
import type { DungeonAction } from "./play";
import type { Dungeon } from "./state";
import type { Summary } from "./summary";

/** A search is not among them, since it may find a door that the party has no wish to take yet. */
function opensWay({ events }: Summary): boolean {
  return has(events, "descend") || (has(events, "secret") && !has(events, "search"));
}

/** The action that follows the last one with no choice between them. */
export function onlyWayOn(dungeon: Dungeon): DungeonAction | null {
  const last = dungeon.story.recent.at(-1);
  const { here, ended } = dungeon;
  if (last && has(last.events, "end") && here.kind === "passage" && here.door && !ended)
    return { type: "explore", end: { at: here.door.at, facing: here.door.facing }, follows: "yes" };
  if (!last || !opensWay(last)) return null;
  const isKnownLevel = has(last.events, "descend") && dungeon.map.passages.length > 0;
  const [end, other] = isKnownLevel ? [] : legalEnds(dungeon).filter(({ kind }) => kind === "exit");
  return end && !other ? { type: "explore", end: { at: end.at, facing: end.facing }, follows: "yes" } : null;
}

export function hasFollowed(events: readonly DungeonEvent[]): boolean {
  return eventsNamed(events, "explore", "approach").some(({ follows }) => follows);
}

/** The last action, after any that led straight into it. */
export function lastPress({ story }: Dungeon): Summary[] {
  return story.recent.slice(hasFollowed(story.recent.at(-1)?.events ?? []) ? -2 : -1);
}
