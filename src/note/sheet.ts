import type { LineEdit } from "./fence";
import { excerpt } from "./phrases";

/** In all of these, `line` counts from 0 within the fence's body. */
export interface Setting {
  key: string;
  value: string;
  line: number;
}

export interface ActionLine {
  number: number;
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
function clean(line: string): string {
  return line.replace(/^[\s\u200b\u200e\u200f]+/, "").trimEnd();
}

function isSilent(line: string): boolean {
  return /^(?:#|$)/.test(clean(line));
}

export function readSheet(body: readonly string[]): Sheet {
  const sheet: Sheet = { settings: [], actions: [], fault: null };
  for (const [line, written] of body.entries()) {
    const cause = isSilent(written) ? null : readLine(sheet, clean(written), line);
    if (cause) return { ...sheet, fault: { line, cause, kind: "log" } };
  }
  return sheet;
}

function readLine({ settings, actions }: Sheet, text: string, line: number): string | null {
  const action = ACTION.exec(text);
  if (action) {
    const [number, next] = [Number(action[1]), actions.length + 1];
    if (number !== next)
      return number < next && number > 0 ? `action ${number} is there twice` : `action ${next} is missing`;
    actions.push({ number, text: text.slice(action[0].length), line });
    return null;
  }
  const setting = SETTING.exec(text);
  if (setting?.[1]) {
    settings.push({
      key: setting[1].trim().toLowerCase(),
      value: text.slice(setting[0].length).trim(),
      line,
    });
    return null;
  }
  if (CONFLICT.test(text)) return "a sync conflict left its marker here";
  return `${excerpt(text)} is not a setting (key: value), a numbered action or a # comment`;
}

export function settingsFor(sheet: Sheet, key: string): Setting[] {
  return sheet.settings.filter((setting) => setting.key === key);
}

/** Makes `values` the lines for `key`, reusing the lines that are there and adding the rest beside them. */
export function setLines(sheet: Sheet, key: string, values: readonly string[]): LineEdit[] {
  const old = settingsFor(sheet, key);
  const header = sheet.settings.filter(({ line }) => line < (sheet.actions[0]?.line ?? Infinity));
  const end = ((old.at(-1) ?? header.at(-1))?.line ?? -1) + 1;
  const edits: LineEdit[] = old.slice(values.length).map(({ line }) => ({ kind: "remove", line }));
  values.forEach((value, index) => {
    const [text, setting] = [`${key}: ${value}`, old[index]];
    if (!setting) edits.push({ kind: "insert", line: end, text });
    else if (setting.value !== value) edits.push({ kind: "replace", line: setting.line, text });
  });
  return edits;
}

export function appendAction(body: readonly string[], sheet: Sheet, events: string): LineEdit[] {
  let end = body.length;
  while (end > 0 && clean(body[end - 1] ?? "") === "") end--;
  const action = (line: number): LineEdit => ({
    kind: "insert",
    line,
    text: `${sheet.actions.length + 1}. ${events}`,
  });
  if (sheet.actions.length > 0) return [action(end)];
  return end < body.length ? [action(end + 1)] : [{ kind: "insert", line: end, text: "" }, action(end)];
}

export function dropLastAction(sheet: Sheet): LineEdit[] {
  return sheet.actions.slice(-1).map(({ line }) => ({ kind: "remove", line }));
}

/** Turns the damage into comments: only the bad line if it is a stray one, or else all from there on. */
export function setAside(body: readonly string[], bad: number): LineEdit[] {
  const stray =
    !ACTION.test(clean(body[bad] ?? "")) && !readSheet(body.filter((_, line) => line !== bad)).fault;
  return body.flatMap((text, line): LineEdit[] =>
    line < bad || (stray && line > bad) || isSilent(text)
      ? []
      : [{ kind: "replace", line, text: `# ${text}` }],
  );
}
