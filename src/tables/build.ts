import { parseDice } from "../dice/notation";
import type { Note } from "../dice/procedure";
import { rangeOf } from "../dice/roll";
import { plainText } from "../markdown/plain";
import type { TableLines } from "./blocks";
import { type NamedDie, chooseDie, evenDie, findDie, inferDie } from "./die";
import { covers, extentOf, openWordedEnds, readKey, readPair, spanOf } from "./keys";
import { type Draft, type Row, type Table, atLine, noteName } from "./table";

export interface Built {
  table: Table;
  /** A list that nothing marks as made for rolling. */
  ordinary: boolean;
}

const MOST_ROWS = 50_000;
const LONGEST_TITLE = 80;

/** Understands a draft's keys and die. `index` counts the drafts of one block. */
export function build(note: Note, block: TableLines, draft: Draft, index: number): Built {
  const { path } = note;
  const { keyTitle, columns, keyed, firstLine, lastLine } = draft;
  const heading = block.headings.at(-1) ?? "";
  const title = block.prose.map(titleIn).find(Boolean) ?? "";
  const own = findDie(keyTitle);
  const warnings: string[] = [];
  const tooLong = draft.rows.length > MOST_ROWS;
  const rows = keyed && !tooLong ? keyedRows(draft, own, path, warnings) : evenRows(draft.rows);
  const spans = rows.flatMap(({ keys }) => keys);

  const titles = [...draft.captions, title, heading];
  const others = [...block.prose, ...block.headings, noteName(path)];
  const named = keyed ? chooseDie(own, titles, others, spans) : null;
  const dice = named?.dice ?? inferDie(spans);
  if (named && !named.modifier) countZeroAsHighest(rows, rangeOf(named.dice).max);

  let refusal: string | null = null;
  if (tooLong) refusal = "a table is limited to 50,000 rows.";
  else if (rows.length === 0) refusal = "this table has no rows that can be read.";
  else if (!dice) refusal = "these keys would need a die of more than 1,000,000 sides.";

  const caption = block.kind === "list" ? plainText(draft.captions[0] ?? "") : "";
  const inner = caption || (index > 0 ? (columns.find(Boolean) ?? "") : "");
  const table: Table = {
    note,
    path,
    name: inner || title || heading || noteName(path),
    link: null,
    firstLine,
    lastLine,
    dice: (keyed ? dice : evenDie(rows.length)) ?? parseDice("d1"),
    modifier: named?.modifier ?? null,
    keyTitle,
    columns,
    rows,
    keyed,
    family: [],
    warnings,
    refusal: refusal && atLine(path, firstLine, refusal),
  };
  const hasRanges = spans.length > rows.length || spans.some(({ min, max }) => min < max);
  return { table, ordinary: block.kind === "list" && !named && !hasRanges };
}

/** A short line that is not a sentence, such as a line in bold or a callout's title. */
function titleIn(prose: string): string {
  const title = plainText(prose).replace(/^\[![^\]]*\][-+]? ?|:$/g, "");
  return title.length > LONGEST_TITLE || /[.!?]$|dice\S*:|^!|^#/.test(title) ? "" : title;
}

export function evenRows(rows: Omit<Row, "keys">[]): Row[] {
  return rows.map(({ cells, line }, index) => ({ keys: [spanOf(index + 1)], cells, line }));
}

function keyedRows(draft: Draft, die: NamedDie | null, path: string, warnings: string[]): Row[] {
  const base = die?.base;
  const keys = openWordedEnds(draft.rows.map(({ key }) => (base ? readPair(key, base) : readKey(key))));
  const rows: Row[] = [];
  draft.rows.forEach(({ key, cells, line }, index) => {
    const spans = keys[index];
    const above = rows.at(-1);
    if (spans) {
      rows.push({ keys: spans, cells, line });
    } else if (!key && above) {
      // A result too long for its row runs on under an empty key.
      above.cells = above.cells.map((cell, at) => (cells[at] ? `${cell} ${cells[at]}` : cell));
    } else if (key && cells.some(Boolean)) {
      warnings.push(atLine(path, line, "this row is left out, since its key is not a number or a range."));
    }
  });
  return rows;
}

/** A d10 shows 0 where it means 10, and some tables print what the die shows. */
function countZeroAsHighest(rows: Row[], highest: number): void {
  const { min, max, openAbove } = extentOf(rows.flatMap(({ keys }) => keys));
  if (min !== 0 || max !== highest - 1 || openAbove || highest % 10 !== 0) return;
  rows.find(({ keys }) => covers(keys, 0))?.keys.push(spanOf(highest));
}
