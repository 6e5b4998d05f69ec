import { type Choose, chooser, seededDie } from "../../../dice/seeded";
import { type DungeonEvent, has } from "../../events";
import type { Dungeon } from "../../state";
import type { Summary } from "../../summary";

/** One action, as the story is told from it. */
export interface Telling {
  events: readonly DungeonEvent[];
  /** Null with no map. */
  summary: Summary | null;
  /** With no party, the player fights on paper, and needs the numbers. */
  onPaper: boolean;
  /** Which way of opening a room to use. Any ten in a row differ. */
  opening: number;
  choose: Choose;
}

/** `turn` counts the rooms, so that each opens in the next way. */
export function tellingOf(
  summary: Summary | null,
  events: readonly DungeonEvent[],
  seed: string,
  turn: number,
): Telling {
  const opening = seededDie(`openings ${seed}`)(1000) + turn;
  return { events, summary, onPaper: !summary?.heroes.length, opening, choose: chooser(`${turn} ${seed}`) };
}

export function mappedTelling({ seed }: Dungeon, summary: Summary): Telling {
  const { events, rooms } = summary;
  // A passage that ends with no room must not open as the rooms on either side of it do.
  return tellingOf(summary, events, seed, rooms + (has(events, "room") ? 0 : 6));
}
