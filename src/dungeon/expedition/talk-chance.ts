import { chancesOf } from "../../dice/chances";
import type { Procedure } from "../../dice/procedure";
import { REACTION_COLUMNS } from "../../tables/columns";
import { rowsOf } from "../../tables/game-row";
import { houseTable } from "../../tables/house";
import { covers } from "../../tables/keys";
import { answerKey, meaningIn } from "../rules/ask";
import { loadRules } from "../rules/load";
import { REACTION } from "../rules/phrases/reaction";
import { readRow } from "../rules/reading";
import type { Dungeon } from "../state";

/** That beasts let the party by for nothing. Null if that turns on something that the player has yet to say. */
export function* talkChance({ rules, answers }: Dungeon): Procedure<number | null> {
  const answerTo = (step: string, row: string): string | undefined => answers.get(answerKey(step, row));
  const own = (yield* loadRules(rules, { answerTo, record: () => undefined })).tables.get("Reactions");
  const table = own ?? (yield* houseTable("Reactions"));
  const chances = !table.modifier && table.choiceOfDice.length === 0 && chancesOf(table.dice);
  if (!chances) return null;
  const rows = rowsOf(table);
  let [passing, all] = [0, 0];
  for (const [total, chance] of chances) {
    const at = table.rows.findIndex(({ keys }) => covers(keys, Math.floor(total)));
    const words = rows[at]?.name(REACTION_COLUMNS.name);
    // A total with no row is rolled again.
    if (words === undefined) continue;
    const reading = readRow(REACTION, words);
    const meaning =
      reading.is === "open" ? meaningIn(REACTION, answerTo(REACTION.step, words)) : reading.meaning;
    if (meaning === null || table.rows[at]?.inner) return null;
    all += chance;
    if (meaning === "pass" || meaning === "help") passing += chance;
  }
  return all > 0 ? passing / all : null;
}
