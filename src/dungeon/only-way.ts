// New stairs, a secret door and a door whose trap is dealt with each lead to one way on, so one press takes the party on through it.
import { type DungeonEvent, eventsNamed, has } from "./events";
import { legalEnds } from "./legal";
import { type Side, sideOf } from "./map/grid";
import type { DungeonAction } from "./play";
import type { Dungeon } from "./state";
import type { Summary } from "./summary";

function onlyEnd(dungeon: Dungeon): Side | undefined {
  const { here, ended, map, story } = dungeon;
  const events = story.recent.at(-1)?.events ?? [];
  if (has(events, "end") && here.kind === "passage" && here.door && !ended) return here.door;
  // A search opens no way, since it may find a door that the party has no wish to take yet.
  const opensWay = has(events, "descend")
    ? map.passages.length === 0
    : has(events, "secret") && !has(events, "search");
  const [exit, other] = opensWay ? legalEnds(dungeon).filter(({ kind }) => kind === "exit") : [];
  return other ? undefined : exit;
}

/** The action that follows the last one with no choice between them. */
export function onlyWayOn(dungeon: Dungeon): DungeonAction | null {
  const end = onlyEnd(dungeon);
  return end ? { type: "explore", end: sideOf(end), follows: "yes" } : null;
}

export function hasFollowed(events: readonly DungeonEvent[]): boolean {
  return eventsNamed(events, "explore", "approach").some(({ follows }) => follows);
}

/** The last action, after any that led straight into it. */
export function lastPress({ story }: Dungeon): Summary[] {
  return story.recent.slice(hasFollowed(story.recent.at(-1)?.events ?? []) ? -2 : -1);
}
