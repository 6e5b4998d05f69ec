import type { ViewState } from "../../views/controller";

const MOST_KEPT = 50;

/** What the views of one game in one place share. */
export interface SharedViewState extends ViewState {
  /** The GM's view is opened for one pane, so that it never shows in the players' window. */
  gmPanes: WeakMap<HTMLElement, boolean>;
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

/** The games on screen, and what must outlast any one drawing of them. */
export class OpenViews {
  readonly live = new Set<{ viewState: ViewState; redraw(): void }>();
  handover: Handover | null = null;
  private readonly states = new Map<string, SharedViewState>();

  stateFor(key: string): SharedViewState {
    const viewState = this.states.get(key) ?? { gmPanes: new WeakMap() };
    this.states.delete(key);
    this.states.set(key, viewState);
    for (const oldest of this.states.keys()) if (this.states.size > MOST_KEPT) this.states.delete(oldest);
    return viewState;
  }

  redraw(viewState: ViewState): void {
    for (const view of this.live) if (view.viewState === viewState) view.redraw();
  }
}
