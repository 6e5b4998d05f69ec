import { withBonus } from "../dice/notation";
import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { plainText } from "../markdown/plain";
import { readMonster } from "../party/monster";
import { LARGEST_NUMBER } from "../save/codecs";
import { AMOUNT } from "../tables/amounts";
import { BEAST_COLUMNS, TREASURE_COLUMNS } from "../tables/columns";
import { type GameRow, rollGameRow } from "../tables/game-row";
import { OCCUPANCY, lookUp } from "./printed";
import type { StepContext } from "./step-context";

const MOST_OCCUPANCY_ROLLS = 100;

/** A line of flavour is told once in a dungeon. */
export function* freshFlavour(context: StepContext, row: GameRow): Procedure<string | undefined> {
  const text = yield* row.rolled(row.text(BEAST_COLUMNS.flavour));
  return text && !context.isUsed(text) ? text : undefined;
}

/** Step 5. Every occupancy roll comes before any beast or treasure roll. */
export function* rollOccupancy(context: StepContext): Procedure<void> {
  let [beasts, treasures] = [0, 0];
  for (let made = 1, owed = 1; owed > 0; made++, owed--) {
    const rolled = yield* roll("2d6", made === 1 ? "Occupancy" : `Occupancy, roll ${made}`);
    const printed = lookUp(OCCUPANCY, rolled.total);
    const result = printed === "twice" && made > MOST_OCCUPANCY_ROLLS ? "empty" : printed;
    context.record({ is: "occupancy", result, dice: { result: showDice(rolled) } });
    if (result === "twice") owed += 2;
    if (result === "both" || result === "beast") beasts++;
    if (result === "both" || result === "treasure") treasures++;
  }
  while (beasts-- > 0) yield* rollBeast(context);
  while (treasures-- > 0) yield* rollTreasure(context);
}

function* amount(
  row: GameRow,
  titles: string[],
  purpose: string,
): Procedure<{ total?: number; dice?: string }> {
  const notation = row.value(titles, AMOUNT);
  if (!notation) return {};
  const rolled = yield* roll(notation, purpose);
  const total = Math.min(LARGEST_NUMBER, Math.max(0, Math.floor(rolled.total)));
  return { total, dice: notation.includes("d") ? showDice(rolled) : undefined };
}

export function* rollBeast(context: StepContext): Procedure<void> {
  const depth = Math.floor(context.roomsMapped() / 5);
  const pick = yield* roll(withBonus("1d6", depth), "Which beast table");
  const table = pick.total <= 4 ? "Lesser beasts" : pick.total <= 6 ? "Greater beasts" : "Dread beasts";
  const row = yield* rollGameRow(table, BEAST_COLUMNS);
  const written = yield* row.rolled(row.name(BEAST_COLUMNS.name));
  const { numbers } = readMonster(row, written);
  // "1d4 goblins", with numbers to fight them by, is so many foes.
  const [, count, kind] =
    (numbers && !row.text(BEAST_COLUMNS.number) && /^([1-9]\d{0,3}) (\D.*)$/.exec(written)) || [];
  const name = kind ?? written;
  const number = yield* amount(row, BEAST_COLUMNS.number, `${plainText(name)}: how many`);
  const text = yield* freshFlavour(context, row);
  const shown = { name: row.dice, table: showDice(pick), number: number.dice };
  context.record({
    is: "beast",
    name,
    table,
    number: count ? Number(count) : number.total === 0 ? 1 : number.total,
    ...numbers,
    text,
    ...row.grammar(),
    dice: shown,
  });
}

/** A row with no amounts and no item is a thing in itself. */
function isThing(row: GameRow): boolean {
  return [TREASURE_COLUMNS.gold, TREASURE_COLUMNS.potions, TREASURE_COLUMNS.item].every(
    (titles) => !row.text(titles),
  );
}

/** An item is found once, while its table has others. The rest of its row is still there to be found. */
function* freshItem(context: StepContext, row: GameRow): Procedure<string | undefined> {
  const item = yield* row.rolled(row.text(TREASURE_COLUMNS.item));
  const isLeft = (other: GameRow): boolean =>
    other.text(TREASURE_COLUMNS.item) !== "" && !context.isUsed(other.text(TREASURE_COLUMNS.item));
  return !item || (context.isUsed(item) && row.inTurn().some(isLeft)) ? undefined : item;
}

export function* rollTreasure(context: StepContext): Procedure<void> {
  const rolled = yield* rollGameRow("Treasure", TREASURE_COLUMNS);
  const row = isThing(rolled)
    ? rolled.cheapest((other) =>
        Number(!isThing(other) || context.isUsed(other.label(TREASURE_COLUMNS.name))),
      )
    : rolled;
  const name = yield* row.rolled(row.name(TREASURE_COLUMNS.name));
  const gold = yield* amount(row, TREASURE_COLUMNS.gold, `${plainText(name)}: gold`);
  const potions = yield* amount(row, TREASURE_COLUMNS.potions, `${plainText(name)}: healing potions`);
  const item = yield* freshItem(context, row);
  const text = yield* freshFlavour(context, row);
  const shown = { name: row.dice, gold: gold.dice, potions: potions.dice };
  context.record({
    is: "treasure",
    name,
    gold: gold.total,
    potions: potions.total,
    item,
    text,
    ...row.grammar(),
    dice: shown,
  });
}
