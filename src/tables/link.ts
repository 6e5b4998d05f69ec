import { DIE_LETTER } from "../dice/letters";
import { linksIn } from "../markdown/links";

export interface TableLink {
  /** Empty for the note that the link is in. A `#tag` or a `Folder/` stands for a list of its notes. */
  linkpath: string;
  anchor: string | null;
  /** What stands in front of the link: how many times to roll. */
  count: string;
  /** From `[[Note]]|Column`. */
  column?: string;
  /** From `[[Note|Alias]]`. It may be a column, or just text to show. */
  alias?: string;
  /** From `|u`: no row is to come twice. */
  distinct: boolean;
}

/** The Dice Roller plugin's switches for how it shows a roll. */
const SWITCH =
  /^(?:nodice|(?:no)?(?:form|render|paren)|avg|none|round|floor|ceil|signed|xy|link|u|unique|[-+]|text\(.*)$/i;
const NOTES = new RegExp(
  String.raw`^((?:\d*${DIE_LETTER}\d+(?:\+\d+)?|\d+d?)(?=#| (?=\S)) ?)?(#[^\s#]+|[^#]+/)$`,
  "i",
);
const LONGEST = 1000;

export function isListOfNotes(linkpath: string): boolean {
  return linkpath.startsWith("#") || linkpath.endsWith("/");
}

/** The Dice Roller plugin writes `2d[[Note]]` for two rolls. */
function countIn(before: string): string {
  return before.trim().replace(/d$/i, "");
}

/** Reads a link to a table in Obsidian's forms and the Dice Roller plugin's. */
export function readTableLink(text: string): TableLink | null {
  if (text.length > LONGEST) return null;
  const distinct = /\|\s*u(?:nique)?\s*(?:$|\\?\|)/i.test(text);
  const [link] = linksIn(text);
  if (!link) {
    const [, count = "", linkpath] = NOTES.exec(withoutSwitches(text)[0] ?? "") ?? [];
    return linkpath ? { linkpath, anchor: null, count: countIn(count), distinct } : null;
  }
  const before = text.slice(0, link.start);
  const after = text.slice(link.start + link.source.length);
  if (before.includes("[") || !/^\s*(?:$|\\?\|)/.test(after)) return null;
  return {
    linkpath: link.path.replace(/\.md$/i, ""),
    anchor: link.anchor,
    count: countIn(before),
    column: withoutSwitches(after)[1],
    alias: link.alias?.split("|")[0],
    distinct,
  };
}

/** The parts of `2d6|nodice` or `|Column|form`, less the switches. */
export function withoutSwitches(text: string): string[] {
  const parts = text.split(/\\?\|/).map((part) => part.trim());
  return parts.filter((part) => !SWITCH.test(part));
}
