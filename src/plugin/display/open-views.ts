import { Component } from "obsidian";
import { withoutDice } from "../../markdown/words";
import type { Memory } from "../../views/controller";
import type { Seat } from "../saving/saved-game";
import type { Stage } from "./game-view";

const MOST_REMEMBERED = 50;

export interface Recollection extends Memory {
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
export class Stages extends Component {
  readonly live = new Set<Stage>();
  readonly acting = new Set<Seat>();
  handover: Handover | null = null;
  private readonly memories = new Map<string, Recollection>();
  private announcer: HTMLElement | null = null;

  override onunload(): void {
    this.announcer?.remove();
  }

  seats(): Seat[] {
    return [...this.live].flatMap(({ seat }) => seat ?? []);
  }

  recall(key: string): Recollection {
    const memory = this.memories.get(key) ?? { gmPanes: new WeakMap() };
    this.memories.delete(key);
    this.memories.set(key, memory);
    for (const oldest of this.memories.keys())
      if (this.memories.size > MOST_REMEMBERED) this.memories.delete(oldest);
    return memory;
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
