// Walks down a note's body, and keeps track of what each line stands under.
import { present } from "../../english/words";
import { isDelimiter } from "../../tables/blocks";
import { type Entry, LONGEST_VALUE, MOST_ENTRIES, type Scope, shownText } from "./entry";
import { readGrid } from "./grid";
import { labelOf } from "./labels";
import { type LineFields, readLine } from "./line";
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

/** A heading ranks by its level, from 1 to 6, and an item of a list by how far it is indented. */
const RANK = { callout: 0, bold: 7, paragraph: 8, item: 9 };

const MOST_OPEN = 20;
const BULLET = /^(?:[-*+•]|\d{1,9}[.)])\s+(?:\[.\] )?/;
const RULE = /^(?:[-*_] ?){3,}$/;

class BodyReader {
  readonly entries: Entry[] = [];
  readonly scoped: ScopedLine[] = [];
  private open: { scope: Scope; depth: number; rank: number; isFilled?: boolean }[] = [];
  /** Nothing but pictures and links has come yet. */
  private isAtTop = true;
  private hasHeading = false;
  private isAfterGap = true;

  constructor(private readonly lines: readonly BodyLine[]) {}

  read(): void {
    for (let at = 0; at < this.lines.length && this.entries.length < MOST_ENTRIES;) at += this.readAt(at);
  }

  private get under(): Scope[] {
    return this.open.map(({ scope }) => scope);
  }

  /** Returns how many lines it has read. */
  private readAt(at: number): number {
    const [here, next] = [this.lines[at], this.lines[at + 1]?.text.trim() ?? ""];
    if (!here) return 1;
    const text = here.text.trim();
    const wasAfterGap = this.isAfterGap;
    this.isAfterGap = true;
    this.open = this.open.filter(({ depth }) => depth <= here.depth);
    const [, marks, title = text] = /^(#{1,6})\s+(.*)/.exec(text) ?? [];
    const callout = /^\[![^\]]*\][-+]?(.*)/.exec(text);
    const isUnderlined = wasAfterGap && /^\p{L}[^:\d]*$/u.test(text) && /^(?:={3,}|-{3,})$/.test(next);
    const outer = this.under;
    if (here.block) this.entries.push(...here.block(this.under));
    else if (!text)
      this.open = this.open.filter(({ rank, isFilled }) => rank !== RANK.paragraph || !isFilled);
    else if (RULE.test(text)) this.close(here, RANK.bold);
    else if (callout) this.enter(here, RANK.callout, shownText(callout[1] ?? ""));
    else if (marks ?? isUnderlined)
      this.heading(here, marks?.length ?? (next.startsWith("=") ? 1 : 2), title);
    else if (text.includes("|") && (isDelimiter(next) || text.startsWith("|"))) return this.grid(at);
    else this.words(here, wasAfterGap);
    // The line may have opened a scope, which it does not itself stand under.
    this.scoped.push({ ...here, under: this.under.filter((scope) => outer.includes(scope)) });
    return isUnderlined ? 2 : 1;
  }

  private close({ depth }: BodyLine, rank: number): void {
    this.open = this.open.filter((outer) => outer.depth < depth || outer.rank < rank);
  }

  private enter(line: BodyLine, rank: number, title: string, claim?: Scope["claim"]): void {
    this.close(line, rank);
    const scope = { title, claim: claim ?? (this.isAtTop ? "lead" : undefined) };
    if (this.open.length < MOST_OPEN) this.open.push({ scope, depth: line.depth, rank });
    if (title) this.isAtTop = false;
  }

  private heading(line: BodyLine, level: number, markdown: string): void {
    const title = /this\.file\.name/.test(markdown) ? "" : shownText(markdown);
    const found = /[\d０-９]/.test(title)
      ? readLine(markdown, false).filter(
          ({ owner, fields }) => !owner && fields.some(({ label }) => label !== "level"),
        )
      : [];
    // "### HP: 34" is a labelled line in large type.
    if (found.length > 0) {
      this.close(line, level);
      this.add(line, found);
    } else this.enter(line, level, title, level === 1 && !this.hasHeading ? "title" : undefined);
    this.hasHeading = true;
  }

  private grid(start: number): number {
    let end = start;
    while (this.lines[end]?.text.includes("|")) end++;
    for (const row of this.lines.slice(start, end))
      this.scoped.push({ ...row, under: this.under, isRow: true });
    const rows = this.lines.slice(start, end).filter(({ text }) => !isDelimiter(text));
    const found = readGrid(
      rows.map(({ text }) => text.trim()),
      this.isUnderAttacks(),
    );
    // The rows of one table share their owner.
    const owners = new Map(found.flat().map(({ owner }) => [owner?.title, owner]));
    rows.forEach((row, at) =>
      this.add(
        row,
        (found[at] ?? []).map(({ owner, fields }) => ({ owner: owners.get(owner?.title), fields })),
      ),
    );
    for (const outer of this.open) outer.isFilled = true;
    return end - start;
  }

  private isUnderAttacks(): boolean {
    return isAboutAttacks(this.under.at(-1)?.title ?? "");
  }

  private words(line: BodyLine, isFirst: boolean): void {
    const written = line.text.trim().replace(BULLET, "");
    const isItem = written !== line.text.trim();
    const indent = RANK.item + line.text.replaceAll("\t", "    ").search(/\S/);
    this.close(line, indent);
    for (const outer of this.open) outer.isFilled = true;
    this.isAfterGap = false;
    const title = shownText(written);
    const found = readLine(written, isItem).filter(({ fields }) => fields.length > 0);
    const isName = wordsIn(title).length <= 5 && /^[^,.!?\d]*\p{L}[^,.!?\d]*$/u.test(title);
    const isOwned = found.every(({ owner }) => owner);
    if (found.length > 0) this.add(line, found);
    else if (this.isUnderAttacks() && /[\d０-９]/.test(title))
      this.add(line, [{ fields: [{ key: "", label: "attacks", value: title, isBare: true }] }]);
    if (isItem && isOwned) this.enter(line, indent, title);
    else if (found.length > 0 || /^!?\[.*[\])]$|^#\S/.test(written)) return;
    else if (isName && /^(\*\*|__)[^*_]*\1:?$/.test(written) && (!labelOf(title) || isAboutAttacks(title)))
      this.enter(line, RANK.bold, title);
    else if (/[^:：][:：]$/.test(title) && (!labelOf(title) || isAboutAttacks(title)))
      this.enter(line, RANK.paragraph, title);
    else if (isName && isFirst && !labelOf(title.replace(/:.*/, ""))) {
      this.enter(line, RANK.paragraph, title, "caption");
      for (const outer of this.open) outer.isFilled = true;
    }
    this.isAtTop = false;
  }

  private add({ line }: BodyLine, found: readonly LineFields[]): void {
    for (const { owner, fields } of found) {
      if (owner && this.isAtTop) owner.claim = "lead";
      const under = [...this.under, ...present(owner)];
      for (const { label, ...field } of fields)
        if (label) this.entries.push({ ...field, label, line, place: "text", under });
      if (fields.length > 0) this.isAtTop = false;
    }
  }
}

export function readBody(lines: readonly BodyLine[]): { entries: Entry[]; scoped: ScopedLine[] } {
  // A long line is prose, but the stat line or the attack that it starts with still counts.
  const reader = new BodyReader(lines.map((line) => ({ ...line, text: line.text.slice(0, LONGEST_VALUE) })));
  reader.read();
  return reader;
}
