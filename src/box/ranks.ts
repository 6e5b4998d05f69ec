import type { Procedure } from "../dice/procedure";
import type { Monster } from "../fight/monster";
import { linksIn } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { oneOf } from "../save/codecs";
import { rollMonster } from "../sheets/beast-row";
import { AMOUNT } from "../tables/amounts";
import { BEAST_COLUMNS, BOX_TRAP_COLUMNS } from "../tables/columns";
import { type GameRow, rollGameRow } from "../tables/game-row";
import { RANKS } from "./board";

export interface RankTrap {
  name: string;
  damage: string;
  save: "yes" | "no";
  plural?: string;
}

export interface RankKey {
  monster: Monster;
  trap: RankTrap;
}

/** The log keeps only a name's plain words, which would not show that it was a link. */
function grammarOf(row: GameRow, name: string): { plural?: string } {
  return linksIn(name).length > 0 ? { plural: "none" } : row.grammar();
}

export function* monsterOfRank(rank: number, isOwnSystem = false): Procedure<Monster> {
  const row = yield* rollGameRow("Box monsters", BEAST_COLUMNS, rank + 1);
  const monster = yield* rollMonster(row, isOwnSystem);
  return { ...monster, ...grammarOf(row, monster.written) };
}

export function* trapOfRank(rank: number): Procedure<RankTrap> {
  const row = yield* rollGameRow("Box traps", BOX_TRAP_COLUMNS, rank + 1);
  const save = row.value(BOX_TRAP_COLUMNS.save, oneOf("yes", "no")) ?? "yes";
  const name = row.name(BOX_TRAP_COLUMNS.name);
  return {
    name: plainText(name),
    damage: row.need(BOX_TRAP_COLUMNS.damage, AMOUNT),
    save,
    ...grammarOf(row, name),
  };
}

/** What waits in each rank, from A. */
export function* rankKeys(): Procedure<RankKey[]> {
  const keys: RankKey[] = [];
  for (const rank of RANKS.keys())
    keys.push({ monster: yield* monsterOfRank(rank), trap: yield* trapOfRank(rank) });
  return keys;
}
