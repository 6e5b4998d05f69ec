import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { atLeastOne, drawVictim, heal, wound } from "../../fight/combat";
import { living } from "../../party/party";
import { FEATURE_COLUMNS } from "../../tables/columns";
import { rowsOf } from "../../tables/game-row";
import { houseTable } from "../../tables/house";
import type { ActionContext } from "../action-context";
import { type Effect, readOutcome } from "../rules/effects";
import { roomHere } from "../state";
import { hasParty } from "../step-context";
import { VENOM_ROOMS } from "../trap";
import { meetWanderers } from "../travel";

const LEAST_FOR_BOON = 4;
/** For a feature whose row gives none. */
const USUAL = { boon: "Something is hidden there (2d6x5 gp)", bane: "It is a trap (1d6 damage)" };

function* takeEffect(context: ActionContext, { does: effect, amount }: Effect): Procedure<void> {
  const { heroes } = context.party;
  if (effect === "beast") return yield* meetWanderers(context);
  if (effect === "cure") {
    for (const { name: who } of living(heroes).filter(({ venom }) => venom > 0))
      context.record({ is: "venom", who, rooms: 0 });
    return;
  }
  const victim =
    effect === "harm" || effect === "venom" ? yield* drawVictim(heroes, "Who tries it") : undefined;
  if (effect === "venom")
    return victim && context.record({ is: "venom", who: victim.name, rooms: VENOM_ROOMS });
  const rolled = yield* roll(amount, "How much");
  const [total, dice] = [atLeastOne(rolled.total), amount.includes("d") ? showDice(rolled) : undefined];
  const lost = Math.min(total, context.party.gold);
  if (effect === "lose gold")
    return lost > 0 ? context.record({ is: "pay", gold: lost, dice: { gold: dice } }) : undefined;
  if (effect === "gold" || effect === "xp" || effect === "potions")
    return context.record({ is: "gain", [effect]: total, dice: { [effect]: dice } });
  for (const hero of victim ? [victim] : living(heroes)) {
    if (effect !== "heal") wound(context, hero, total, dice);
    else if (hero.hp < hero.max) heal(context, hero, total, dice);
  }
}

/** The room's feature is looked up now, by its name, so the log need not keep what might have come of it. */
export function* tryFeature(context: ActionContext): Procedure<void> {
  const { feature } = roomHere(context.dungeon).rolled ?? {};
  const table = (yield* context.rules()).tables.get("Features") ?? (yield* houseTable("Features"));
  const row = rowsOf(table).find((one) => one.label(FEATURE_COLUMNS.name) === feature);
  const rolled = yield* roll("1d6", "Trying the feature");
  const result = rolled.total >= LEAST_FOR_BOON ? "boon" : "bane";
  const written = row?.text(FEATURE_COLUMNS[result]) || USUAL[result];
  const outcome = readOutcome(written);
  // With no party, harm and healing are the player's to settle, so they are told the numbers.
  const isTheirs =
    (!hasParty(context) || context.party.isOwnSystem) &&
    ["heal", "harm", "harm all", "venom", "cure"].includes(outcome.effect?.does ?? "");
  const words = isTheirs ? written : row ? yield* row.rolled(outcome.words) : outcome.words;
  context.record({ is: "try", result, words: words || undefined, dice: { result: showDice(rolled) } });
  if (outcome.effect && !isTheirs) yield* takeEffect(context, outcome.effect);
}
