import { type TableLines, isDelimiter } from "./blocks";
import { filled, firstCell, splitCells } from "./cells";
import { findDie } from "./die";
import { covers, isFirmKey, spansIn } from "./keys";

export interface GridRow {
  cells: string[];
  line: number;
}

/** One header and the rows under it. */
export interface Section {
  header: string[];
  /** Header rows above the real one. */
  captions: string[];
  rows: GridRow[];
  firstLine: number;
}

const MOST_CAPTIONS = 3;

/** Parts a Markdown table into the tables that are stacked in it, each with its real header. */
export function readSections(block: TableLines): Section[] {
  const [top, ...rest] = readRows(block);
  if (!top) return [];
  const second = lowestKey(rest[0]);
  // A header of `1-20` over a row of `1` gives the die's range, and is no row itself.
  const headless = hasFirmKey(top) && second !== null && !covers(spansIn([firstCell(top)]), second);
  const rows = headless ? [top, ...rest] : rest;
  let section: Section = { header: headless ? [] : top.cells, captions: [], rows: [], firstLine: top.line };
  const sections = [section];
  let firstKey: number | null = null;
  const isKeyed = rows.some(hasFirmKey);

  rows.forEach((row, index) => {
    const { cells, line } = row;
    const nextKey = isKeyed && !hasFirmKey(row) ? lowestKey(rows[index + 1]) : null;
    const title = firstCell(row);
    const [above = ""] = section.header;
    const namesDie = nextKey !== null && findDie(title) !== null;
    const isFull = filled(cells).length > 1;

    if (
      firstKey === null &&
      (namesDie || (index < (isKeyed ? MOST_CAPTIONS : 1) && isHeader(row, section.header, nextKey)))
    ) {
      section.captions = [...section.header, ...section.rows.flatMap((earlier) => earlier.cells)];
      section.header = cells.map((cell, column) => cell || (section.header[column] ?? ""));
      section.rows = [];
    } else if (
      firstKey !== null &&
      nextKey !== null &&
      (nextKey === firstKey || (namesDie && title !== above))
    ) {
      section = { header: cells, captions: [], rows: [], firstLine: line };
      sections.push(section);
      firstKey = null;
    } else if (!(nextKey !== null && isFull && title !== "" && title === above)) {
      // What this leaves out is a header repeated where the book turned a page.
      section.rows.push(row);
      firstKey ??= lowestKey(row);
    }
  });
  return sections.filter(({ rows: body }) => body.length > 0);
}

/** Whether a row at the top of the body is the real header, although it names no die. */
function isHeader(row: GridRow, above: string[], nextKey: number | null): boolean {
  if (lowestKey(row) !== null) return false;
  const titles = filled(row.cells);
  if (nextKey !== null) return titles.length > 1 && !findDie(above[0] ?? "");
  return !above.some(Boolean) && titles.every((title) => /^\*\*.*\*\*$/.test(title));
}

export function hasFirmKey(row: GridRow): boolean {
  return isFirmKey(firstCell(row));
}

function lowestKey(row?: GridRow): number | null {
  return spansIn([firstCell(row)])[0]?.min ?? null;
}

function readRows({ lines }: TableLines): GridRow[] {
  const rows: GridRow[] = [];
  const top = lines[0]?.text ?? "";
  const hasOuterPipes = top.startsWith("|") && top.endsWith("|");
  let joined = "";
  lines.forEach(({ text, line }, index) => {
    const next = lines[index + 1]?.text;
    const isWrapped =
      hasOuterPipes && !text.endsWith("|") && next?.startsWith("|") === false && !isDelimiter(next);
    joined += joined ? ` ${text}` : text;
    if (isWrapped) return;
    const cells = splitCells(joined, rows[0]?.cells.length);
    if (rows.length === 0 || (!isDelimiter(joined) && cells.some(Boolean))) rows.push({ cells, line });
    joined = "";
  });
  return rows;
}
