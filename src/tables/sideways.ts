// Turns a table whose keys run along a row, with its results beneath them.
import type { Span } from "../dice/pool";
import { filled, firstCell } from "./cells";
import { findDie } from "./die";
import { extentOf, isFirmKey, looksLikeKeys, spansIn } from "./keys";
import { type GridRow, type Section, hasFirmKey } from "./sections";

/** A row of keys, and the rows of results beneath it. */
type Band = [keys: GridRow, ...results: GridRow[]];

/** Without a die to say so, more rows than this under numbers are a chart, such as spells by level. */
const MOST_RESULTS = 3;

/** The keys along a row, from its cell `start`. Null if it is not such a row. */
function keysAlong({ cells }: GridRow, start: number): Span | null {
  const keys = filled(cells.slice(start));
  return keys.length > 1 && keys.every(isFirmKey) && looksLikeKeys(keys) ? extentOf(spansIn(keys)) : null;
}

export function upright(section: Section): Section {
  const { header, captions, firstLine, rows } = section;
  const titled = filled(header).length < 2;
  const [top, ...rest] = titled ? rows : [{ cells: header, line: firstLine }, ...rows];
  if (!top) return section;
  const start = hasFirmKey(top) ? 0 : 1;
  let reached = keysAlong(top, start)?.max;
  if (reached === undefined || (start === 0 && top.cells.length < 3)) return section;

  // A long table is folded: more keys, and then more results.
  const first: Band = [top];
  const bands = [first];
  let band = first;
  for (const row of rest) {
    const keys = keysAlong(row, start);
    if (keys && keys.min === reached + 1 && band.length > 1) {
      band = [row];
      bands.push(band);
      reached = keys.max;
    } else band.push(row);
  }
  const most = findDie(firstCell(top)) ? Infinity : MOST_RESULTS;
  if (
    bands.some(([, ...results]) => results.length === 0 || results.length > most || results.some(hasFirmKey))
  )
    return section;

  return {
    header: first.map((row) => (start === 0 ? "" : firstCell(row))),
    captions: titled ? [...captions, ...header] : captions,
    rows: bands.flatMap((lines) =>
      lines[0].cells.flatMap((key, at) =>
        at < start || !key ? [] : { cells: lines.map(({ cells }) => cells[at] ?? ""), line: lines[0].line },
      ),
    ),
    firstLine,
  };
}
