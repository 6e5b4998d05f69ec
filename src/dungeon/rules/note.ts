// Finds the parts of a rules note under their headings.
import type { Note } from "../../dice/procedure";
import { listed } from "../../english/words";
import { linksIn } from "../../markdown/links";
import { type Heading, readHeadings } from "../../tables/blocks";
import { loose } from "../../tables/cells";
import { readTables } from "../../tables/read";
import { type Table, atLine } from "../../tables/table";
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

/** A table with a die wins over a list that explains it. */
export function likeliest(tables: readonly Table[]): Table | undefined {
  return (
    tables.find(({ kind }) => kind === "dice") ?? tables.find(({ kind }) => kind === "plain") ?? tables[0]
  );
}

/** Each heading with what is under it. Tables beneath "Every room" go straight into `everyRoom`. */
function sectionsOf(note: Note, everyRoom: Table[]): Written[] {
  const headings = readHeadings(note.text);
  const tables = readTables(note);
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
  const parts = new Map<Part, Written>();
  const everyRoom: Table[] = [];
  const others: Written[] = [];
  const open: Written[] = [];
  const unused: Written[] = [];
  const problems: string[] = [];
  const complain = (line: number, cause: string): unknown => problems.push(atLine(note.path, line, cause));
  const sections = sectionsOf(note, everyRoom).filter(({ title }) => title);
  for (const section of sections) {
    const part = partOf(section.title);
    if (!part) continue;
    if (isLenient(part) && section.table) others.push(section);
    if (!parts.has(part)) parts.set(part, section);
    else if (isLenient(part)) unused.push(section);
    else complain(section.line, `“${part}” is in this note twice.`);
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
    if (table) others.push(section);
    if (!isTaken) (canRoll && mayBePart ? open : unused).push(section);
  }
  const oneTooMany = everyRoom[MOST_OWN_STEPS];
  if (oneTooMany) complain(oneTooMany.firstLine, `“Every room” can have at most ${MOST_OWN_STEPS} tables.`);
  if (parts.size + everyRoom.length + open.length === 0) {
    const names = listed(PARTS.map((part) => `“${part}”`)).replace(" and ", " or ");
    complain(0, `a rules note needs a table under a heading, such as ${names}.`);
  }
  return { parts, everyRoom, others, open, unused, problems };
}

export function readRulesNote(note: Note): RulesNote {
  const rules = readings.get(note) ?? read(note);
  readings.set(note, rules);
  return rules;
}
