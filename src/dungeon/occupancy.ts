import { DIE_LETTER } from "../dice/letters";
import { withBonus } from "../dice/notation";
import { plainDie } from "../dice/pool";
import { type Procedure, ask, roll, warn } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { pluralOf } from "../english/plurals";
import { present } from "../english/words";
import { plainText } from "../markdown/plain";
import { effectIn } from "../party/effects";
import { LARGEST_NUMBER } from "../save/codecs";
import { rollMonster, specialWords } from "../sheets/beast-row";
import { AMOUNT } from "../tables/amounts";
import { BEAST_COLUMNS, ROOM_BEAST_COLUMNS, TREASURE_COLUMNS } from "../tables/columns";
import { type GameRow, rollRowOf } from "../tables/game-row";
import { rollOnTable } from "../tables/roll";
import type { Table } from "../tables/table";
import { toughened } from "./campaign/danger";
import type { EventNamed } from "./events";
import { gearOf, wareCalled } from "./rules/gear";
import { type Rules, inFolder } from "./rules/load";
import { beastTable, kindOfTable, linkedTable } from "./rules/own-tables";
import { BEAST_TIERS, CONTENTS_TABLES } from "./rules/parts";
import type { Occupant } from "./rules/phrases/occupancy";
import { rollStep } from "./rules/step-tables";
import { type StepContext, isLeftOut, rollPart, tableOf } from "./step-context";
import { rollHazard } from "./trap";

const DIE_IN_TITLE = new RegExp(String.raw` \(\d*${DIE_LETTER}\d+\)$`, "i");

const MOST_OCCUPANCY_ROLLS = 100;
/** As many as the printed table can give. */
const MOST_OCCUPANTS = 202;

/** A line of flavour is told once in a dungeon. */
export function* freshFlavour(context: StepContext, row: GameRow): Procedure<string | undefined> {
  const text = yield* row.rolled(row.text(BEAST_COLUMNS.flavour));
  return text && !context.isUsed(text) ? text : undefined;
}

/** A step of the rules' own, or a table that an occupancy row links to. */
export function* rollExtra(context: StepContext, table: Table): Procedure<void> {
  const { name, text, dice, warnings } = yield* rollOnTable(table);
  yield* warn(warnings);
  context.record({
    is: "extra",
    name: name.replace(DIE_IN_TITLE, ""),
    text: text || undefined,
    dice: { name: showDice(dice) },
  });
}

/** A row that only links to a table has always been logged as empty. */
function sumUp(kinds: readonly Occupant["kind"][]): EventNamed<"occupancy">["result"] {
  if (kinds.includes("beast")) return kinds.includes("treasure") ? "both" : "beast";
  if (kinds.includes("treasure")) return "treasure";
  if (kinds.includes("again")) return "twice";
  return kinds.some(Boolean) ? "other" : "empty";
}

function* tableFor({ occupancy, own }: Rules, { kind, link }: Occupant): Procedure<Table | undefined> {
  if (link) return yield* linkedTable(link, occupancy.written.note);
  const heading = (kind === "hazard" || kind === "stranger") && CONTENTS_TABLES[kind];
  return heading ? own?.others.find(({ title }) => heading.test(title))?.table : undefined;
}

/** Step 5. Every occupancy roll comes before any beast or treasure roll. */
export function* rollOccupancy(context: StepContext): Procedure<void> {
  const rules = yield* context.rules();
  const owed: { kind: Occupant["kind"]; table?: Table }[] = [];
  for (let made = 1, left = 1; left > 0; made++, left--) {
    const purpose = made === 1 ? "Occupancy" : `Occupancy, roll ${made}`;
    const { meaning, words, row, dice } = yield* rollStep(context, rules.occupancy, purpose);
    const [kinds, shown] = [[] as Occupant["kind"][], present(dice)];
    for (const occupant of meaning) {
      const { times, chance } = occupant;
      const table = yield* tableFor(rules, occupant);
      const kind = occupant.kind ?? (table && kindOfTable(table));
      if (kind === "again" && made > MOST_OCCUPANCY_ROLLS) continue;
      const rolled = yield* chance
        ? roll(`1${plainDie(chance[1])}`, `Treasure, on ${chance[0]} or less`)
        : roll(times, "Occupancy: how many rolls");
      if (chance ?? times.includes("d")) shown.push(showDice(rolled));
      const many = chance ? Number(rolled.total <= chance[0]) : rolled.total;
      if (!chance || many > 0) kinds.push(kind);
      if (kind === "again") left += many;
      else for (let more = many; more > 0 && owed.length < MOST_OCCUPANTS; more--) owed.push({ kind, table });
    }
    // A hazard or a stranger may be nothing but the row's own words.
    const isWords = kinds.some((kind) => kind === "hazard" || kind === "stranger" || kind === "words");
    context.record({
      is: "occupancy",
      result: sumUp(kinds),
      words: words ?? (isWords ? row : undefined),
      dice: { result: shown.join("; ") },
    });
  }
  for (const { kind, table } of owed) if (kind === "beast") yield* rollBeast(context, table);
  for (const { kind, table } of owed) if (kind === "treasure") yield* rollTreasure(context, table);
  for (const { kind, table } of owed) {
    if (kind === "trap") yield* rollHazard(context, table);
    else if (table && kind !== "beast" && kind !== "treasure") yield* rollExtra(context, table);
  }
}

/** For rules that have wandering monsters. They are met with whatever else is in the room. */
export function* rollWandering(context: StepContext): Procedure<void> {
  const { wandering, tables } = yield* context.rules();
  if (!wandering) return;
  const { faces, sides, rooms } = (yield* rollStep(context, wandering, "Wandering monsters")).meaning;
  if (faces === 0 || context.roomsEntered() % rooms !== 0) return;
  const rolled = yield* roll(`1${plainDie(sides)}`, `Wandering monsters, on ${faces} or less`);
  const text = rolled.total <= faces ? "Something has wandered in" : undefined;
  context.record({ is: "extra", name: "Wandering monsters", text, dice: { name: showDice(rolled) } });
  if (text) yield* rollBeast(context, tables.get("Wandering monsters") ?? undefined);
}

function* amount(
  notation: string | undefined,
  purpose: string,
): Procedure<{ total?: number; dice?: string }> {
  if (!notation) return {};
  const rolled = yield* roll(notation, purpose);
  const total = Math.min(LARGEST_NUMBER, Math.max(0, Math.floor(rolled.total)));
  return { total, dice: notation.includes("d") ? showDice(rolled) : undefined };
}

/** Rules with one table of beasts need no die to pick it. The tables folder's counts only if they have none of their own. */
function* pickBeasts(context: StepContext): Procedure<{ table: Table; title: string; pick?: string }> {
  const { tables } = yield* context.rules();
  const hasTiers = BEAST_TIERS.some((tier) => tables.has(tier));
  const all = tables.get("Beasts") ?? (hasTiers ? undefined : yield* beastsInFolder());
  if (all && !hasTiers) return { table: all, title: "Beasts" };
  const set = context.tier();
  const pick =
    set === null
      ? yield* roll(withBonus("1d6", Math.floor(context.roomsMapped() / 5)), "Which beast table")
      : null;
  const tier = BEAST_TIERS[set ?? (pick && pick.total > 4 ? (pick.total > 6 ? 2 : 1) : 0)] ?? "Dread beasts";
  const title = all && !tables.has(tier) ? "Beasts" : tier;
  return { table: yield* tableOf(context, title), title, pick: pick ? showDice(pick) : undefined };
}

/** Any of the three that the player keeps there comes first, as it always has. */
function* beastsInFolder(): Procedure<Table | undefined> {
  const note = yield* ask((answerer) => answerer.houseNote("Beasts"));
  for (const tier of note ? BEAST_TIERS : [])
    if (yield* ask((answerer) => answerer.houseNote(tier))) return undefined;
  return note ? beastTable(inFolder(note)) : undefined;
}

/** By the last word of its name. */
function* isListed(context: StepContext, part: "Speechless" | "Fearless", name: string): Procedure<boolean> {
  if (yield* isLeftOut(context, part)) return false;
  const last = plainText(name).toLowerCase().split(" ").at(-1) ?? "";
  const { rows } = yield* tableOf(context, part);
  const words = rows
    .flatMap(({ cells }) => cells.join().toLowerCase().split(/ ?, ?/))
    .map((listed) => listed.split(" ").at(-1) ?? "");
  return words.some((word) => word === last || pluralOf(word) === last);
}

function* canTalkTo(context: StepContext, name: string): Procedure<boolean> {
  return !(yield* isLeftOut(context, "Reactions")) && !(yield* isListed(context, "Speechless", name));
}

export function* rollBeast(context: StepContext, from?: Table): Procedure<void> {
  const { table, title, pick } = from ? { table: from, title: from.name } : yield* pickBeasts(context);
  const row = yield* rollRowOf(table, ROOM_BEAST_COLUMNS, title);
  const { written, logged: numbers, dice, words } = yield* rollMonster(row, context.party.isOwnSystem);
  // "1d4 goblins", with numbers to fight them by, is so many foes.
  const [, count, kind] =
    (numbers && !row.text(BEAST_COLUMNS.number) && /^([1-9]\d{0,3}) (\D.*)$/.exec(written)) || [];
  const name = kind ?? written;
  const number = yield* amount(row.value(BEAST_COLUMNS.number, AMOUNT), `${plainText(name)}: how many`);
  const flavour = row.text(BEAST_COLUMNS.flavour);
  const said = yield* row.rolled(flavour);
  // Flavour may be left out of a story, but notes are as likely to be rules.
  const isNotes = row.text(["notes", "note"]) === flavour;
  const text = said && !isNotes && !context.isUsed(said) ? said : undefined;
  context.record({
    is: "beast",
    name,
    table: title,
    number: count ? Number(count) : number.total === 0 ? 1 : number.total,
    ...toughened(numbers, context.danger),
    text,
    ...row.grammar(),
    talks: (yield* canTalkTo(context, name)) ? undefined : "no",
    flees: (yield* isListed(context, "Fearless", name)) ? "no" : undefined,
    special:
      present(words && `It has ${words}`, isNotes && said, specialWords(row, numbers)).join("; ") ||
      undefined,
    dice: { name: dice, table: pick, number: number.dice },
  });
}

function hasAmounts(row: GameRow): boolean {
  return Boolean(row.text(TREASURE_COLUMNS.gold) || row.text(TREASURE_COLUMNS.potions));
}

function itemIn(row: GameRow): string {
  return row.text(TREASURE_COLUMNS.item);
}

function isOnlyName(row: GameRow): boolean {
  return !hasAmounts(row) && !itemIn(row);
}

/** For a row that says only "2d6 gp". */
function goldIn(row: GameRow): string | undefined {
  const effect = isOnlyName(row) ? effectIn(row.label(TREASURE_COLUMNS.name)) : undefined;
  return effect?.does === "gold" ? effect.amount : undefined;
}

/** A row with no amounts and no item is a thing in itself. */
function isThing(row: GameRow): boolean {
  return isOnlyName(row) && !goldIn(row);
}

/** An item is found once, while its table has others. The rest of its row is still there to be found. */
function* freshItem(context: StepContext, row: GameRow): Procedure<string | undefined> {
  const item = yield* row.rolled(itemIn(row));
  const others = row.text(TREASURE_COLUMNS.otherItems).split(/ ?; ?/);
  const isNew = (one: string): boolean => !context.isUsed(one);
  if (isNew(item)) return item || undefined;
  // A generated dungeon keeps what its seed has always given.
  const another = !context.isStocking && others.find(isNew);
  if (another) return another;
  // Without its item, such a row would be only a heading.
  const isAll = !context.isStocking && !hasAmounts(row);
  const isLeft = (other: string): boolean => other !== "" && isNew(other);
  return !item || (!isAll && row.inTurn().map(itemIn).some(isLeft)) ? undefined : item;
}

/** A row goes by its own name, then by each of its others, and round again. With no amounts it is carried, and so keeps one. */
function otherName(context: StepContext, row: GameRow, name: string): string | undefined {
  if (!hasAmounts(row) && !goldIn(row)) return undefined;
  const others = row.text(TREASURE_COLUMNS.otherNames).split(";");
  const names = [undefined, ...present(...others.map((other) => other.trim()))];
  return names[context.timesFound(name) % names.length];
}

export function* rollTreasure(context: StepContext, from?: Table): Procedure<void> {
  const rolled = yield* rollPart(context, "Treasure", TREASURE_COLUMNS, from);
  const row = isThing(rolled)
    ? rolled.cheapest((other) =>
        Number(!isThing(other) || context.isUsed(other.label(TREASURE_COLUMNS.name))),
      )
    : rolled;
  const coins = goldIn(row);
  const name = coins ? "Coins" : yield* row.rolled(row.name(TREASURE_COLUMNS.name));
  const gold = yield* amount(coins ?? row.value(TREASURE_COLUMNS.gold, AMOUNT), `${plainText(name)}: gold`);
  const potions = yield* amount(
    row.value(TREASURE_COLUMNS.potions, AMOUNT),
    `${plainText(name)}: healing potions`,
  );
  const item = yield* freshItem(context, row);
  const ware = wareCalled(yield* gearOf(yield* context.rules()), item ?? (isThing(row) ? name : ""));
  const text = yield* freshFlavour(context, row);
  context.record({
    is: "treasure",
    name,
    as: otherName(context, row, name),
    gold: gold.total,
    potions: potions.total,
    item,
    does: ware?.does,
    text,
    special: row.otherWords(TREASURE_COLUMNS),
    ...row.grammar(),
    dice: { name: row.dice, gold: gold.dice, potions: potions.dice },
  });
}
