import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { featureOutcome } from "../../party/effects";
import { FEATURE_COLUMNS } from "../../tables/columns";
import { rowsOf } from "../../tables/game-row";
import type { ActionContext } from "../action-context";
import { roomHere } from "../state";
import { hasParty, tableOf } from "../step-context";
import { takeEffect } from "./effects";

const LEAST_FOR_BOON = 4;
/** For a feature whose row gives none. */
const USUAL = { boon: "Something is hidden there (2d6x5 gp)", bane: "It is a trap (1d6 damage)" };

/** The room's feature is looked up now, by its name, so the log need not keep what might have come of it. */
export function* tryFeature(context: ActionContext): Procedure<void> {
  const { feature } = roomHere(context.dungeon).rolled ?? {};
  const row = rowsOf(yield* tableOf(context, "Features")).find(
    (one) => one.label(FEATURE_COLUMNS.name) === feature,
  );
  const rolled = yield* roll("1d6", "Trying the feature");
  const result = rolled.total >= LEAST_FOR_BOON ? "boon" : "bane";
  const written = row?.text(FEATURE_COLUMNS[result]) || USUAL[result];
  const outcome = featureOutcome(written);
  // With no party, harm and healing are the player's to settle, so they are told the numbers.
  const isTheirs =
    (!hasParty(context) || context.party.isOwnSystem) &&
    ["heal", "harm", "harm all", "venom", "cure"].includes(outcome.effect?.does ?? "");
  const words = isTheirs ? written : row ? yield* row.rolled(outcome.words) : outcome.words;
  context.record({ is: "try", result, words: words || undefined, dice: { result: showDice(rolled) } });
  if (outcome.effect && !isTheirs) yield* takeEffect(context, outcome.effect);
}
