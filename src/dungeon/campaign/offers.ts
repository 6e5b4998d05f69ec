// The quests that the town has on offer.
import type { Procedure } from "../../dice/procedure";
import { seededDie } from "../../dice/seeded";
import { plainText } from "../../markdown/plain";
import { QUEST_COLUMNS } from "../../tables/columns";
import { questRows } from "../expedition/quest-row";
import { BUILT_IN_RULES, builtInRules } from "../rules/built-in";
import { rulesUnasked } from "../rules/load";
import type { Dungeon } from "../state";

export interface Offer {
  goal: string;
  /** As a header gives them. */
  rules: string;
}

const OFFERS = 3;

/**
 * One under each of the built-in rules, or else all under the player's own. A quest that the campaign has had comes
 * again only when there is no other. The same seed has the same offers.
 */
export function* questOffers(dungeon: Dungeon): Procedure<Offer[]> {
  const { seed, rules, campaign } = dungeon;
  const die = seededDie(`offers ${seed}`);
  const had = campaign?.past.map(({ expedition }) => plainText(expedition.quest ?? "")) ?? [];
  const kinds = builtInRules(rules)
    ? BUILT_IN_RULES.map(({ path }) => path)
    : Array<string>(OFFERS).fill(rules);
  const offers: Offer[] = [];
  for (const kind of kinds) {
    const rows = yield* questRows(yield* rulesUnasked({ ...dungeon, rules: kind }));
    const left = rows.filter((row) => !offers.some(({ goal }) => goal === row.label(QUEST_COLUMNS.name)));
    const ages = left.map((row) => had.lastIndexOf(plainText(row.label(QUEST_COLUMNS.name))));
    const fresh = left.filter((_, at) => ages[at] === Math.min(...ages));
    const row = fresh[die(fresh.length) - 1];
    if (row) offers.push({ goal: yield* row.rolled(row.name(QUEST_COLUMNS.name)), rules: kind });
  }
  return offers;
}
