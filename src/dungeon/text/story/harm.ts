// What traps, features and venom do to heroes.
import { present } from "../../../english/words";
import { tellKilled } from "../../../fight/story";
import { slainBy } from "../../../fight/summary";
import { doing, tellAmounts } from "../../../party/clauses";
import type { EventNamed } from "../../events";

type Harm = EventNamed<"wound" | "drain">;

function survived(harms: readonly Harm[]): Harm[] {
  return harms.filter(({ who }) => !slainBy(harms).includes(who));
}

/** `lasting` is what it leaves with those who live. */
export function tellHarm(harms: readonly Harm[], lasting = ""): string[] {
  const damage = tellAmounts(survived(harms), ["takes", "take"], "damage");
  return present(damage, damage && lasting, tellKilled(slainBy(harms)));
}

export function tellBites(bites: readonly Harm[]): string {
  const losses = tellAmounts(survived(bites), ["loses", "lose"], "hp");
  return losses && `${losses} to venom`;
}

export function tellVenomDeaths(bites: readonly Harm[]): string {
  const slain = slainBy(bites);
  return slain.length > 0 ? `${doing(slain, "dies", "die")} of venom` : "";
}
