import type { Editor, TFile } from "obsidian";
import { insertBlock } from "../../markdown/insert";
import type { Fence } from "../../markdown/scanner";
import { type LineEdit, bodyOf, editBody, editFence, leadingBlanks } from "../../save/fence";
import { type LineHint, locate, twinsOf } from "../../save/locate";
import { type Rulebook, TOO_LARGE, isTooLarge } from "../../save/replay";
import { Refused, Unsaved } from "../report";
import type { Varto } from "../varto";
import { type Home, findHome, lostFenceIn } from "./home";
import type { OpenGame } from "./open-games";
import { type Placement, added } from "./results";
import type { Changer, NoteChange } from "./transact";
import { offerToTellApart } from "./twins";

/** What a saved game needs to know of wherever its game is shown. */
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
  /** The body of a new game that the change adds, to which the player turns. */
  successor?: readonly string[];
  /** Shown to the player if the change cannot be written. */
  rolled?: string;
  /** The editor to write through, if not the one that the game is drawn in. */
  editor?: Editor;
}

/**
 * Each change is to the body that the one before it left. Resolves to false if the fence has a twin that it
 * cannot be told from; the player has then been offered help.
 */
export type Commit = (change: GameChange) => Promise<boolean>;

export const REFUSALS = {
  changed: "This game has changed since you saw it, so nothing was written.",
  unclosed: "This block has lost its closing fence, so it runs on into the note and is read-only.",
  full: `That does not fit, since ${TOO_LARGE}. To carry on, start a new game below this one, which stays as the record, or make room by deleting its comment lines.`,
};

class Twins extends Error {}

/** A game's fence in its note, as one view or command last saw it. A change is written only over that very text. */
export class SavedGame implements OpenGame {
  hadTwin = false;

  constructor(
    readonly varto: Varto,
    public file: TFile,
    readonly language: string,
    public body: readonly string[],
    readonly host: FenceHost,
  ) {}

  /** For a fence just found in `text`, by a command or the sidebar. */
  static at(varto: Varto, file: TFile, text: string, fence: Fence): SavedGame {
    const here = { first: fence.first, last: fence.first, nth: 0, alike: 1 };
    const saved = new SavedGame(varto, file, fence.language.toLowerCase(), bodyOf(fence), {
      where: (_, now) => (now === text ? [here] : []),
    });
    saved.hadTwin = twinsOf(text, saved).length > 1;
    return saved;
  }

  async findHome(): Promise<Home> {
    const { varto, file, language, body, host } = this;
    const home = await findHome(varto, file, { language, body }, (text) => host.where(file, text, true));
    this.file = home.file ?? file;
    this.hadTwin ||= home.twins.length > 1;
    return home;
  }

  /** Locks the game and checks that it is still in its note, so that no dice are rolled in vain. */
  open(
    rules: Rulebook<unknown, unknown>,
    task: (body: readonly string[], commit: Commit, noteText: string) => Promise<boolean>,
  ): Promise<boolean> {
    return this.varto.openGames.lock(this, async () => {
      const { body } = this;
      await this.varto.writer.catchUp(this.file);
      const home = await this.findHome();
      if (!home.file) return this.#offerHelp(home, body);
      if (home.twins.length === 0) throw new Refused(REFUSALS.changed);
      if (lostFenceIn(home, rules) !== null) throw new Refused(REFUSALS.unclosed);
      let seen = body;
      const commit: Commit = async (change) => {
        const written = await this.#commit(home, seen, change);
        if (written) seen = editBody(seen, change.edits);
        return written;
      };
      return task(body, commit, home.text);
    });
  }

  async #commit(home: Home, seen: readonly string[], change: GameChange): Promise<boolean> {
    const { edits, also, successor, rolled, editor } = change;
    const { language, host } = this;
    const next = editBody(seen, edits);
    let twinned = false;
    const changer: Changer = (text, selection) => {
      const where = (): LineHint[] => host.where(this.file, text, home.embedded);
      const located = locate(text, { language, body: seen, where, hadTwin: this.hadTwin });
      if (!located.found)
        throw located.because === "twins" ? new Twins() : new Refused(REFUSALS[located.because]);
      const fence = located.found;
      twinned = located.twins > 1;
      const shift = leadingBlanks(bodyOf(fence)) - leadingBlanks(seen);
      const shifted = edits.map((edit) => ({ ...edit, line: edit.line + shift }));
      host.expect?.(successor ?? next, successor !== undefined);
      return merge(editFence(text, fence, shifted), also?.(fence)(text, selection));
    };
    try {
      if (isTooLarge(next)) throw new Error(REFUSALS.full);
      await this.varto.writer.edit({ file: this.file, editor: editor ?? host.editor?.() }, changer);
    } catch (error) {
      if (error instanceof Twins) return this.#offerHelp(home, seen);
      throw rolled ? new Unsaved(error, rolled) : error;
    }
    this.varto.openGames.update(this, seen, next, twinned);
    return true;
  }

  async #offerHelp({ holders }: Home, body: readonly string[]): Promise<false> {
    await offerToTellApart(this.varto, holders, { language: this.language, body });
    return false;
  }
}

function merge(own: NoteChange["edits"], other: NoteChange = { edits: [] }): NoteChange {
  const start = other.edits[0]?.from ?? 0;
  const growth = own
    .filter(({ from }) => from < start)
    .reduce((sum, { from, to, insert }) => sum + insert.length - (to - from), 0);
  const moved = (offset?: number): number | undefined => (offset === undefined ? undefined : offset + growth);
  return {
    ...other,
    edits: [...own, ...other.edits],
    cursor: moved(other.cursor),
    result: moved(other.result),
  };
}

/** Just below a game's block, or at the note's end if that cannot be found. */
export function belowGame({ file, language, body, host, hadTwin }: SavedGame): Placement {
  return (block) => (text) => {
    const { found } = locate(text, { language, body, hadTwin, where: () => host.where(file, text, false) });
    return added(insertBlock(text, found?.closing?.end ?? text.length, block));
  };
}
