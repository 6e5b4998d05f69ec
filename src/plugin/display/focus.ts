import { Component } from "obsidian";
import { sameBody } from "../../save/fence";
import { likeliestButton } from "../../views/button";
import { ignoreSecondPress } from "../../views/second-press";
import { paneOf } from "../saving/panes";
import { activeNote } from "../saving/results";
import type { Varto } from "../varto";
import { keepKeys } from "./keys";
import { type ViewHost, isSidebar } from "./view-host";

/** Shares the keyboard between a game and the editor, and keeps the player's place through each redrawing. */
export class Focus extends Component {
  #noted: string | null = null;

  constructor(
    private readonly varto: Varto,
    private readonly root: HTMLElement,
    private readonly host: ViewHost,
  ) {
    super();
  }

  override onload(): void {
    const { root, varto } = this;
    keepKeys(this, root, { undo: () => this.#undo(), leave: () => this.#escape() });
    ignoreSecondPress(root);
    if (isSidebar(this.host)) this.#keepWriting();
    this.registerDomEvent(root, "focusin", () => {
      const { handover } = varto.views;
      if (handover?.root === root) handover.focus = this.current() ?? handover.focus;
    });
  }

  /** The `data-focus` name of the game's control that has the focus, if any does. */
  current(): string | null {
    const { root } = this;
    const active = root.doc.activeElement;
    return active && root.contains(active) ? (active.getAttr("data-focus") ?? "field") : null;
  }

  /** If the control has gone, a button's focus passes to the likeliest button, and failing that to the board or map. */
  restore(focus: string): void {
    const { root } = this;
    const controls = root.findAll("[data-focus]");
    const named = (name: string): HTMLElement | undefined =>
      controls.find((control) => control.getAttr("data-focus") === name);
    const likeliest = focus.startsWith("field ") ? null : likeliestButton(root);
    (named(focus) ?? likeliest ?? named("field") ?? controls[0])?.focus({ preventScroll: true });
  }

  /** Called before any prompt can take the focus away. */
  beforeAction(): void {
    this.#noted = this.current();
  }

  /** Leaves the focus for the block that a write is about to put in this one's place. */
  handOver(body: readonly string[], isNew: boolean): void {
    const { root, varto, host } = this;
    varto.views.handover = this.#noted ? { pane: host.pane(), root, focus: this.#noted, isNew, body } : null;
  }

  takeOver(body: readonly string[]): void {
    const { root, varto, host } = this;
    const { handover } = varto.views;
    if (!handover || handover.root === root || handover.pane !== host.pane()) return;
    if (!sameBody(handover.body, body)) return;
    varto.views.handover = null;
    // In a later frame, after the writer has stopped holding the page still.
    if (handover.isNew)
      root.win.requestAnimationFrame(() => {
        // Of a game that is taller than the screen, it is the top that counts.
        for (const part of [root, root.firstElementChild]) part?.scrollIntoView({ block: "nearest" });
      });
    const active = root.doc.activeElement;
    if (!active || active === root.doc.body || handover.root.contains(active)) this.restore(handover.focus);
  }

  /** A player who clicks in the sidebar is still writing, and their next space must not press a button. */
  #keepWriting(): void {
    let byMouse = false;
    this.registerDomEvent(this.root, "pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"));
    // A click made by a key has no `detail`.
    this.registerDomEvent(
      this.root,
      "click",
      ({ detail }) => byMouse && detail > 0 && !this.host.isTab?.() && this.#backToWriting(),
      true,
    );
  }

  /** Escape cancels whatever the game has half done, before it leaves the game. */
  #escape(): void {
    const button = this.root.querySelector<HTMLElement>("[data-cancels]");
    if (button) button.click();
    else this.#backToWriting();
  }

  #backToWriting(): void {
    const { varto, host } = this;
    const pane = isSidebar(host) ? null : paneOf(varto.app, this.root);
    const note = pane ? pane.file && { file: pane.file, editor: pane.editor } : activeNote(varto);
    if (note && pane?.getMode() !== "preview") varto.writer.editorFor(note)?.focus();
  }

  /** The editor's own history has the player's typing in it too. */
  #undo(): void {
    const { root, varto } = this;
    const button =
      root.querySelector<HTMLElement>("[data-undoes]") ??
      root.querySelector<HTMLElement>('[data-action="undo"]');
    if (button) button.click();
    else varto.announcer.say("Nothing to undo here.", root.doc);
  }
}
