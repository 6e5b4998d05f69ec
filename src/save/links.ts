// The links in a fence. Obsidian follows no rename into a code block, so they are rewritten here.
import { lazy } from "../dice/lazy";
import { LINK, type Link, linksIn, replaceLinks, retarget } from "../markdown/links";
import type { LineEdit } from "./fence";
import { kindOfLine } from "./parse";
import { QUOTED, quote, unquote } from "./syntax";

export interface FenceLink {
  path: string;
  /** A hero's note or the rules: what is in that note decides the game. */
  isPlayedBy: boolean;
}

/** Header lines whose whole value is one text, which needs no quotation marks. */
const WHOLE_VALUE = /^\s*(?:rules|title|quest|previous|next|room|remark)\b[^:]*:/i;
const HERO = /^\s*hero\s*:/i;
const NOTE_FIELD = /, ?note:? ?$/i;
/** A text in quotation marks, or else the name of a field and a bare value that has a link. */
const VALUE = lazy(
  () =>
    new RegExp(
      String.raw`(${QUOTED})|(\p{L}+:? )([^,;()"“„[]{0,200}(?:(?:${LINK})[^,;()"“„[]{0,200}){1,9})|${LINK}`,
      "gu",
    ),
);

export function isToNote({ path }: Link): boolean {
  return path !== "" && !/^[a-z]+:/i.test(path);
}

/** Changes each text of a line that may hold links. `lead` is all that stands before it. */
function changeValues(line: string, change: (value: string, lead: string) => string): string {
  if (!line.includes("[") || !["header", "action"].includes(kindOfLine(line))) return line;
  const [head] = WHOLE_VALUE.exec(line) ?? [];
  if (head && !/^\s*"/.test(line.slice(head.length))) return head + change(line.slice(head.length), head);
  return line.replace(VALUE(), (found, quoted?: string, name: string = "", bare?: string, at: number = 0) => {
    const value = quoted ? unquote(quoted) : (bare ?? found).trimEnd();
    const next = change(value, line.slice(Math.max(0, at - 9), at) + name);
    if (next === value) return found;
    // A hero's line may be nothing but links, which are read as they stand.
    const isField = quoted !== undefined || (bare !== undefined && !HERO.test(name));
    return (
      name +
      (isField ? quote(next, quoted !== undefined) : next) +
      (quoted ? "" : found.slice(found.trimEnd().length))
    );
  });
}

export function linksOf(body: readonly string[]): FenceLink[] {
  const found = new Map<string, boolean>();
  for (const line of body)
    changeValues(line, (value, lead) => {
      const isPlayedBy = HERO.test(line) || /^\s*rules/i.test(line) || NOTE_FIELD.test(lead);
      for (const { path } of linksIn(value).filter(isToNote)) found.set(path, found.get(path) || isPlayedBy);
      return value;
    });
  return [...found].map(([path, isPlayedBy]) => ({ path, isPlayedBy }));
}

/** `moved` has the new path for each old one. A foe or an item keeps its name, since the log knows it by that. */
export function relinkBody(body: readonly string[], moved: ReadonlyMap<string, string>): LineEdit[] {
  const isPlayed = body.some((line) => kindOfLine(line) === "action");
  return body.flatMap((written, line): LineEdit[] => {
    const text = changeValues(written, (value, lead) =>
      replaceLinks(value, (link) => {
        const path = moved.get(link.path);
        const isName =
          !WHOLE_VALUE.test(written) && !NOTE_FIELD.test(lead) && (isPlayed || !HERO.test(written));
        return path === undefined ? link.source : retarget(link, path, isName ? link.text : link.alias);
      }),
    );
    return text === written ? [] : [{ kind: "replace", line, text }];
  });
}
