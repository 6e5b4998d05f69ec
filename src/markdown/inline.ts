import { type Insertion, insertBlock } from "./insert";
import { LINK } from "./links";
import { findFences, frontmatterOf, holding, lineNumberAt, outline } from "./outline";

/** Quote and list marks, a task's box, a callout's type, a heading's hashes or a table's first pipe. */
const LINE_HEAD = /^(?:[\s>]|[-*+] |\d{1,9}[.)] ){0,99}(?:\[.\] |\[![^\]]{0,99}\][+-]?|#{1,6} |\|)?/;
const BLOCK_ID = /(?:^| )\^[\w-]+$/;
/** Links, code, formulas and tags; and words, with any punctuation or emphasis that clings to them. */
const UNPARTABLE = new RegExp(
  String.raw`!?(?:${LINK}|\[[^[\]]*\])|\x60[^\x60]*\x60|\$[^\s$][^$]*\$|<[^<>]*>|[^\s|()[\]\x60$<]+`,
  "g",
);

/** Whether text can be typed at `offset` without landing in frontmatter or a fence. */
export function takesProse(text: string, offset: number): boolean {
  const number = lineNumberAt(text, offset);
  return number >= frontmatterOf(text).length && !holding(findFences(text), number);
}

/** In a table's row, a bare pipe would start a new cell. */
export function fitToLine(line: string, words: string): string {
  return /^[\s>]*\|/.test(line) ? words.replace(/\\?\|/g, "\\|") : words;
}

/** Puts `words` into the sentence at `offset`, clear of any word, link or mark that they would break. */
export function insertInline(text: string, offset: number, words: string): Insertion {
  const line = outline(text).lines[lineNumberAt(text, offset)];
  const content = line?.text.trim() ?? "";
  const isRule = /^[-=_*|: >]+$/.test(content) && /[-=_*]{2}|[-_*] [-_*] [-_*]|\|.*-/.test(content);
  if (!line || isRule || /^\^[\w-]+$/.test(content) || !takesProse(text, offset))
    return insertBlock(text, offset, words);

  let column = Math.max(offset - line.start, LINE_HEAD.exec(line.text)?.[0].length ?? 0);
  for (const { index, 0: piece } of line.text.matchAll(UNPARTABLE)) {
    const end = index + piece.length;
    if (index < column && column < end && !/^[.,;:!?"”']+$/.test(line.text.slice(column, end))) column = end;
  }
  column = Math.min(column, BLOCK_ID.exec(line.text.trimEnd())?.index ?? Infinity);
  const [before, after] = [line.text.slice(0, column), line.text.slice(column)];
  if (/^[\s>]*\|/.test(before) && before.trimEnd().endsWith("|") && after.trim() === "")
    return insertBlock(text, offset, words);
  const insert = (/[^\s([“"']$/.test(before) ? " " : "") + fitToLine(line.text, words);
  const from = line.start + column;
  return {
    from,
    to: from,
    insert: insert + (/^[^\s.,;:!?)\]”"']/.test(after) ? " " : ""),
    cursor: from + insert.length,
  };
}
