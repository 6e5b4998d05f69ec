import { BLOCK_ID_LINE, type Insertion, insertBlock } from "./insert";
import { LINK } from "./links";
import { countLines, findFences, frontmatterOf, holding, lineNumberAt, outline } from "./outline";
import { endingNear } from "./text";

/** Quote and list marks, a task's box, a callout's type, a heading's hashes or a table's first pipe. */
const LINE_HEAD = /^(?:[\s>]|[-*+] |\d{1,9}[.)] ){0,99}(?:\[.\] |\[![^\]]{0,99}\][+-]?|#{1,6} |\|)?/;
const BLOCK_ID = /(?:^| )\^[\w-]+$/;
/** Links, code, formulas and tags; and words, with any punctuation or emphasis that clings to them. */
const UNPARTABLE = new RegExp(
  String.raw`!?(?:${LINK}|\[[^[\]]*\])|\x60[^\x60]*\x60|\$[^\s$][^$]*\$|<[^<>]*>|[^\s|()[\]\x60$<]+`,
  "g",
);

const TABLE_ROW = /^[\s>]*\|/;
const LONGEST_ROLL = 400;
const ROLL_AT_END = /(?:\b|\d)d[\d%F][^=]* = -?[\d.]*\d(?: 🎲)?(?:\)|, success|, failure)?$/u;

/** Whether text can be typed at `offset` without landing in frontmatter or a fence. */
export function takesProse(text: string, offset: number): boolean {
  const number = countLines(text.slice(0, offset));
  return number >= frontmatterOf(text).length && !holding(findFences(text), number);
}

/** In a table's row, a bare pipe would start a new cell. */
function fitToLine(line: string, words: string): string {
  return TABLE_ROW.test(line) ? words.replace(/\\?\|/g, "\\|") : words;
}

/** Whether a line, as far as the cursor, ends with a roll: dice in brackets, or dice and their total. */
function endsWithRoll(before: string): boolean {
  return ROLL_AT_END.test(before.trimEnd().slice(-LONGEST_ROLL));
}

/** `words`, spaced to stand between `before` and `after` on a line. A dot keeps two results from being read as one. */
export function fitBetween(before: string, words: string, after: string): { insert: string; length: number } {
  const joins = before !== "" && !/(?:[\s([“‘«]|(?:^|\s)["'*_]{1,3})$/.test(before.slice(-5));
  const own = `${joins ? " " : ""}${endsWithRoll(before) ? "· " : ""}${fitToLine(before + after, words)}`;
  return { insert: own + (/^[^\s.,;:!?)\]”"'*_]/.test(after) ? " " : ""), length: own.length };
}

function ownParagraph(text: string, from: number, words: string): Insertion {
  const gap = endingNear(text, from).repeat(2);
  const result = from + gap.length;
  return { from, to: from, insert: gap + words, cursor: result + words.length, result };
}

/** Puts `words` into the sentence at `offset`, clear of any word, link or mark that they would break. */
export function insertInline(text: string, offset: number, words: string): Insertion {
  const line = outline(text).lines[lineNumberAt(text, offset)];
  const content = line?.text.trim() ?? "";
  const isRule =
    /^[-=_*|: >]+$/.test(content) &&
    (/[-=_*]{2}|[-_*] [-_*] [-_*]/.test(content) || (content.includes("|") && content.includes("-")));
  if (!line || isRule || BLOCK_ID_LINE.test(content) || !takesProse(text, offset))
    return insertBlock(text, offset, words);

  const head = LINE_HEAD.exec(line.text)?.[0] ?? "";
  let column = Math.max(offset - line.start, head.length);
  for (const { index, 0: piece } of line.text.matchAll(UNPARTABLE)) {
    const end = index + piece.length;
    if (index < column && column < end && !/^[.,;:!?"”']+$/.test(line.text.slice(column, end))) column = end;
  }
  column = Math.min(column, BLOCK_ID.exec(line.text.trimEnd())?.index ?? Infinity);
  const [before, after] = [line.text.slice(0, column), line.text.slice(column)];
  const isAtEnd = after.trim() === "";
  if (isAtEnd && TABLE_ROW.test(before) && before.trimEnd().endsWith("|"))
    return insertBlock(text, offset, words);
  // Bare dice that end a sentence are part of it, and so are the dice that follow them.
  if (isAtEnd && !head && endsWithRoll(before) && /^\S*d[\d%F]|\)\s*$/.test(before))
    return ownParagraph(text, line.end, words);
  const { insert, length } = fitBetween(before, words, after);
  const from = line.start + column;
  return { from, to: from, insert, cursor: from + length };
}
