import { type Stat, describeStats } from "../../../dice/check";
import { type Procedure, ask } from "../../../dice/procedure";
import { showTotal } from "../../../dice/roll";
import { present } from "../../../english/words";
import { insertBlock } from "../../../markdown/insert";
import { lineNumberAt, outline } from "../../../markdown/outline";
import { atLineStart, callout, contained, literal } from "../../../markdown/write";
import { type Holder, candidatesFor, chooseAmong } from "../../../sheets/stat-names";
import { filled } from "../../../tables/cells";
import { findDie } from "../../../tables/die";
import { type Group, rollEach } from "../../../tables/groups";
import { builtInAt } from "../../../tables/house";
import { isListOfNotes } from "../../../tables/link";
import { isGeneric } from "../../../tables/names";
import { readTables } from "../../../tables/read";
import type { TableResult } from "../../../tables/roller";
import type { Table } from "../../../tables/table";
import { linkTo } from "../../link-to";
import { type Choice, noteChoices, pick, pickAmong } from "../../prompts/picker";
import { runWithPlayer } from "../../prompts/run-with-player";
import { type Placement, atCursor, inSentence, typed, writeResult } from "../../saving/results";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { holdersFor } from "../holders";
import { rememberLast } from "../repeat";
import { THIS_CARD, TableSearch } from "./choices";
import { openTable } from "./open";
import { type TableRef, refTo, rememberTable } from "./recent";

/** One column by its title, or all of them on one roll, or a roll for each. */
type Columns = { title: string } | "all" | "each";

interface TableOrder {
  real?: boolean;
  /** For a result that goes in a sentence, and for a callout. */
  place?: { words: Placement; block: Placement };
  /** Asked for if the table has several and this is not given. */
  columns?: Columns;
  search?: TableSearch;
  /** Whose numbers were picked, when this table was last rolled. */
  picked?: readonly string[];
}

/** In the table that was rolled, or any with a die at its head, a result would become part of a row. It goes below. */
function besideTables(rolled: Table, path: string): Placement {
  return (result) => (text, selection) => {
    const line = lineNumberAt(text, selection?.to ?? Infinity);
    const within = readTables({ path, text }).find(
      ({ firstLine, lastLine, keyTitle }) =>
        firstLine <= line &&
        line <= lastLine &&
        (findDie(keyTitle) !== null || (rolled.path === path && rolled.firstLine === firstLine)),
    );
    const end = within && outline(text).lines[within.lastLine]?.end;
    return end ? typed(insertBlock(text, end, result)) : inSentence(result)(text, selection);
  };
}

function askColumns({ app }: Varto, { columns }: Table): Promise<Columns | null> {
  const titles = columns.length > 1 ? filled(columns) : [];
  const choices = present<Choice<Columns>>(
    { title: "All columns", detail: "One roll for the whole row", value: "all" },
    titles.length > 1 && { title: "A roll for each column", detail: "As one callout", value: "each" },
    ...titles.map((title) => ({ title, value: { title } })),
  );
  return pickAmong(app, "Which column?", choices);
}

/** " in [[Caves]]", if the table's name alone would leave it in doubt. */
function whereFrom({ app }: Varto, table: Table, from: string, search: TableSearch): string {
  const { path, name } = table;
  if (path === from || !(isGeneric(name) || search.hasNamesake(table))) return "";
  const file = app.vault.getFileByPath(path);
  if (file) return ` in ${contained(linkTo(app, file, from))}`;
  return builtInAt(path) ? ", built in" : "";
}

function partsOf(opened: Table | Group, columns: Columns): { table: Table; column?: string }[] {
  if ("tables" in opened) return opened.tables.map((table) => ({ table }));
  if (columns === "each") return filled(opened.columns).map((column) => ({ table: opened, column }));
  return [{ table: opened, column: columns === "all" ? undefined : columns.title }];
}

export async function rollOnRef(
  varto: Varto,
  target: Target,
  ref: TableRef,
  order: TableOrder,
): Promise<void> {
  const opened = await openTable(varto, ref, target);
  if (!opened) return;
  const isGroup = "tables" in opened;
  const columns = isGroup ? "all" : (order.columns ?? (await askColumns(varto, opened)));
  if (!columns) return;
  const { real, place } = order;
  const parts = partsOf(opened, columns);
  let picked: string[] = [];
  let stats: Stat[] = [];
  let holders: Promise<Holder[]> | undefined;
  function* modifier(word: string, fits: (value: number) => boolean): Procedure<number | null> {
    const all = yield* ask(() => (holders ??= holdersFor(varto, target)));
    const stat = yield* chooseAmong(word, candidatesFor(word, all), picked);
    if (stat && fits(stat.value) && !stats.some((one) => one.name === stat.name)) stats.push(stat);
    return stat?.value ?? null;
  }
  const start = (): Procedure<TableResult[]> => {
    picked = [...(order.picked ?? [])];
    stats = [];
    return rollEach(parts);
  };
  const results = await runWithPlayer(varto, start, { real, modifier });
  const table = parts[0]?.table;
  const [result] = results;
  if (!table || !result) return;

  const isNotes = isListOfNotes(ref.path);
  let again = ref;
  if (isGroup) again = { path: table.path, headings: opened.headings, every: true };
  else if (!isNotes) {
    again = refTo(table);
    rememberTable(varto, again);
  }
  const from = target.file?.path ?? THIS_CARD;
  const search = order.search ?? new TableSearch(varto, target.file, await varto.writer.textAt(target), -1);
  rememberLast(varto, (next) => rollOnRef(varto, next, again, { real, columns, picked }));
  const name = isNotes
    ? literal(ref.path)
    : literal(opened.name) + whereFrom(varto, { ...table, name: opened.name }, from, search);
  if (isGroup || columns === "each") {
    const lines = results.map(
      (one) => `- **${literal(one.name)}:** ${contained(one.text)} (${showTotal(one.dice)})`,
    );
    return writeResult(varto, target, callout("varto-table", name, lines), place?.block ?? atCursor);
  }
  const label = columns === "all" ? name : `${name}, ${literal(columns.title)}`;
  const words = `${atLineStart(contained(result.text))} (${present(label, describeStats(stats, literal)).join(", ")}, ${showTotal(result.dice)})`;
  await writeResult(varto, target, words.trim(), place?.words ?? besideTables(table, from));
}

export async function rollTableCommand(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const { app, writer } = varto;
  const cursorLine = writer.editorFor(target)?.getCursor().line ?? -1;
  const search = new TableSearch(varto, target.file, await writer.textAt(target), cursorLine);
  const withNotes = (query: string, tables: Choice<TableRef>[]): Choice<TableRef>[] => [
    ...tables,
    ...(query.trim() ? noteChoices(app, query) : [])
      .filter(
        (note) => !tables.some(({ title, value }) => value.path === note.value.path && title === note.title),
      )
      .map((note) => ({ ...note, value: { path: note.value.path } })),
  ];
  const ref = await pick(
    app,
    "Pick a table, or type a heading, a note, a folder or a #tag",
    (query) => search.find(query, (tables) => withNotes(query, tables)),
    "No table, heading or note has that name.",
  );
  if (ref) await rollOnRef(varto, target, ref, { real, search });
}
