import { present } from "../english/words";
import { type GameEvent, readEvents, writeEvents } from "./events";
import { type LineEdit, insertLine, removeLine } from "./fence";
import { changeHeaderLine, linesWithKey, setHeader } from "./header";
import type { JournalEvent } from "./journal";
import { type ParsedFence, clean } from "./parse";
import { type Playable, type Rulebook, stampVersion, versionOf } from "./replay";

/** Ends the line of an action that raised the fence's version. To any reader it is a field that it does not know. */
const RAISED = /, version (\d+|none) to (\d+)$/;

/** An empty line parts the first action from the header. */
function appendAction(body: readonly string[], { actions }: ParsedFence, events: string): LineEdit[] {
  let line = body.length;
  while (line > 0 && clean(body[line - 1] ?? "") === "") line--;
  const action = `${actions.length + 1}. ${events}`;
  return (actions.length > 0 ? [action] : ["", action]).map((text) => insertLine(line, text));
}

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
  edits.push(
    ...rules.completeHeader(parsed, state),
    ...(rules.withAction?.(parsed, events as Event[]) ?? []),
  );
  const line = writeEvents(rules.grammar, events);
  // Throws, before anything is written, if a table gave a value that could not be read back.
  readEvents(rules.grammar, line);
  const raised = `, version ${linesWithKey(parsed, "version").length > 0 ? had : "none"} to ${version}`;
  edits.push(...appendAction(body, parsed, version > had ? line + raised : line));
  return edits;
}

/** Sync can write one device's version over the higher one that the other's actions need. */
export function restoreVersion(parsed: ParsedFence): LineEdit[] {
  const needed = parsed.actions.reduce(
    (most, { text }) => Math.max(most, Number(RAISED.exec(text)?.[2] ?? 1)),
    1,
  );
  return needed > versionOf(parsed)
    ? stampVersion(parsed, needed).filter(({ kind }) => kind === "replace")
    : [];
}

function lowerVersion<State>(
  rules: Rulebook<State, unknown>,
  { parsed, state }: Playable<State, unknown>,
): LineEdit[] {
  const [, had = "", raised] = RAISED.exec(parsed.actions.at(-1)?.text ?? "") ?? [];
  if (Number(raised) !== versionOf(parsed)) return [];
  // The header may have come to need more since, as it does for a quest. A first action would say so again.
  const least = parsed.actions.length > 1 ? rules.versionFor([], state) : 1;
  return linesWithKey(parsed, "version").flatMap((header): LineEdit[] =>
    had === "none" && least === 1
      ? [removeLine(header.line)]
      : changeHeaderLine(header, String(Math.max(Number(had) || 1, least))),
  );
}

export function dropLastAction({ actions }: ParsedFence): LineEdit[] {
  return actions.slice(-1).map(({ line }) => removeLine(line));
}

/** Takes the last action out of the fence, with whatever it brought. */
export function undoAction<State, Event>(
  rules: Rulebook<State, Event>,
  game: Playable<State, Event>,
): LineEdit[] {
  const { parsed, body } = game;
  const above = (parsed.actions[0]?.line ?? 0) - 1;
  const isGap = parsed.actions.length === 1 && body[above]?.trim() === "";
  return [
    ...dropLastAction(parsed),
    ...present(isGap && removeLine(above)),
    ...lowerVersion(rules, game),
    ...(rules.afterUndo?.(game) ?? []),
  ];
}
