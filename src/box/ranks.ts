import type { Procedure } from "../dice/procedure";
import { plainText } from "../markdown/plain";
import { type Monster, readMonster } from "../party/monster";
import { dice, oneOf } from "../save/codecs";
import { rollGameRow } from "../tables/game-row";
import { RANKS } from "./board";

export interface RankTrap {
  name: string;
  damage: string;
  save: "yes" | "no";
}

export interface RankKey {
  monster: Monster;
  trap: RankTrap;
}

export function* monsterOfRank(rank: number): Procedure<Monster> {
  const row = yield* rollGameRow("Box monsters", rank + 1);
  return readMonster(row);
}

export function* trapOfRank(rank: number): Procedure<RankTrap> {
  const row = yield* rollGameRow("Box traps", rank + 1);
  const save = row.value(["save"], oneOf("yes", "no")) ?? "yes";
  return { name: plainText(row.name(["trap", "name"])), damage: row.need(["damage"], dice), save };
}

/** What waits in each rank, from A. */
export function* rankKeys(): Procedure<RankKey[]> {
  const keys: RankKey[] = [];
  for (const rank of RANKS.keys())
    keys.push({ monster: yield* monsterOfRank(rank), trap: yield* trapOfRank(rank) });
  return keys;
}
