/** Keys, titles and dice are short, so nothing is gained by cleaning more than this. */
const LONGEST = 1000;
const ENTITIES = new Map(
  Object.entries({
    nbsp: " ",
    emsp: " ",
    amp: "&",
    lt: "<",
    gt: ">",
    le: "≤",
    ge: "≥",
    ndash: "-",
    minus: "-",
  }),
);

const PIPE = /\\.|\|/g;
const PIPE_OUTSIDE_SPANS = /\\.|``[^`]+``|`[^`]*`|\[\[[^[\]]*\]\]|\[[^[\]]*\]\([^()]*\)|\|/g;

/** What a reader sees: no emphasis, code marks, HTML or link targets. */
export function plain(text: string): string {
  if (/^\d{0,9}$/.test(text)) return text;
  return text
    .slice(0, LONGEST)
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]|\[([^[\]]*)\]\([^()]*\)/g, "$1$2")
    .replace(/<\/?[a-z][^<>]*>/gi, " ")
    .replace(/&(\w+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity)
    .replace(/(\d)\*(?=\d)/g, "$1x")
    .replace(/[*`\\\u200b\ufeff]|~~|==|\b_{1,3}|_{1,3}\b/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** For comparing names without regard to case, spacing, punctuation or Unicode form. */
export function loose(text: string): string {
  const lower = text.normalize("NFC").toLowerCase();
  return lower.replace(/[^\p{L}\p{M}\p{N}]/gu, "") || lower.trim();
}

/** A pipe inside a link or code is text, unless only splitting there gives the row its `width`. */
export function splitCells(line: string, width = 0): string[] {
  const cells = splitAt(PIPE_OUTSIDE_SPANS, line);
  if (cells.length >= width || line.includes("[[")) return cells;
  const strict = splitAt(PIPE, line);
  return strict.length === width ? strict : cells;
}

function splitAt(pattern: RegExp, line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: found, index } of line.matchAll(pattern)) {
    if (found !== "|") continue;
    if (index > 0) cells.push(line.slice(start, index).trim());
    start = index + 1;
  }
  if (start < line.length) cells.push(line.slice(start).trim());
  return cells;
}
