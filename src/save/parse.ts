import { excerpt } from "./syntax";

/** In all of these, `line` counts from 0 within the fence's body. */
export interface Setting {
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
  kind: "log" | "setting" | "later" | "limit";
}

/** A fence's body sorted into settings and actions, as far as the first line that is neither. */
export interface Sheet {
  settings: Setting[];
  actions: ActionLine[];
  fault: Fault | null;
}

const ACTION = /^(\d+)\s*[.)]/;
const SETTING = /^(\p{L}[\p{L}\p{N}_ -]{0,40})\s*[:：]/u;
const CONFLICT = /^(?:<{7}|={7}|>{7}|\|{7})/;

/** `trim` takes tabs and non-breaking spaces, but not the zero-width characters that pasting can bring. */
export function clean(line: string): string {
  return line.replace(/[\u200b\u200e\u200f\u2060\uFEFF]/g, "").trim();
}

export function kindOfLine(written: string): "silent" | "action" | "setting" | "conflict" | "stray" {
  const text = clean(written);
  if (text === "" || text.startsWith("#")) return "silent";
  return ACTION.test(text)
    ? "action"
    : SETTING.test(text)
      ? "setting"
      : CONFLICT.test(text)
        ? "conflict"
        : "stray";
}

export function readSheet(body: readonly string[]): Sheet {
  const sheet: Sheet = { settings: [], actions: [], fault: null };
  for (const [line, written] of body.entries()) {
    const cause = readLine(sheet, written, line);
    if (!cause) continue;
    // Another block's opening line means that this one lacks its end, and has run on over the player's prose.
    const runsOn = body.some((text) => /^[\s>]*(?:```|~~~)/.test(text));
    return {
      ...sheet,
      fault: runsOn
        ? { line, cause: "the block should end here, with three backticks", kind: "setting" }
        : { line, cause, kind: "log" },
    };
  }
  return sheet;
}

/** Returns the cause if the line is damage. */
function readLine({ settings, actions }: Sheet, written: string, line: number): string | null {
  const text = clean(written);
  switch (kindOfLine(text)) {
    case "silent":
      return null;
    case "conflict":
      return "a sync conflict left its marker here";
    case "stray":
      return `${excerpt(text)} is not a setting (key: value), a numbered action or a # comment`;
    case "setting": {
      const [head = "", key = ""] = SETTING.exec(text) ?? [];
      const value = text.slice(head.length).trim();
      settings.push({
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
