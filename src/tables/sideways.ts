// Turns a table whose keys run along a row, with its results beneath them.
import { findDie } from "./die";
import { extentOf, looksLikeKeys, readKey, spansOf } from "./keys";
import type { GridRow, Section } from "./sections";

/** Without a die to say so, more rows than this under numbers are a chart, such as spells by level. */
const MOST_RESULTS = 3;

/** The keys along a row, from its cell `start`. Null if it is not such a row. */
function keysAlong({ cells }: GridRow, start: number): { min: number; max: number } | null {
  const filled = cells.slice(start).filter(Boolean);
  const keys = filled.map(readKey);
  const isKeys = filled.length > 1 && keys.every((key) => key?.worded === false) && looksLikeKeys(filled);
  return isKeys ? extentOf(spansOf(keys)) : null;
}

export function upright(section: Section): Section {
  const lines = [{ cells: section.header, line: section.firstLine }, ...section.rows];
  const titled = section.header.filter(Boolean).length < 2;
  const [top, ...rest] = titled ? lines.slice(1) : lines;
  const corner = top?.cells[0] ?? "";
  const start = readKey(corner)?.worded === false ? 0 : 1;
  let reached = top && keysAlong(top, start)?.max;
  if (!top || reached === undefined || (start === 0 && top.cells.length < 3)) return section;

  // A long table is folded: more keys, and then more results.
  const bands: [GridRow, ...GridRow[]][] = [[top]];
  for (const row of rest) {
    const keys = keysAlong(row, start);
    if (keys && keys.min === (reached ?? NaN) + 1 && bands.at(-1)?.[1]) bands.push([row]);
    else bands.at(-1)?.push(row);
    if (bands.at(-1)?.[0] === row) reached = keys?.max;
  }
  const isDown = (row: GridRow): boolean => readKey(row.cells[0] ?? "")?.worded === false;
  const most = findDie(corner) ? Infinity : MOST_RESULTS;
  if (bands.some(([, ...results]) => results.length === 0 || results.length > most || results.some(isDown)))
    return section;

  const header = bands[0]?.map(({ cells }) => (start === 0 ? "" : (cells[0] ?? ""))) ?? [];
  const rows = bands.flatMap((band) =>
    band[0].cells.flatMap((key, at) =>
      at < start || !key ? [] : [{ cells: band.map(({ cells }) => cells[at] ?? ""), line: band[0].line }],
    ),
  );
  return {
    ...section,
    header,
    captions: titled ? [...section.captions, ...section.header] : section.captions,
    rows,
  };
}
