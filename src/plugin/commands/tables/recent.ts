// Tables that were rolled lately, and how one is known again after its note has changed.
import { seededDie } from "../../../dice/seeded";
import { readTables } from "../../../tables/read";
import type { Table } from "../../../tables/table";
import { withRecent } from "../../stored";
import type { Varto } from "../../varto";

/** A note, a built-in table, a `#tag` or a `Folder/`, and perhaps what to roll in it. It is read only when rolled. */
export interface TableRef {
  path: string;
  name?: string;
  /** Among the note's tables of that name. */
  nth?: number;
  /** Tells it from a neighbour that has come to have its name or its place. */
  shape?: string;
  /** In place of a name, the headings that it is under. */
  headings?: string[];
  /** Each table under those headings is rolled once. */
  every?: boolean;
}

export type Recent = TableRef & { name: string };

function hash(words: readonly string[]): string {
  return seededDie(words.join("\n"))(36 ** 4).toString(36);
}

/** Its titles, its first row, and how many tables share its name. */
function shapeOf({ keyTitle, columns, rows }: Table, alike: number): string[] {
  return [hash([keyTitle, ...columns]), hash(rows[0]?.cells ?? []), String(alike)];
}

export function refTo(table: Table): TableRef {
  const { note, path, name } = table;
  const alike = readTables(note).filter((other) => other.name === name);
  return {
    path,
    name,
    nth: alike.indexOf(table),
    shape: shapeOf(table, alike.length).join(" "),
  };
}

/** Either its titles or its first row may have been edited, but not both; and neither, if a namesake has come or gone. */
export function findAgain(
  tables: readonly Table[],
  { name = "", nth = 0, shape }: TableRef,
): Table | undefined {
  const alike = tables.filter((table) => table.name === name);
  // Release 1 kept no shapes, and gave some tables other names.
  if (!shape)
    return alike[nth] ?? (nth === 0 ? tables.find(({ aliases }) => aliases.includes(name)) : undefined);
  const same = (table: Table): boolean[] =>
    shapeOf(table, alike.length).map((part, at) => part === shape.split(" ")[at]);
  const inPlace = alike[nth];
  const [titles, first, count] = inPlace ? same(inPlace) : [];
  if (count && (titles || first)) return inPlace;
  return tables.find(
    (table) =>
      [table.name, table.columns.find(Boolean), ...table.aliases].includes(name) &&
      same(table).slice(0, 2).every(Boolean),
  );
}

/** A note's name cannot hold a `#`. */
function stored({ path, name, nth }: TableRef): string {
  return [path, name, nth].join("#");
}

export function rememberTable({ settings }: Varto, ref: TableRef): void {
  const line = stored(ref);
  const others = settings.now.recentShapes.filter((kept) => !kept.startsWith(`${line}\n`));
  settings.remember({
    recentTables: withRecent(settings.now.recentTables, line),
    recentShapes: [`${line}\n${ref.shape ?? ""}`, ...others],
  });
}

export function forgetTable({ settings }: Varto, ref: TableRef): void {
  settings.remember({ recentTables: settings.now.recentTables.filter((line) => line !== stored(ref)) });
}

export function recentTables({ settings: { now } }: Varto): Recent[] {
  return now.recentTables.flatMap((line) => {
    const [, path, name = "", nth] = /^([^#]+)#(.*)#(\d+)$/.exec(line) ?? [];
    const shape = now.recentShapes.find((kept) => kept.startsWith(`${line}\n`))?.slice(line.length + 1);
    return path ? [{ path, name, nth: Number(nth), shape }] : [];
  });
}
