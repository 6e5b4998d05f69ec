import { Component, type Editor } from "obsidian";
import { BOX } from "../../box/state";
import { DUNGEON } from "../../dungeon/state";
import { fingerprint } from "../../note/fence";
import { type Game, readGame } from "../../note/game";
import { drawBox } from "../../views/box/box";
import { drawDungeon } from "../../views/dungeon/dungeon";
import { activePage } from "../journal";
import type { Varto } from "../varto";
import { boxDesk } from "./box-desk";
import { dungeonDesk } from "./dungeon-desk";
import type { Seat } from "./seat";
import type { Recollection } from "./stages";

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

/** Reaching the editor, these would move its cursor into the fence and open the source. */
const KEPT_EVENTS = ["pointerdown", "mousedown", "click", "dblclick", "touchstart"] as const;
const GAME_KEYS = /^(?:Arrow\w+|Enter| |Backspace|Delete|\S)$/;

/** One game on screen: draws it, and keeps the player's focus through each redrawing. */
export class Stage extends Component {
  readonly root: HTMLElement;
  readOnly: string | null = null;
  memory!: Recollection;
  private tidyUps: (() => void)[] = [];
  private drawnForGm: boolean | undefined;
  private focus: string | null = null;
  private byMouse = false;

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
    const { stages } = this.varto;
    stages.live.add(this);
    for (const type of KEPT_EVENTS)
      this.registerDomEvent(this.root, type, (event) => event.stopPropagation());
    this.registerDomEvent(
      this.root,
      "pointerdown",
      (event) => (this.byMouse = event.pointerType === "mouse"),
    );
    this.registerDomEvent(this.root, "keydown", (event) => this.onKey(event));
    this.registerDomEvent(this.root, "focusin", () => {
      if (stages.handover?.root === this.root)
        stages.handover.focus = this.focused() ?? stages.handover.focus;
    });
  }

  override onunload(): void {
    this.varto.stages.live.delete(this);
    this.erase();
  }

  draw(): void {
    const focus = this.focused();
    this.erase();
    this.root.empty();
    this.root.removeAttribute("data-outcome");
    this.root.className = `varto ${this.language === BOX.language ? "varto-box" : "varto-dungeon"}`;
    const game =
      this.language === BOX.language
        ? this.show(readGame(BOX, this.body), (read) => drawBox(this.root, read, boxDesk(this)))
        : this.show(readGame(DUNGEON, this.body), (read) => drawDungeon(this.root, read, dungeonDesk(this)));
    this.memory.drawn = game.actions.length;
    if (focus) this.refocus(focus);
  }

  redraw(): void {
    if (this.varto.stages.live.has(this) && this.root.isConnected) this.draw();
  }

  /** Runs once the block is in the page, when its pane is known. */
  arrive(): void {
    const { stages } = this.varto;
    const { handover } = stages;
    if (this.memory.gmPanes.get(this.venue.pane()) !== this.drawnForGm) this.draw();
    if (!handover || handover.root === this.root || handover.pane !== this.venue.pane()) return;
    if (handover.body !== null && handover.body !== fingerprint(this.body)) return;
    stages.handover = null;
    // In a later frame, after the writer has stopped holding the page still.
    if (handover.isNew)
      this.root.win.requestAnimationFrame(() => this.root.scrollIntoView({ block: "nearest" }));
    const active = this.root.doc.activeElement;
    if (!active || active === this.root.doc.body || handover.root.contains(active))
      this.refocus(handover.focus);
  }

  onErase(tidy: () => void): void {
    this.tidyUps.push(tidy);
  }

  /** Called as an action begins, before any prompt takes the focus away. */
  noteFocus(): void {
    this.focus = this.focused();
  }

  /** A player who clicks in the sidebar is still writing, and their next space must not press a button. */
  afterAction(): void {
    if (this.inSidebar && this.byMouse) this.writing()?.focus();
  }

  handOver(body: readonly string[] | null, isNew = false): void {
    const { root, focus } = this;
    this.varto.stages.handover = focus
      ? { pane: this.venue.pane(), root, focus, isNew, body: body && fingerprint(body) }
      : null;
  }

  private show<G extends Game<unknown, unknown>>(game: G, drawGame: (game: G) => void): G {
    this.memory = this.varto.stages.recall([this.venue.name, this.language, game.seed].join("\n"));
    this.memory.gm = this.drawnForGm = this.root.isConnected
      ? this.memory.gmPanes.get(this.venue.pane())
      : undefined;
    drawGame(game);
    return game;
  }

  private writing(): Editor | null | undefined {
    const page = this.inSidebar && activePage(this.varto);
    return page ? this.varto.writer.editorOf(page.file, page.editor) : this.venue.editor();
  }

  private erase(): void {
    for (const tidy of this.tidyUps.splice(0)) tidy();
  }

  private focused(): string | null {
    const active = this.root.doc.activeElement;
    return active && this.root.contains(active) ? (active.getAttribute("data-focus") ?? "field") : null;
  }

  /** If the control has gone, a button's focus passes to the likeliest button, and failing that to the board or map. */
  private refocus(focus: string): void {
    const controls = [...this.root.querySelectorAll<HTMLElement>("[data-focus]")];
    const named = (name: string): HTMLElement | undefined =>
      controls.find((control) => control.getAttribute("data-focus") === name);
    const likeliest = /^[A-H]\d$/.test(focus)
      ? null
      : this.root.querySelector<HTMLElement>('.varto-primary:not([data-action="again"])');
    (named(focus) ?? likeliest ?? named("field") ?? controls[0])?.focus({ preventScroll: true });
  }

  private onKey(event: KeyboardEvent): void {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    this.byMouse = false;
    // No game uses letters, so the player has gone back to their story.
    if (!modified && /^\p{L}$/u.test(event.key)) this.writing()?.focus();
    if (!modified && GAME_KEYS.test(event.key)) event.stopPropagation();
    if (!modified || event.altKey || event.shiftKey || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    event.stopPropagation();
    const editor = this.venue.editor();
    if (!editor) return this.root.querySelector<HTMLElement>('[data-action="undo"]')?.click();
    this.noteFocus();
    this.handOver(null);
    editor.undo();
  }
}
