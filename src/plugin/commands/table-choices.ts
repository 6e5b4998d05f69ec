import type { TFile } from "obsidian";
import { holding, outline } from "../../markdown/outline";
import { HOUSE_NOTES } from "../../tables/house";
import { readTables } from "../../tables/read";
import { type Table, TableError } from "../../tables/table";
import { fileNamed, tableFiles } from "../answerer";
import { type Choice, pickAmong } from "../prompts/picker";
import type { Target } from "../saving/writer";
import { withRecent } from "../stored";
import type { Varto } from "../varto";

/** A note, or a built-in table by its name, and perhaps one table in it. It is read only when rolled. */
export interface TableRef {
  path: string;
  name?: string;
  /** Among the note's tables of that name. */
  nth?: number;
}

/** Stands for the text of an editor that has no note. No note can have this path. */
const THIS_CARD = "This card";

export function refTo(table: Table): TableRef {
  return {
    path: table.path,
    name: table.name,
    nth: readTables(table.note)
      .filter(({ name }) => name === table.name)
      .indexOf(table),
  };
}

/** The list in one of Varto's own callouts is a record, and not something to roll on. */
function isOffered({ note, firstLine }: Table): boolean {
  const { lines, blocks } = outline(note.text);
  return !lines[holding(blocks, firstLine)?.first ?? -1]?.text.startsWith("> [!varto");
}

function tableChoice(table: Table, where: string): Choice<TableRef> {
  return { title: table.name, detail: `${where} · ${table.dice.notation}`, value: refTo(table) };
}

/** Recent tables are stored as `path#name#nth`; a note's name cannot hold a `#`. */
export function rememberTable({ settings }: Varto, { path, name, nth }: TableRef): void {
  settings.remember({ recentTables: withRecent(settings.now.recentTables, [path, name, nth].join("#")) });
}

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
  file: TFile | null,
  text: string,
  cursorLine: number,
): Choice<TableRef>[] {
  const own = readTables({ path: file?.path ?? THIS_CARD, text }).filter(isOffered);
  const under = own.filter(({ firstLine, lastLine }) => firstLine <= cursorLine && cursorLine <= lastLine);
  const folder = tableFiles(varto);
  const choices = [
    ...under.map((table) => tableChoice(table, "At the cursor")),
    ...recentChoices(varto),
    ...own.map((table) => tableChoice(table, "This note")),
    ...folder.map(({ basename, path }) => ({ title: basename, detail: path, value: { path } })),
    ...Object.keys(HOUSE_NOTES).flatMap((path) =>
      fileNamed(folder, path) ? [] : [{ title: path, detail: "Built in", value: { path } }],
    ),
  ];
  const seen = new Set<string>();
  return choices.filter(({ title, value }: Choice<TableRef>) => {
    const key = [value.path, title, value.nth ?? 0].join("#");
    return !seen.has(key) && seen.add(key);
  });
}

export async function openTable(
  varto: Varto,
  { path, name, nth = 0 }: TableRef,
  target: Target,
): Promise<Table | null> {
  const builtIn = Object.hasOwn(HOUSE_NOTES, path);
  const file = builtIn ? fileNamed(tableFiles(varto), path) : varto.app.vault.getFileByPath(path);
  const tables = readTables({
    path: file?.path ?? path,
    text: file
      ? await varto.writer.read(file)
      : path === THIS_CARD
        ? await varto.writer.textAt(target)
        : (HOUSE_NOTES[path] ?? ""),
  });
  const offered = tables.filter(isOffered);
  if (offered.length === 0) throw new TableError(`${path} has no table or list to roll on.`);
  const choices = offered.map((table) => ({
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
