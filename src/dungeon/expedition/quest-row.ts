// A quest is known by its goal. Its row is looked up by that, and a typed one has none.
import type { Procedure } from "../../dice/procedure";
import { loose } from "../../tables/cells";
import { QUEST_COLUMNS } from "../../tables/columns";
import { type GameRow, rowsOf } from "../../tables/game-row";
import { houseTable } from "../../tables/house";
import type { ActionContext } from "../action-context";
import { BUILT_IN_RULES } from "../rules/built-in";
import type { Rules } from "../rules/load";
import { readRulesNote } from "../rules/note";

export function* questRows({ tables }: Rules): Procedure<GameRow[]> {
  const own = tables.get("Quests");
  return own === null ? [] : rowsOf(own ?? (yield* houseTable("Quests")));
}

/** The rules may have been changed since it was taken. */
export function* questRow(context: ActionContext): Procedure<GameRow | undefined> {
  const goal = loose(context.dungeon.quest?.goal ?? "");
  const isIt = (row: GameRow): boolean => loose(row.label(QUEST_COLUMNS.name)) === goal;
  const own = (yield* questRows(yield* context.rules())).find(isIt);
  const others = BUILT_IN_RULES.flatMap((note) => readRulesNote(note).parts.get("Quests")?.table ?? []);
  return own ?? [yield* houseTable("Quests"), ...others].flatMap(rowsOf).find(isIt);
}
