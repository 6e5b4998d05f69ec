import type { Copy } from "./copies";

interface Seen {
  of: number;
  gm: boolean;
  /** Whether the game's header asked for the GM's view when the pane last drew it. */
  asked: boolean;
}

function keyOf({ nth, of, path }: Copy): string {
  return [nth, of, path].join();
}

/** Which panes show one game in the GM's view. A pane keeps the view that it has, whatever is done in another. */
export class PaneViews {
  readonly #panes = new WeakMap<HTMLElement, Map<string, Seen>>();
  #hasPlayer = false;
  /** Whether a header that asks for the GM's view had it, in the pane that drew it last. */
  isOnShow = false;

  choose(pane: HTMLElement, copy: Copy, asked: boolean, gm: boolean): void {
    const { of } = copy;
    const copies = this.#panes.get(pane) ?? new Map<string, Seen>();
    // A copy that comes or goes gives the others new numbers, and none may inherit the GM's view.
    for (const [key, seen] of copies) if (seen.gm && of && seen.of && seen.of !== of) copies.delete(key);
    this.#panes.set(pane, copies.set(keyOf(copy), { of, gm, asked }));
    this.#hasPlayer ||= !gm;
    if (asked) this.isOnShow = gm;
  }

  /** With no pane yet, it could be a player's. */
  isLikelyGm(asked: boolean): boolean {
    return asked && !this.#hasPlayer;
  }

  /** A pane follows a change to the header only if that `wasTyped` in it. */
  isGm(pane: HTMLElement, copy: Copy, asked: boolean, wasTyped: boolean): boolean {
    const copies = this.#panes.get(pane) ?? new Map<string, Seen>();
    const known = copies.get(keyOf(copy));
    const isPlayers = [...copies.values()].some((seen) => !seen.gm && (seen.asked || seen.of !== copy.of));
    let gm = asked && (wasTyped || !isPlayers);
    // Among copies, one that no longer asks may be another that has taken its place.
    if (known) gm = asked !== known.asked && (wasTyped || (!asked && copy.of !== 1)) ? asked : known.gm;
    this.choose(pane, copy, asked, gm);
    return gm;
  }
}
