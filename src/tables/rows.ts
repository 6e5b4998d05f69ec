// Gives a draft's rows their keys.
import { DIE_LETTER } from "../dice/letters";
import type { Dice } from "../dice/notation";
import { type Span, spanOf, within } from "../dice/pool";
import { rangeOf } from "../dice/roll";
import { hasFace } from "../dice/totals";
import { filled, joinCells } from "./cells";
import { type NamedDie, digitPool, findDie, inferDie } from "./die";
import { covers, extentOf, looksLikeKeys, openWordedEnds, readKey, readPair, spansIn } from "./keys";
import { splitKeys } from "./list";
import { type DraftRow, type Row, atLine, keysOf } from "./table";

/** The die that a row names for the rows under it, as in "Mischief (d2)" or "Mischief, roll 1d4:". */
const INNER_DIE = new RegExp(
  String.raw`(?:[ ,;:-]{1,3}[([]?|[([]|^|\b)(?:roll )?(?:a )?\x60?\d{0,2}${DIE_LETTER}\d{1,3}\x60?[)\]]?:?$`,
  "i",
);

export function evenRows(rows: Omit<DraftRow, "key" | "inner">[]): Row[] {
  return rows.map(({ cells, line }, index) => ({ keys: [spanOf(index + 1)], cells, line }));
}

/** The rows under a key, if they have keys of their own, in a cell or at the head of their words. */
function innerRows(below: readonly DraftRow[]): DraftRow[] | null {
  if (below.length < 2) return null;
  const apart = below.map(({ cells, line }) => {
    const [key = "", ...rest] = filled(cells);
    return { key, cells: [joinCells(rest)], line };
  });
  const rows = apart.every(({ cells }) => cells[0])
    ? apart
    : splitKeys(below.map((row) => ({ ...row, cells: [joinCells(row.cells)] })));
  return rows?.every(({ key }) => readKey(key)) && looksLikeKeys(rows.map(({ key }) => key)) ? rows : null;
}

function withInner(row: Row, below: readonly DraftRow[]): Row {
  const rows = innerRows(below)?.map(({ key, cells, line }) => ({
    keys: spansIn([key]),
    cells,
    line,
  }));
  const [first = "", ...others] = row.cells;
  const named = INNER_DIE.exec(first.slice(-30))?.[0] ?? "";
  const dice = rows && (findDie(named)?.dice ?? inferDie(keysOf(rows)));
  if (rows && dice)
    return { ...row, cells: [first.slice(0, first.length - named.length), ...others], inner: { dice, rows } };
  // A result too long for its row runs on under an empty key.
  return {
    ...row,
    cells: row.cells.map((cell, at) =>
      filled([cell, ...below.map(({ cells }) => cells[at] ?? "")]).join(" "),
    ),
  };
}

export function keyedRows(
  drafts: readonly DraftRow[],
  die: NamedDie | null,
  path: string,
  warnings: string[],
): Row[] {
  const base = die?.base;
  const keys = openWordedEnds(drafts.map(({ key }) => (base ? readPair(key, base) : readKey(key))));
  const groups: { row: Row; below: DraftRow[] }[] = [];
  drafts.forEach((draft, index) => {
    const { key, cells, line, inner = [] } = draft;
    const spans = keys[index];
    if (spans) groups.push({ row: { keys: spans, cells, line }, below: [...inner] });
    else if (!key) groups.at(-1)?.below.push(draft);
    else if (cells.some(Boolean))
      warnings.push(atLine(path, line, "this row is left out, since its key is not a number or a range."));
  });
  return groups.map(({ row, below }) => (below.length > 0 ? withInner(row, below) : row));
}

export function hasRanges(rows: readonly Row[]): boolean {
  return rows.some(({ keys }) => keys.length > 1 || keys.some(({ min, max }) => min < max));
}

/** The keys as a die would be chosen for them: a last key of 0, after 1 to 9 or to 99, is the highest face. */
export function facesOf(rows: readonly Row[]): Span[] {
  const spans = keysOf(rows);
  const [last, earlier] = [spans.at(-1), spans.slice(0, -1)];
  const { min, max, openAbove } = extentOf(earlier);
  const isHighest = last?.min === 0 && last.max === 0 && min === 1 && max % 10 === 9 && !openAbove;
  return isHighest ? [...earlier, spanOf(max + 1)] : spans;
}

/** A d10 shows 0 where it means 10, and some tables print what the die shows. */
export function countZeroAsHighest(rows: Row[], dice: Dice): void {
  const { min, max, openAbove } = extentOf(keysOf(rows));
  const faces = rangeOf(dice);
  if (min !== 0 || faces.min !== 1 || max !== faces.max - 1 || openAbove || faces.max % 10 !== 0) return;
  rows.find(({ keys }) => covers(keys, 0))?.keys.push(spanOf(faces.max));
}

export function canReach(dice: Dice, { keys }: Row): boolean {
  const pool = digitPool(dice);
  const range = rangeOf(dice);
  return keys.some((key) =>
    key.min === key.max && pool?.count === 1
      ? hasFace(pool, key.min)
      : within(range, key.min) || within(key, range.min),
  );
}
