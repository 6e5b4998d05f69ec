import { type GameEvent, readEvents, writeEvents } from "./events";
import type { LineEdit } from "./fence";
import { changeHeaderLine, linesWithKey, setHeader } from "./header";
import type { JournalEvent } from "./journal";
import { appendAction, dropLastAction } from "./log";
import { type Playable, type Rulebook, stampVersion, versionOf } from "./replay";

/** Ends the line of an action that raised the fence's version. To any reader it is a field that it does not know. */
const RAISED = /, version (\d+) to (\d+)$/;

/** Logs one action, which was played with the dice of `seed`. The first also completes the header. */
export function recordAction<State, Event extends GameEvent>(
  rules: Rulebook<State, Event>,
  game: Playable<State, Event>,
  events: readonly (Event | JournalEvent)[],
  seed = game.seed,
): LineEdit[] {
  const { body, parsed, state } = game;
  const [had, version] = [versionOf(parsed), rules.versionFor(events, state)];
  const edits: LineEdit[] = parsed.actions.length === 0 || version > 1 ? stampVersion(parsed, version) : [];
  if (!game.seed) edits.push(...setHeader(parsed, "seed", [seed]));
  edits.push(...rules.completeHeader(parsed, state));
  const line = writeEvents(rules.grammar, events);
  // Throws, before anything is written, if a table gave a value that could not be read back.
  readEvents(rules.grammar, line);
  const isRaised = version > Math.max(had, rules.versionFor([], state));
  edits.push(...appendAction(body, parsed, isRaised ? `${line}, version ${had} to ${version}` : line));
  return edits;
}

/** Takes the last action out of the fence, with whatever it brought. */
export function undoAction<State, Event>(
  rules: Rulebook<State, Event>,
  game: Playable<State, Event>,
): LineEdit[] {
  const { parsed, state } = game;
  const [, had, raised] = RAISED.exec(parsed.actions.at(-1)?.text ?? "") ?? [];
  const version = String(Math.max(Number(had), rules.versionFor([], state)));
  const lowered = Number(raised) === versionOf(parsed) ? linesWithKey(parsed, "version") : [];
  return [
    ...dropLastAction(parsed),
    ...lowered.flatMap((line) => changeHeaderLine(line, version)),
    ...(rules.afterUndo?.(game) ?? []),
  ];
}
