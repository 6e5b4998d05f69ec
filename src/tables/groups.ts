// Several rolls that are made as one: each column of a table, or each table under a heading.
import { type Procedure, warn } from "../dice/procedure";
import { nameByHeadings } from "./names";
import { rollOnTable } from "./roll";
import type { TableResult } from "./roller";
import { type Table, TableError } from "./table";

/** All that is needed of a table to tell which groups it is in. */
export type Placed = Pick<Table, "path" | "headings">;

export interface Group<Member = Table> {
  name: string;
  headings: string[];
  tables: Member[];
}

const MOST_TOGETHER = 50;

export function isUnder(table: Table, headings: readonly string[]): boolean {
  return headings.every((heading, level) => table.headings[level] === heading);
}

/** The tables under each heading that has several, unless a deeper heading has the same ones. */
export function groupsOf<Member extends Placed>(tables: readonly Member[]): Group<Member>[] {
  const groups = new Map<string, Group<Member>>();
  for (const table of tables) {
    for (let depth = 0; depth <= table.headings.length; depth++) {
      const headings = table.headings.slice(0, depth);
      const key = headings.join("\n");
      const group = groups.get(key) ?? { name: nameByHeadings(headings, table.path), headings, tables: [] };
      groups.set(key, group);
      group.tables.push(table);
    }
  }
  return [...groups.values()].filter((group) => {
    const [first, ...rest] = group.tables.map(({ headings }) => headings[group.headings.length]);
    return rest.some((next) => !next || next !== first);
  });
}

/** Each part is a table, or one column of it. */
export function* rollEach(parts: readonly { table: Table; column?: string }[]): Procedure<TableResult[]> {
  if (parts.length > MOST_TOGETHER)
    throw new TableError(`That is ${parts.length} rolls, and at most ${MOST_TOGETHER} can be made as one.`);
  const results: TableResult[] = [];
  for (const { table, column } of parts) {
    const result = yield* rollOnTable(table, { column });
    results.push({ ...result, name: column ?? result.name });
  }
  yield* warn(results.flatMap(({ warnings }) => warnings));
  return results;
}
