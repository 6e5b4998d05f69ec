import { readAddress } from "../markdown/links";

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

const LINK = /^([^[]*)(?:\[\[([^[\]]*)\]\]|\[[^[\]]*\]\(((?:[^()]|\([^()]*\))*)\))\s*(\|.*)?$/;
/** The Dice Roller plugin's switches for how it shows a roll. */
const SWITCH = /^(?:nodice|(?:no)?(?:form|render|paren)|avg|none|round|floor|ceil|signed|xy|text\(.*)$/i;
const LONGEST = 1000;

/** Reads a link to a table in Obsidian's forms and the Dice Roller plugin's. */
export function readLink(text: string): TableLink | null {
  const found = text.length > LONGEST ? null : LINK.exec(text.replaceAll("\\|", "|").trim());
  if (!found) return null;
  const [, front = "", wiki, url = "", after = ""] = found;
  const [target = "", alias] = wiki === undefined ? [readAddress(url)] : wiki.split("|");
  const cut = target.search(/[#^]/);
  return {
    linkpath: (cut < 0 ? target : target.slice(0, cut)).trim().replace(/\.md$/i, ""),
    anchor: cut < 0 ? null : target.slice(cut).replace(/^#/, "").trim(),
    count: front.trim().replace(/^!$|d$/i, ""),
    column: withoutSwitches(after)[1],
    alias,
  };
}

/** The parts of `2d6|nodice` or `|Column|form`, less the switches. */
export function withoutSwitches(text: string): string[] {
  const parts = text.split(/\\?\|/).map((part) => part.trim());
  return parts.filter((part) => !SWITCH.test(part));
}
