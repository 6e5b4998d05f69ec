import { Component } from "obsidian";
import type { Replay, Rulebook } from "../../save/replay";
import { SavedGame } from "../saving/saved-game";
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
  readOnly: string | null = null;
  viewState!: SharedViewState;
  private tidyUps: (() => void)[] = [];
  private drawnForGm: boolean | undefined;

  constructor(
    readonly varto: Varto,
    parent: HTMLElement,
    private readonly drawer: GameDrawer,
    /** A body alone, for a game that has no note to be written to. */
    private readonly source: SavedGame | readonly string[],
    readonly host: ViewHost,
  ) {
    super();
    this.root = parent.createDiv();
    this.focus = this.addChild(new Focus(varto, this.root, host));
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
    this.erase();
  }

  read(): Replay<unknown, unknown> {
    return this.varto.openGames.replays.read(this.drawer.rules, this.body);
  }

  draw(): void {
    const { root, host } = this;
    const focused = this.focus.current();
    this.erase();
    root.empty();
    root.removeAttribute("data-outcome");
    root.className = "varto";
    const game = this.read();
    this.viewState = this.varto.views.stateFor([host.name, this.language, game.seed].join("\n"));
    this.viewState.gm = this.drawnForGm = root.isConnected
      ? this.viewState.gmPanes.get(host.pane())
      : undefined;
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
    if (this.viewState.gmPanes.get(this.host.pane()) !== this.drawnForGm) this.draw();
    this.focus.takeOver(this.body);
  }

  say(text: string): void {
    this.varto.announcer.say(text, this.root.doc);
  }

  onErase(tidy: () => void): void {
    this.tidyUps.push(tidy);
  }

  private erase(): void {
    for (const tidy of this.tidyUps.splice(0)) tidy();
  }
}
