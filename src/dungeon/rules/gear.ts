// The tables of items and talents.
import { type Procedure, ask } from "../../dice/procedure";
import { present } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { readOutcome, readTalent } from "../../party/effects";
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
  /** It is from a table of the player's. */
  isOwn?: boolean;
}

const NUMBER = asPrinted(count);

export function wareOf(row: GameRow): Ware {
  const { words, does } = readOutcome(plainText(row.label(GEAR_COLUMNS.name)));
  const number = (titles: string[]): number | undefined => NUMBER.read(plainText(row.text(titles)));
  const price = number(GEAR_COLUMNS.price);
  const worth = number(GEAR_COLUMNS.worth) ?? (price && Math.floor(price / 2));
  return { name: words, does, price, worth, stock: number(GEAR_COLUMNS.stock) ?? 1 };
}

const known = new WeakMap<Table, Ware[]>();

function waresIn(table?: Table | null): Ware[] {
  if (!table || table.refusal) return [];
  const wares = known.get(table) ?? rowsOf(table).map(wareOf);
  known.set(table, wares);
  return wares.filter(({ name }) => name);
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
  const isShop = own.some(({ price }) => price !== undefined);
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
