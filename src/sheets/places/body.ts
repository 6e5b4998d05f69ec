// Walks down a note's body, and keeps track of what each line stands under.
import { present } from "../../english/words";
import { isDelimiter } from "../../tables/blocks";
import { type Entry, LONGEST_VALUE, MOST_ENTRIES, type Scope, shownText } from "./entry";
import { readGrid } from "./grid";
import { labelOf } from "./labels";
import { type LineFields, attackField, readLine } from "./line";
import { wordsIn } from "./pieces";
import { isAboutAttacks } from "./titles";

/** A line without its quote marks, of which it has `depth`. */
export interface BodyLine {
  text: string;
  depth: number;
  line: number;
  /** Reads the block of YAML that starts here. */
  block?: (under: readonly Scope[]) => Entry[];
}

/** A line of words, a heading or a table's row, with what it stands under. */
export interface ScopedLine extends Pick<BodyLine, "text" | "line"> {
  under: readonly Scope[];
  isRow?: boolean;
}

// A heading ranks by its level, from 1 to 6, and an item of a list by how far it is indented.
const CALLOUT_RANK = 0;
const BOLD_RANK = 7;
const PARAGRAPH_RANK = 8;
const ITEM_RANK = 9;

const MOST_OPEN = 20;
const BULLET = /^(?:[-*+•]|\d{1,9}[.)])\s+(?:\[.\] )?/;
const RULE = /^(?:[-*_] ?){3,}$/;
export const ANY_DIGIT = /[\d０-９]/;

export function readBody(body: readonly BodyLine[]): { entries: Entry[]; scoped: ScopedLine[] } {
  // A long line is prose, but the stat line or the attack that it starts with still counts.
  const lines = body.map((line) => ({ ...line, text: line.text.slice(0, LONGEST_VALUE) }));
  const entries: Entry[] = [];
  const scoped: ScopedLine[] = [];
  let open: { scope: Scope; depth: number; rank: number; isFilled?: boolean }[] = [];
  /** Nothing but pictures and links has come yet. */
  let isAtTop = true;
  let hasHeading = false;
  let isAfterGap = true;

  const openScopes = (): Scope[] => open.map(({ scope }) => scope);
  const isUnderAttacks = (): boolean => isAboutAttacks(open.at(-1)?.scope.title ?? "");

  function markFilled(): void {
    for (const outer of open) outer.isFilled = true;
  }

  function close({ depth }: BodyLine, rank: number): void {
    open = open.filter((outer) => outer.depth < depth || outer.rank < rank);
  }

  function enter(line: BodyLine, rank: number, title: string, claim?: Scope["claim"]): void {
    close(line, rank);
    const scope = { title, claim: claim ?? (isAtTop ? "lead" : undefined) };
    if (open.length < MOST_OPEN) open.push({ scope, depth: line.depth, rank });
    if (title) isAtTop = false;
  }

  function add({ line }: BodyLine, { owner, fields }: LineFields): void {
    if (owner && isAtTop) owner.claim = "lead";
    const under = present(...openScopes(), owner);
    for (const { label, ...field } of fields) {
      if (label) entries.push({ ...field, label, line, place: "text", under });
      isAtTop = false;
    }
  }

  function readHeading(line: BodyLine, level: number, markdown: string): void {
    const title = markdown.includes("this.file.name") ? "" : shownText(markdown);
    // "### HP: 34" is a labelled line in large type.
    const found = (ANY_DIGIT.test(title) ? readLine(markdown, false) : []).filter(
      ({ owner, fields }) => !owner && fields.some(({ label }) => label !== "level"),
    );
    if (found.length > 0) close(line, level);
    else enter(line, level, title, level === 1 && !hasHeading ? "title" : undefined);
    for (const one of found) add(line, one);
    hasHeading = true;
  }

  /** Returns how many lines it has read. */
  function readTable(start: number): number {
    let end = start;
    while (lines[end]?.text.includes("|")) end++;
    const table = lines.slice(start, end);
    for (const row of table) scoped.push({ ...row, under: openScopes(), isRow: true });
    const rows = table.filter(({ text }) => !isDelimiter(text));
    const found = readGrid(
      rows.map(({ text }) => text.trim()),
      isUnderAttacks(),
    );
    // The rows of one table share their owner.
    const owners = new Map(found.flat().map(({ owner }) => [owner?.title, owner]));
    for (const [at, row] of rows.entries())
      for (const { owner, fields } of found[at] ?? []) add(row, { owner: owners.get(owner?.title), fields });
    markFilled();
    return table.length;
  }

  function readWords(line: BodyLine, isFirst: boolean): void {
    const written = line.text.trim().replace(BULLET, "");
    const isItem = written !== line.text.trim();
    const indent = ITEM_RANK + line.text.replaceAll("\t", "    ").search(/\S/);
    close(line, indent);
    markFilled();
    isAfterGap = false;
    const title = shownText(written);
    const found = readLine(written, isItem).filter(({ fields }) => fields.length > 0);
    const isName = wordsIn(title).length <= 5 && /^[^,.!?\d]*\p{L}[^,.!?\d]*$/u.test(title);
    const mayBeTitle = (): boolean => !labelOf(title) || isAboutAttacks(title);
    for (const one of found) add(line, one);
    if (found.length === 0 && isUnderAttacks() && ANY_DIGIT.test(title))
      add(line, { fields: [{ ...attackField(title), isBare: true }] });
    if (isItem && found.every(({ owner }) => owner)) enter(line, indent, title);
    else if (found.length > 0 || /^!?\[.*[\])]$|^#\S/.test(written)) return;
    else if (isName && /^(\*\*|__)[^*_]*\1:?$/.test(written) && mayBeTitle()) enter(line, BOLD_RANK, title);
    else if (/[^:：][:：]$/.test(title) && mayBeTitle()) enter(line, PARAGRAPH_RANK, title);
    else if (isName && isFirst && !labelOf(title.replace(/:.*/, ""))) {
      enter(line, PARAGRAPH_RANK, title, "caption");
      markFilled();
    }
    isAtTop = false;
  }

  /** Returns how many lines it has read. */
  function readAt(at: number): number {
    const here = lines[at];
    if (!here) return 1;
    const text = here.text.trim();
    const next = lines[at + 1]?.text.trim() ?? "";
    const wasAfterGap = isAfterGap;
    isAfterGap = true;
    open = open.filter(({ depth }) => depth <= here.depth);
    const [, marks, title = text] = /^(#{1,6})\s+(.*)/.exec(text) ?? [];
    const callout = /^\[![^\]]*\][-+]?(.*)/.exec(text);
    const isUnderlined = wasAfterGap && /^\p{L}[^:\d]*$/u.test(text) && /^(?:={3,}|-{3,})$/.test(next);
    const outer = openScopes();
    if (here.block) entries.push(...here.block(outer));
    else if (!text) open = open.filter(({ rank, isFilled }) => rank !== PARAGRAPH_RANK || !isFilled);
    else if (RULE.test(text)) close(here, BOLD_RANK);
    else if (callout) enter(here, CALLOUT_RANK, shownText(callout[1] ?? ""));
    else if (marks ?? isUnderlined) readHeading(here, marks?.length ?? (next.startsWith("=") ? 1 : 2), title);
    else if (text.includes("|") && (isDelimiter(next) || text.startsWith("|"))) return readTable(at);
    else readWords(here, wasAfterGap);
    // The line may have opened a scope, which it does not itself stand under.
    scoped.push({ ...here, under: openScopes().filter((scope) => outer.includes(scope)) });
    return isUnderlined ? 2 : 1;
  }

  for (let at = 0; at < lines.length && entries.length < MOST_ENTRIES;) at += readAt(at);
  return { entries, scoped };
}
