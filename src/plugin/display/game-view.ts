import { Component, type Editor } from "obsidian";
import { BOX } from "../../box/state";
import { DUNGEON } from "../../dungeon/state";
import { type Replay, readGame } from "../../save/replay";
import { drawBox } from "../../views/box/box";
import { drawDungeon } from "../../views/dungeon/dungeon";
import { boxController } from "../games/box/controller";
import { dungeonController } from "../games/dungeon/controller";
import type { SavedGame } from "../saving/saved-game";
import type { Varto } from "../varto";
import { Focus } from "./focus";
import type { SharedViewState } from "./open-views";

/** Where a stage stands: in a note's block, or in the sidebar. */
export interface ViewHost {
  /** Sets its memory apart from that of other venues. */
  name: string;
  pane(): HTMLElement;
  /** The editor whose own undo history holds this game's moves. */
  editor(): Editor | undefined;
  /** Given for the sidebar, which can turn to another game and writes at the cursor. */
  follow?: (seed: string) => void;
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
    readonly language: string,
    /** A body alone, for a game that has no note to be written to. */
    private readonly source: SavedGame | readonly string[],
    readonly host: ViewHost,
  ) {
    super();
    this.root = parent.createDiv();
    this.focus = this.addChild(new Focus(this));
  }

  get inSidebar(): boolean {
    return this.host.follow !== undefined;
  }

  get saved(): SavedGame | null {
    return "commit" in this.source ? this.source : null;
  }

  get body(): readonly string[] {
    return "commit" in this.source ? this.source.body : this.source;
  }

  override onload(): void {
    this.varto.views.live.add(this);
  }

  override onunload(): void {
    this.varto.views.live.delete(this);
    this.erase();
  }

  draw(): void {
    const focused = this.focus.current();
    this.erase();
    this.root.empty();
    this.root.removeAttribute("data-outcome");
    this.root.className = `varto ${this.language === BOX.language ? "varto-box" : "varto-dungeon"}`;
    const game =
      this.language === BOX.language
        ? this.show(readGame(BOX, this.body), (read) => drawBox(this.root, read, boxController(this)))
        : this.show(readGame(DUNGEON, this.body), (read) =>
            drawDungeon(this.root, read, dungeonController(this)),
          );
    this.viewState.drawn = game.actions.length;
    if (focused) this.focus.restore(focused);
  }

  redraw(): void {
    if (this.varto.views.live.has(this) && this.root.isConnected) this.draw();
  }

  /** Runs once the block is in the page, when its pane is known. */
  arrive(): void {
    if (this.viewState.gmPanes.get(this.host.pane()) !== this.drawnForGm) this.draw();
    this.focus.takeOver();
  }

  onErase(tidy: () => void): void {
    this.tidyUps.push(tidy);
  }

  private show<G extends Replay<unknown, unknown>>(game: G, drawGame: (game: G) => void): G {
    this.viewState = this.varto.views.stateFor([this.host.name, this.language, game.seed].join("\n"));
    this.viewState.gm = this.drawnForGm = this.root.isConnected
      ? this.viewState.gmPanes.get(this.host.pane())
      : undefined;
    drawGame(game);
    return game;
  }

  private erase(): void {
    for (const tidy of this.tidyUps.splice(0)) tidy();
  }
}
