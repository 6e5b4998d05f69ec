// All that a party knows of the game that is played in the tavern, since neither game imports the other.
import type { HeroStats } from "../party/hero";

export interface Board {
  who: string;
  /** Null while it is being played. */
  outcome: "won" | "lost" | null;
  gem: number;
  xp: number;
}

export interface Tavern {
  language: string;
  /** The lines of its fence. */
  newBoard(seed: string, hero: HeroStats, isOwnSystem: boolean): string[];
  /** Throws if it is damaged. */
  read(body: readonly string[]): Board;
}
