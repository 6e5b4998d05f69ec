import type { Note } from "../dice/procedure";
import { plainText } from "../markdown/plain";
import { filled, loose } from "./cells";
import { evenDie } from "./die";
import { readTables, tableAt } from "./read";
import { evenRows } from "./rows";
import { type Table, TableError, faultIn, rollable } from "./table";

/** A table, and which of its columns is wanted. Null stands for all of them. */
export interface Selection {
  table: Table;
  column: number | null;
}

const MOST_NAMED = 10;

/** `anchor` is a heading or a `^block-id`. Null means the note's first table. */
export function findTable(note: Note, anchor: string | null): Table {
  const table = tableAt(note, anchor?.replace(/^#/, "") ?? "");
  if (table) return rollable(table);
  const links = readTables(note).map(({ link }) => link ?? "");
  throw new TableError(`${note.path} has no table${anchor ? ` at "${anchor}"` : ""}.${offer(links)}`);
}

/** `title` may also name a column, or the key column, of a table that is stacked with this one or beside it. */
export function findColumn(table: Table, title: string): Selection | null {
  const wanted = plainText(title);
  for (const tidy of [String, loose]) {
    for (const member of [table, ...table.family]) {
      const column = member.columns.map(tidy).indexOf(tidy(wanted));
      if (column >= 0) return { table: withoutBlanks(member, column), column };
      if (tidy(member.keyTitle) === tidy(wanted)) return { table: member, column: null };
    }
  }
  return null;
}

export function selectColumn(table: Table, title?: string): Selection {
  const selection = title ? findColumn(table, title) : { table, column: null };
  if (selection) return selection;
  throw faultIn(table, `there is no column "${title}".${offer(table.columns)}`);
}

/** Columns with no keys are lists that stand side by side, and some are shorter than others. */
function withoutBlanks(table: Table, column: number): Table {
  if (table.keyed) return table;
  const rows = evenRows(table.rows.filter(({ cells }) => cells[column]));
  const dice = evenDie(rows.length);
  return dice ? { ...table, rows, dice } : table;
}

function offer(names: string[]): string {
  const shown = filled(names).slice(0, MOST_NAMED);
  return shown.length > 0 ? ` Try ${shown.map((name) => `"${name}"`).join(", ")}.` : "";
}
