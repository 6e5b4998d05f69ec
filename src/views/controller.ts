import type { Party } from "../party/party";
import type { JournalStyle } from "../save/journal";

/** How a game is being looked at. Every write redraws the block, so this is kept outside it; it is never saved. */
export interface ViewState {
  /** The number of actions last drawn, so that motion plays once. */
  drawn?: number;
  /** Whether this pane shows the GM's view. Panes share this state, so it holds only while one is being drawn. */
  gm?: boolean;
}

export interface MenuChoice {
  title: string;
  icon: string;
  /** The `data-action` that it has when it is a button. */
  action?: string;
  run: () => void;
}

/** What any game's view can ask for. A view draws and reports; it never rolls or writes. */
export interface Controller<State = unknown, Action = unknown> {
  viewState: ViewState;
  /** Why nothing can be written, if that is so. */
  readOnly: string | null;
  style: JournalStyle;
  /** What the player should know before the first action. */
  warnings: readonly string[];
  /** The state that was drawn, for drawing more of it later. An action may have changed the first copy. */
  reread(): State | null;
  redraw(): void;
  /** Tells a screen reader. */
  say(text: string): void;
  /** Runs when this drawing is thrown away. */
  onErase(tidy: () => void): void;
  /** Runs once this drawing is in its page, which may be in another window. */
  onArrive(task: () => void): void;
  start(): void;
  play(action: Action): void;
  undo(): void;
  repair(): void;
  showGmView(shown: boolean): void;
  /** Whether the game opens in the GM's view from now on. */
  keepGmView(kept: boolean): void;
  /** Before the first move: whether the player runs the game by their own rules. */
  setSystem(isOwn: boolean): void;
  /** A hero's or a foe's, when the player runs the fight. */
  useCard(who: string): void;
  /** Asks how what is on the cards has ended. */
  endCards(): void;
  /** With no name, it makes a new one. */
  editCounter(name?: string): void;
  openNote(link: string): void;
  /** The heroes whose notes lack some of their share. */
  unpaid(party: Party): string[];
  divideSpoils(isOver: boolean): void;
  /** Given for a game that has lost its closing fence. */
  putFenceBack?: () => void;
  showMenu(anchor: HTMLElement): void;
  showChoices(anchor: HTMLElement, choices: readonly MenuChoice[]): void;
  /** Absent in the sidebar itself. */
  openInSidebar?: () => void;
}
