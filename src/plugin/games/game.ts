import type { Procedure } from "../../dice/procedure";
import type { Audience } from "../../drawing/audience";
import type { PartyAction } from "../../party/events";
import type { HeroField } from "../../party/hero";
import type { Party } from "../../party/party";
import type { GameEvent } from "../../save/events";
import type { JournalStyle } from "../../save/journal";
import type { ParsedFence } from "../../save/parse";
import type { Playable, Replay, Rulebook } from "../../save/replay";
import type { Controller, MenuChoice } from "../../views/controller";
import type { Command, NoteCommand } from "../command";
import { GameView } from "../display/game-view";
import type { LockedGame } from "../party/locked-game";
import type { Placement } from "../saving/results";
import { SavedGame } from "../saving/saved-game";
import type { NoteTarget } from "../saving/writer";
import type { Varto } from "../varto";
import type { JournalTarget } from "./add-entry";

/** Everything that the plugin knows of a game. It never asks which game it has. */
export interface Game<State = unknown, Event extends GameEvent = GameEvent, Action = unknown> {
  rules: Rulebook<State, Event>;
  /** Plays one action on `state`, changing it, and returns the events for its line in the log. */
  play(state: State, action: Action | PartyAction): Procedure<Event[]>;
  /** An action that follows the last with no choice between them. One press plays both, and one Undo takes both back. */
  follows?(state: State): Action | null;
  /** Whether an action was one of those. */
  hasFollowed?(events: readonly Event[]): boolean;
  /** The numbers of a hero that it uses. */
  heroFields: readonly HeroField[];
  partyOf(state: State): Party;
  /** An item with any link that its table gave it. The log has only its plain words. */
  asWritten?(state: State, item: string): string;
  /** Here and below, `state` is as the action left it. This is shown if the action cannot be written. */
  tell(state: State, events: readonly Event[]): string;
  /** What a screen reader hears of an action. */
  announce(state: State, events: readonly Event[]): string;
  /** The same in brief, where that is long. Empty otherwise. */
  outcome?(state: State): string;
  /** For an action that has failed before it changed anything. Resolves to whether the player has been told why. */
  offerToMend?(locked: LockedGame<State, Event, Action>, error: unknown): Promise<boolean>;
  /** Throws, and says why, if the last action must stand. */
  checkUndo?(locked: LockedGame<State, Event, Action>): Promise<void>;
  /** For telling it from other games in its note. */
  titleOf?(parsed: ParsedFence): string;
  journal?: Journal<State>;
  /** Write it as a method. The build inlines the whole view here, and an arrow is parsed in full on loading. */
  draw(root: HTMLElement, game: Replay<State, Event>, controller: GameController<State, Event, Action>): void;
  /** The game's own part of its menu. */
  menu(controller: GameController<State, Event, Action>): GameMenu;
  /** The full record, as Markdown. */
  log(state: State, actions: readonly Event[][]): string;
  /** Whether the GM's view would give anything away. */
  hasSecrets(state: State): boolean;
  /** The map, as an SVG file whose sides are whole squares. */
  exportMap(saved: SavedGame, game: Playable<State, Event>, audience: Audience): Promise<string> | string;
  /** The side of a square in that file. */
  square: number;
  /** The command that puts a new game in a note. */
  insert: Command;
  /** Its own commands for a saved game, which are in its menu too. */
  gameCommands?: readonly GameCommand[];
  /** Its own commands that need no note. */
  vaultCommands?: readonly (Command & { run: (varto: Varto) => Promise<void> })[];
  /** Its own commands for any note. */
  noteCommands?(): NoteCommand[];
}

export interface GameMenu {
  main: MenuChoice[];
  /** These go with the game's commands, under “Write or export…”. */
  writing: MenuChoice[];
}

/** For a game whose actions add entries to a journal. Its grammar must have the `JOURNAL_EVENTS`. */
export interface Journal<State> {
  /** The property by which a session note links to the game's note. */
  property: string;
  /** For the last action, and empty if it adds none. It is never empty where `unmarkedEntry` is not. */
  entry(state: State, style: JournalStyle): string;
  /** What would have been written for it, if the log has no fingerprint. Undo makes one from this. */
  unmarkedEntry(state: State): string;
}

export type Locking<State, Event, Action> = <Given extends unknown[]>(
  task: (locked: LockedGame<State, Event, Action>, ...given: Given) => Promise<unknown>,
) => (...given: Given) => void;

/** What a view's controller is built on. */
export interface GameController<State, Event, Action> extends Omit<
  Controller<State, Action>,
  "useCard" | "endCards"
> {
  view: GameView;
  /** The note that an action from this view would be told in. */
  journalOf(saved: SavedGame): Promise<JournalTarget>;

  /**
   * Locks the game for something that the player asked for, and reports any failure. `after` is told
   * whether the game turned out to be no longer as it was drawn.
   */
  withLock(
    task: (locked: LockedGame<State, Event, Action>) => Promise<unknown>,
    after?: (isStale: boolean) => void,
  ): void;
  /** Makes a control of a task that needs the lock. */
  locking: Locking<State, Event, Action>;
}

export interface GameCommand extends Command {
  run: (saved: SavedGame, target: NoteTarget, place?: Placement) => Promise<void>;
}
