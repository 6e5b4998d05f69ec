import { readEvents } from "./events";
import { parseFence } from "./parse";
import { type Playable, type Replay, type Rulebook, readGame } from "./replay";

const MOST_KEPT = 8;

interface Kept {
  rules: Rulebook<unknown, unknown>;
  game: Replay<unknown, unknown>;
  /** Its state has been handed to an action, which changes it. Its events still hold. */
  taken: boolean;
}

function isEqual(one: readonly string[], other: readonly string[]): boolean {
  return one === other || (one.length === other.length && one.every((line, at) => line === other[at]));
}

/** The latest readings, by their text, so that an action does not replay its whole log. The newest is first. */
export class Replays {
  #kept: Kept[] = [];

  /** For drawing. The state is shared, so it must be read at once, and never changed. */
  read<State, Event>(rules: Rulebook<State, Event>, body: readonly string[]): Replay<State, Event> {
    return this.#find(rules, body).game as Replay<State, Event>;
  }

  /** A reading that an action is free to change. */
  take<State, Event>(rules: Rulebook<State, Event>, body: readonly string[]): Replay<State, Event> {
    const kept = this.#find(rules, body);
    kept.taken = true;
    return kept.game as Replay<State, Event>;
  }

  /** Keeps a game that one action has been played on, as the reading of the `body` that logs it. */
  advance<State, Event>(
    rules: Rulebook<State, Event>,
    played: Playable<State, Event>,
    body: readonly string[],
    seed: string,
  ): void {
    const parsed = parseFence(body, played);
    const events = readEvents(rules.grammar, parsed.actions.at(-1)?.text ?? "");
    // Its state is of the old header.
    if (rules.withAction?.(played.parsed, events as Event[]).length) return;
    this.#keep(rules, { ...played, body, parsed, seed, actions: [...played.actions, events] });
  }

  /** The kept copy of a body, if there is one. Its lines compare at once with those of the readings that follow. */
  shared(body: readonly string[]): readonly string[] {
    return this.#kept.find(({ game }) => isEqual(game.body, body))?.game.body ?? body;
  }

  clear(): void {
    this.#kept = [];
  }

  #find(rules: Kept["rules"], body: readonly string[]): Kept {
    const own = this.#kept.filter((kept) => kept.rules === rules);
    const found = own.find(({ game, taken }) => !taken && isEqual(game.body, body));
    return found ?? this.#keep(rules, readGame(rules, body, own[0]?.game));
  }

  #keep(rules: Kept["rules"], game: Kept["game"]): Kept {
    const kept = { rules, game, taken: false };
    // One with the same seed is most likely a past state of this game.
    const others = this.#kept.filter((other) => other.rules !== rules || other.game.seed !== game.seed);
    this.#kept = [kept, ...others].slice(0, MOST_KEPT);
    return kept;
  }
}
