import { LINK } from "../markdown/links";

const PIPE = /\\.|\|/g;
const PIPE_OUTSIDE_SPANS = new RegExp(
  String.raw`\\.|\x60\x60[^\x60]+\x60\x60|\x60[^\x60]*\x60|${LINK}|\|`,
  "g",
);

/** For comparing names without regard to case, spacing, punctuation or Unicode form. */
export function loose(text: string): string {
  const lower = text.normalize("NFC").toLowerCase();
  return lower.replace(/[^\p{L}\p{M}\p{N}]/gu, "") || lower.trim();
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter(Boolean);
}

/** Empty if there is no such row, or it has no cells. */
export function firstCell(row?: { cells: readonly string[] }): string {
  return row?.cells[0] ?? "";
}

/** Several cells as one result. */
export function joinCells(cells: readonly string[]): string {
  return filled(cells).join(" · ");
}

export function hasWordOrNumber(text: string): boolean {
  return /[\p{L}\d]/u.test(text);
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
