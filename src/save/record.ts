import { type GameEvent, readEvents, writeEvents } from "./events";
import type { LineEdit } from "./fence";
import { setHeader } from "./header";
import type { JournalEvent } from "./journal";
import { appendAction } from "./log";
import { type Playable, type Rulebook, stampVersion } from "./replay";

/** Logs one action, which was played with the dice of `seed`. The first also completes the header. */
export function recordAction<State, Event extends GameEvent>(
  rules: Rulebook<State, Event>,
  game: Playable<State, Event>,
  events: readonly (Event | JournalEvent)[],
  seed = game.seed,
): LineEdit[] {
  const { body, parsed, state } = game;
  const version = rules.versionFor?.(events, state) ?? 1;
  const edits: LineEdit[] = parsed.actions.length === 0 || version > 1 ? stampVersion(parsed, version) : [];
  if (!game.seed) edits.push(...setHeader(parsed, "seed", [seed]));
  edits.push(...rules.completeHeader(parsed, state));
  const line = writeEvents(rules.grammar, events);
  // Throws, before anything is written, if a table gave a value that could not be read back.
  readEvents(rules.grammar, line);
  edits.push(...appendAction(body, parsed, line));
  return edits;
}
