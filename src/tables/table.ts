import type { Dice } from "../dice/notation";
import type { Span } from "../dice/pool";
import type { Note } from "../dice/procedure";

/** A table that cannot be found or rolled. The message is written for the player. */
export class TableError extends Error {
  override name = "TableError";
}

export interface Row {
  /** The totals that choose this row. An open end is infinite. */
  keys: Span[];
  /** As written, one for each of the table's columns. */
  cells: string[];
  /** From 0, like every line number here. */
  line: number;
  /** The rows that stand under it, with keys of their own. One of them is rolled. */
  inner?: { dice: Dice; rows: Row[] };
}

/** The `CHA` of `2d6 + CHA`. */
export interface Modifier {
  name: string;
  sign: 1 | -1;
}

export interface Table {
  note: Note;
  path: string;
  name: string;
  /** Other words above it, by which it can be searched for or linked to. */
  aliases: string[];
  /** The headings that it lies under, outermost first. */
  headings: string[];
  /** Only `dice` is plainly made for rolling. `clutter`, such as a checklist, is never offered. */
  kind: "dice" | "plain" | "clutter";
  /** The anchor by which `findTable` finds this table, if any does. */
  link: string | null;
  firstLine: number;
  lastLine: number;
  dice: Dice;
  /** Under a title such as `d4/d8`, all the dice that the player may choose from. */
  choiceOfDice: Dice[];
  modifier: Modifier | null;
  /** The title of the key column. */
  keyTitle: string;
  /** The titles of the result columns. A list has one, with no title. */
  columns: string[];
  rows: Row[];
  /** False if the rows have no keys of their own, and so have equal chances. */
  keyed: boolean;
  /** The tables, this among them, that are stacked or set side by side in one Markdown table. */
  family: Table[];
  /** Rows that had to be left out, or that the die cannot reach. Every roll repeats these. */
  warnings: string[];
  /** Why it cannot be rolled at all. Kept until then, so that the note's other tables still work. */
  refusal: string | null;
}

/** A table as laid out, before its keys and its die are understood. */
export interface Draft {
  keyTitle: string;
  columns: string[];
  rows: DraftRow[];
  /** Without keys, it has no `keyTitle` either. */
  keyed: boolean;
  /** Text in the table itself that may name its die. */
  captions: string[];
  /** A row or an item that is only its title. */
  title?: string;
  firstLine: number;
  lastLine: number;
}

export interface DraftRow {
  key: string;
  cells: string[];
  line: number;
  inner?: DraftRow[];
}

export function noteName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.md$/i, "");
}

/** A message about a line of a note, which players count from 1. */
export function atLine(path: string, line: number, message: string): string {
  return `${path}, line ${line + 1}: ${message}`;
}

export function atTable({ path, firstLine }: Table, message: string): string {
  return atLine(path, firstLine, message);
}

export function faultIn(table: Table, message: string): TableError {
  return new TableError(atTable(table, message));
}

/** Throws if it cannot be rolled at all. */
export function rollable(table: Table): Table {
  if (table.refusal) throw new TableError(table.refusal);
  return table;
}

export function keysOf(rows: readonly Row[]): Span[] {
  return rows.flatMap(({ keys }) => keys);
}
