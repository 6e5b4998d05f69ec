// Several rolls that are made as one: each column of a table, or each table under a heading.
import type { Procedure } from "../dice/procedure";
import { nameByHeadings } from "./names";
import { rollOnTable } from "./roll";
import type { TableResult } from "./roller";
import { type Table, TableError } from "./table";

export interface Group {
  name: string;
  headings: string[];
  tables: Table[];
}

const MOST_TOGETHER = 50;

export function isUnder(table: Pick<Table, "headings">, headings: readonly string[]): boolean {
  return headings.every((heading, level) => table.headings[level] === heading);
}

/** The things under each heading that has several, unless a deeper heading has the same ones. */
export function underHeadings<Thing extends Pick<Table, "headings">>(
  things: readonly Thing[],
): { headings: string[]; things: Thing[] }[] {
  const groups = new Map<string, { headings: string[]; things: Thing[] }>();
  for (const thing of things) {
    for (let depth = 0; depth <= thing.headings.length; depth++) {
      const headings = thing.headings.slice(0, depth);
      const group = groups.get(headings.join("\n")) ?? { headings, things: [] };
      groups.set(headings.join("\n"), group);
      group.things.push(thing);
    }
  }
  const isInnermost = ({
    headings,
    things: [first, ...rest],
  }: {
    headings: string[];
    things: Thing[];
  }): boolean =>
    rest.some(
      (thing) =>
        !thing.headings[headings.length] ||
        thing.headings[headings.length] !== first?.headings[headings.length],
    );
  return [...groups.values()].filter(isInnermost);
}

export function groupsOf(tables: readonly Table[]): Group[] {
  return underHeadings(tables).map(({ headings, things }) => ({
    name: nameByHeadings(headings, things[0]?.path ?? ""),
    headings,
    tables: things,
  }));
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
  return results;
}
