import { Notice, type TFile } from "obsidian";
import type { Procedure } from "../../dice/procedure";
import { describeRoll } from "../../dice/roll";
import { bare, contained, literal } from "../../journal/markdown";
import { plural } from "../../journal/words";
import { insertBlock } from "../../note/insert";
import { outline } from "../../note/outline";
import { warn } from "../../tables/entry";
import { HOUSE_NOTES } from "../../tables/house";
import { readTables } from "../../tables/read";
import { type TableResult, rollOnTable } from "../../tables/roll";
import { type Table, TableError } from "../../tables/table";
import { tableFiles, tablesFolder } from "../answerer";
import { type Page, inSentence, typed, writeResult } from "../journal";
import { attended } from "../prompts/attended";
import { type Choice, matching, noteChoices, pick, pickAmong } from "../prompts/picker";
import { withRecent } from "../stored";
import type { Varto } from "../varto";
import type { Place } from "./dice";
import { rememberLast } from "./repeat";

/** A note, or a built-in table by its name, and perhaps one table in it. It is read only when rolled. */
export interface TableRef {
  path: string;
  name?: string;
  /** Among the note's tables of that name. */
  nth?: number;
}

function refTo(table: Table): TableRef {
  return {
    path: table.path,
    name: table.name,
    nth: readTables(table.note)
      .filter(({ name }) => name === table.name)
      .indexOf(table),
  };
}

function tableChoice(table: Table, where: string): Choice<TableRef> {
  return { title: table.name, detail: `${where} · ${table.dice.notation}`, value: refTo(table) };
}

/** Recent tables are stored as `path#name#nth`; a note's name cannot hold a `#`. */
function recentChoices({ settings, app }: Varto): Choice<TableRef>[] {
  return settings.now.recentTables.flatMap((stored) => {
    const [, path = "", name = "", nth] = /^([^#]*)#(.*)#(\d+)$/.exec(stored) ?? [];
    const exists = Object.hasOwn(HOUSE_NOTES, path) || app.vault.getFileByPath(path);
    return exists
      ? [{ title: name, detail: `Recent · ${path}`, value: { path, name, nth: Number(nth) } }]
      : [];
  });
}

/** The table at the cursor, recent ones, this note's, the tables folder's and the built-in ones. */
export function nearbyTables(
  varto: Varto,
  file: TFile,
  text: string,
  cursorLine: number,
): Choice<TableRef>[] {
  const own = readTables({ path: file.path, text });
  const under = own.filter(({ firstLine, lastLine }) => firstLine <= cursorLine && cursorLine <= lastLine);
  const folder = tableFiles(varto);
  const replaced = new Set(folder.map(({ basename }) => basename.toLowerCase()));
  const choices = [
    ...under.map((table) => tableChoice(table, "At the cursor")),
    ...recentChoices(varto),
    ...own.map((table) => tableChoice(table, "This note")),
    ...folder.map(({ basename, path }) => ({ title: basename, detail: path, value: { path } })),
    ...Object.keys(HOUSE_NOTES).flatMap((path) =>
      replaced.has(path.toLowerCase()) ? [] : [{ title: path, detail: "Built in", value: { path } }],
    ),
  ];
  const seen = new Set<string>();
  return choices.filter(({ title, value }: Choice<TableRef>) => {
    const key = [value.path, title, value.nth ?? 0].join("#");
    return !seen.has(key) && seen.add(key);
  });
}

async function openTable(varto: Varto, { path, name, nth = 0 }: TableRef): Promise<Table | null> {
  const builtIn = Object.hasOwn(HOUSE_NOTES, path);
  const file = builtIn
    ? tableFiles(varto).find(({ basename }) => basename.toLowerCase() === path.toLowerCase())
    : varto.app.vault.getFileByPath(path);
  const tables = readTables({
    path: file?.path ?? path,
    text: file ? await varto.writer.read(file) : (HOUSE_NOTES[path] ?? ""),
  });
  if (tables.length === 0) throw new TableError(`${path} has no table or list to roll on.`);
  const choices = tables.map((table) => ({
    title: table.name,
    detail: `${table.dice.notation} · line ${table.firstLine + 1}`,
    value: table,
  }));
  const table =
    tables.filter((candidate) => candidate.name === name)[nth] ??
    (await pickAmong(varto.app, "Which table?", choices));
  if (table?.refusal) throw new TableError(table.refusal);
  return table;
}

/** A result must never land inside a table or list that can be rolled, where it would become one of its rows. */
const besideTables: Place = (result) => (text, selection) => {
  const line = outline(text).lines.findIndex(({ end }) => (selection?.to ?? Infinity) <= end);
  const tables = readTables({ path: "", text });
  const within = tables.some(
    ({ firstLine, lastLine, keyed }) => keyed && firstLine <= line && line <= lastLine,
  );
  return selection && within
    ? typed(insertBlock(text, selection.to, result))
    : inSentence(result)(text, selection);
};

function* rollWithWarnings(table: Table, column?: string): Procedure<TableResult> {
  const result = yield* rollOnTable(table, { column });
  yield* warn(result.warnings);
  return result;
}

/** `column` is asked for, if the table has several, unless it is given; "" stands for all of them. */
export async function rollOnRef(
  varto: Varto,
  page: Page,
  ref: TableRef,
  real?: boolean,
  place = besideTables,
  column?: string,
): Promise<void> {
  const table = await openTable(varto, ref);
  if (!table) return;
  const titles = table.columns.length > 1 ? table.columns.filter(Boolean) : [];
  const columns = [
    { title: "All columns", value: "" },
    ...titles.map((title) => ({ title: bare(title), value: title })),
  ];
  const chosen = column ?? (await pickAmong(varto.app, "Which column?", columns));
  if (chosen === null) return;
  const { name, dice, text } = await attended(varto, rollWithWarnings(table, chosen || undefined), { real });
  const rolled = refTo(table);
  varto.settings.remember({
    recentTables: withRecent(
      varto.settings.now.recentTables,
      [rolled.path, rolled.name, rolled.nth].join("#"),
    ),
  });
  rememberLast(varto, (again) => rollOnRef(varto, again, rolled, real, undefined, chosen));
  const label = literal(chosen ? `${name}, ${bare(chosen)}` : name).replace(
    /^(\d+)([.)] )|^[-+] /,
    (mark, digits?: string, stop?: string) => (digits ? `${digits}\\${stop}` : `\\${mark}`),
  );
  await writeResult(varto, page, `${label}, ${describeRoll(dice)}: ${contained(text)}`, place);
}

export async function rollTableCommand(varto: Varto, page: Page, real?: boolean): Promise<void> {
  const { app, writer } = varto;
  const nearby = nearbyTables(
    varto,
    page.file,
    await writer.read(page.file),
    writer.editorOf(page.file, page.editor)?.getCursor().line ?? -1,
  );
  const ref = await pick(app, "Pick a table, or type any note's name", (query) => {
    const near = matching(nearby, query, ({ title }) => title);
    const notes = query.trim() ? noteChoices(app, query) : [];
    const others = notes.filter(
      ({ value: { path } }) => !near.some(({ value }) => value.path === path && !value.name),
    );
    return [...near, ...others.map((note) => ({ ...note, value: { path: note.value.path } }))];
  });
  if (ref)
    await rollOnRef(
      varto,
      page,
      ref,
      real,
      nearby[0]?.value === ref && nearby[0].detail?.startsWith("At") ? belowTable : undefined,
    );
}

const belowTable: Place = (result) => (text, selection) =>
  typed(insertBlock(text, Math.min(text.length, (selection?.to ?? text.length) + 1), result));

export async function createEditableTables(varto: Varto): Promise<void> {
  const folder = tablesFolder(varto);
  if (!folder) throw new Error("Choose a tables folder in Varto's settings first.");
  const own = new Set(tableFiles(varto).map(({ basename }) => basename.toLowerCase()));
  const missing = Object.entries(HOUSE_NOTES).filter(([name]) => !own.has(name.toLowerCase()));
  for (const [name, text] of missing) await varto.writer.create(`${folder}/${name}.md`, text);
  const kept = Object.keys(HOUSE_NOTES).length - missing.length;
  new Notice(
    `Created ${plural(missing.length, "table")} in ${folder}${kept > 0 ? `, and kept the ${kept} already there` : ""}.`,
  );
}
