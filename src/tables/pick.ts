import { type Dice, parseDice, withBonus } from "../dice/notation";
import { within } from "../dice/pool";
import { type Option, type Procedure, ask, decide, roll as askRoll } from "../dice/procedure";
import { type Roll, rangeOf } from "../dice/roll";
import { present } from "../english/words";
import { plainText } from "../markdown/plain";
import { covers, extentOf } from "./keys";
import { canReach } from "./rows";
import { type Row, type Table, TableError, atLine } from "./table";

export interface Picked {
  roll: Roll;
  row: Row;
  warnings: string[];
}

export interface PickOptions {
  /** Looks this number up in place of rolling. */
  roll?: number;
  purpose?: string;
  /** Rolled in place of the table's own. */
  dice?: Dice;
}

const MOST_TRIES = 1000;
const LARGEST_MODIFIER = 1000;

/** Rolls for a row, and makes none of the rolls in it. */
export function* pickRow(table: Table, options: PickOptions = {}): Procedure<Picked> {
  if (table.refusal) throw new TableError(table.refusal);
  const warnings = [...table.warnings];
  let given = options.roll === undefined ? null : givenRoll(table, options.roll);
  const dice = given ? table.dice : (options.dice ?? (yield* diceFor(table)));

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const roll = given ?? (yield* askRoll(dice, options.purpose ?? table.name));
    given = null;
    const total = table.modifier ? clamped(table, roll.total) : Math.floor(roll.total);
    const [row, rival] = table.rows.filter(({ keys }) => covers(keys, total));
    if (row && rival) {
      const message = `${total} is also on line ${row.line + 1}, which comes first and was used.`;
      warnings.push(atLine(table.path, rival.line, message));
    }
    if (row) return { roll, row: yield* withInnerRow(table, row), warnings };
    if (tries > 0) continue;
    if (!isReachable(table, dice)) break;
    warnings.push(
      atLine(table.path, lineOfGap(table, total), `no row has ${total}, so it was rolled again.`),
    );
  }
  throw new TableError(
    atLine(table.path, table.firstLine, `${dice.notation} keeps missing this table's rows.`),
  );
}

function givenRoll(table: Table, total: number): Roll {
  if (!Number.isSafeInteger(total)) throw new TableError('"roll" must be a whole number.');
  const isKnown = within(rangeOf(table.dice), total) || table.rows.some(({ keys }) => covers(keys, total));
  if (isKnown || table.modifier) return { notation: table.dice.notation, total, faces: "" };
  const message = `no row has ${total}, and ${table.dice.notation} cannot roll it.`;
  throw new TableError(atLine(table.path, table.firstLine, message));
}

/** "Mischief: Hide socks". */
export function withRowUnder(row: Row, under: Row): Row {
  const [first = "", ...others] = row.cells;
  return { ...row, cells: [present(first.replace(/:$/, ""), ...under.cells).join(": "), ...others] };
}

function* withInnerRow(table: Table, row: Row): Procedure<Row> {
  if (!row.inner) return row;
  const purpose = plainText(row.cells[0] ?? "") || table.name;
  return withRowUnder(
    row,
    (yield* pickRow({ ...table, ...row.inner, modifier: null, choiceOfDice: [] }, { purpose })).row,
  );
}

/** A script gets the die that covers the most rows. */
function* chosenDie({ name, dice, choiceOfDice }: Table): Procedure<Dice> {
  const others = choiceOfDice.filter(({ notation }) => notation !== dice.notation);
  if (others.length === 0) return dice;
  const option = ({ notation }: Dice): Option<string> => ({ id: notation, label: notation });
  const { choice } = yield* decide({
    title: name,
    text: "Which die is this table rolled with?",
    options: [option(dice), ...others.map(option)],
  });
  return others.find(({ notation }) => notation === choice) ?? dice;
}

function* diceFor(table: Table): Procedure<Dice> {
  const { name, modifier } = table;
  const dice = yield* chosenDie(table);
  if (!modifier) return dice;
  const { min, max } = rangeOf(dice);
  // A number that would leave the dice no say may well be a score, so the player is asked after all.
  const fits = (number: number): boolean => Math.abs(number) < max - min;
  const lookup = yield* ask((answerer) => answerer.modifier?.(modifier.name, fits));
  const given = lookup ? yield* lookup : null;
  const isPlain = given !== null && fits(given);
  const { value } = isPlain
    ? { value: given }
    : yield* decide({
        title: name,
        text: `This table is rolled with ${dice.notation} and a modifier.${given === null ? "" : ` The note gives ${given}, which may be a score.`}`,
        options: [{ id: "roll", label: "Roll" }],
        number: { label: modifier.name, min: -LARGEST_MODIFIER, max: LARGEST_MODIFIER, usual: 0 },
      });
  const shift = Math.trunc(value) * modifier.sign;
  return shift ? parseDice(withBonus(dice.notation, shift)) : dice;
}

/** A modifier can carry a roll off either end of the table, where the end row applies. */
function clamped({ rows }: Table, total: number): number {
  const { min, max } = extentOf(rows.flatMap(({ keys }) => keys));
  return Math.min(Math.max(Math.floor(total), min), max);
}

function isReachable({ rows, modifier }: Table, dice: Dice): boolean {
  return modifier !== null || rows.some((row) => canReach(dice, row));
}

/** The line of the row that the missing one should come before, or else of the last row. */
function lineOfGap({ rows, firstLine }: Table, total: number): number {
  return (rows.find(({ keys }) => keys.every(({ min }) => min > total)) ?? rows.at(-1))?.line ?? firstLine;
}
