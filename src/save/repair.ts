import { type Grammar, readsAsEvents, tryEvents } from "./events";
import { type LineEdit, insertLine } from "./fence";
import { clean, headerIn, kindOfLine, parseFence, splitAction } from "./parse";
import { type Rulebook, readGame } from "./replay";

/** What Repair would write, and what it would cost. No line is ever removed. */
export interface Repair {
  edits: LineEdit[];
  /** How many actions would become comments, of the `actions` that there are. A second copy of one is neither. */
  setAside: number;
  actions: number;
}

type Part = "ours" | "base" | "theirs";

const PART_AFTER: Record<string, Part> = { "<": "ours", "|": "base", "=": "theirs" };

export const comment = (text: string): string => `# ${text}`;

/** The part of a marked conflict that each line is in, or null for a line outside one. */
export function conflictParts(body: readonly string[]): (Part | null)[] {
  let part: Part | null = null;
  return body.map((text) =>
    kindOfLine(text) === "conflict" ? (part = PART_AFTER[clean(text).charAt(0)] ?? null) : part,
  );
}

/** The edits that turn `body` into `lines`, with a header that agrees with the actions that are left. */
export function editsFor<State, Event>(
  rules: Rulebook<State, Event>,
  body: readonly string[],
  lines: readonly string[],
): LineEdit[] {
  const actionsIn = (texts: readonly string[]): string[] =>
    texts.flatMap((text) => splitAction(text)?.events ?? []);
  const eventsOf = (actions: Iterable<string>): Event[] =>
    [...actions].flatMap((text) => tryEvents(rules.grammar, text) as Event[]);
  const kept = actionsIn(lines);
  const setAside = new Set(actionsIn(body));
  for (const action of kept) setAside.delete(action);
  const changes = rules.afterRepair?.(parseFence(lines), eventsOf(setAside), () => eventsOf(kept)) ?? [];
  const outdated = new Set(changes.flatMap(({ kind, line }) => (kind === "insert" ? [] : line)));
  return [
    ...changes.flatMap((edit) => ("text" in edit ? insertLine(edit.line, edit.text) : [])),
    ...lines.flatMap((written, line): LineEdit[] => {
      const text = outdated.has(line) ? comment(written) : written;
      return text === body[line] ? [] : [{ kind: "replace", line, text }];
    }),
  ];
}

/** Two devices may each have added the same line, or raised the version. The higher version reads either log. */
function mendHeader(lines: readonly string[]): string[] {
  const header = lines.map(headerIn);
  const version = Math.max(...header.flatMap((one) => (one?.key === "version" ? Number(one.value) : [])));
  const seen = new Set<string>();
  return lines.map((text, line) => {
    const { key, value } = header[line] ?? {};
    // The rows of a map are often alike.
    if (!key || key === "map") return text;
    const isExtra = seen.has(`${key}:${value}`) || (key === "version" && Number(value) < version);
    seen.add(`${key}:${value}`);
    return isExtra ? comment(text) : text;
  });
}

/** A stray line that is plainly the next action, with its number's full stop or its number missing. */
function asAction(grammar: Grammar, text: string, number: number, following = ""): string | null {
  const [, digits, events = ""] = /^(?:(\d+)\s*[:,;-]?\s*)?(.*)$/.exec(clean(text)) ?? [];
  const isNext = digits ? Number(digits) === number : splitAction(following)?.number === number + 1;
  return isNext && readsAsEvents(grammar, events) ? `${number}. ${events}` : null;
}

/** Mends all that has one reading. `disputed` is the line of the first action that has two versions. */
export function mend(grammar: Grammar, body: readonly string[]): { lines: string[]; disputed: number } {
  const actions = new Map<number, { events: string; line: number }>();
  const ours = new Set<string>();
  const parts = conflictParts(body);
  let disputed = Infinity;
  const lines = body.map((written, line) => {
    const [kind, side] = [kindOfLine(written), parts[line]];
    if (kind === "silent") return written;
    if (kind === "conflict" || side === "base") return comment(written);
    if (kind === "header") {
      const { key = "", value = "" } = headerIn(written) ?? {};
      // Each hero has a line, and any other key one value.
      const name = key === "hero" ? `hero ${value.split(",")[0]}` : key;
      if (side === "ours" && key !== "version") ours.add(name);
      return side === "theirs" && ours.has(name) ? comment(written) : written;
    }
    const text = kind === "stray" ? asAction(grammar, written, actions.size + 1, body[line + 1]) : written;
    const action = text && splitAction(text);
    if (!text || !action) return comment(written);
    const twin = actions.get(action.number);
    if (twin?.events === action.events) return comment(written);
    if (!twin) actions.set(action.number, { events: action.events, line });
    else if (side) disputed = Math.min(disputed, twin.line);
    return text;
  });
  return { lines: mendHeader(lines), disputed };
}

/** What cannot be mended becomes comments, with every action after it, since those were played on another state. */
export function planRepair<State, Event>(rules: Rulebook<State, Event>, body: readonly string[]): Repair {
  const { lines, disputed } = mend(rules.grammar, body);
  const firstDamage = (limit: number): number => {
    const kept = lines.map((text, line) => (line >= limit && kindOfLine(text) === "action" ? "" : text));
    const { fault } = readGame(rules, kept);
    // Damage above the seed hides any in the actions before it.
    return fault?.kind === "log" && fault.line < limit ? firstDamage(fault.line) : limit;
  };
  const from = firstDamage(disputed);
  const goes = lines.map((text, line) => line >= from && kindOfLine(text) === "action");
  const edits = editsFor(
    rules,
    body,
    lines.map((text, line) => (goes[line] ? comment(body[line] ?? "") : text)),
  );
  const actions = lines.filter((text) => kindOfLine(text) === "action").length;
  return { edits, setAside: goes.filter(Boolean).length, actions };
}
