// The two games in a fence that two devices have played on from one save.
import { type LineEdit, editBody } from "./fence";
import { restoreVersion } from "./record";
import { comment, editsFor, mend } from "./repair";
import { type Playable, type Replay, type Rulebook, readGame } from "./replay";
import { disputedActions, markedSides, unmarkedSides } from "./sides";
import { Unreadable } from "./syntax";

export interface Side<State, Event> {
  game: Playable<State, Event>;
  /** These keep this side, and turn the other into comments. */
  edits: LineEdit[];
}

export interface Fork<State, Event> {
  /** How many actions the sides have in common, before they part. */
  shared: number;
  /** The longer is first. */
  sides: Side<State, Event>[];
}

/** After `shared` actions, these rules also refuse what can be read but could not have been played. */
function strictAfter<State, Event>(rules: Rulebook<State, Event>, shared: number): Rulebook<State, Event> {
  let [played, isFirst] = [0, true];
  return {
    ...rules,
    start(parsed, seed) {
      [played, isFirst] = [0, true];
      return rules.start(parsed, seed);
    },
    apply(state, event) {
      if (played >= shared && !rules.couldFollow(state, event, isFirst)) throw new Unreadable();
      isFirst = false;
      rules.apply(state, event);
    },
    endAction(state, events) {
      [played, isFirst] = [played + 1, true];
      rules.endAction(state, events);
    },
  };
}

/** The lines of the header that Undo would turn into comments, on its way back to the fork. */
function namesAfter<State, Event>(
  rules: Rulebook<State, Event>,
  game: Playable<State, Event>,
  shared: number,
): number[] {
  return game.actions
    .slice(shared)
    .flatMap((events) => rules.afterUndo?.({ ...game, actions: [events] }) ?? [])
    .flatMap((edit) => (edit.kind === "replace" && edit.text.startsWith("#") ? edit.line : []));
}

/** Null unless there are two sides, each line is known to be on one of them, and both can be played on. */
export function readFork<State, Event>(
  rules: Rulebook<State, Event>,
  body: readonly string[],
): Fork<State, Event> | null {
  const disputed = disputedActions(body);
  if (!disputed) return null;
  const { shared, versions } = disputed;
  const without = (lines: readonly number[]): string[] => {
    const gone = new Set(lines);
    return mend(
      rules.grammar,
      body.map((text, line) => (gone.has(line) ? comment(text) : text)),
    ).lines;
  };
  const read = (by: Rulebook<State, Event>, lines: readonly string[]): Replay<State, Event> => {
    // New lines go last here, so that the others keep their numbers.
    const edits = editsFor(rules, body, lines).map((edit) =>
      edit.kind === "insert" ? { ...edit, line: body.length } : edit,
    );
    return readGame(by, editBody(body, edits));
  };
  const [strict, all] = [strictAfter(rules, shared), versions.flat().map(({ line }) => line)];
  const isPlayable = (side: readonly number[]): boolean =>
    !read(strict, without(all.filter((line) => !side.includes(line)))).fault;
  const kept = (markedSides(body) ?? unmarkedSides(versions, isPlayable) ?? []).reverse().flatMap((other) => {
    const lines = without(other);
    const { state, ...rest } = read(rules, lines);
    if (!state || rest.fault) return [];
    const game = { ...rest, state };
    return { game, lines, names: namesAfter(rules, game, shared) };
  });
  if (kept.length < 2) return null;
  const sides = kept.map(({ game, lines, names }) => {
    // A name for a room that only the other side found would go to whichever room next took its number.
    const isTheirs = (line: number): boolean =>
      !names.includes(line) && kept.some((side) => side.names.includes(line));
    const mended = editBody(lines, restoreVersion(game.parsed)).map((text, line) =>
      isTheirs(line) ? comment(text) : text,
    );
    return { game, edits: editsFor(rules, body, mended) };
  });
  return { shared, sides: sides.sort((a, b) => b.game.actions.length - a.game.actions.length) };
}
