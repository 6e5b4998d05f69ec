// New stairs and a secret door each lead to one way on, so one press takes the party on through it.
import { has } from "./events";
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
  if (!last || !opensWay(last)) return null;
  const isKnownLevel = has(last.events, "descend") && dungeon.map.passages.length > 0;
  const [end, other] = isKnownLevel ? [] : legalEnds(dungeon).filter(({ kind }) => kind === "exit");
  return end && !other ? { type: "explore", end: { at: end.at, facing: end.facing } } : null;
}

/** The last action, after any that led straight into it. */
export function lastPress({ story }: Dungeon): Summary[] {
  const [before, last] = [story.recent.at(-2), story.recent.at(-1)];
  if (!last) return [];
  return before && last.isExploring && opensWay(before) ? [before, last] : [last];
}
