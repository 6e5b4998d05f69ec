import { DIE_LETTER } from "../dice/letters";
import { outline } from "../markdown/outline";
import { plainText } from "../markdown/plain";
import { splitCells } from "./cells";

/** A line without its quote marks and indentation. */
export interface TextLine {
  text: string;
  indent: number;
  line: number;
}

/** A run of lines that may hold tables. */
export interface TableLines {
  kind: "grid" | "list";
  lines: TextLine[];
  lastLine: number;
  /** The headings that it lies under, outermost first. */
  headings: string[];
  /** The last few lines of prose since the heading or the block before, nearest first. */
  prose: string[];
  ids: string[];
}

export const BULLET = /^[-*+•]\s+/;
export const NUMBERED = /^\d{1,9}[.)](?:\s|$)/;
/** A line such as `2-5 Wolves` is a row, although Markdown does not see a list in it. */
const BARE_ROW = new RegExp(String.raw`^[*_]{0,2}(?:[<≤≥]=? ?)?\d{1,7}(?!\d|${DIE_LETTER})\S{0,12}\s`, "i");
const HEADING = /^(#{1,6})\s+(.*)/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const BLOCK_ID = /(?:^|[\s|])\^([\p{L}\p{N}_-]+)[\s|]*$/u;
export const MOST_PROSE = 4;
const RULE = "***";

export function isDelimiter(text: string): boolean {
  return text.includes("|") && /[-–—]/.test(text) && !/[^-–—:|\s]/.test(text);
}

export function readBlocks(text: string): TableLines[] {
  const reader = new BlockReader();
  const lines = readableLines(text);
  lines.forEach((line, index) => reader.read(line, lines[index + 1]?.text ?? ""));
  return reader.blocks;
}

/** A heading, and the lines of words under it as far as the next. */
export interface Heading {
  title: string;
  level: number;
  line: number;
  lines: TextLine[];
}

/** The first has no title, and holds whatever is above the note's first heading. */
export function readHeadings(text: string): Heading[] {
  const lines = readableLines(text);
  const headings: Heading[] = [{ title: "", level: Infinity, line: 0, lines: [] }];
  lines.forEach((line, index) => {
    const heading = headingAt(
      line.text,
      lines[index + 1]?.text ?? "",
      lines[index - 1]?.text === "" || index === 0,
    );
    if (heading) headings.push({ ...heading, line: line.line, lines: [] });
    else if (/[\p{L}\d]/u.test(line.text)) headings.at(-1)?.lines.push(line);
  });
  return headings;
}

function titleIn(heading: string): string {
  return plainText(heading).replace(/ #+$/, "");
}

function headingAt(text: string, next: string, isAlone: boolean): Pick<Heading, "title" | "level"> | null {
  const [, marks, title = ""] = HEADING.exec(text) ?? [];
  if (marks) return { title: titleIn(title), level: marks.length };
  return isAlone && /^\p{L}/u.test(text) && UNDERLINE.test(next)
    ? { title: titleIn(text), level: next.startsWith("=") ? 1 : 2 }
    : null;
}

/** Code, frontmatter and Varto's own callouts become rules, which end a block and mean nothing else. */
function readableLines(note: string): TextLine[] {
  const { lines, fences, blocks } = outline(note);
  const texts = lines.map(({ text }) => text);
  const records = blocks.filter(
    ({ kind, first }) => kind === "frontmatter" || texts[first]?.startsWith("> [!varto"),
  );
  for (const { first, last } of [...fences, ...records]) texts.fill(RULE, first, last + 1);
  let bareGrid = false;
  return texts.map((whole, line) => {
    if (whole === "" || whole === RULE || whole.startsWith("|")) {
      bareGrid = false;
      return { text: whole.trimEnd(), indent: 0, line };
    }
    // In a table with no outer pipes, `>10 | Dragon` begins with a key.
    const marks = bareGrid && /^> ?\d/.test(whole) ? "" : (/^[\s>]*>(?!=) ?/.exec(whole)?.[0] ?? "");
    const rest = whole.slice(marks.length);
    const text = rest.trim();
    bareGrid = !marks && text.includes("|") && !text.startsWith("|");
    return { text, indent: rest.slice(0, rest.indexOf(text)).replaceAll("\t", "    ").length, line };
  });
}

class BlockReader {
  readonly blocks: TableLines[] = [];
  private headings: { level: number; title: string }[] = [];
  private prose: string[] = [];
  /** The latest block, until something other than a blank line follows it. */
  private open: TableLines | null = null;
  private afterBlank = false;
  /** The prose since the latest block, for as long as a numbered list might yet go on after it. */
  private aside: TextLine[] | null = null;
  private lastNumber = NaN;

  read(line: TextLine, next: string): void {
    if (line.text === RULE) this.open = null;
    if (line.text === RULE || line.text === "") {
      this.afterBlank = line.text === "";
      return;
    }
    const id = line.text.includes("^") ? BLOCK_ID.exec(line.text) : null;
    const text = id
      ? line.text
          .slice(0, id.index + 1)
          .replace(/\^$/, "")
          .trim()
      : line.text;
    const bare = !/[^\s|]/.test(text);
    if (!bare || (text && !id)) this.place({ ...line, text }, next);
    if (id?.[1] && this.open) {
      this.open.ids.push(id[1]);
      this.open.lastLine = line.line;
      if (bare) this.open = null;
    }
    this.afterBlank = !line.text;
  }

  private place(line: TextLine, next: string): void {
    const { text } = line;
    if (this.open?.kind === "grid" && !this.afterBlank && text.startsWith("|"))
      return this.add(this.open, line);
    const heading = HEADING.exec(text);
    const isItem = BULLET.test(text) || NUMBERED.test(text);
    const hasCells = text.startsWith("|") || (text.includes("|") && splitCells(text).length > 1);
    const grid = this.open?.kind === "grid" ? this.open : null;
    const list = this.open?.kind === "list" ? this.open : null;

    if (grid && !this.afterBlank && hasCells) this.add(grid, line);
    else if (hasCells && isDelimiter(next)) this.start("grid", line);
    else if (heading) this.enter(heading[1]?.length ?? 1, heading[2] ?? "");
    else if (text.startsWith("|")) {
      if (grid) this.add(grid, line);
      else this.start("grid", line);
    } else if (/^[-*_=][-*_=\s]{2,}$/.test(text)) this.open = null;
    else if (list && this.continues(list, line, isItem)) this.add(list, line);
    else if (this.aside && NUMBERED.test(text) && parseInt(text, 10) === this.lastNumber + 1)
      this.resume(line);
    else if (isItem || BARE_ROW.test(text)) this.start("list", line);
    else if (UNDERLINE.test(next)) this.enter(next.startsWith("=") ? 1 : 2, text);
    else if (grid && !this.afterBlank && this.isWrapped(grid, text + next)) this.add(grid, line);
    else {
      this.open = null;
      this.aside?.push({ ...line, indent: Infinity });
      this.prose = [text, ...this.prose].slice(0, MOST_PROSE);
    }
  }

  /** A cell broken over lines leaves its row without a closing pipe. */
  private isWrapped({ lines }: TableLines, following: string): boolean {
    return (
      lines[0]?.text.endsWith("|") === true && !lines.at(-1)?.text.endsWith("|") && following.includes("|")
    );
  }

  private continues({ lines: [first] }: TableLines, { text, indent }: TextLine, isItem: boolean): boolean {
    if (!first) return false;
    const isList = BULLET.test(first.text) || NUMBERED.test(first.text);
    if (isList && indent > first.indent + 1) return true;
    if (!isItem && !BARE_ROW.test(text)) return false;
    if (BULLET.test(text) !== BULLET.test(first.text)) return false;
    // Numbering that starts again after a blank line is a new list, and `20 years ago…` was only prose.
    return !(/^0*1[.)]/.test(text) && (this.afterBlank || !isList));
  }

  private enter(level: number, title: string): void {
    const outer = this.headings.filter((heading) => heading.level < level);
    this.headings = [...outer, { level, title: titleIn(title) }];
    this.prose = [];
    this.open = this.aside = null;
  }

  private start(kind: TableLines["kind"], line: TextLine): void {
    const headings = this.headings.map(({ title }) => title);
    // One line that starts with a number is as likely to be the next table's title.
    const before = this.open?.lines.length === 1 ? this.open.lines.map(({ text }) => text) : [];
    const prose = [...before, ...(this.open && before.length ? this.open.prose : this.prose)].slice(
      0,
      MOST_PROSE,
    );
    this.open = { kind, lines: [], lastLine: line.line, headings, prose, ids: [] };
    this.blocks.push(this.open);
    this.add(this.open, line);
  }

  /** Prose between items 3 and 4 belongs to item 3. */
  private resume(line: TextLine): void {
    this.open = this.blocks.at(-1) ?? null;
    if (this.open) for (const each of [...(this.aside ?? []), line]) this.add(this.open, each);
  }

  private add(block: TableLines, line: TextLine): void {
    block.lines.push(line);
    block.lastLine = line.line;
    this.prose = [];
    this.aside = block.kind === "list" ? [] : null;
    if (line.indent <= (block.lines[0]?.indent ?? 0) + 1) this.lastNumber = parseInt(line.text, 10);
  }
}
