import type { TFile } from "obsidian";
import { type FenceText, isSameFence } from "../../save/locate";
import { Replays } from "../../save/replays";
import { Refused } from "../report";

export interface OpenGame extends FenceText {
  file: TFile;
  /** The note has held this game twice, so a lone match may be the other copy. */
  hadTwin: boolean;
  host: { redraw?: () => void };
}

function isSameGame(one: OpenGame, other: Pick<OpenGame, "file" | "language" | "body">): boolean {
  return one.file === other.file && isSameFence(one, other);
}

/** One fence can be open in several panes, the sidebar and a command at once. This keeps them in step. */
export class OpenGames {
  readonly replays = new Replays();
  readonly #shown = new Set<OpenGame>();
  readonly #busy = new Set<OpenGame>();

  /** Returns the function that takes it off the screen again. */
  show(game: OpenGame): () => void {
    this.#shown.add(game);
    return () => {
      this.#shown.delete(game);
      // A block may go just before the one that replaces it is drawn.
      window.setTimeout(() => this.#shown.size === 0 && this.replays.clear());
    };
  }

  /** Runs one task at a time on a fence, whichever of its views or commands asks. */
  async lock<Result>(game: OpenGame, task: () => Promise<Result>): Promise<Result> {
    if ([...this.#busy].some((other) => isSameGame(other, game)))
      throw new Refused("The last action is still under way, so this one was not made.");
    this.#busy.add(game);
    try {
      return await task();
    } finally {
      this.#busy.delete(game);
    }
  }

  /** Other views of a game that was written need not wait for the note to be saved and drawn again. */
  update(game: OpenGame, seen: readonly string[], next: readonly string[], twinned: boolean): void {
    const before = { file: game.file, language: game.language, body: seen };
    const alike = [...this.#shown].filter((other) => other !== game && isSameGame(other, before));
    if (twinned) for (const other of alike) other.hadTwin = true;
    for (const each of twinned ? [game] : [game, ...alike]) {
      each.body = next;
      each.hadTwin = false;
      each.host.redraw?.();
    }
  }
}
