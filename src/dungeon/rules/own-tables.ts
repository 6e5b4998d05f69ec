// A rules note's beasts, treasure and other tables, with every mistake that is in them.
import { type Note, type Procedure, ask } from "../../dice/procedure";
import { excerpt } from "../../save/syntax";
import { asRoll, checkMonster } from "../../sheets/beast-row";
import { AMOUNT } from "../../tables/amounts";
import {
  BEAST_COLUMNS,
  QUEST_COLUMNS,
  REACTION_COLUMNS,
  ROOM_COLUMNS,
  TREASURE_COLUMNS,
} from "../../tables/columns";
import { GameRow, rowsOf } from "../../tables/game-row";
import { isListOfNotes, readTableLink } from "../../tables/link";
import { readTables } from "../../tables/read";
import { NestedRoller } from "../../tables/roller";
import { type Table, TableError, atLine } from "../../tables/table";
import type { Written } from "./note";
import { BEAST_TIERS, type Part, isLenient, partOf } from "./parts";
import type { Occupant } from "./phrases/occupancy";
import { readTrap } from "./phrases/trap";
import { type StepTable, knownRows } from "./step-tables";

export interface OwnTable {
  /** Null is "None". */
  table: Table | null;
  problems: string[];
}

const CAN_BE_OFF: readonly Part[] = [
  "Rooms",
  "Features",
  "Reactions",
  "Speechless",
  "Fearless",
  "Quests",
  "Quest signs",
  "Bosses",
];
export const BEAST_PARTS: readonly Part[] = [
  "Beasts",
  ...BEAST_TIERS,
  "Death Dealer",
  "Bosses",
  "Wandering monsters",
];

function checkBeast(row: GameRow): void {
  checkMonster(row);
  row.value(BEAST_COLUMNS.number, AMOUNT);
}

function checkTreasure(row: GameRow): void {
  const { name, gold, potions } = TREASURE_COLUMNS;
  row.name(name);
  row.value(gold, AMOUNT);
  row.value(potions, AMOUNT);
}

const CHECKS: Partial<Record<Part, (row: GameRow) => unknown>> = {
  ...Object.fromEntries(BEAST_PARTS.map((part) => [part, checkBeast])),
  Treasure: checkTreasure,
  "Door traps": readTrap,
  Rooms: (row) => row.name(ROOM_COLUMNS.name),
  Features: (row) => row.name(ROOM_COLUMNS.name),
  Reactions: (row) => row.name(REACTION_COLUMNS.name),
  Speechless: (row) => row.name([]),
  Quests: (row) => row.name(QUEST_COLUMNS.name),
};
const LINKED_CHECKS: Record<string, (row: GameRow) => void> = { beast: checkBeast, treasure: checkTreasure };

function isNone(text: string): boolean {
  return /^\W*none\W*$/i.test(text);
}

/** Wandering monsters need no table of their own. */
export function isGameTable(part: Part, { table, lines }: Written): boolean {
  if (isLenient(part))
    return table ? !table.refusal : CAN_BE_OFF.includes(part) && lines.some(({ text }) => isNone(text));
  return part in CHECKS && (part !== "Wandering monsters" || table !== undefined);
}

/** Any other error is not the player's, and is thrown on. */
function mistakeIn(error: unknown): string {
  if (error instanceof TableError) return error.message;
  throw error;
}

/** Gives each row to `read`, and returns the mistakes that it throws. */
export function problemsIn(table: Table, read?: (row: GameRow) => unknown): string[] {
  if (table.refusal) return [table.refusal];
  return rowsOf(table).flatMap((row) => {
    try {
      read?.(row);
      return [];
    } catch (error) {
      return mistakeIn(error);
    }
  });
}

/** Of every table of beasts that can be rolled. */
export function beastRows(tables: ReadonlyMap<Part, Table | null>): GameRow[] {
  return BEAST_PARTS.flatMap((part) => {
    const table = tables.get(part);
    return table && !table.refusal ? rowsOf(table) : [];
  });
}

/** Where there is no table, a line that is a `#tag` or a `Folder/` makes one. */
export function beastTable({ note, table, lines }: Written): Table | undefined {
  const rows = lines.flatMap(({ text }) => (asRoll(text).startsWith("`dice:") ? [`- ${asRoll(text)}`] : []));
  // The rows keep their place in the note, for any message about them.
  return table ?? readTables({ ...note, text: "\n".repeat(lines[0]?.line ?? 0) + rows.join("\n") })[0];
}

export function ownTable(part: Part, written: Written): OwnTable {
  const { lines, note, line } = written;
  const table = BEAST_PARTS.includes(part) ? beastTable(written) : written.table;
  const words = table ? table.rows.map(({ cells }) => cells.join("")) : lines.map(({ text }) => text);
  const canBeOff = CAN_BE_OFF.includes(part);
  if (canBeOff && (!table || words.length === 1) && words.some(isNone)) return { table: null, problems: [] };
  if (table) return { table, problems: problemsIn(table, CHECKS[part]) };
  const cause = `“${part}” needs a table or a list under it${canBeOff ? ", or the word “None”" : ""}.`;
  return { table: null, problems: [atLine(note.path, line, cause)] };
}

/** What a linked table holds, if its name or its columns show it. */
export function kindOfTable(table: Table): "beast" | "treasure" | undefined {
  const [row] = rowsOf(table);
  const part = partOf(table.name) ?? "";
  if (/beasts/i.test(part) || row?.has([...BEAST_COLUMNS.hp, ...BEAST_COLUMNS.ac, "beast", "monster"]))
    return "beast";
  return part === "Treasure" || row?.has([...TREASURE_COLUMNS.gold, "treasure", "loot"])
    ? "treasure"
    : undefined;
}

/** `link` is in `note`. */
export function* linkedTable(link: string, note: Note): Procedure<Table> {
  const target = readTableLink(link);
  if (!target) throw new TableError(`${excerpt(link)} is not a link to a table.`);
  return (yield* new NestedRoller().resolve(target, { path: note.path, note })).table;
}

/** A row's link to no table, and a bestiary folder or tag that has no notes. */
export function* problemsWithLinks(
  occupancy: StepTable<Occupant[]>,
  tables: ReadonlyMap<Part, Table | null>,
): Procedure<string[]> {
  const problems: string[] = [];
  const { note } = occupancy.written;
  for (const { meaning, line } of knownRows(occupancy)) {
    for (const { link, kind } of meaning) {
      if (!link) continue;
      try {
        const table = yield* linkedTable(link, note);
        const holds = !table.refusal && (kind ?? kindOfTable(table));
        problems.push(...problemsIn(table, holds ? LINKED_CHECKS[holds] : undefined));
      } catch (error) {
        problems.push(atLine(note.path, line, `this row's link leads to no table. ${mistakeIn(error)}`));
      }
    }
  }
  for (const row of beastRows(tables)) {
    const list =
      readTableLink(row.label(BEAST_COLUMNS.name).replace(/^`dice: ?(.*)`$/, "$1"))?.linkpath ?? "";
    try {
      if (isListOfNotes(list)) yield* ask((answerer) => answerer.notesIn?.(list, row.path));
    } catch (error) {
      problems.push(atLine(row.path, row.line, mistakeIn(error)));
    }
  }
  return [...new Set(problems)];
}
