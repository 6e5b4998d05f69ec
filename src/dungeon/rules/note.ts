// Finds the parts of a rules note under their headings.
import type { Note } from "../../dice/procedure";
import { listed } from "../../english/words";
import { linksIn } from "../../markdown/links";
import { type Heading, readHeadings } from "../../tables/blocks";
import { loose } from "../../tables/cells";
import { readTables } from "../../tables/read";
import { type Table, TableError, atLine } from "../../tables/table";
import {
  BEAST_TIERS,
  CONTENTS_TABLES,
  PARTS,
  type Part,
  isLenient,
  nearlyPart,
  otherWordFor,
  partOf,
} from "./parts";
import { withNamesLinked } from "./phrases/occupancy";
import { TRAP_CHECK } from "./phrases/steps";
import { withTitlesAsHeadings } from "./titles";

/** What stands under a heading: a table, or else lines such as "3d6" or "None". */
export interface Written {
  note: Note;
  title: string;
  line: number;
  table?: Table;
  lines: { text: string; line: number }[];
}

export interface RulesNote {
  parts: Map<Part, Written>;
  everyRoom: Table[];
  /** Its other tables, by their headings, which its rows can roll on. */
  others: Written[];
  /** Those that no row names, and that may be a part under some other word. */
  open: Written[];
  /** Headings that have nothing to roll, or that nothing rolls on. */
  unused: Written[];
  problems: string[];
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

/** Each heading with what is under it. Tables beneath "Every room" go straight into `everyRoom`. */
function sectionsOf(note: Note, everyRoom: Table[]): Written[] {
  const [headings, tables] = [readHeadings(note.text), readTables(note)];
  const titles = new Set(headings.map(({ title }) => title));
  let stepsUnder = Infinity;
  return headings.flatMap(({ title, level, line, lines }: Heading, index): Written[] => {
    const below = headings[index + 1];
    const own = tables.filter(({ firstLine }) => firstLine >= line && firstLine < (below?.line ?? Infinity));
    if (level <= stepsUnder) stepsUnder = Infinity;
    const part = level > stepsUnder ? "Every room" : partOf(title);
    if (part === "Every room") {
      stepsUnder = Math.min(stepsUnder, level);
      everyRoom.push(...own);
      return [];
    }
    const captioned = own.filter(({ name }) => partOf(name) && partOf(name) !== part && !titles.has(name));
    const found = captioned.map((table) => ({
      note,
      title: table.name,
      line: table.firstLine,
      table,
      lines: [],
    }));
    const table = likeliest(own.filter((one) => !captioned.includes(one)));
    const isContainer = !table && (below?.level ?? 0) > level && (lines.length === 0 || part === "Beasts");
    if (!isContainer) return [{ note, title, line, table, lines }, ...found];
    const holdsTiers = part === "Beasts" && BEAST_TIERS.some((tier) => tier === partOf(below?.title ?? ""));
    const first = tables.find(({ firstLine }) => firstLine > line);
    return part && !holdsTiers ? [{ note, title, line, table: first, lines }, ...found] : found;
  });
}

/** Whether a link or a row of the occupancy leads to it. */
function isNamed({ note, title, table }: Written, rows: readonly string[]): boolean {
  const anchors = linksIn(note.text).map(({ anchor }) => loose(anchor ?? ""));
  return (
    [title, table?.link, table?.name].some((name) => name && anchors.includes(loose(name))) ||
    rows.some(
      (row) =>
        withNamesLinked(row, [title]).includes(`[[#${title}]]`) &&
        !(otherWordFor(title) && /^\w+$/.test(row.trim())),
    )
  );
}

/** "Trap" is the check if that is all that its rows say. */
function partUnder({ title, table }: Written): Part | undefined {
  const part = otherWordFor(title);
  const isCheck = table?.rows.every(({ cells }) => TRAP_CHECK.phrase(cells.join(" ")) !== null);
  return part === "Door traps" && isCheck ? "Trap check" : part;
}

function read(given: Note): RulesNote {
  const note = withTitlesAsHeadings(given);
  const rules: RulesNote = {
    parts: new Map(),
    everyRoom: [],
    others: [],
    open: [],
    unused: [],
    problems: [],
  };
  const { parts, everyRoom, problems } = rules;
  const sections = sectionsOf(note, everyRoom).filter(({ title }) => title);
  for (const section of sections) {
    const part = partOf(section.title);
    if (isLenient(part) && section.table) rules.others.push(section);
    if (part && parts.has(part) && isLenient(part)) rules.unused.push(section);
    else if (part && parts.has(part))
      problems.push(atLine(note.path, section.line, `“${part}” is in this note twice.`));
    else if (part) parts.set(part, section);
  }
  const strays = sections.filter(({ title }) => !partOf(title));
  const occupancy = parts.get("Occupancy") ?? strays.find(({ title }) => otherWordFor(title) === "Occupancy");
  const rows = occupancy?.table?.rows.map(({ cells }) => cells.join(", ")) ?? [];
  const hasParts = parts.size + everyRoom.length > 0;
  for (const section of strays) {
    const { title, table, lines } = section;
    const isTaken = Object.values(CONTENTS_TABLES).some((word) => word.test(title)) || isNamed(section, rows);
    const canRoll = table !== undefined || lines.some(({ text }) => /^\W*\d*d?\d/.test(text));
    const part = !isTaken && (canRoll || lines.length > 0) && partUnder(section);
    if (part && !parts.has(part) && (canRoll || part === "Wandering monsters")) {
      parts.set(part, section);
      continue;
    }
    const near = nearlyPart(title);
    const mayBePart = table?.keyed === true || !hasParts || (near !== undefined && !parts.has(near));
    if (table) rules.others.push(section);
    if (!isTaken) (canRoll && mayBePart ? rules.open : rules.unused).push(section);
  }
  if (everyRoom.length > MOST_OWN_STEPS)
    problems.push(
      atLine(
        note.path,
        everyRoom[MOST_OWN_STEPS]?.firstLine ?? 0,
        `“Every room” can have at most ${MOST_OWN_STEPS} tables.`,
      ),
    );
  if (parts.size + everyRoom.length + rules.open.length === 0) {
    const names = listed(PARTS.map((part) => `“${part}”`)).replace(" and ", " or ");
    problems.push(atLine(note.path, 0, `a rules note needs a table under a heading, such as ${names}.`));
  }
  return rules;
}

export function readRulesNote(note: Note): RulesNote {
  const rules = readings.get(note) ?? read(note);
  readings.set(note, rules);
  return rules;
}
