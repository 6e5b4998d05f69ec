import { type Dice, tryDice } from "../dice/notation";
import { type Note, type Procedure, ask, roll as askRoll } from "../dice/procedure";
import type { Roll } from "../dice/roll";
import { type Selection, findColumn, findTable, selectColumn } from "./find";
import { houseNote } from "./house";
import { type TableLink, readTableLink } from "./link";
import { type NestedRoll, nestedRolls, readAgain } from "./nested";
import { type Picked, pickRow } from "./pick";
import { type Row, type Table, TableError, atLine, noteName } from "./table";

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

const MOST_LEVELS = 20;
const MOST_ROLLS = 1000;

/** Makes the nested rolls in `text`, which is written in the note at `from`. */
export function* expand(text: string, from: string): Procedure<{ text: string; warnings: string[] }> {
  const roller = new NestedRoller();
  return { text: yield* roller.expand(text, { path: from }), warnings: [...roller.warnings] };
}

export function rollOnTable(table: Table, options: RollOptions = {}): Procedure<TableResult> {
  return new NestedRoller().start(table, options);
}

/** `link` is `[[Note]]`, `[[Note#Heading]]` or `[[Note#^id]]`; the brackets may be left off. */
export function* rollTable(
  link: string,
  options?: RollOptions & { sourcePath?: string },
): Procedure<TableResult> {
  const { roll, column, sourcePath } = options ?? {};
  for (const [name, value] of Object.entries({ link, column: column ?? "", sourcePath: sourcePath ?? "" })) {
    if (typeof value !== "string") throw new TableError(`"${name}" must be text.`);
  }
  const bare = link.replaceAll("`", "").replace(/^\s*dice:/i, "");
  const target = bare.trim() ? readTableLink(bare.includes("[") ? bare : `[[${bare}]]`) : null;
  if (!target || target.count) throw new TableError(`"${link}" is not a link such as [[Note#Heading]].`);
  const roller = new NestedRoller();
  const { table, title } = yield* roller.resolve(target, { path: sourcePath ?? "" });
  return yield* roller.start(table, { roll: roll ?? undefined, column: column ?? title });
}

/** One roll and all that it leads to, which share the limits. */
class NestedRoller {
  readonly warnings = new Set<string>();
  private readonly notes = new Map<string, Note | null>();
  private readonly trail: Table[] = [];
  private rolls = 0;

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
      note = yield* ask((answerer) => answerer.note(linkpath, origin.path));
      if (linkpath) note ??= yield* houseNote(linkpath);
      this.notes.set(key, note);
    }
    if (!note) throw new TableError(linkpath ? `There is no note "${linkpath}".` : "The link names no note.");
    const table = findTable(note, anchor);
    return { table, title: column ?? (alias && findColumn(table, alias) ? alias : undefined) };
  }

  *expand(text: string, origin: Origin): Procedure<string> {
    let result = "";
    let done = 0;
    for (const nested of nestedRolls(text)) {
      result += text.slice(done, nested.start) + (yield* this.make(nested, origin));
      done = nested.start + nested.source.length;
    }
    // Outside a table, a pipe needs no escape.
    return (result + text.slice(done)).replaceAll("\\|", "|");
  }

  private *make({ source, dice, link }: NestedRoll, origin: Origin): Procedure<string> {
    if (dice) return String(yield* this.total(dice));
    const count = link && tryDice(link.count || "1");
    if (!link || !count) return this.leave(source, origin, "It is not dice or a link to a table.");
    let selection: Selection;
    try {
      const { table, title } = yield* this.resolve(link, origin);
      selection = selectColumn(table, title);
    } catch (error) {
      if (error instanceof TableError) return this.leave(source, origin, error.message);
      throw error;
    }
    const times = count.count > 0 ? yield* this.total(count) : count.term.min;
    return (yield* this.repeat(selection, times, null)).join(", ");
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

  private *repeat(selection: Selection, times: number, ignored: Row | null): Procedure<string[]> {
    const results: string[] = [];
    while (results.length < times) {
      this.countRoll();
      const picked = yield* pickRow(selection.table);
      if (picked.row !== ignored) results.push(yield* this.resultOf(selection, picked));
    }
    return results;
  }

  private *resultOf(selection: Selection, { row, warnings }: Picked): Procedure<string> {
    const { table, column } = selection;
    const { path, note } = table;
    if (this.trail.push(table) > MOST_LEVELS + 1) this.refuse("20 levels");
    for (const warning of warnings) this.warnings.add(warning);
    const source = written(row, column);
    if (!source) this.warnings.add(atLine(path, row.line, "this result is blank."));
    let text = yield* this.expand(source, { path, note, line: row.line });
    const again = readAgain(source);
    if (again) {
      const more = (yield* this.repeat(selection, again.times, again.once ? row : null)).join("; ");
      text = again.alone ? more : `${text} → ${more}`;
    }
    this.trail.pop();
    return text;
  }

  private countRoll(): void {
    if (++this.rolls > MOST_ROLLS) this.refuse("1,000 rolls");
  }

  private refuse(limit: string): never {
    const labels = this.trail.map(({ path, link }) =>
      [...new Set([noteName(path), link])].filter(Boolean).join("#"),
    );
    const end = labels.findIndex((label, index) => labels.indexOf(label) < index);
    const cycle = labels.slice(labels.indexOf(labels[end] ?? ""), end + 1);
    const message = `Nested rolls are limited to ${limit}.${end < 0 ? "" : ` These form a cycle: ${cycle.join(" → ")}.`}`;
    const table = this.trail.at(-1);
    throw new TableError(table ? atLine(table.path, table.firstLine, message) : message);
  }
}

function written({ cells }: Row, column: number | null): string {
  return column === null ? cells.filter(Boolean).join(" · ") : (cells[column] ?? "");
}
