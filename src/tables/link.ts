import { linksIn } from "../markdown/links";

export interface TableLink {
  /** Empty for the note that the link is in. */
  linkpath: string;
  anchor: string | null;
  /** What stands in front of the link: how many times to roll. */
  count: string;
  /** From `[[Note]]|Column`. */
  column: string | undefined;
  /** From `[[Note|Alias]]`. It may be a column, or just text to show. */
  alias: string | undefined;
}

/** The Dice Roller plugin's switches for how it shows a roll. */
const SWITCH = /^(?:nodice|(?:no)?(?:form|render|paren)|avg|none|round|floor|ceil|signed|xy|text\(.*)$/i;
const LONGEST = 1000;

/** Reads a link to a table in Obsidian's forms and the Dice Roller plugin's. */
export function readTableLink(text: string): TableLink | null {
  const [link] = text.length > LONGEST ? [] : linksIn(text);
  if (!link) return null;
  const [before, after] = [text.slice(0, link.start), text.slice(link.start + link.source.length)];
  if (before.includes("[") || !/^\s*(?:$|\\?\|)/.test(after)) return null;
  return {
    linkpath: link.path.replace(/\.md$/i, ""),
    anchor: link.anchor,
    count: before.trim().replace(/d$/i, ""),
    column: withoutSwitches(after)[1],
    alias: link.alias?.split("|")[0],
  };
}

/** The parts of `2d6|nodice` or `|Column|form`, less the switches. */
export function withoutSwitches(text: string): string[] {
  const parts = text.split(/\\?\|/).map((part) => part.trim());
  return parts.filter((part) => !SWITCH.test(part));
}
