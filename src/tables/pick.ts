import { type Dice, parseDice, withBonus } from "../dice/notation";
import { type Option, type Procedure, ask, decide, roll as askRoll } from "../dice/procedure";
import { type Roll, rangeOf } from "../dice/roll";
import { present } from "../english/words";
import { plainText } from "../markdown/plain";
import { firstCell } from "./cells";
import { covers, extentOf } from "./keys";
import { canReach } from "./rows";
import { type Row, type Table, TableError, atLine, faultIn, keysOf, rollable } from "./table";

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
  dice?: Dice | null;
}

const MOST_TRIES = 1000;
const LARGEST_MODIFIER = 1000;

/** Rolls for a row, and makes none of the rolls in it. */
export function* pickRow(table: Table, options: PickOptions = {}): Procedure<Picked> {
  const warnings = [...rollable(table).warnings];
  let given = options.roll === undefined ? null : givenRoll(table, options.roll);
  const dice = given ? table.dice : (options.dice ?? (yield* diceFor(table)));

  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const roll = given ?? (yield* askRoll(dice, options.purpose ?? table.name));
    given = null;
    const total = clamped(table, Math.floor(roll.total));
    const [row, rival] = table.rows.filter(({ keys }) => covers(keys, total));
    if (row && rival) {
      const message = `${total} is also on line ${row.line + 1}, which comes first and was used.`;
      warnings.push(atLine(table.path, rival.line, message));
    }
    if (row) return { roll, row: yield* withInnerRow(table, row), warnings };
    if (tries > 0) continue;
    if (!table.modifier && !table.rows.some((other) => canReach(dice, other))) break;
    warnings.push(
      atLine(table.path, lineOfGap(table, total), `no row has ${total}, so it was rolled again.`),
    );
  }
  throw faultIn(table, `${dice.notation} keeps missing this table's rows.`);
}

function givenRoll(table: Table, total: number): Roll {
  if (!Number.isSafeInteger(total)) throw new TableError('"roll" must be a whole number.');
  const { dice, rows, modifier } = table;
  const { notation } = dice;
  if (modifier || covers([rangeOf(dice), ...keysOf(rows)], total)) return { notation, total, faces: "" };
  throw faultIn(table, `no row has ${total}, and ${notation} cannot roll it.`);
}

/** "Mischief: Hide socks". */
export function withRowUnder(row: Row, under: Row): Row {
  const [first = "", ...others] = row.cells;
  return { ...row, cells: [present(first.replace(/:$/, ""), ...under.cells).join(": "), ...others] };
}

function* withInnerRow(table: Table, row: Row): Procedure<Row> {
  if (!row.inner) return row;
  const purpose = plainText(firstCell(row)) || table.name;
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
  const { value } =
    given !== null && fits(given)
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
function clamped({ rows, modifier }: Table, total: number): number {
  if (!modifier) return total;
  const { min, max } = extentOf(keysOf(rows));
  return Math.min(Math.max(total, min), max);
}

/** The line of the row that the missing one should come before, or else of the last row. */
function lineOfGap({ rows, firstLine }: Table, total: number): number {
  return (rows.find(({ keys }) => keys.every(({ min }) => min > total)) ?? rows.at(-1))?.line ?? firstLine;
}
