import { Component, type Editor } from "obsidian";
import { BOX } from "../../box/state";
import { DUNGEON } from "../../dungeon/state";
import { type Game, readGame } from "../../save/replay";
import { drawBox } from "../../views/box/box";
import { drawDungeon } from "../../views/dungeon/dungeon";
import { boxDesk } from "../games/box/controller";
import { dungeonDesk } from "../games/dungeon/controller";
import type { Seat } from "../saving/saved-game";
import type { Varto } from "../varto";
import { Focus } from "./focus";
import type { Recollection } from "./open-views";

/** Where a stage stands: in a note's block, or in the sidebar. */
export interface Venue {
  /** Sets its memory apart from that of other venues. */
  name: string;
  pane(): HTMLElement;
  /** The editor whose own undo history holds this game's moves. */
  editor(): Editor | undefined;
  /** Given for the sidebar, which can turn to another game and writes at the cursor. */
  follow?: (seed: string) => void;
}

/** One game on screen. */
export class Stage extends Component {
  readonly root: HTMLElement;
  readonly focus: Focus;
  readOnly: string | null = null;
  memory!: Recollection;
  private tidyUps: (() => void)[] = [];
  private drawnForGm: boolean | undefined;

  constructor(
    readonly varto: Varto,
    parent: HTMLElement,
    readonly language: string,
    /** A body alone, for a game that has no note to be written to. */
    private readonly source: Seat | readonly string[],
    readonly venue: Venue,
  ) {
    super();
    this.root = parent.createDiv();
    this.focus = this.addChild(new Focus(this));
  }

  get inSidebar(): boolean {
    return this.venue.follow !== undefined;
  }

  get seat(): Seat | null {
    return "commit" in this.source ? this.source : null;
  }

  get body(): readonly string[] {
    return "commit" in this.source ? this.source.body : this.source;
  }

  override onload(): void {
    this.varto.stages.live.add(this);
  }

  override onunload(): void {
    this.varto.stages.live.delete(this);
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
        ? this.show(readGame(BOX, this.body), (read) => drawBox(this.root, read, boxDesk(this)))
        : this.show(readGame(DUNGEON, this.body), (read) => drawDungeon(this.root, read, dungeonDesk(this)));
    this.memory.drawn = game.actions.length;
    if (focused) this.focus.restore(focused);
  }

  redraw(): void {
    if (this.varto.stages.live.has(this) && this.root.isConnected) this.draw();
  }

  /** Runs once the block is in the page, when its pane is known. */
  arrive(): void {
    if (this.memory.gmPanes.get(this.venue.pane()) !== this.drawnForGm) this.draw();
    this.focus.takeOver();
  }

  onErase(tidy: () => void): void {
    this.tidyUps.push(tidy);
  }

  private show<G extends Game<unknown, unknown>>(game: G, drawGame: (game: G) => void): G {
    this.memory = this.varto.stages.recall([this.venue.name, this.language, game.seed].join("\n"));
    this.memory.gm = this.drawnForGm = this.root.isConnected
      ? this.memory.gmPanes.get(this.venue.pane())
      : undefined;
    drawGame(game);
    return game;
  }

  private erase(): void {
    for (const tidy of this.tidyUps.splice(0)) tidy();
  }
}
