import type { Choose } from "../../../dice/seeded";
import type { DungeonEvent } from "../../events";
import type { Dungeon } from "../../state";

/** One action, as the story is told from it. */
export interface Telling {
  events: readonly DungeonEvent[];
  /** Null with no map. */
  dungeon: Dungeon | null;
  /** With no party, the player fights on paper, and needs the numbers. */
  onPaper: boolean;
  /** Which way of opening a room to use. Any ten in a row differ. */
  opening: number;
  choose: Choose;
}
