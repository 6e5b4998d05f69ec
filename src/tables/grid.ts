import { plainText } from "../markdown/plain";
import type { TableLines } from "./blocks";
import { filled } from "./cells";
import { findDie } from "./die";
import { covers, digitSides, extentOf, isFirmKey, looksLikeKeys, readKey, spansIn } from "./keys";
import { splitKeys } from "./list";
import { type Section, readSections } from "./sections";
import { upright } from "./sideways";
import type { Draft } from "./table";

interface Column {
  title: string;
  cells: string[];
}

/** A key column and the results that it chooses. */
interface Group {
  key: Column | null;
  results: Column[];
  /** The key columns that choose among the same results. */
  sharers?: Column[];
}

const MOST_COLUMNS = 100;

export function readGrid(block: TableLines): Draft[] {
  const sections = readSections(block).map(upright);
  return sections.flatMap((section, index) => {
    const lastLine = (sections[index + 1]?.firstLine ?? block.lastLine + 1) - 1;
    const drafts: Draft[] = [];
    for (const group of groupsOf(joinDice(columnsOf(section)))) {
      const draft = draftOf(group, section, lastLine);
      const earlier = drafts.at(-1);
      if (earlier && carriesOn(earlier, draft)) earlier.rows = earlier.rows.concat(draft.rows);
      else drafts.push(draft);
    }
    return drafts;
  });
}

function columnsOf({ header, rows }: Section): Column[] {
  const narrowest = rows.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const width = Math.min(Math.max(header.length, narrowest), MOST_COLUMNS);
  const columns = Array.from({ length: width }, (_, at) => ({
    title: plainText(header[at] ?? ""),
    // Cells beyond the last column are kept with it: most often a pipe was meant as text.
    cells: rows.map(({ cells }) =>
      at < width - 1 ? (cells[at] ?? "") : filled(cells.slice(at)).join(" | "),
    ),
  }));
  return columns.filter(({ title, cells }, at) => cells.some(Boolean) || (at > 0 && title));
}

/** Two die columns, the first of which changes only now and then, are tens and units. */
function joinDice(columns: Column[]): Column[] {
  const [tens, units, ...results] = columns;
  if (!tens || !units || results.length === 0) return columns;
  const [first, second] = [tens, units].map(({ title }) => findDie(title)?.dice.notation);
  const repeats = ({ cells }: Column): boolean => new Set(cells).size < cells.length * 0.75;
  if (!first || !second || !repeats(tens) || !repeats(units) || !units.cells.every(readKey)) return columns;
  let ten = "";
  const cells = units.cells.map((unit, row) => `${(ten = tens.cells[row] || ten)};${unit}`);
  return [{ title: `${first};${second}`, cells }, ...results];
}

function groupsOf(columns: Column[]): Group[] {
  const [leftmost, second] = columns;
  const isKeyedOnLeft = leftmost && second && (hasDieKeys(leftmost) || looksLikeKeys(leftmost.cells));
  const first = isKeyedOnLeft ? leftmost : second && columns.find(isTitledKeys);
  if (!first) return [{ key: null, results: columns }];

  const keys = columns.filter((column) => column === first || isFurtherKeys(column, first));
  const results = columns.filter((column) => !keys.includes(column));
  if (results.length === 0) return [{ key: first, results: columns.filter((column) => column !== first) }];
  const distinct = keys.filter((key) => key === first || key.cells.join() !== first.cells.join());
  return distinct.map((key, index) => {
    const next = distinct[index + 1];
    const own = columns.slice(columns.indexOf(key), next && columns.indexOf(next));
    const mine = results.filter((column) => own.includes(column));
    // Key columns that stand together, such as Day and Night, share the results.
    const isShared = first !== leftmost || mine.length === 0;
    const followsKeys = keys.some((other) => columns[columns.indexOf(other) + 1] === key);
    return { key, results: isShared ? results : mine, sharers: isShared || followsKeys ? distinct : [] };
  });
}

function hasDieKeys({ title, cells }: Column): boolean {
  return findDie(title) !== null && cells.some(readKey);
}

function isTitledKeys({ title, cells }: Column): boolean {
  return (findDie(title) !== null || /^(?:roll|dic?e|#)/i.test(title)) && looksLikeKeys(cells);
}

/** Numbers in a column are results, unless its title or a full set of ranges says otherwise. */
function isFurtherKeys(column: Column, first: Column): boolean {
  const { title, cells } = column;
  if (title === first.title && title) return hasDieKeys(column) || looksLikeKeys(cells);
  const spans = spansIn(cells);
  if (spans.length === 0) return false;
  const firstSpans = spansIn(first.cells);
  const own = extentOf(spans);
  const other = extentOf(firstSpans);
  // On a d66, 41 follows 36, and neither half looks like keys without the other.
  const carriesOnFirst = !title && filled(cells).every(isFirmKey) && own.min > other.max;
  if (carriesOnFirst && digitSides([...firstSpans, ...spans])) return true;
  if (!looksLikeKeys(cells) || (title && cells.join() === first.cells.join())) return false;
  if (spans.some(({ min }, index) => min <= (spans[index - 1]?.max ?? -Infinity) && min > -Infinity))
    return false;
  if (findDie(title) || (!title && !first.title)) return true;
  if (own.min === other.max + 1) return !title || isFirmKey(title);
  return own.min === other.min && own.max === other.max && spans.some(({ min, max }) => min < max);
}

/** A row above the header that has one cell filled. */
function titleOf({ captions }: Section): string | undefined {
  const [title, other] = filled(captions);
  return other ? undefined : title;
}

function draftOf({ key, results, sharers = [] }: Group, section: Section, lastLine: number): Draft {
  const columns = results.map(({ title }) => title);
  const rows = section.rows
    .map(({ line }, at) => ({
      key: key?.cells[at] ?? "",
      cells: results.map(({ cells }) => cells[at] ?? ""),
      line,
    }))
    // A row that has a key only in another column is no part of the row above.
    .filter((row, at) => row.key || !sharers.some(({ cells }) => readKey(cells[at] ?? "")))
    // A dash in place of a key means that the row does not come up.
    .filter((row) => !/^[\p{Pd}−]+$/u.test(row.key) && (row.key || row.cells.some(Boolean)));
  const inline = !key && columns.length === 1 ? splitKeys(rows) : null;
  return {
    keyTitle: key?.title ?? (inline ? (columns[0] ?? "") : ""),
    columns,
    rows: inline ?? rows,
    keyed: (key ?? inline) !== null,
    captions: [...section.captions, ...section.header].slice(0, MOST_COLUMNS),
    title: titleOf(section),
    firstLine: section.firstLine,
    lastLine,
  };
}

/** Whether `next` is more of the same table, set beside it to save space. */
function carriesOn(draft: Draft, next: Draft): boolean {
  if (draft.columns.length !== next.columns.length) return false;
  const spans = spansIn(draft.rows.map(({ key }) => key));
  const more = extentOf(spansIn(next.rows.map(({ key }) => key)));
  const isSameDie =
    !next.keyTitle || findDie(next.keyTitle)?.dice.notation === findDie(draft.keyTitle)?.dice.notation;
  return isSameDie && !covers(spans, more.max) && more.min > extentOf(spans).min;
}
