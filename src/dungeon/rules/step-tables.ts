// One of the five steps as a rules note gives it. Every row is understood before any is rolled.
import { parseDice } from "../../dice/notation";
import { plainDie } from "../../dice/pool";
import { type Procedure, roll, warn } from "../../dice/procedure";
import { rangeOf, showDice } from "../../dice/roll";
import { present } from "../../english/words";
import { excerpt } from "../../save/syntax";
import { pickRow, withRowUnder } from "../../tables/pick";
import { readTables } from "../../tables/read";
import { expand } from "../../tables/roll";
import { canReach } from "../../tables/rows";
import { type Row, type Table, TableError } from "../../tables/table";
import { type Written, refuse } from "./note";
import { type OccupancyRow, readOccupancy } from "./likely/occupancy";
import { type Described, type PassageRow, readAmount, readPassage, readTrapCheck } from "./likely/steps";

const LARGEST_ROOM = 100;
const MOST_EXITS = 12;
const MOST_TIMES = 10;

/** With no `table`, the step has one result, and no die of its own. */
export interface StepTable<Result> {
  table: Table | null;
  /** By each row's words. */
  results: Map<string, Result & { line: number; canComeUp: boolean }>;
}

export type Amount = Described & { dice: string };

function wordsOf({ cells }: Row): string {
  return cells.filter(Boolean).join(", ");
}

function readTable<Result>(
  written: Written,
  read: (words: string) => Result | null,
  expects: string,
): StepTable<Result> {
  const { table, note } = written;
  if (table?.refusal) throw new TableError(table.refusal);
  const results: StepTable<Result>["results"] = new Map();
  const canRoll = (row: Row): boolean =>
    !table ||
    table.modifier !== null ||
    [table.dice, ...table.choiceOfDice].some((dice) => canReach(dice, row));
  // A row that has been left out would change the odds with only a warning.
  const [leftOut] = table?.warnings.filter((warning) => warning.includes("left out")) ?? [];
  if (leftOut) throw new TableError(leftOut);
  for (const outer of table?.rows ?? []) {
    for (const row of outer.inner?.rows.map((inner) => ({
      ...withRowUnder(outer, inner),
      line: inner.line,
    })) ?? [outer]) {
      const words = wordsOf(row);
      const result =
        results.get(words) ??
        read(words) ??
        refuse({ note, line: row.line }, `${excerpt(words)} means nothing here. A row can say ${expects}.`);
      results.set(words, {
        line: row.line,
        ...result,
        canComeUp: canRoll(outer) || results.get(words)?.canComeUp === true,
      });
    }
  }
  if (table) return { table, results };
  // Of the lines under the heading, one that is only a result is surer than a sentence.
  const said = written.lines
    .flatMap(({ text, line }) => (read(text) ? [{ text, line }] : []))
    .sort((a, b) => a.text.length - b.text.length)[0];
  const result = said && read(said.text);
  if (!result) refuse(written, `this heading needs a table or a list under it, whose rows say ${expects}.`);
  return {
    table: null,
    results: results.set("", { ...result, words: undefined, line: said.line, canComeUp: true }),
  };
}

export function passageTable(written: Written): StepTable<PassageRow> {
  const step = readTable(
    written,
    readPassage,
    "one of “left”, “right”, “straight”, “door” and “locked door”",
  );
  if (![...step.results.values()].some((row) => "lock" in row && row.canComeUp))
    refuse(
      written,
      "this passage can never reach a door. Give it a row that says “door”, which its dice can roll.",
    );
  return step;
}

/** "1 in 6" stands for a table of two rows. */
export function trapCheckTable(written: Written): StepTable<Described & { trapped: boolean }> {
  const [, chance, sides] =
    /\b(\d{1,3})[- ]in[- ](\d{1,3})\b/.exec(written.lines.map(({ text }) => text).join(" "))?.map(Number) ??
    [];
  const text =
    chance && sides && chance < sides
      ? `| 1${plainDie(sides)} | Door |\n|-|-|\n| 1-${chance} | Trap |\n| ${chance + 1}-${sides} | No trap |`
      : "";
  const table = written.table ?? readTables({ path: written.note.path, text })[0];
  const lines = written.lines.filter((line) => !/\d/.test(line.text));
  return readTable({ ...written, table, lines }, readTrapCheck, "“trap” or “no trap”");
}

function amountTable(written: Written, least: number, most: number, limit: string): StepTable<Amount> {
  const step = readTable(written, readAmount, "a number or dice, such as “3” or “2d4”");
  for (const { dice, line } of step.results.values()) {
    const { min, max } = rangeOf(parseDice(dice));
    if (max > most || min < least)
      refuse({ ...written, line }, `${dice} can come to ${max > most ? max : min}, and ${limit}.`);
  }
  return step;
}

export function sizeTable(written: Written): StepTable<Amount> {
  return amountTable(written, 1, LARGEST_ROOM, `a room has from 1 to ${LARGEST_ROOM} squares`);
}

/** Dice such as 1d6-2 may come to less than none. */
export function exitsTable(written: Written): StepTable<Amount> {
  return amountTable(written, -Infinity, MOST_EXITS, `a room has at most ${MOST_EXITS} exits`);
}

export function occupancyTable(written: Written, others: readonly string[]): StepTable<OccupancyRow> {
  const step = readTable(
    written,
    (words) => readOccupancy(words, others),
    "“empty”, “a beast”, “treasure” or “roll twice”, or link to a table",
  );
  const rows = [...step.results.values()];
  for (const { occupants, line } of rows)
    if (occupants.some(({ times }) => parseDice(times).term.max > MOST_TIMES))
      refuse({ ...written, line }, `a row can ask for at most ${MOST_TIMES} rolls of one kind.`);
  if (rows.every(({ occupants, canComeUp }) => !canComeUp || occupants.some(({ kind }) => kind === "again")))
    refuse(
      written,
      "this table can only roll again. Give it a row that says “empty”, “a beast” or “treasure”, which its dice can roll.",
    );
  return step;
}

/** A result, with the nested rolls of its description made, and the dice that chose it. */
export function* rollStep<Result extends Described>(
  { table, results }: StepTable<Result>,
  purpose: string,
): Procedure<{ result: Result; dice?: string }> {
  const picked = table && (yield* pickRow(table, { purpose }));
  const result = results.get(picked ? wordsOf(picked.row) : "");
  if (!result) throw new TableError(`${purpose} has no such row.`);
  if (!picked) return { result };
  const described = result.words ? yield* expand(result.words, table.path, table.note) : null;
  yield* warn([...picked.warnings, ...(described?.warnings ?? [])], true);
  return { result: described ? { ...result, words: described.text } : result, dice: showDice(picked.roll) };
}

export function* rollAmount(
  step: StepTable<Amount>,
  purpose: string,
): Procedure<Described & { total: number; dice?: string }> {
  const { result, dice } = yield* rollStep(step, purpose);
  const rolled = yield* roll(result.dice, purpose);
  const shown = present(dice, result.dice.includes("d") && showDice(rolled)).join("; ");
  return { total: Math.max(0, Math.floor(rolled.total)), words: result.words, dice: shown || undefined };
}
