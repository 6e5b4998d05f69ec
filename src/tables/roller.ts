import { type Dice, tryDice } from "../dice/notation";
import { type Span, contains } from "../dice/pool";
import { type Note, type Procedure, ask, roll as askRoll } from "../dice/procedure";
import type { Roll } from "../dice/roll";
import { plural, present } from "../english/words";
import { type Again, readAgain } from "./again";
import { joinCells } from "./cells";
import { type Selection, findColumn, findTable, selectColumn } from "./find";
import { houseNote } from "./house";
import { covers } from "./keys";
import { type TableLink, isListOfNotes } from "./link";
import type { Cell } from "./meaning";
import { type NestedRoll, nestedRolls } from "./nested";
import { type Picked, pickRow } from "./pick";
import { canReach, hasRanges } from "./rows";
import { type Row, type Table, TableError, atLine, atTable, faultIn, noteName } from "./table";

export interface TableResult {
  name: string;
  /** The total that chose the row. */
  roll: number;
  dice: Roll;
  /** The chosen result cells as written. */
  row: string;
  /** The same, with nested rolls made. */
  text: string;
  warnings: string[];
}

export interface RollOptions {
  /** Looks this number up in place of rolling. */
  roll?: number;
  column?: string;
}

/** Where a piece of text is written. */
interface Origin {
  path: string;
  note?: Note;
  line?: number;
}

const NOT_A_ROLL = "It is not dice or a link to a table.";
const MOST_LEVELS = 20;
const MOST_ROLLS = 1000;
const LONGEST_RESULT = 50_000;
/** For all the rolls that are thrown away, as out of bounds or as repeats. */
const MOST_REROLLS = 20_000;

/** Which results of several rolls on one table are kept. */
type Bounds = Partial<Pick<Again, "distinct" | "ignored" | "dice">> & { except?: Row };

/** One roll and all that it leads to, which share the limits. */
export class NestedRoller {
  readonly warnings = new Set<string>();
  private readonly notes = new Map<string, Note | null>();
  private readonly trail: Table[] = [];
  private rolls = 0;
  private rerolls = 0;

  *start(table: Table, { roll, column }: RollOptions): Procedure<TableResult> {
    const selection = selectColumn(table, column);
    const picked = yield* pickRow(selection.table, { roll });
    return {
      name: selection.table.name,
      roll: picked.roll.total,
      dice: picked.roll,
      row: written(picked.row, selection.column),
      text: yield* this.resultOf(selection, picked),
      warnings: [...this.warnings],
    };
  }

  *resolve(
    { linkpath, anchor, column, alias }: TableLink,
    origin: Origin,
  ): Procedure<{ table: Table; title?: string }> {
    // A note is fetched once, however often the rolls come back to it.
    const key = `${origin.path}\n${linkpath}`;
    let note = !linkpath && origin.note ? origin.note : this.notes.get(key);
    if (note === undefined) {
      note = yield* linkedNote(linkpath, origin.path);
      this.notes.set(key, note);
    }
    if (!note) throw new TableError(linkpath ? `There is no note "${linkpath}".` : "The link names no note.");
    const table = findTable(note, anchor);
    return { table, title: column ?? (alias && findColumn(table, alias) ? alias : undefined) };
  }

  *expand(text: string, origin: Origin, cell?: Cell): Procedure<string> {
    let result = "";
    let done = 0;
    for (const nested of nestedRolls(text, cell)) {
      result = this.limited(result + text.slice(done, nested.start) + (yield* this.make(nested, origin)));
      done = nested.start + nested.source.length;
    }
    // Outside a table, a pipe needs no escape.
    return this.limited(result + text.slice(done)).replaceAll("\\|", "|");
  }

  private *make(nested: NestedRoll, origin: Origin): Procedure<string> {
    if (nested.is === "text") return nested.text;
    if (nested.is === "link") return yield* this.follow(nested, origin);
    if (nested.is === "unreadable") return this.leave(nested.source, origin, NOT_A_ROLL);
    const total = yield* this.total(nested.dice);
    return nested.shown ? `${nested.shown} = ${total}` : String(total);
  }

  private *follow(
    { source, link, asked }: Extract<NestedRoll, { is: "link" }>,
    origin: Origin,
  ): Procedure<string> {
    const count = tryDice(link.count || "1");
    if (!count) return this.leave(source, origin, NOT_A_ROLL);
    let selection: Selection;
    try {
      const { table, title } = yield* this.resolve(link, origin);
      selection = selectColumn(table, title);
      // Any note may have a list in it, so a plain link has to lead to more than that.
      const { kind, rows } = selection.table;
      const isAnyList = kind === "plain" && !link.anchor && !hasRanges(rows);
      if (asked !== "dice" && (kind === "clutter" || (asked === "arrow" && isAnyList)))
        throw new TableError("It leads to nothing that can be rolled.");
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      return asked === "arrow" ? source : this.leave(source, origin, error.message);
    }
    // Dice that can come to less than nothing count nothing: they are the table's die.
    const isDie = count.term.min < 0 && count.notation.includes("F");
    const times = isDie ? 1 : count.count > 0 ? yield* this.total(count) : count.term.min;
    return (yield* this.repeat(selection, times, {
      distinct: link.distinct,
      dice: isDie ? count : null,
    })).join(", ");
  }

  private limited(text: string): string {
    return text.length > LONGEST_RESULT ? this.refuse("A result is limited to 50,000 characters") : text;
  }

  private leave(source: string, { path, line }: Origin, cause: string): string {
    const message = `${source} was not rolled. ${cause}`;
    this.warnings.add(line === undefined ? message : atLine(path, line, message));
    return source;
  }

  private *total(dice: Dice): Procedure<number> {
    this.countRoll();
    const table = this.trail.at(-1);
    return (yield* askRoll(dice, `${dice.notation} in ${table?.name ?? "the result"}`)).total;
  }

  private *repeat(
    selection: Selection,
    times: number,
    { distinct, ignored = [], dice, except }: Bounds,
  ): Procedure<string[]> {
    const { table } = selection;
    const isIgnored = (key: Span): boolean => ignored.some((span) => contains(span, key));
    const isBounded = distinct === true || except !== undefined || ignored.length > 0;
    // A row is known by its keys, since one with rows under it is copied when it is picked.
    const left = new Set(
      (isBounded ? table.rows : [])
        .filter(
          (row) =>
            row.keys !== except?.keys &&
            !row.keys.every(isIgnored) &&
            (table.modifier ?? canReach(dice ?? table.dice, row)),
        )
        .map(({ keys }) => keys),
    );
    const results: string[] = [];
    for (let length = 0; results.length < times;) {
      if (isBounded && left.size === 0) {
        this.warnings.add(
          atTable(table, `this table has too few rows left for ${plural(times, "such result")}.`),
        );
        break;
      }
      const picked = yield* pickRow(table, { dice });
      if (isBounded && (!left.has(picked.row.keys) || covers(ignored, picked.roll.total))) {
        if (++this.rerolls > MOST_REROLLS) this.refuse("Rolling again is limited to 20,000 tries");
        continue;
      }
      this.countRoll();
      if (distinct) left.delete(picked.row.keys);
      const result = yield* this.resultOf(selection, picked);
      results.push(result);
      length += result.length;
      if (length > LONGEST_RESULT) this.limited(results.join(", "));
    }
    return results;
  }

  private *resultOf({ table, column }: Selection, { row, warnings }: Picked): Procedure<string> {
    if (this.trail.push(table) > MOST_LEVELS + 1) this.refuse("Nested rolls are limited to 20 levels");
    for (const warning of warnings) this.warnings.add(warning);
    const { cells } = row;
    const [first = "", second] = cells.filter((cell) => /[^\s\p{Pd}]/u.test(cell));
    // "Roll twice" alone in its row is about every column, though it is written in one.
    const isAgain = !second && readAgain(first) !== null;
    const only = isAgain ? cells.indexOf(first) : column;
    const shown = only === null ? [...cells.keys()].filter((at) => cells[at]) : [only];
    if (!shown.some((at) => cells[at]))
      this.warnings.add(atLine(table.path, row.line, "this result is blank."));
    const texts: string[] = [];
    for (const at of shown) texts.push(yield* this.cellOf({ table, column: isAgain ? column : at }, row, at));
    this.trail.pop();
    return this.limited(texts.join(" · "));
  }

  /** `selection` is what the cell would roll again. */
  private *cellOf(selection: Selection, row: Row, at: number): Procedure<string> {
    const { path, note, columns, kind } = selection.table;
    const source = row.cells[at] ?? "";
    const isPlain = kind === "plain";
    const cell = { column: columns[at] ?? "", isPlain, isReference: isPlain && columns.length > 1 };
    const text = yield* this.expand(source, { path, note, line: row.line }, cell);
    const again = readAgain(source);
    if (!again) return text;
    const more = (yield* this.repeat(selection, again.times, {
      ...again,
      except: again.once ? row : undefined,
    })).join("; ");
    return again.alone && more ? more : present(text, more).join(" → ");
  }

  private countRoll(): void {
    if (++this.rolls > MOST_ROLLS) this.refuse("Nested rolls are limited to 1,000 rolls");
  }

  private refuse(limit: string): never {
    const labels = this.trail.map(({ path, link }) => present(...new Set([noteName(path), link])).join("#"));
    const end = labels.findIndex((label, index) => labels.indexOf(label) < index);
    const cycle = labels.slice(labels.indexOf(labels[end] ?? ""), end + 1);
    const message = `${limit}.${end < 0 ? "" : ` These form a cycle: ${cycle.join(" → ")}.`}`;
    const table = this.trail.at(-1);
    throw table ? faultIn(table, message) : new TableError(message);
  }
}

function* linkedNote(linkpath: string, from: string): Procedure<Note | null> {
  if (isListOfNotes(linkpath)) return (yield* ask((answerer) => answerer.notesIn?.(linkpath, from))) ?? null;
  const note = yield* ask((answerer) => answerer.note(linkpath, from));
  return note ?? (linkpath ? yield* houseNote(linkpath) : null);
}

function written({ cells }: Row, column: number | null): string {
  return column === null ? joinCells(cells) : (cells[column] ?? "");
}
