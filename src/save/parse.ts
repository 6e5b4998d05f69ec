import { lazy } from "../dice/lazy";
import { excerpt } from "./syntax";

/** In all of these, `line` counts from 0 within the fence's body. */
export interface HeaderLine {
  key: string;
  value: string;
  line: number;
  /** The key and its colon, as written. */
  head: string;
}

export interface ActionLine {
  text: string;
  line: number;
}

export interface Fault {
  line: number;
  cause: string;
  /** Only a damaged log can be repaired by setting lines aside. */
  kind: "log" | "header" | "later" | "limit";
}

/** A fence's body sorted into its header and its actions, as far as the first line that is neither. */
export interface ParsedFence {
  header: HeaderLine[];
  actions: ActionLine[];
  fault: Fault | null;
}

const ACTION = /^(\d+)\s*[.)]/;
const HEADER_LINE = lazy(() => /^(\p{L}[\p{L}\p{N}_ -]{0,40})\s*[:：]/u);
export const FENCE_MARKS = /^[\s>]*(?:```|~~~)/;
const CONFLICT = /^(?:<{7}|={7}|>{7}|\|{7})/;

/** `trim` takes tabs and non-breaking spaces, but not the zero-width characters that pasting can bring. */
export function clean(line: string): string {
  return line.replace(/[\u200b\u200e\u200f\u2060\uFEFF]/g, "").trim();
}

type LineKind = "silent" | "action" | "header" | "conflict" | "stray";

export function kindOfLine(written: string): LineKind {
  return kindOfClean(clean(written));
}

function kindOfClean(text: string): LineKind {
  if (text === "" || text.startsWith("#")) return "silent";
  if (ACTION.test(text)) return "action";
  if (HEADER_LINE().test(text)) return "header";
  return CONFLICT.test(text) ? "conflict" : "stray";
}

/** An action's number and its events, or null for any other line. */
export function splitAction(written: string): { number: number; events: string } | null {
  const text = clean(written);
  const [head, digits] = ACTION.exec(text) ?? [];
  return head ? { number: Number(digits), events: text.slice(head.length).trim() } : null;
}

/** Undefined for a line of any other kind. */
export function headerIn(text: string): HeaderLine | undefined {
  return parseFence([text]).header[0];
}

/** Another body, and what was made of it. */
interface Earlier {
  body: readonly string[];
  parsed: ParsedFence;
}

/** How many lines at the start of `body` were read in `earlier` too. */
function sharedLength(
  body: readonly string[],
  { body: known, parsed: { header, actions } }: Earlier,
): number {
  const read = Math.max(header.at(-1)?.line ?? -1, actions.at(-1)?.line ?? -1) + 1;
  let length = 0;
  while (length < read && body[length] === known[length]) length++;
  return length;
}

/** A line's meaning depends only on those above it, so the start that it shares with `earlier` is not read again. */
export function parseFence(body: readonly string[], earlier?: Earlier): ParsedFence {
  const shared = earlier ? sharedLength(body, earlier) : 0;
  const parsed: ParsedFence = {
    header: earlier?.parsed.header.filter(({ line }) => line < shared) ?? [],
    actions: earlier?.parsed.actions.filter(({ line }) => line < shared) ?? [],
    fault: null,
  };
  for (let line = shared; line < body.length; line++) {
    const cause = readLine(parsed, body[line] ?? "", line);
    if (!cause) continue;
    // Another block's opening line means that this one lacks its end, and has run on over the player's prose.
    const runsOn = body.some((text) => FENCE_MARKS.test(text));
    return {
      ...parsed,
      fault: runsOn
        ? { line, cause: "the block should end here, with three backticks", kind: "header" }
        : { line, cause, kind: "log" },
    };
  }
  return parsed;
}

/** Returns the cause if the line is damage. */
function readLine({ header, actions }: ParsedFence, written: string, line: number): string | null {
  const text = clean(written);
  switch (kindOfClean(text)) {
    case "silent":
      return null;
    case "conflict":
      return "a sync conflict left its marker here";
    case "stray":
      return `${excerpt(text)} is not a “key: value” line, a numbered action or a # comment`;
    case "header": {
      const [head = "", key = ""] = HEADER_LINE().exec(text) ?? [];
      const value = text.slice(head.length).trim();
      header.push({
        key: key.trim().toLowerCase(),
        value,
        line,
        head: text.slice(0, text.length - value.length),
      });
      return null;
    }
    case "action": {
      const [head = "", digits] = ACTION.exec(text) ?? [];
      const [number, next] = [Number(digits), actions.length + 1];
      if (number !== next)
        return number < next && number > 0 ? `action ${number} is there twice` : `action ${next} is missing`;
      actions.push({ text: text.slice(head.length), line });
      return null;
    }
  }
}
