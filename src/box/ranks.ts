import type { Procedure } from "../dice/procedure";
import { nounOf } from "../markdown/nouns";
import { plainText } from "../markdown/plain";
import { type Monster, NAME_COLUMNS, readMonster } from "../party/monster";
import { dice, oneOf } from "../save/codecs";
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

const TRAP_COLUMNS = ["trap", "name"];

/** The log keeps only a name's plain words, which would not show that it was a link, or in another language. */
function fixedName(row: GameRow, titles: readonly string[]): { plural?: string } {
  return nounOf({ name: row.name(titles), ...row.grammar() }).one ? {} : { plural: "none" };
}

export function* monsterOfRank(rank: number): Procedure<Monster> {
  const row = yield* rollGameRow("Box monsters", rank + 1);
  return { ...readMonster(row), ...fixedName(row, NAME_COLUMNS) };
}

export function* trapOfRank(rank: number): Procedure<RankTrap> {
  const row = yield* rollGameRow("Box traps", rank + 1);
  const save = row.value(["save"], oneOf("yes", "no")) ?? "yes";
  return {
    name: plainText(row.name(TRAP_COLUMNS)),
    damage: row.need(["damage"], dice),
    save,
    ...fixedName(row, TRAP_COLUMNS),
  };
}

/** What waits in each rank, from A. */
export function* rankKeys(): Procedure<RankKey[]> {
  const keys: RankKey[] = [];
  for (const rank of RANKS.keys())
    keys.push({ monster: yield* monsterOfRank(rank), trap: yield* trapOfRank(rank) });
  return keys;
}
