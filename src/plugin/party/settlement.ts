import { plural, present } from "../../english/words";
import { xpFor } from "../../fight/combat";
import type { Foe } from "../../fight/events";
import { type HeroOutcome, type Settlement, hpAfter } from "../../fight/settle";
import { type Hero, type Party, living, named } from "../../party/party";
import { between, count } from "../../save/codecs";
import { readValue } from "../../save/events";
import type { Field, Form } from "../prompts/form";
import { askAndUse } from "../prompts/prompt";
import type { Varto } from "../varto";

const POINTS = between(0, 9999);
const LONGEST_SENTENCE = 500;

function heroFields({ name, hp }: Hero, potions: number): Field[] {
  const field = (key: string, label: string): Field => ({
    name: `${key} ${name}`,
    label,
    placeholder: "0",
    numeric: true,
  });
  return present<Field>(
    field("damage", `Damage to ${name} (${hp} hp)`),
    field("healing", `Healing for ${name}`),
    potions > 0 && field("potions", `Potions that ${name} drank`),
  );
}

function readSettlement(party: Party, value: (name: string) => string, button: string): Settlement {
  const standing = living(party.heroes);
  const heroes = standing.map(({ name: who }): Required<HeroOutcome> => {
    const read = (key: string): number => readValue(key, POINTS, value(`${key} ${who}`) || "0");
    return { who, damage: read("damage"), healing: read("healing"), potions: read("potions") };
  });
  const survives = heroes.some((outcome) => hpAfter(named(standing, outcome.who), outcome) > 0);
  if (button === "heroes" && !survives) throw new Error("That much damage leaves nobody standing to win.");
  if (heroes.reduce((sum, { potions }) => sum + potions, 0) > party.potions)
    throw new Error(`That is more than the ${plural(party.potions, "potion")} being carried.`);
  if (value("text").length > LONGEST_SENTENCE)
    throw new Error(`The sentence can have at most ${LONGEST_SENTENCE} characters.`);
  const amount = (name: string, label: string): number | undefined =>
    value(name) ? readValue(label, count, value(name)) : undefined;
  return {
    winner: button === "heroes" || button === "foes" ? button : undefined,
    trap: button === "disarmed" ? button : undefined,
    heroes,
    xp: amount("xp", "XP"),
    gold: amount("gold", "gold"),
    text: value("text") || undefined,
  };
}

/** `outcomes` are the ways that it can have ended. */
export function askSettlement(
  varto: Varto,
  party: Party,
  foes: readonly Foe[],
  outcomes: Form<unknown>["buttons"],
  use: (settlement: Settlement) => Promise<unknown>,
): Promise<void> {
  const worth = xpFor(living(foes));
  const form: Form<Settlement> = {
    title: "Enter the outcome yourself",
    text: "Play it out in your own game system, and enter what came of it.",
    fields: [
      ...living(party.heroes).flatMap((hero) => heroFields(hero, party.potions)),
      {
        name: "xp",
        label: "XP",
        placeholder: worth > 0 ? `${worth} for a win` : "0",
        numeric: true,
      },
      { name: "gold", label: "Gold", placeholder: "0", numeric: true },
      {
        name: "text",
        label: "What happened, in your own words",
        placeholder: "For the journal, if you like",
        alone: true,
      },
    ],
    columns: party.potions > 0 ? 3 : 2,
    buttons: outcomes,
    read: (value, button) => readSettlement(party, value, button),
  };
  return askAndUse(varto, form, use);
}

export const TRAP_OUTCOMES = [
  { id: "done", label: "Take the damage" },
  { id: "disarmed", label: "I disarmed it" },
];

export function fightOutcomes(canRetreat: boolean): Form<unknown>["buttons"] {
  return [
    { id: "heroes", label: "I won" },
    { id: "foes", label: "I lost" },
    ...(canRetreat ? [{ id: "fled", label: "I retreated" }] : []),
  ];
}
