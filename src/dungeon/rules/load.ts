// Gathers a dungeon's rules: each part from its own note, or else the tables folder, or else Classic.
import { parseDice } from "../../dice/notation";
import { type Note, type Procedure, ask, warn } from "../../dice/procedure";
import { linksIn } from "../../markdown/links";
import { excerpt } from "../../save/syntax";
import { asRoll, checkMonster } from "../../sheets/beast-row";
import { AMOUNT } from "../../tables/amounts";
import { readHeadings } from "../../tables/blocks";
import { BEAST_COLUMNS, QUEST_COLUMNS, ROOM_COLUMNS, TREASURE_COLUMNS } from "../../tables/columns";
import { type GameRow, rowsOf } from "../../tables/game-row";
import type { TableLink } from "../../tables/link";
import { readTables } from "../../tables/read";
import { NestedRoller } from "../../tables/roller";
import { type Table, TableError } from "../../tables/table";
import { CLASSIC, builtInRules } from "./built-in";
import { type RulesNote, type Written, likeliest, readRulesNote, refuse } from "./note";
import type { OccupancyRow } from "./likely/occupancy";
import { readReaction } from "./outcomes";
import { BEAST_TIERS, type Part, type StepPart, partOf } from "./parts";
import type { Described, PassageRow } from "./likely/steps";
import {
  type Amount,
  type StepTable,
  exitsTable,
  occupancyTable,
  passageTable,
  sizeTable,
  trapCheckTable,
} from "./step-tables";
import { readTrap } from "./likely/trap";

export interface Rules {
  passage: StepTable<PassageRow>;
  trapCheck: StepTable<Described & { trapped: boolean }>;
  size: StepTable<Amount>;
  exits: StepTable<Amount>;
  occupancy: StepTable<OccupancyRow>;
  /** The tables that the occupancy's links lead to. */
  linked: Map<TableLink, Table>;
  /** A door keeps this much space behind it, so that the map does not bend the odds of a room's size. */
  largestRoom: number;
  /** The note's own beasts, treasure and so on. Null is "None". */
  tables: Map<Part, Table | null>;
  everyRoom: Table[];
}

/** A game goes on without its rules note, until something has to be rolled by it. */
export class MissingRules extends Error {}

const CAN_BE_OFF: readonly Part[] = ["Rooms", "Features", "Reactions", "Speechless", "Quests", "Bosses"];

function checkBeast(row: GameRow): unknown {
  return [checkMonster(row), row.value(BEAST_COLUMNS.number, AMOUNT)];
}

function checkTreasure(row: GameRow): unknown {
  const { name, gold, potions } = TREASURE_COLUMNS;
  return [row.name(name), row.value(gold, AMOUNT), row.value(potions, AMOUNT)];
}

const CHECKS: Partial<Record<Part, (row: GameRow) => unknown>> = {
  ...Object.fromEntries(
    ["Beasts", ...BEAST_TIERS, "Death Dealer", "Bosses"].map((part) => [part, checkBeast]),
  ),
  Treasure: checkTreasure,
  "Door traps": readTrap,
  Rooms: (row) => row.name(ROOM_COLUMNS.name),
  Features: (row) => row.name(ROOM_COLUMNS.name),
  Reactions: readReaction,
  Speechless: (row) => row.name([]),
  Quests: (row) => row.name(QUEST_COLUMNS.name),
};

/** Where there is no table, a line that is a `#tag` or a `Folder/` makes one. */
export function beastTable({ note, table, lines }: Written): Table | undefined {
  const rows = lines.flatMap(({ text }) => (asRoll(text).startsWith("`dice:") ? [`- ${asRoll(text)}`] : []));
  // The rows keep their place in the note, for any message about them.
  return table ?? readTables({ ...note, text: "\n".repeat(lines[0]?.line ?? 0) + rows.join("\n") })[0];
}

function ownTable(part: Part, written: Written): Table | null {
  const { lines } = written;
  const table = CHECKS[part] === checkBeast ? beastTable(written) : written.table;
  const words = table ? table.rows.map(({ cells }) => cells.join("")) : lines.map(({ text }) => text);
  const canBeOff = CAN_BE_OFF.includes(part);
  if (canBeOff && (!table || words.length === 1) && words.some((text) => /^\W*none\W*$/i.test(text)))
    return null;
  if (!table)
    refuse(written, `“${part}” needs a table or a list under it${canBeOff ? ", or the word “None”" : ""}.`);
  for (const row of rowsOf(table)) CHECKS[part]?.(row);
  return table;
}

/** A built-in note is the same on every action, and so is read once. */
function remembered<Key extends object, Value>(
  kept: WeakMap<Key, Value>,
  key: Key,
  make: () => Value,
): Value {
  const value = kept.get(key) ?? make();
  kept.set(key, value);
  return value;
}

const ownTables = new WeakMap<RulesNote, Map<Part, Table | null>>();
const stepTables = new WeakMap<Written, StepTable<object>>();

export function inFolder(note: Note): Written {
  return {
    note,
    line: 0,
    table: likeliest(readTables(note)),
    lines: readHeadings(note.text).flatMap(({ lines }) => lines),
  };
}

/** A note in the tables folder may have had a step's name before steps could be replaced, so it can only warn. */
function* loadStep<Result extends object>(
  own: RulesNote | null,
  part: StepPart,
  read: (written: Written) => StepTable<Result>,
): Procedure<StepTable<Result>> {
  const known = (written: Written): StepTable<Result> =>
    remembered(stepTables, written, () => read(written)) as StepTable<Result>;
  const written = own?.parts.get(part);
  if (written) return known(written);
  const note = yield* ask((answerer) => answerer.houseNote(part));
  try {
    if (note) return read(inFolder(note));
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    yield* warn([`${error.message} The Classic step is used in its place.`], true);
  }
  return known(
    readRulesNote(CLASSIC).parts.get(part) ?? refuse({ note: CLASSIC, line: 0 }, `“${part}” is missing.`),
  );
}

function* linkedTables({ table, results }: Rules["occupancy"], home: Note): Procedure<Rules["linked"]> {
  const linked: Rules["linked"] = new Map();
  const note = table?.note ?? home;
  for (const { occupants, line } of results.values()) {
    for (const { link, kind } of occupants) {
      if (!link) continue;
      try {
        linked.set(link, (yield* new NestedRoller().resolve(link, { path: note.path, note })).table);
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        refuse({ note, line }, `this row's link leads to no table. ${error.message}`);
      }
      const found = linked.get(link);
      const holds = found && (kind ?? kindOfTable(found));
      for (const row of found && holds ? rowsOf(found) : [])
        (holds === "beast" ? checkBeast : checkTreasure)(row);
    }
  }
  return linked;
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

/** `source` is a built-in name or a link. Throws, naming the line, for rules that could not be played. */
export function* loadRules(source: string): Procedure<Rules> {
  const name = linksIn(source)[0]?.path ?? source.trim();
  const note = builtInRules(source) ?? (name ? yield* ask((answerer) => answerer.note(name, "")) : null);
  if (!note)
    throw new MissingRules(
      `The rules note ${excerpt(name || source)} cannot be found. It may have been renamed, or not have synced yet.`,
    );
  // Classic yields to the tables folder, and other rules do not.
  const own = note === CLASSIC ? null : readRulesNote(note);
  const read = ({ parts }: RulesNote): Rules["tables"] =>
    new Map([...parts].flatMap(([part, written]) => (CHECKS[part] ? [[part, ownTable(part, written)]] : [])));
  const tables = new Map(own && remembered(ownTables, own, () => read(own)));
  for (const table of own?.everyRoom ?? []) rowsOf(table);
  const size = yield* loadStep(own, "Room size", sizeTable);
  const occupancy = yield* loadStep(own, "Occupancy", (written) =>
    occupancyTable(written, own?.others ?? []),
  );
  return {
    passage: yield* loadStep(own, "Passage", passageTable),
    trapCheck: yield* loadStep(own, "Trap check", trapCheckTable),
    size,
    exits: yield* loadStep(own, "Exit doors", exitsTable),
    occupancy,
    linked: yield* linkedTables(occupancy, note),
    largestRoom: [...size.results.values()].reduce(
      (most, { dice }) => Math.max(most, Math.floor(parseDice(dice).term.max)),
      1,
    ),
    tables,
    everyRoom: own?.everyRoom ?? [],
  };
}
