// One labelled place in a note.
import { plainText } from "../../markdown/plain";
import { plainDashes, shorten } from "../../save/syntax";
import type { Label } from "./labels";

/** A key, a heading, a callout or a name that some places stand under. It may be another creature's. */
export interface Scope {
  title: string;
  /**
   * Why it could be the note's own subject, though it has some other name. A `title` is the note's first
   * heading, at the top level. A `lead` opens the note or gives a name, and a `block` is a stat block. A
   * `caption` is a few plain words above a paragraph, which are often no name at all.
   */
  claim?: "title" | "lead" | "block" | "caption";
}

export interface Entry {
  label: Label;
  /** The label in the note's own words. */
  key: string;
  /** Without its Markdown. */
  value: string;
  /** Counted from 1. */
  line: number;
  place: "properties" | "statblock" | "text";
  /** Outermost first. */
  under: readonly Scope[];
  /** No colon or emphasis marks its label, so it may be only the start of a sentence. */
  isBare?: boolean;
}

export const LONGEST_VALUE = 1000;
export const MOST_ENTRIES = 2000;
/** Stands for an asterisk after a number, which marks a special ability and is no emphasis. */
export const STAR = "∗";

/** Dice Roller shows `dice: 5d6|text(17)` as 17, and spells out the d20 of an attack. */
function asShown(formula: string): string {
  return (
    /\|text\(([^()]*)\)/.exec(formula)?.[1] ?? formula.replace(/\|.*/, "").replace(/^1?d20 ?(?=[-+])/, "")
  );
}

/** What a reader sees of some Markdown, less whatever is struck out. */
export function shownText(markdown: string): string {
  const marked = markdown
    .replace(/~~[^~]*~~/g, "")
    .replace(/`dice: ?([^`]*)`|^dice: ?(.*)/g, (_, code?: string, bare?: string) =>
      asShown(code ?? bare ?? ""),
    )
    .replace(/(^|[^\d*\\])(\*{1,3})(?=[^\s*,;])([^*]*[^\s*\\])\2/g, "$1$3")
    .replace(
      /([\d½])((?:\\?\*){1,9})(?![\d*])/g,
      (_, digit: string, stars: string) => digit + stars.replaceAll("\\", "").replaceAll("*", STAR),
    );
  return plainDashes(plainText(marked)).replace(/^[“”‘’"'](.*)[“”‘’"']$/, "$1");
}

/** `line 3, “hp: 34”` */
export function sourceOf({ line, key, value }: Entry): string {
  return `line ${line}, “${shorten(key ? `${key}: ${value}` : value, 60).replaceAll(STAR, "*")}”`;
}

export function labelled(entries: readonly Entry[], ...labels: readonly Label[]): Entry[] {
  return entries.filter(({ label }) => labels.includes(label));
}

export function hasLabel(entries: readonly Entry[], ...labels: readonly Label[]): boolean {
  return labelled(entries, ...labels).length > 0;
}
