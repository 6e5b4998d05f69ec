import { Component } from "obsidian";
import { withoutDice } from "../../markdown/words";
import type { ViewState } from "../../views/controller";
import type { SavedGame } from "../saving/saved-game";
import type { GameView } from "./game-view";

const MOST_REMEMBERED = 50;

export interface SharedViewState extends ViewState {
  /** The GM's view is opened for one pane, so that it never shows in the players' window. */
  gmPanes: WeakMap<HTMLElement, boolean>;
}

/** Focus that a write is about to take from a game, kept for the block that replaces it. */
export interface Handover {
  pane: HTMLElement;
  root: HTMLElement;
  /** The fingerprint of the body to look for, if it is known. */
  body: string | null;
  focus: string;
  /** It is a new game, which is brought into view. */
  isNew: boolean;
}

/** The games on screen, and what must outlast any one drawing of them. */
export class OpenViews extends Component {
  readonly live = new Set<GameView>();
  readonly acting = new Set<SavedGame>();
  handover: Handover | null = null;
  private readonly states = new Map<string, SharedViewState>();
  private announcer: HTMLElement | null = null;

  override onunload(): void {
    this.announcer?.remove();
  }

  savedGames(): SavedGame[] {
    return [...this.live].flatMap(({ saved }) => saved ?? []);
  }

  stateFor(key: string): SharedViewState {
    const viewState = this.states.get(key) ?? { gmPanes: new WeakMap() };
    this.states.delete(key);
    this.states.set(key, viewState);
    for (const oldest of this.states.keys())
      if (this.states.size > MOST_REMEMBERED) this.states.delete(oldest);
    return viewState;
  }

  /** A live region inside the block would be destroyed by the very write that it reports. */
  announce(text: string, doc: Document = activeDocument): void {
    if (this.announcer?.doc !== doc) {
      this.announcer?.remove();
      this.announcer = doc.body.createDiv({ cls: "varto-announcer", attr: { role: "status" } });
    }
    // A screen reader passes over text that is what it was, such as a second "Undone."
    const said = withoutDice(text);
    this.announcer.setText(said === this.announcer.textContent ? `${said}\u00a0` : said);
  }
}
