// What a feature, an item or a talent does, when there is no fight.
import { type Procedure, roll } from "../../dice/procedure";
import { showDice } from "../../dice/roll";
import { atLeastOne, drawVictim, healParty, wound } from "../../fight/combat";
import type { Effect } from "../../party/effects";
import type { ActionContext } from "../action-context";
import { survivors } from "../step-context";
import { VENOM_ROOMS } from "../trap";
import { meetWanderers } from "../travel";

export function* takeEffect(context: ActionContext, { does: effect, amount }: Effect): Procedure<void> {
  const heroes = survivors(context);
  if (effect === "beast") return yield* meetWanderers(context);
  if (effect === "cure") {
    for (const { name: who } of heroes.filter(({ venom }) => venom > 0))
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
  if (effect === "heal") return healParty(context, total, dice);
  for (const hero of victim ? [victim] : heroes) wound(context, hero, total, dice);
}
