// Finds the parts of a rules note under their headings.
import type { Note } from "../../dice/procedure";
import { listed } from "../../english/words";
import { linksIn } from "../../markdown/links";
import { excerpt } from "../../save/syntax";
import { type Heading, readHeadings } from "../../tables/blocks";
import { loose } from "../../tables/cells";
import { readTables } from "../../tables/read";
import { type Table, TableError, atLine } from "../../tables/table";
import { BEAST_TIERS, PARTS, type Part, nearlyPart, partOf } from "./parts";

/** What stands under a part's heading: a table, or else lines such as "3d6" or "None". */
export interface Written {
  note: Note;
  line: number;
  table?: Table;
  lines: { text: string; line: number }[];
}

export interface RulesNote {
  parts: Map<Part, Written>;
  everyRoom: Table[];
  /** The names of its other tables, which its rows can roll on. */
  others: string[];
}

const MOST_OWN_STEPS = 20;
const readings = new WeakMap<Note, RulesNote>();

export function refuse({ note, line }: Pick<Written, "note" | "line">, cause: string): never {
  throw new TableError(atLine(note.path, line, cause));
}

/** A table with a die wins over a list that explains it. */
export function likeliest(tables: readonly Table[]): Table | undefined {
  return (
    tables.find(({ kind }) => kind === "dice") ?? tables.find(({ kind }) => kind === "plain") ?? tables[0]
  );
}

function checkSlips(note: Note, strays: readonly Heading[], parts: RulesNote["parts"]): void {
  const linked = new Set(linksIn(note.text).map(({ anchor }) => loose(anchor ?? "")));
  for (const { title, line } of strays) {
    const part = nearlyPart(title);
    if (
      part &&
      !parts.has(part) &&
      !linked.has(loose(title)) &&
      !note.text.toLowerCase().includes(`the ${title.toLowerCase()} table`)
    )
      refuse(
        { note, line },
        `${excerpt(title)} is nearly “${part}”. Write that, or if it is a table of your own, link to it from a row.`,
      );
  }
}

function read(note: Note): RulesNote {
  const [headings, tables] = [readHeadings(note.text), readTables(note)];
  const rules: RulesNote = { parts: new Map(), everyRoom: [], others: [] };
  const titles = new Set(headings.map(({ title }) => title));
  const strays: Heading[] = [];
  let stepsUnder = Infinity;
  let next = 0;
  headings.forEach((heading, index) => {
    const { title, level, line, lines } = heading;
    const own: Table[] = [];
    for (
      let table = tables[next];
      table && table.firstLine < (headings[index + 1]?.line ?? Infinity);
      table = tables[++next]
    )
      own.push(table);
    if (level <= stepsUnder) stepsUnder = Infinity;
    const part = level > stepsUnder ? "Every room" : partOf(title);
    if (part === "Every room") {
      stepsUnder = Math.min(stepsUnder, level);
      rules.everyRoom.push(...own);
      if (rules.everyRoom.length > MOST_OWN_STEPS)
        refuse({ note, line }, `“Every room” can have at most ${MOST_OWN_STEPS} tables.`);
      return;
    }
    // A book's titles may have been pasted as bold lines.
    const captioned = own.filter(({ name }) => partOf(name) && partOf(name) !== part && !titles.has(name));
    const found = captioned.map((table): [Part | undefined, Written] => [
      partOf(table.name),
      { note, line: table.firstLine, table, lines: [] },
    ]);
    const table = likeliest(own.filter((one) => !captioned.includes(one)));
    const isContainer = !table && (headings[index + 1]?.level ?? 0) > level;
    if (!(isContainer && (lines.length === 0 || part === "Beasts")))
      found.unshift([part, { note, line, table, lines }]);
    else if (
      part &&
      !(part === "Beasts" && BEAST_TIERS.some((tier) => tier === partOf(headings[index + 1]?.title ?? "")))
    )
      found.unshift([part, { note, line, table: tables[next], lines }]);
    for (const [name, written] of found) {
      if (name && rules.parts.has(name)) refuse(written, `“${name}” is in this note twice.`);
      if (name) rules.parts.set(name, written);
    }
    if (!part && (table ?? lines.some(({ text }) => /^\W*\d*d?\d/.test(text)))) strays.push(heading);
    else if (!part && isContainer && nearlyPart(title) === "Every room") strays.push(heading);
    if (!part && table && title) rules.others.push(title);
  });
  checkSlips(note, strays, rules.parts);
  if (rules.parts.size + rules.everyRoom.length === 0)
    refuse(
      { note, line: 0 },
      `a rules note needs one of the headings ${listed(PARTS.map((part) => `“${part}”`)).replace(" and ", " or ")}.`,
    );
  return rules;
}

export function readRulesNote(note: Note): RulesNote {
  const rules = readings.get(note) ?? read(note);
  readings.set(note, rules);
  return rules;
}
