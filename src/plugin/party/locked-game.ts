import type { TFile } from "obsidian";
import type { PartyAction, PartyEvent } from "../../party/events";
import type { HeroField } from "../../party/hero";
import type { Party } from "../../party/party";
import type { GameEvent, Grammar } from "../../save/events";
import type { LineEdit } from "../../save/fence";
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
  /** An item that the party carries, with any link that its table gave it. */
  asWritten(item: string): string;
  play(action: Action | PartyAction): Promise<boolean>;
  /** Throws if the block has changed since it was locked. */
  isUnchanged(): Promise<boolean>;
  undo(): Promise<boolean>;
  /** A change that is no action: it uses no dice, and no step of Undo. */
  edit(change: GameChange): Promise<boolean>;
}

/** Either game, for what they do alike. */
export type LockedParty = LockedGame<unknown, GameEvent, never>;

/** Plays an action that is only these events. */
export function recordEvents(locked: Pick<LockedParty, "play">, ...events: PartyEvent[]): Promise<boolean> {
  return locked.play({ type: "party", events });
}

/** A screen reader hears what is `said`, if the edits are written. */
export async function editAndSay(locked: LockedParty, edits: LineEdit[], said: string): Promise<void> {
  if (await locked.edit({ edits })) locked.varto.announcer.say(said);
}
