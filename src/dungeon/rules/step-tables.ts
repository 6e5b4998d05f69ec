// One of the five steps as a rules note gives it. Every row is read before any is rolled.
import { withLetterD } from "../../dice/letters";
import { parseDice } from "../../dice/notation";
import { plainDie } from "../../dice/pool";
import { type Procedure, roll, warn } from "../../dice/procedure";
import { rangeOf, showDice } from "../../dice/roll";
import { present } from "../../english/words";
import { pickRow, withRowUnder } from "../../tables/pick";
import { readTables } from "../../tables/read";
import { expand } from "../../tables/roll";
import { canReach } from "../../tables/rows";
import { type Row, type Table, atLine } from "../../tables/table";
import { type Answers, meaningOf } from "./ask";
import type { Written } from "./note";
import { DICE, ODDS, wholeWord } from "./patterns";
import { type Occupant, occupancyWords, readOccupancy } from "./phrases/occupancy";
import {
  EXITS,
  LARGEST_ROOM,
  MOST_EXITS,
  PASSAGE,
  type PassageRow,
  ROOM_SIZE,
  TRAP_CHECK,
} from "./phrases/steps";
import { WANDERING, type Wandering } from "./phrases/wandering";
import { type Read, type Reading, type Vocabulary, readRow } from "./reading";

const MOST_TIMES = 10;

export interface StepRow<Meaning> {
  line: number;
  reading: Reading<Meaning>;
  canComeUp: boolean;
}

/** With no `table`, the step has one row, and no die of its own. */
export interface StepTable<Meaning> {
  written: Written;
  words: Vocabulary<Meaning>;
  table?: Table;
  /** By their words. */
  rows: Map<string, StepRow<Meaning>>;
  problems: string[];
}

/** A column of chances, such as "Treasure: 2-in-6", says what they are chances of only in its title. */
function wordsOf({ cells }: Row, { columns }: Table): string {
  const said = cells.map((cell, at) => {
    if (at === 0 || !/treasure/i.test(columns[at] ?? "")) return cell;
    if (/^(?:none|no|0%?|[-–—])?$/i.test(cell.trim())) return "";
    return /^\d+(?:[- ]in[- ]\d+|%)$/.test(cell.trim()) ? `${cell.trim()} treasure` : cell;
  });
  return said.filter(Boolean).join(", ");
}

/** With no table: a line that is a phrase, or else the dice in the title, or else the shortest line that might be one. */
function onlyRow<Meaning>(
  { title, line, lines }: Written,
  words: Vocabulary<Meaning>,
): { text: string; line: number } | undefined {
  const dice = words.number && new RegExp(`\\b${DICE}`, "i").exec(withLetterD(title))?.[0];
  const byLength = [...lines].sort((a, b) => a.text.length - b.text.length);
  return (
    byLength.find(({ text }) => readRow(words, text).is !== "open") ??
    (dice ? { text: dice, line } : byLength.find(({ text }) => words.likely(text) !== null))
  );
}

/** `lastResort` is the one row of a step that has no table, and no line that could be its row. */
function readTable<Meaning>(
  written: Written,
  words: Vocabulary<Meaning>,
  read: (words: Vocabulary<Meaning>, row: string) => Reading<Meaning> = readRow,
  lastResort?: Written["lines"][number],
): StepTable<Meaning> {
  const { table } = written;
  const step: StepTable<Meaning> = { written, words, table, rows: new Map(), problems: [] };
  const add = (text: string, line: number, canComeUp: boolean): void => {
    const row = step.rows.get(text) ?? { line, reading: read(words, text), canComeUp };
    row.canComeUp ||= canComeUp;
    step.rows.set(text, row);
  };
  if (!table) {
    const only = onlyRow(written, words) ?? lastResort;
    if (only) add(only.text, only.line, true);
    else complain(step, "this heading needs a table or a list under it.");
    return step;
  }
  // A row that has been left out would change the odds with only a warning.
  step.problems = present(table.refusal, ...table.warnings.filter((warning) => warning.includes("left out")));
  for (const row of table.rows) {
    const canRoll =
      table.modifier !== null || [table.dice, ...table.choiceOfDice].some((dice) => canReach(dice, row));
    if (row.inner)
      for (const inner of row.inner.rows) add(wordsOf(withRowUnder(row, inner), table), inner.line, canRoll);
    else add(wordsOf(row, table), row.line, canRoll);
  }
  return step;
}

/** The rows that need no question, with what they mean. */
export function knownRows<Meaning>({ rows }: StepTable<Meaning>): (StepRow<Meaning> & Read<Meaning>)[] {
  return [...rows.values()].flatMap((row) => (row.reading.is === "open" ? [] : { ...row, ...row.reading }));
}

/** Whether no row that its dice can roll is, or might turn out to be, as `wanted`. */
function lacks<Meaning>(
  { rows, problems }: StepTable<Meaning>,
  wanted: (meaning: Meaning) => boolean,
): boolean {
  const might = ({ reading, canComeUp }: StepRow<Meaning>): boolean =>
    canComeUp && (reading.is === "open" || wanted(reading.meaning));
  return problems.length === 0 && ![...rows.values()].some(might);
}

function complain(
  { problems, written }: Pick<StepTable<unknown>, "problems" | "written">,
  cause: string,
  line = written.line,
): void {
  problems.push(atLine(written.note.path, line, cause));
}

export function passageTable(written: Written): StepTable<PassageRow> {
  const step = readTable(written, PASSAGE);
  if (lacks(step, (row) => "lock" in row))
    complain(
      step,
      "this passage can never reach a door. Give it a row that says “door”, which its dice can roll.",
    );
  return step;
}

/** "1 in 6" stands for a table of two rows. */
export function trapCheckTable(written: Written): StepTable<boolean> {
  const [, chance, sides] =
    wholeWord(ODDS)
      .exec(written.lines.map(({ text }) => text).join(" "))
      ?.map(Number) ?? [];
  const text =
    chance && sides && chance < sides
      ? `${"\n".repeat(written.line)}| 1${plainDie(sides)} | Door |\n|-|-|\n| 1-${chance} | Trap |\n| ${chance + 1}-${sides} | No trap |`
      : "";
  const table = written.table ?? readTables({ path: written.note.path, text })[0];
  const lines = written.lines.filter((line) => !/\d/.test(line.text));
  return readTable({ ...written, table, lines }, TRAP_CHECK);
}

function amountTable(
  written: Written,
  words: Vocabulary<string>,
  least: number,
  limit: string,
): StepTable<string> {
  const step = readTable(written, words);
  const most = words.number?.max ?? Infinity;
  for (const { meaning: dice, line } of knownRows(step)) {
    const { min, max } = rangeOf(parseDice(dice));
    if (max > most || min < least)
      complain(step, `${dice} can come to ${max > most ? max : min}, and ${limit}.`, line);
  }
  return step;
}

export function sizeTable(written: Written): StepTable<string> {
  return amountTable(written, ROOM_SIZE, 1, `a room has from 1 to ${LARGEST_ROOM} squares`);
}

/** Dice such as 1d6-2 may come to less than none. */
export function exitsTable(written: Written): StepTable<string> {
  return amountTable(written, EXITS, -Infinity, `a room has at most ${MOST_EXITS} exits`);
}

export function occupancyTable(written: Written, others: readonly string[]): StepTable<Occupant[]> {
  const step = readTable(written, occupancyWords(others), readOccupancy);
  for (const { meaning, line } of knownRows(step))
    if (meaning.some(({ times }) => parseDice(times).term.max > MOST_TIMES))
      complain(step, `a row can ask for at most ${MOST_TIMES} rolls of one kind.`, line);
  if (lacks(step, (occupants) => occupants.every(({ kind }) => kind !== "again")))
    complain(
      step,
      "this table can only roll again. Give it a row that says “empty”, “a beast” or “treasure”, which its dice can roll.",
    );
  return step;
}

/** Its chance is a line. A table under it is of the beasts that come. */
export function wanderingTable(written: Written): StepTable<Wandering> {
  const { table, title } = written;
  const lines = written.lines.filter(({ line }) => !table || line < table.firstLine || line > table.lastLine);
  const lastResort = lines[0] ?? { text: title, line: written.line };
  return readTable({ ...written, table: undefined, lines }, WANDERING, readRow, lastResort);
}

/** A result, with the nested rolls of its description made, and the dice that chose it. */
export function* rollStep<Meaning>(
  answers: Answers,
  { table, rows, words: vocabulary }: StepTable<Meaning>,
  purpose: string,
): Procedure<Read<Meaning> & { row: string; dice?: string }> {
  const picked = table && (yield* pickRow(table, { purpose }));
  const row = picked ? wordsOf(picked.row, table) : ([...rows.keys()][0] ?? "");
  const reading = rows.get(row)?.reading;
  const { meaning, words } = yield* meaningOf(answers, vocabulary, row, reading);
  if (!picked) return { meaning, row };
  // Dice in an open row may be its result's own, so they stay as they are written.
  const described =
    words && (reading?.is !== "open" || words.includes("dice:"))
      ? yield* expand(words, table.path, table.note)
      : null;
  yield* warn([...picked.warnings, ...(described?.warnings ?? [])], true);
  return { meaning, row, words: described?.text ?? words, dice: showDice(picked.roll) };
}

export function* rollAmount(
  answers: Answers,
  step: StepTable<string>,
  purpose: string,
): Procedure<{ total: number; words?: string; dice?: string }> {
  const { meaning, words, dice } = yield* rollStep(answers, step, purpose);
  const rolled = yield* roll(meaning, purpose);
  const shown = present(dice, meaning.includes("d") && showDice(rolled)).join("; ");
  return { total: Math.max(0, Math.floor(rolled.total)), words, dice: shown || undefined };
}
