import { Component, type Editor } from "obsidian";
import { sameBody } from "../../save/fence";
import { isShortcut } from "../../views/access";
import { likeliestButton } from "../../views/button";
import { activeNote } from "../saving/results";
import type { Varto } from "../varto";
import { type ViewHost, isSidebar } from "./view-host";

/** Reaching the editor, these would move its cursor into the fence and open the source. */
const KEPT_EVENTS = ["pointerdown", "mousedown", "click", "dblclick", "touchstart"] as const;
const GAME_KEYS = /^(?:Arrow\w+|Enter| |Backspace|Delete|\S)$/;

/** Shares the keyboard between a game and the editor, and keeps the player's place through each redrawing. */
export class Focus extends Component {
  private noted: string | null = null;
  private byMouse = false;

  constructor(
    private readonly varto: Varto,
    private readonly root: HTMLElement,
    private readonly host: ViewHost,
  ) {
    super();
  }

  override onload(): void {
    const { root, varto } = this;
    for (const type of KEPT_EVENTS) this.registerDomEvent(root, type, (event) => event.stopPropagation());
    this.registerDomEvent(root, "pointerdown", (event) => (this.byMouse = event.pointerType === "mouse"));
    this.registerDomEvent(root, "keydown", (event) => this.onKey(event));
    this.registerDomEvent(root, "focusin", () => {
      const { handover } = varto.views;
      if (handover?.root === root) handover.focus = this.current() ?? handover.focus;
    });
  }

  /** The `data-focus` name of the game's control that has the focus, if any does. */
  current(): string | null {
    const { root } = this;
    const active = root.doc.activeElement;
    return active && root.contains(active) ? (active.getAttribute("data-focus") ?? "field") : null;
  }

  /** If the control has gone, a button's focus passes to the likeliest button, and failing that to the board or map. */
  restore(focus: string): void {
    const { root } = this;
    const controls = [...root.querySelectorAll<HTMLElement>("[data-focus]")];
    const named = (name: string): HTMLElement | undefined =>
      controls.find((control) => control.getAttribute("data-focus") === name);
    const likeliest = focus.startsWith("field ") ? null : likeliestButton(root);
    (named(focus) ?? likeliest ?? named("field") ?? controls[0])?.focus({ preventScroll: true });
  }

  /** Called before any prompt can take the focus away. */
  beforeAction(): void {
    this.noted = this.current();
  }

  /** A player who clicks in the sidebar is still writing, and their next space must not press a button. */
  afterAction(): void {
    if (isSidebar(this.host) && this.byMouse) this.writing()?.focus();
  }

  /** Leaves the focus for the block that a write is about to put in this one's place. */
  handOver(body: readonly string[] | null, isNew = false): void {
    const { root, varto, host } = this;
    varto.views.handover = this.noted ? { pane: host.pane(), root, focus: this.noted, isNew, body } : null;
  }

  takeOver(body: readonly string[]): void {
    const { root, varto, host } = this;
    const { handover } = varto.views;
    if (!handover || handover.root === root || handover.pane !== host.pane()) return;
    if (handover.body && !sameBody(handover.body, body)) return;
    varto.views.handover = null;
    // In a later frame, after the writer has stopped holding the page still.
    if (handover.isNew) root.win.requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" }));
    const active = root.doc.activeElement;
    if (!active || active === root.doc.body || handover.root.contains(active)) this.restore(handover.focus);
  }

  private writing(): Editor | null | undefined {
    const { varto, host } = this;
    const target = isSidebar(host) && activeNote(varto);
    return target ? varto.writer.editorOf(target.file, target.editor) : host.editor();
  }

  private onKey(event: KeyboardEvent): void {
    this.byMouse = false;
    if (!isShortcut(event)) {
      // No game uses letters, so the player has gone back to their story.
      if (/^\p{L}$/u.test(event.key)) this.writing()?.focus();
      if (GAME_KEYS.test(event.key)) event.stopPropagation();
    } else if (!event.altKey && !event.shiftKey && event.key.toLowerCase() === "z") {
      event.preventDefault();
      event.stopPropagation();
      this.undo();
    }
  }

  private undo(): void {
    const editor = this.host.editor();
    if (!editor) return this.root.querySelector<HTMLElement>('[data-action="undo"]')?.click();
    this.beforeAction();
    this.handOver(null);
    const before = editor.getValue();
    editor.undo();
    this.varto.announcer.say(editor.getValue() === before ? "Nothing to undo here." : "Undone.");
  }
}
