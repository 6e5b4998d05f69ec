import type { Editor } from "obsidian";
import type { ViewState } from "../../views/controller";
import { PaneViews } from "./pane-views";

const MOST_KEPT = 50;

/** What the views of one game in one place share. */
export interface SharedViewState extends ViewState {
  panes: PaneViews;
}

/** Focus that a write is about to take from a game, kept for the block that replaces it. */
export interface Handover {
  pane: HTMLElement;
  root: HTMLElement;
  /** The body to look for. */
  body: readonly string[];
  focus: string;
  /** It is a new game, which is brought into view. */
  isNew: boolean;
}

interface LiveView {
  root: HTMLElement;
  viewState: ViewState;
  body: readonly string[];
  host: { pane(): HTMLElement };
  focus: { restore(control: string): void };
  redraw(): void;
}

/** The games on screen, and what must outlast any one drawing of them. */
export class OpenViews {
  readonly live = new Set<LiveView>();
  handover: Handover | null = null;
  readonly #states = new Map<string, SharedViewState>();

  /** Editors in which a `view:` line has been typed. One that arrives by sync is not under the cursor. */
  readonly typedView = new WeakSet<Editor>();

  noteTyping(editor: Editor): void {
    if (/^[\s>]*view\s*:/i.test(editor.getLine(editor.getCursor().line))) this.typedView.add(editor);
  }

  stateFor(hostName: string, language: string, seed: string): SharedViewState {
    const key = [hostName, language, seed].join("\n");
    const viewState = this.#states.get(key) ?? { panes: new PaneViews() };
    this.#states.delete(key);
    this.#states.set(key, viewState);
    for (const oldest of this.#states.keys()) if (this.#states.size > MOST_KEPT) this.#states.delete(oldest);
    return viewState;
  }

  redraw(viewState: ViewState): void {
    for (const view of this.live) if (view.viewState === viewState) view.redraw();
  }
}
