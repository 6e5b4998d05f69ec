import { type Procedure, warn } from "../dice/procedure";
import { showDice } from "../dice/roll";
import type { Named } from "../english/nouns";
import { listed } from "../english/words";
import { plainText } from "../markdown/plain";
import type { Codec } from "../save/codecs";
import { excerpt } from "../save/syntax";
import { loose } from "./cells";
import { BEAST_COLUMNS, type Columns } from "./columns";
import { houseTable } from "./house";
import { pickRow } from "./pick";
import { expand } from "./roll";
import { type Row, type Table, TableError, atLine, atTable, rollable } from "./table";

const knownTitles = new WeakMap<readonly string[], string[]>();

function looseTitles(titles: readonly string[]): string[] {
  const known = knownTitles.get(titles) ?? titles.map(loose);
  knownTitles.set(titles, known);
  return known;
}

function columnOf(table: Table, titles: readonly string[]): number {
  const wanted = looseTitles(titles);
  return looseTitles(table.columns).findIndex((title) => wanted.includes(title));
}

/** With no column of names, the first is taken for them. */
function isUsed(table: Table, columns: Columns, at: number): boolean {
  const used = Object.values(columns).map((titles) => columnOf(table, titles));
  return used.includes(at) || at === Math.max(0, columnOf(table, columns.name));
}

function ignoredColumns(table: Table, columns: Columns): string[] {
  const ignored = table.columns.filter((title, at) => title && !isUsed(table, columns, at));
  if (ignored.length === 0 || "others" in columns) return [];
  const known = Object.values(columns).flatMap(([title]) => (title && title !== "rank" ? [title] : []));
  return [
    atTable(table, `the game makes no use of ${listed(ignored.map(excerpt))}. It reads ${listed(known)}.`),
  ];
}

/** A row of a game's table, read by the titles of its columns. */
export class GameRow {
  constructor(
    private readonly table: Table,
    private readonly row: Row,
    /** The roll that chose the row, as the log shows it. */
    readonly dice: string,
  ) {}

  /** Of the note that its table is in. */
  get path(): string {
    return this.table.path;
  }

  get line(): number {
    return this.row.line;
  }

  /** What it says in columns that the game does not read, such as "Special: DC 12 CON or sickened". */
  otherWords(columns: Columns): string | undefined {
    const words = this.table.columns.flatMap((title, at) => {
      const cell = this.cell(at);
      if (!cell || isUsed(this.table, columns, at)) return [];
      return title ? `${title}: ${cell}` : cell;
    });
    return words.join("; ") || undefined;
  }

  /** A lone dash counts as empty. */
  private cell(column: number): string {
    return (this.row.cells[column] ?? "").trim().replace(/^[-–—]$/, "");
  }

  /** The cell under the first of `titles` that the table has. */
  text(titles: readonly string[]): string {
    return this.cell(columnOf(this.table, titles));
  }

  /** Whether its table has a column with one of these titles. */
  has(titles: readonly string[]): boolean {
    return columnOf(this.table, titles) >= 0;
  }

  /** The row's name: under one of `titles`, or else the first thing in the row. */
  label(titles: readonly string[]): string {
    return this.text(titles) || (this.row.cells.find((cell) => cell.trim()) ?? "");
  }

  /** The same, for a row that must have one. */
  name(titles: readonly string[]): string {
    const name = this.label(titles);
    return /[\p{L}\p{N}\p{So}]/u.test(plainText(name)) ? name : this.fail("the row needs a name in words");
  }

  value<Value>(titles: readonly string[], codec: Codec<Value>): Value | undefined {
    const written = plainText(this.text(titles).replace(/\*+$/, "")).replace(/^dice: ?/i, "");
    if (!written) return undefined;
    return codec.read(written) ?? this.fail(`“${titles[0]}” must be ${codec.expects}, not “${written}”`);
  }

  need<Value>(titles: readonly string[], codec: Codec<Value>): Value {
    return this.value(titles, codec) ?? this.fail(`the row needs its “${titles[0]}”`);
  }

  /** What the row says of its name's grammar. */
  grammar(): Pick<Named, "plural"> {
    return { plural: this.text(BEAST_COLUMNS.plural) || undefined };
  }

  /** This row, those below it, and then those above it, all under this row's dice. */
  inTurn(): GameRow[] {
    const { rows } = this.table;
    const at = rows.findIndex(({ keys }) => keys === this.row.keys);
    const others = [...rows.slice(at + 1), ...rows.slice(0, at)];
    return [
      this,
      ...others.map((row) => new GameRow(this.table, row, `${this.dice}, moved on to a later row`)),
    ];
  }

  /** The first of those that costs the least. */
  cheapest(cost: (row: GameRow) => number): GameRow {
    let [best, least]: [GameRow, number] = [this, cost(this)];
    for (const row of least > 0 ? this.inTurn() : []) {
      const price = cost(row);
      if (price < least) [best, least] = [row, price];
      if (least === 0) break;
    }
    return best;
  }

  /** Markdown from the row, with its nested rolls made. */
  *rolled(markdown: string): Procedure<string> {
    const { text, warnings } = yield* expand(markdown, this.path, this.table.note);
    yield* warn(warnings);
    return text;
  }

  fail(cause: string): never {
    throw new TableError(atLine(this.path, this.line, `${cause}.`));
  }
}

/** Rolls on a game's table, or looks `number` up in it. */
export function* rollRowOf(
  table: Table,
  columns: Columns,
  purpose: string,
  number?: number,
): Procedure<GameRow> {
  const { roll, row, warnings } = yield* pickRow(table, { roll: number, purpose });
  yield* warn(warnings);
  yield* warn(ignoredColumns(table, columns), true);
  return new GameRow(table, row, showDice(roll));
}

/** The same, for a table of the tables folder's, or else a built-in one. */
export function* rollGameRow(name: string, columns: Columns, number?: number): Procedure<GameRow> {
  return yield* rollRowOf(yield* houseTable(name), columns, name, number);
}

/** For checking a table before anything is rolled. */
export function rowsOf(table: Table): GameRow[] {
  return rollable(table).rows.map((row) => new GameRow(table, row, ""));
}
