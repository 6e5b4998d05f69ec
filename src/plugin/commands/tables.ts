import { type Procedure, warn } from "../../dice/procedure";
import { showTotal } from "../../dice/roll";
import { insertBlock } from "../../markdown/insert";
import { lineNumberAt, outline } from "../../markdown/outline";
import { plainText } from "../../markdown/plain";
import { atLineStart, contained, literal } from "../../markdown/write";
import { readTables } from "../../tables/read";
import { type TableResult, rollOnTable } from "../../tables/roll";
import type { Table } from "../../tables/table";
import { matching, noteChoices, pick, pickAmong } from "../prompts/picker";
import { runWithPlayer } from "../prompts/run-with-player";
import { type Placement, inSentence, typed, writeResult } from "../saving/results";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { rememberLast } from "./repeat";
import { type TableRef, nearbyTables, openTable, refTo, rememberTable } from "./table-choices";

interface TableOrder {
  real?: boolean;
  place?: Placement;
  /** Asked for if the table has several and this is not given. "" stands for all of them. */
  column?: string;
}

/** Inside a table with keys, or the list just rolled, a result would become part of a row. It goes below. */
function besideTables(rolled: Table): Placement {
  return (result) => (text, selection) => {
    const line = lineNumberAt(text, selection?.to ?? Infinity);
    const within = readTables({ path: rolled.path, text }).find(
      ({ firstLine, lastLine, keyed, name }) =>
        (keyed || name === rolled.name) && firstLine <= line && line <= lastLine,
    );
    const end = within && outline(text).lines[within.lastLine]?.end;
    return end ? typed(insertBlock(text, end, result)) : inSentence(result)(text, selection);
  };
}

function* rollWithWarnings(table: Table, column?: string): Procedure<TableResult> {
  const result = yield* rollOnTable(table, { column });
  yield* warn(result.warnings);
  return result;
}

export async function rollOnRef(
  varto: Varto,
  target: Target,
  ref: TableRef,
  order: TableOrder,
): Promise<void> {
  const table = await openTable(varto, ref, target);
  if (!table) return;
  const titles = table.columns.length > 1 ? table.columns.filter(Boolean) : [];
  const columns = [
    { title: "All columns", value: "" },
    ...titles.map((value) => ({ title: plainText(value), value })),
  ];
  const column = order.column ?? (await pickAmong(varto.app, "Which column?", columns));
  if (column === null) return;
  const { real, place = besideTables(table) } = order;
  const { name, dice, text } = await runWithPlayer(
    varto,
    () => rollWithWarnings(table, column || undefined),
    {
      real,
    },
  );
  rememberTable(varto, refTo(table));
  rememberLast(varto, (again) => rollOnRef(varto, again, refTo(table), { real, column }));
  const label = literal(column ? `${name}, ${plainText(column)}` : name);
  await writeResult(
    varto,
    target,
    `${atLineStart(contained(text))} (${label}, ${showTotal(dice)})`.trim(),
    place,
  );
}

export async function rollTableCommand(varto: Varto, target: Target, real?: boolean): Promise<void> {
  const { app, writer } = varto;
  const cursorLine = writer.editorFor(target)?.getCursor().line ?? -1;
  const nearby = nearbyTables(varto, target.file, await writer.textAt(target), cursorLine);
  const search = (query: string): typeof nearby => {
    const near = matching(nearby, query, ({ title }) => title);
    const notes = (query.trim() ? noteChoices(app, query) : []).map((note) => ({
      ...note,
      value: { path: note.value.path },
    }));
    return [
      ...near,
      ...notes.filter((note) => !near.some(({ value }) => value.path === note.value.path && !value.name)),
    ];
  };
  const ref = await pick(
    app,
    "Pick a table, or type any note's name",
    search,
    "No table here has that name. For one in another note, type the note's name.",
  );
  if (ref) await rollOnRef(varto, target, ref, { real });
}
