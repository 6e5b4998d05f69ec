import { between, text } from "./codecs";
import { type GameEvent, type Grammar, UnknownKeyword, readEvents } from "./events";
import { type LineEdit, insertLine } from "./fence";
import { BadHeader, changeHeaderLine, cleanSeed, linesWithKey, readHeader, setHeader } from "./header";
import { type Fault, type ParsedFence, parseFence } from "./parse";
import { Unreadable } from "./syntax";

/** A game is stamped with the earliest version that reads it rightly, so that a device not yet updated can play it. */
const FIRST_VERSION = 1;
const LATEST_VERSION = 3;
const VERSION = between(1, 9999);
const LARGEST_FENCE = 5_000_000;
export const TOO_LARGE = "a game can hold at most 5 MB";

/** What a game adds to the shared format. */
export interface Rulebook<State, Event> {
  language: string;
  /** Whether its header can have this key. */
  hasKey: (key: string) => boolean;
  grammar: Grammar;
  /** The state before the first action. */
  start(parsed: ParsedFence, seed: string): State;
  /** Changes `state` in place. Throws `Unreadable` for an event that makes no sense there. */
  apply(state: State, event: Event): void;
  /**
   * False for an event that `apply` may take, but that play could not have led to. It tells two devices' lines
   * apart, so it must be true whenever in doubt. `isFirst` is of its action.
   */
  couldFollow(state: State, event: Event, isFirst: boolean): boolean;
  /** Follows the last event of each action. */
  endAction(state: State, events: readonly Event[]): void;
  /** The earliest version of the format that plays this game and these events rightly. */
  versionFor(events: readonly GameEvent[], state: State): number;
  /** What must change in the header with an action. */
  withAction?(parsed: ParsedFence, events: readonly Event[]): LineEdit[];
  /** What else must change in the fence when an action is undone. */
  afterUndo?(game: Replay<State, Event>): LineEdit[];
  /** What the header must become when Repair sets some actions aside. A line that goes is kept as a comment. */
  afterRepair?(parsed: ParsedFence, setAside: readonly Event[], kept: () => Event[]): LineEdit[];
  /** Writes into the header whatever `state` took from a default, so that it can never shift. */
  completeHeader(parsed: ParsedFence, state: State): LineEdit[];
}

/** A fence as far as it can be read. With a `fault`, it is to be shown and not played. */
export interface Replay<State, Event> {
  body: readonly string[];
  parsed: ParsedFence;
  seed: string;
  /** Null if the fence is empty or its header cannot be read. */
  state: State | null;
  actions: Event[][];
  fault: Fault | null;
}

/** A game that can be played on. */
export type Playable<State, Event> = Replay<State, Event> & { state: State };

export class PastLimit extends Unreadable {}

export function isTooLarge(body: readonly string[]): boolean {
  const length = body.reduce((sum, line) => sum + line.length + 1, 0);
  if (length > LARGEST_FENCE) return true;
  // A character takes at most three bytes, so most fences need no encoding.
  return length * 3 > LARGEST_FENCE && new TextEncoder().encode(body.join("\n")).length > LARGEST_FENCE;
}

/** `earlier` is any other reading by the same rules. The lines that it has too are not parsed again. */
export function readGame<State, Event>(
  rules: Rulebook<State, Event>,
  body: readonly string[],
  earlier?: Replay<State, Event>,
): Replay<State, Event> {
  const blank = { body, seed: "", state: null, actions: [] };
  if (isTooLarge(body))
    return { ...blank, parsed: parseFence([]), fault: { line: 0, cause: TOO_LARGE, kind: "limit" } };
  const parsed = parseFence(body, earlier);
  let fault = parsed.fault;
  try {
    // A later version may have lines that stop this one from reading as far as its number.
    const header = fault
      ? parseFence(body.map((line) => (/^\s*version\s*:/i.test(line) ? line : "")))
      : parsed;
    const version = versionOf(header);
    if (version > LATEST_VERSION) {
      const cause = `this game is version ${version}, and this Varto reads up to version ${LATEST_VERSION}`;
      fault = { line: linesWithKey(header, "version")[0]?.line ?? 0, cause, kind: "later" };
    }
    const seed = cleanSeed(readHeader(parsed, "seed", text) ?? "");
    if (!seed && linesWithKey(parsed, "map").length === 0) {
      if (parsed.actions.length > 0) throw new BadHeader(0, "the game has actions but no “seed”");
      return { ...blank, parsed, fault };
    }
    const log = replay(rules, parsed, seed, parsed.actions.length, earlier);
    return { body, parsed, seed, ...log, fault: fault?.kind === "later" ? fault : (log.fault ?? fault) };
  } catch (error) {
    if (!(error instanceof BadHeader)) throw error;
    // Damage further down may be what cut the header short.
    return { ...blank, parsed, fault: fault ?? { line: error.line, cause: error.message, kind: "header" } };
  }
}

function replay<State, Event>(
  rules: Rulebook<State, Event>,
  parsed: ParsedFence,
  seed: string,
  length: number,
  earlier?: Replay<State, Event>,
): Pick<Replay<State, Event>, "state" | "actions" | "fault"> {
  const state = rules.start(parsed, seed);
  const actions: Event[][] = [];
  for (const { text, line } of parsed.actions.slice(0, length)) {
    try {
      // Events are never changed once read, so two readings can share them.
      const known = earlier?.parsed.actions[actions.length]?.text === text && earlier.actions[actions.length];
      const events = known || (readEvents(rules.grammar, text) as Event[]);
      for (const event of events) rules.apply(state, event);
      rules.endAction(state, events);
      actions.push(events);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const kind = error instanceof UnknownKeyword ? "later" : error instanceof PastLimit ? "limit" : "log";
      // The bad line may have been applied in part, so start again and stop short of it.
      return {
        ...replay(rules, parsed, seed, actions.length, earlier),
        fault: { line, cause: error.message, kind },
      };
    }
  }
  return { state, actions, fault: null };
}

export function versionOf(parsed: ParsedFence): number {
  return readHeader(parsed, "version", VERSION) ?? FIRST_VERSION;
}

/** Makes the fence say that it needs at least `version`. */
export function stampVersion(parsed: ParsedFence, version = FIRST_VERSION): LineEdit[] {
  const lines = linesWithKey(parsed, "version");
  if (lines.length === 0) return [insertLine(parsed.header[0]?.line ?? 0, `version: ${version}`)];
  if (version === FIRST_VERSION || versionOf(parsed) >= version) return [];
  return lines.flatMap((line) => changeHeaderLine(line, String(version)));
}

/** An earlier version would play such a game by Varto's rules. */
export const OWN_SYSTEM_VERSION = 3;

export function newGame(seed: string, version = FIRST_VERSION, isOwnSystem = false): string[] {
  if (isOwnSystem) return [...newGame(seed, OWN_SYSTEM_VERSION), "system: own"];
  return [`version: ${version}`, `seed: ${seed}`];
}

export function setSystem(parsed: ParsedFence, isOwn: boolean): LineEdit[] {
  return [
    ...(isOwn ? stampVersion(parsed, OWN_SYSTEM_VERSION) : []),
    ...setHeader(parsed, "system", isOwn ? ["own"] : []),
  ];
}

export function describeFault({ line, cause }: Fault): string {
  return `Line ${line + 1} of this block: ${cause}.`;
}

export function playable<State, Event>(game: Replay<State, Event>): Playable<State, Event> {
  if (game.fault) throw new Error(describeFault(game.fault));
  if (!game.state) throw new Error("This game has not been started.");
  return { ...game, state: game.state };
}
