// The facts that a board's story is told from, noted as each event is applied.
import type { Ending } from "../fight/cards";
import type { Fight, FightSummary } from "../fight/summary";
import type { Room } from "./board";

/** A monster or a trap, as the log names it. */
export interface Met {
  name: string;
  link?: string;
  plural?: string;
  isTrap?: boolean;
}

/** Something that the hero did to what waited in a room, or else a sentence of the player's own. */
export type Deed =
  | {
      how: Exclude<Ending, "lost"> | "felled" | "backed" | "disarmed";
      room: Room;
      met: Met;
    }
  | { how: "suffered"; room: Room; met: Met; damage: number }
  | { how: "said"; text: string };

/** What is known of the action under way. */
export interface Draft {
  room: Room;
  /** What the hero was up against, if anything. */
  facing?: Met & { isTrap: boolean };
  blows: Fight;
}

export interface Story {
  deeds: Deed[];
  met: Map<Room, Met>;
  /** The lowest that the hero has been brought, and lived. */
  closest?: { room: Room; hp: number };
  /** What the hero has taken on the cards, from what is in this room. */
  hurt: number;
  /** Drunk. */
  potions: number;
  /** Won, though it may have been shared out since. */
  gold: number;
  /** What the hero was up against when the game was lost, and what the player said of it. */
  end?: { met?: Met; text?: string };
  /** The last action's. */
  blows: FightSummary | null;
  draft: Draft | null;
}

export function newStory(): Story {
  return { deeds: [], met: new Map(), hurt: 0, potions: 0, gold: 0, blows: null, draft: null };
}
