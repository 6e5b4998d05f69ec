import { lazy } from "../dice/lazy";
import { DIE_LETTER } from "../dice/letters";
import { outline } from "../markdown/outline";
import { plainText } from "../markdown/plain";
import { hasWordOrNumber, splitCells } from "./cells";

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
const BLOCK_ID = lazy(() => /(?:^|[\s|])\^([\p{L}\p{N}_-]+)[\s|]*$/u);
export const MOST_PROSE = 4;
const RULE = "***";

export function isDelimiter(text: string): boolean {
  return text.includes("|") && /[-–—]/.test(text) && !/[^-–—:|\s]/.test(text);
}

export function isListItem(text: string): boolean {
  return BULLET.test(text) || NUMBERED.test(text);
}

export interface Title {
  title: string;
  level: number;
}

/** The headings that a line lies under, once `heading` has been passed. */
export function entering(above: readonly Title[], heading: Title): Title[] {
  return [...above.filter(({ level }) => level < heading.level), heading];
}

/** A heading, and the lines of words under it as far as the next. */
export interface Heading extends Title {
  line: number;
  lines: TextLine[];
}

/** The first has no title, and holds whatever is above the note's first heading. */
export function readHeadings(note: string): Heading[] {
  const lines = readableLines(note);
  const headings: Heading[] = [{ title: "", level: Infinity, line: 0, lines: [] }];
  lines.forEach((line, index) => {
    const { text } = line;
    const mayBeUnderlined = !lines[index - 1]?.text && /^\p{L}/u.test(text);
    const heading =
      hashedHeading(text) ?? (mayBeUnderlined && underlinedHeading(text, lines[index + 1]?.text ?? ""));
    if (heading) headings.push({ ...heading, line: line.line, lines: [] });
    else if (hasWordOrNumber(text)) headings.at(-1)?.lines.push(line);
  });
  return headings;
}

function titleOf(level: number, words: string): Title {
  return { title: plainText(words).replace(/ #+$/, ""), level };
}

function hashedHeading(text: string): Title | null {
  const [, marks, words = ""] = HEADING.exec(text) ?? [];
  return marks ? titleOf(marks.length, words) : null;
}

function underlinedHeading(text: string, next: string): Title | null {
  return UNDERLINE.test(next) ? titleOf(next.startsWith("=") ? 1 : 2, text) : null;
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

function mayBeRow(text: string): boolean {
  return isListItem(text) || BARE_ROW.test(text);
}

/** A cell broken over lines leaves its row without a closing pipe. */
function isWrapped({ lines }: TableLines, following: string): boolean {
  return (
    lines[0]?.text.endsWith("|") === true && !lines.at(-1)?.text.endsWith("|") && following.includes("|")
  );
}

export function readBlocks(note: string): TableLines[] {
  const blocks: TableLines[] = [];
  let headings: Title[] = [];
  let prose: string[] = [];
  /** The latest block, until something other than a blank line follows it. */
  let open: TableLines | null = null;
  let afterBlank = false;
  /** The prose since the latest block, for as long as a numbered list might yet go on after it. */
  let aside: TextLine[] | null = null;
  let lastNumber = NaN;

  function read(line: TextLine, next: string): void {
    if (line.text === RULE) open = null;
    if (line.text === RULE || line.text === "") {
      afterBlank = line.text === "";
      return;
    }
    const id = line.text.includes("^") ? BLOCK_ID().exec(line.text) : null;
    const text = id
      ? line.text
          .slice(0, id.index + 1)
          .replace(/\^$/, "")
          .trim()
      : line.text;
    const bare = !/[^\s|]/.test(text);
    if (!bare || (text && !id)) place({ ...line, text }, next);
    if (id?.[1] && open) {
      open.ids.push(id[1]);
      open.lastLine = line.line;
      if (bare) open = null;
    }
    afterBlank = !line.text;
  }

  function place(line: TextLine, next: string): void {
    const { text } = line;
    const isPiped = text.startsWith("|");
    const hasCells = isPiped || (text.includes("|") && splitCells(text).length > 1);
    const grid = open?.kind === "grid" ? open : null;
    const heading = hashedHeading(text);
    const underlined = underlinedHeading(text, next);

    if (grid && !afterBlank && hasCells) add(grid, line);
    else if (hasCells && isDelimiter(next)) start("grid", line);
    else if (heading) enter(heading);
    else if (isPiped && grid) add(grid, line);
    else if (isPiped) start("grid", line);
    else if (/^[-*_=][-*_=\s]{2,}$/.test(text)) open = null;
    else if (open?.kind === "list" && continues(open, line)) add(open, line);
    else if (aside && NUMBERED.test(text) && parseInt(text, 10) === lastNumber + 1) resume(line);
    else if (mayBeRow(text)) start("list", line);
    else if (underlined) enter(underlined);
    else if (grid && !afterBlank && isWrapped(grid, text + next)) add(grid, line);
    else {
      open = null;
      aside?.push({ ...line, indent: Infinity });
      prose = [text, ...prose].slice(0, MOST_PROSE);
    }
  }

  function continues({ lines: [first] }: TableLines, { text, indent }: TextLine): boolean {
    if (!first) return false;
    const isList = isListItem(first.text);
    if (isList && indent > first.indent + 1) return true;
    if (!mayBeRow(text) || BULLET.test(text) !== BULLET.test(first.text)) return false;
    // Numbering that starts again after a blank line is a new list, and `20 years ago…` was only prose.
    return !(/^0*1[.)]/.test(text) && (afterBlank || !isList));
  }

  function enter(heading: Title): void {
    headings = entering(headings, heading);
    prose = [];
    open = aside = null;
  }

  function start(kind: TableLines["kind"], line: TextLine): void {
    const titles = headings.map(({ title }) => title);
    // One line that starts with a number is as likely to be the next table's title.
    const lone = open?.lines.length === 1 ? open : null;
    const above = lone ? [...lone.lines.map(({ text }) => text), ...lone.prose].slice(0, MOST_PROSE) : prose;
    open = { kind, lines: [], lastLine: line.line, headings: titles, prose: above, ids: [] };
    blocks.push(open);
    add(open, line);
  }

  /** Prose between items 3 and 4 belongs to item 3. */
  function resume(line: TextLine): void {
    open = blocks.at(-1) ?? null;
    if (open) for (const each of [...(aside ?? []), line]) add(open, each);
  }

  function add(block: TableLines, line: TextLine): void {
    block.lines.push(line);
    block.lastLine = line.line;
    prose = [];
    aside = block.kind === "list" ? [] : null;
    if (line.indent <= (block.lines[0]?.indent ?? 0) + 1) lastNumber = parseInt(line.text, 10);
  }

  const lines = readableLines(note);
  lines.forEach((line, index) => read(line, lines[index + 1]?.text ?? ""));
  return blocks;
}
