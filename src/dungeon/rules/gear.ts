// The tables of items and talents.
import { type Procedure, ask } from "../../dice/procedure";
import { groupBy, present } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { readOutcome, readTalent, sumOf } from "../../party/effects";
import { count } from "../../save/codecs";
import { asPrinted } from "../../tables/amounts";
import { loose } from "../../tables/cells";
import { GEAR_COLUMNS } from "../../tables/columns";
import { type GameRow, rowsOf } from "../../tables/game-row";
import { builtInNote } from "../../tables/house";
import { readTables } from "../../tables/read";
import type { Table } from "../../tables/table";
import type { Rules } from "./load";
import { likeliest } from "./note";

export interface Ware {
  name: string;
  /** Its effect, in words. */
  does?: string;
  /** Absent if the town does not sell it. */
  price?: number;
  /** What the town pays for it. */
  worth?: number;
  /** How many the town has, in one visit. */
  stock: number;
  /** Why one of its numbers is left out. */
  fault?: string;
  /** It is from a table of the player's. */
  isOwn?: boolean;
}

const NUMBER = asPrinted(count);

export function wareOf(row: GameRow): Ware {
  const { words: name, does: written } = readOutcome(plainText(row.label(GEAR_COLUMNS.name)));
  const does = written ?? (loose(name) === loose("Healing potion") ? "1 potion" : undefined);
  const cells = [GEAR_COLUMNS.price, GEAR_COLUMNS.worth, GEAR_COLUMNS.stock].map((titles) =>
    plainText(row.text(titles)),
  );
  const [price, stated, stock = 1] = cells.map((cell) => NUMBER.read(cell));
  const worth = sumOf(does, "gold") ?? stated ?? (price && Math.floor(price / 2));
  const unread = cells.find((cell) => /[\p{L}\p{N}]/u.test(cell) && NUMBER.read(cell) === undefined);
  return {
    name,
    does,
    price,
    worth,
    stock,
    fault: unread && `“${unread}” is not a whole number of gp or of items`,
  };
}

const known = new WeakMap<Table, Ware[]>();

function waresIn(table?: Table | null): Ware[] {
  if (!table || table.refusal) return [];
  // An item is known by its name, so only the first row of a name counts.
  const wares =
    known.get(table) ??
    groupBy(rowsOf(table).map(wareOf), ({ name }) => loose(name)).flatMap(
      ([name, [first]]) => (name && first) || [],
    );
  known.set(table, wares);
  return wares;
}

/** The player's rows, and the built-in ones. */
function* waresOf({ tables }: Rules, part: "Gear" | "Talents"): Procedure<[own: Ware[], usual: Ware[]]> {
  const note = tables.has(part) ? null : yield* ask((answerer) => answerer.houseNote(part));
  const [own, usual] = [note, builtInNote(part)].map((one) => one && likeliest(readTables(one)));
  return [waresIn(tables.get(part) ?? own), waresIn(usual)];
}

/** A player's table need not list every item that can be found. If it has prices, it is the whole of the shop. */
export function* gearOf(rules: Rules): Procedure<Ware[]> {
  const [own, usual] = yield* waresOf(rules, "Gear");
  const isShop = own.some(({ price, fault }) => price !== undefined || fault);
  const rest = usual.filter(({ name }) => !wareCalled(own, name));
  return [
    ...own.map((ware) => ({ ...ware, isOwn: true })),
    ...rest.map((ware) => (isShop ? { ...ware, price: undefined } : ware)),
  ];
}

export function wareCalled(wares: readonly Ware[], item: string): Ware | undefined {
  const wanted = loose(plainText(item));
  return wares.find(({ name }) => loose(name) === wanted);
}

/** As a hero has them. A table in which no row has an effect is about something else. */
export function* talentsOf(rules: Rules): Procedure<string[]> {
  const lists = (yield* waresOf(rules, "Talents")).map((wares) =>
    present(...wares.map(({ name, does }) => does && `${name} (${does})`)).filter((one) => readTalent(one)),
  );
  return lists.find(({ length }) => length > 0) ?? [];
}
