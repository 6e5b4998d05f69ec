// Asks how a fight or a trap that was run on the cards has ended.
import { listed, present } from "../../english/words";
import type { EndAction, Ending } from "../../fight/cards";
import { xpFor } from "../../fight/combat";
import type { Foe } from "../../fight/events";
import { living } from "../../party/party";
import { count } from "../../save/codecs";
import { readValue } from "../../save/events";
import type { Field, Form } from "../prompts/form";
import { numberField, refuseLonger, wideField } from "../prompts/form-parts";
import { askAndUse } from "../prompts/prompt";
import type { LockedGame } from "./locked-game";

const LONGEST_SENTENCE = 500;
const LABELS: Record<Ending, string> = {
  won: "Won",
  fled: "Fled",
  parted: "Parted in peace",
  lost: "Lost, and nobody lives",
  sprung: "It went off",
  avoided: "It did not",
};

export function askEnding(
  { varto, party, play }: Pick<LockedGame<unknown, unknown, EndAction>, "varto" | "party" | "play">,
  foes: readonly Foe[],
  endings: readonly Ending[],
  labels: Partial<typeof LABELS> = {},
): Promise<void> {
  const isFight = foes.length > 0;
  const worth = party.isOwnSystem ? 0 : xpFor(foes);
  const down = party.isOwnSystem ? [] : living(party.heroes).filter(({ hp }) => hp === 0);
  const form: Form<EndAction> = {
    title: isFight ? "How did it end?" : "What came of the trap?",
    text: present(
      down.length > 0 &&
        `By Varto's rules, no hit points means death for ${listed(down.map(({ name }) => name))}.`,
      isFight &&
        foes.every(({ hp }) => hp === 0) &&
        "No foe is standing. To flee or to part, heal one first.",
    ).join(" "),
    fields: present<Field>(
      wideField("text", "What happened, in your own words", { placeholder: "For the journal, if you like" }),
      isFight && numberField("xp", "XP", { placeholder: worth > 0 ? `${worth} for a win` : "0" }),
    ),
    buttons: endings.map((id) => ({
      id,
      label: isFight || endings.length > 1 ? (labels[id] ?? LABELS[id]) : "Go on",
    })),
    startsAtButton: true,
    isFresh: true,
    read(value, button) {
      const how = endings.find((one) => one === button) ?? "won";
      refuseLonger("The sentence", value("text"), LONGEST_SENTENCE);
      const xp = value("xp") ? readValue("XP", count, value("xp")) : how === "won" ? worth : 0;
      return { type: "end", how, xp, text: value("text") || undefined };
    },
  };
  return askAndUse(varto, form, play);
}
