import { withDice } from "../../english/words";
import { describeNumbers } from "../../fight/monster";
import { callout, literal, table } from "../../markdown/write";
import { CONTENTS, type Contents, RANKS, ROOMS, type Room, contentsOf, rankOf } from "../board";
import type { RankKey } from "../ranks";
import type { Box } from "../state";

function roomsHolding(box: Box, rank: number, contents: Contents): Room[] {
  return ROOMS.filter((room) => rankOf(room) === rank && contentsOf(box.board, room) === contents);
}

/** Folded, so that it gives nothing away. */
export function stockedKey(box: Box, keys: readonly RankKey[]): string {
  const rows = keys.map(({ monster, trap }, rank) => {
    const details: Record<Contents, string> = {
      monster: `: ${monster.name}${withDice(describeNumbers(monster))}`,
      trap: `: ${trap.name} (${trap.damage}${trap.save === "no" ? ", no save" : ""})`,
      potion: "",
    };
    const cells = CONTENTS.map((contents) => {
      const rooms = roomsHolding(box, rank, contents);
      return rooms.length > 0 ? literal(rooms.join(", ") + details[contents]) : "none";
    });
    return [RANKS[rank] ?? "", ...cells];
  });
  return callout(
    "varto-key",
    "The stocked map, for the GM",
    table(["Rank", "Monster (M)", "Trap (T)", "Potion (HP)"], rows).split("\n"),
    "folded",
  );
}
