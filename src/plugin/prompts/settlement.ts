import type { Settlement } from "../../party/combat";
import type { Fighter } from "../../party/party";
import { between } from "../../save/codecs";
import { readValue } from "../../save/events";
import type { Varto } from "../varto";
import type { Form } from "./form";
import { askForm } from "./prompt";

/** `outcomes` are the ways that it can have ended. A trap has only one. */
export function askSettlement(
  varto: Varto,
  heroes: readonly Fighter[],
  outcomes: Form<unknown>["buttons"],
): Promise<Settlement | null> {
  return askForm(varto, {
    title: "Settle it yourself",
    text: "Play it out in your own game system, and enter the damage taken.",
    fields: heroes.map(({ name, hp }) => ({
      name,
      label: `Damage to ${name} (${hp} hp)`,
      value: "0",
      numeric: true,
    })),
    buttons: outcomes,
    read(value, button): Settlement {
      const damage = heroes.map(({ name }): [string, number] => [
        name,
        readValue("damage", between(0, 9999), value(name) || "0"),
      ]);
      if (button === "heroes" && heroes.every(({ hp }, index) => (damage[index]?.[1] ?? 0) >= hp)) {
        throw new Error("That much damage leaves nobody standing to win.");
      }
      return { winner: button === "heroes" || button === "foes" ? button : undefined, damage };
    },
  });
}

export function fightOutcomes(canRetreat: boolean): Form<unknown>["buttons"] {
  return [
    { id: "heroes", label: "I won" },
    { id: "foes", label: "I lost" },
    ...(canRetreat ? [{ id: "fled", label: "I retreated" }] : []),
  ];
}
