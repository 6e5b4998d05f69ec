import { Component } from "obsidian";
import { isForGm } from "../../save/header";
import type { Replay, Rulebook } from "../../save/replay";
import { REFUSALS, SavedGame } from "../saving/saved-game";
import type { Varto } from "../varto";
import { Focus } from "./focus";
import type { SharedViewState } from "./open-views";
import type { ViewHost } from "./view-host";

/** All that the screen knows of a game. */
export interface GameDrawer {
  rules: Rulebook<unknown, unknown>;
  draw(view: GameView, game: Replay<unknown, unknown>): void;
}

/** One game on screen. */
export class GameView extends Component {
  readonly root: HTMLElement;
  readonly focus: Focus;
  /** How many lines of its body are the game's, if it has lost its closing fence. */
  ownLines: number | null = null;
  viewState!: SharedViewState;
  #tidyUps: (() => void)[] = [];
  #waiting: (() => void)[] = [];
  /** Whether it was last drawn in the GM's view. */
  drawnForGm = false;
  #asksForGm = false;
  #seed = "";

  constructor(
    readonly varto: Varto,
    parent: HTMLElement,
    readonly drawer: GameDrawer,
    /** A body alone, for a game that has no note to be written to. */
    private readonly source: SavedGame | readonly string[],
    readonly host: ViewHost,
  ) {
    super();
    this.root = parent.createDiv();
    this.focus = this.addChild(new Focus(varto, this.root, host));
  }

  get readOnly(): string | null {
    if (!this.saved) return "There is no note here to save the game in, so it is read-only.";
    return this.ownLines === null ? null : REFUSALS.unclosed;
  }

  get language(): string {
    return this.drawer.rules.language;
  }

  get saved(): SavedGame | null {
    return this.source instanceof SavedGame ? this.source : null;
  }

  get body(): readonly string[] {
    return this.source instanceof SavedGame ? this.source.body : this.source;
  }

  override onload(): void {
    const { views, openGames } = this.varto;
    views.live.add(this);
    this.register(() => views.live.delete(this));
    if (this.saved) this.register(openGames.show(this.saved));
  }

  override onunload(): void {
    this.#erase();
  }

  read(): Replay<unknown, unknown> {
    return this.varto.openGames.replays.read(
      this.drawer.rules,
      this.ownLines === null ? this.body : this.body.slice(0, this.ownLines),
    );
  }

  draw(): void {
    const { root, host } = this;
    const focused = this.focus.current();
    this.#erase();
    root.empty();
    root.removeAttribute("data-outcome");
    root.className = "varto";
    const game = this.read();
    this.viewState = this.varto.views.stateFor(host.name, this.language, game.seed);
    this.#seed = game.seed;
    this.#asksForGm = isForGm(game.parsed);
    this.viewState.gm = this.drawnForGm = this.#isGm();
    this.drawer.draw(this, game);
    this.viewState.drawn = game.actions.length;
    if (focused) this.focus.restore(focused);
  }

  /** Draws again, unless the block has gone meanwhile. */
  redraw(): void {
    if (this.varto.views.live.has(this)) this.draw();
  }

  /** Runs once the block is in the page, when its pane is known. */
  arrive(): void {
    if (this.#isGm() !== this.drawnForGm) this.draw();
    for (const task of this.#waiting.splice(0)) task();
    this.focus.takeOver(this.body);
  }

  say(text: string): void {
    this.varto.announcer.say(text, this.root.doc);
  }

  onErase(tidy: () => void): void {
    this.#tidyUps.push(tidy);
  }

  onArrive(task: () => void): void {
    if (this.root.isConnected) task();
    else this.#waiting.push(task);
  }

  chooseView(gm: boolean): void {
    this.viewState.panes.choose(this.host.pane(), this.host.copy(this.#seed), this.#asksForGm, gm);
  }

  #isGm(): boolean {
    const { root, host, varto } = this;
    const asksForGm = this.#asksForGm;
    const { panes } = this.viewState;
    if (!root.isConnected) return panes.isLikelyGm(asksForGm);
    if (root.closest(".print")) return asksForGm && panes.isOnShow;
    const editor = host.editor();
    const wasTyped = editor !== undefined && varto.views.typedView.has(editor);
    return panes.isGm(host.pane(), host.copy(this.#seed), asksForGm, wasTyped);
  }

  #erase(): void {
    this.#waiting = [];
    for (const tidy of this.#tidyUps.splice(0)) tidy();
  }
}
