import type { Editor, TFile } from "obsidian";
import type { Fence } from "../../markdown/scanner";
import { type LineEdit, bodyOf, comparable, editBody, editFence } from "../../save/fence";
import { type LineHint, type Seen, locate, twinsOf } from "../../save/locate";
import { Unsaved } from "../report";
import type { Varto } from "../varto";
import { findHome, offerToTellApart } from "./twins";
import type { Changer, NoteChange } from "./writer";

/** What a seat needs to know of wherever its game is shown. */
export interface FenceHost {
  /** Clues to the fence's place in `text`. `embedded`: an embed in the note may be drawing the same game. */
  where(file: TFile, text: string, embedded: boolean): LineHint[];
  /** The editor that the game is drawn in, if any. */
  editor?: () => Editor | undefined;
  /** The note is about to change, and the game may be drawn anew with this body. */
  expect?: (body: readonly string[], isNew: boolean) => void;
  redraw?: () => void;
}

export interface GameChange {
  edits: LineEdit[];
  /** More changes to the same note, made in the same write. */
  also?: (fence: Fence) => Changer;
  /** The body of a new game that the move adds, to which the player turns. */
  successor?: readonly string[];
  /** Shown to the player if the move cannot be written. */
  rolled?: string;
  /** The editor to write through, if not the one that the game is drawn in. */
  editor?: Editor;
}

export const REFUSALS = {
  changed: "This game has changed since you saw it, so nothing was written.",
  unclosed: "This block has no closing fence, so it is read-only. End it with a line of three backticks.",
};

class Twins extends Error {}

function leadingBlanks(body: readonly string[]): number {
  return Math.max(
    0,
    body.findIndex((line) => line.trim() !== ""),
  );
}

/** One view's hold on one fence. A move is written only over the very text that it was played on. */
export class SavedGame {
  /** The note has held this game twice, so a lone match may be the other copy. */
  hadTwin = false;

  constructor(
    readonly varto: Varto,
    public file: TFile,
    readonly language: string,
    public body: readonly string[],
    readonly host: FenceHost,
  ) {}

  /** A seat at a fence just found in `text`, for a command or the sidebar. */
  static at(varto: Varto, file: TFile, text: string, fence: Fence): SavedGame {
    const here = { first: fence.first, last: fence.first, nth: 0, alike: 1 };
    const saved = new SavedGame(varto, file, fence.language.toLowerCase(), bodyOf(fence), {
      where: (_, now) => (now === text ? [here] : []),
    });
    saved.hadTwin = twinsOf(text, saved).length > 1;
    return saved;
  }

  /** The fences in the note that match this one now. */
  async lookUp(): Promise<Fence[]> {
    const twins = twinsOf(await this.varto.writer.read(this.file), this);
    this.hadTwin ||= twins.length > 1;
    return twins;
  }

  /** Runs one action at a time on a game, on the body that the player saw. */
  async act(action: (body: readonly string[]) => Promise<unknown>): Promise<void> {
    const { acting } = this.varto.views;
    // A write replaces the block, so the next click can come from another seat at the same game.
    if ([...acting].some((saved) => saved === this || saved.shows(this, comparable(this.body)))) {
      throw new Error("The last action is still under way, so this one was not made.");
    }
    acting.add(this);
    try {
      const { body } = this;
      await this.lookUp();
      await action(body);
    } finally {
      acting.delete(this);
    }
  }

  /** Returns false if the fence has a twin that it cannot be told from; the player has then been offered help. */
  async commit(
    seen: readonly string[],
    { edits, also, successor, rolled, editor }: GameChange,
  ): Promise<boolean> {
    const { writer } = this.varto;
    const next = editBody(seen, edits);
    const game = { language: this.language, body: seen };
    let twinned = false;
    let holders: TFile[] = [];
    try {
      const home = await findHome(this, game);
      holders = home.holders;
      if (!home.file) throw new Twins();
      this.file = home.file;
      const changer: Changer = (text, selection) => {
        const where = (): LineHint[] => this.host.where(this.file, text, home.embedded);
        const fence = this.find(text, { ...game, where, hadTwin: this.hadTwin });
        twinned = twinsOf(text, game).length > 1;
        const shift = leadingBlanks(bodyOf(fence)) - leadingBlanks(seen);
        const own = editFence(
          text,
          fence,
          edits.map((edit) => ({ ...edit, line: edit.line + shift })),
        );
        this.host.expect?.(successor ?? next, successor !== undefined);
        return merge(own, also?.(fence)(text, selection));
      };
      await writer.edit(this.file, changer, editor ?? this.host.editor?.());
    } catch (error) {
      if (!(error instanceof Twins)) throw rolled ? new Unsaved(error, rolled) : error;
      await offerToTellApart(this.varto, holders.length > 0 ? holders : [this.file], game);
      return false;
    }
    this.spread(seen, next, twinned);
    return true;
  }

  private shows({ file, language }: SavedGame, print: string): boolean {
    return this.file === file && this.language === language && comparable(this.body) === print;
  }

  private find(text: string, seen: Seen): Fence {
    const located = locate(text, seen);
    if (located.found) return located.found;
    throw located.because === "twins" ? new Twins() : new Error(REFUSALS[located.because]);
  }

  /** Other views of the game need not wait for the note to be saved and drawn again. */
  private spread(seen: readonly string[], next: readonly string[], twinned: boolean): void {
    const old = comparable(seen);
    const alike = this.varto.views.savedGames().filter((saved) => saved !== this && saved.shows(this, old));
    if (twinned) for (const saved of alike) saved.hadTwin = true;
    for (const saved of twinned ? [this] : [this, ...alike]) {
      saved.body = next;
      saved.hadTwin = false;
      saved.host.redraw?.();
    }
  }
}

function merge(own: NoteChange["edits"], other: NoteChange = { edits: [] }): NoteChange {
  const start = other.edits[0]?.from ?? 0;
  const growth = own
    .filter(({ from }) => from < start)
    .reduce((sum, { from, to, insert }) => sum + insert.length - (to - from), 0);
  return {
    ...other,
    edits: [...own, ...other.edits],
    cursor: other.cursor === undefined ? undefined : other.cursor + growth,
  };
}
