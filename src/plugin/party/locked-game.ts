import type { TFile } from "obsidian";
import type { PartyAction } from "../../party/events";
import type { HeroField } from "../../party/hero";
import type { Party } from "../../party/party";
import type { GameEvent, Grammar } from "../../save/events";
import type { Playable } from "../../save/replay";
import type { GameChange } from "../saving/saved-game";
import type { Varto } from "../varto";

/** A game that is locked for one change. Each change resolves to whether it was written. */
export interface LockedGame<State, Event, Action> {
  varto: Varto;
  file: TFile;
  game: Playable<State, Event>;
  party: Party;
  grammar: Grammar;
  /** The numbers of a hero that the game uses. */
  heroFields: readonly HeroField[];
  play(action: Action | PartyAction): Promise<boolean>;
  /** Takes events out of the action that has just been played, or all of it if that leaves none. */
  strike(isStruck: (event: GameEvent) => boolean): Promise<boolean>;
  undo(): Promise<boolean>;
  /** A change that is no action: it uses no dice, and no step of Undo. */
  edit(change: GameChange): Promise<boolean>;
}

/** Either game, for what they do alike. */
export type LockedParty = LockedGame<unknown, GameEvent, PartyAction>;
