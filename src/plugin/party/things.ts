// The party's items, and its gold, potions and XP.
import { present } from "../../english/words";
import type { PartyEventNamed } from "../../party/events";
import { living } from "../../party/party";
import { count } from "../../save/codecs";
import { readValue } from "../../save/events";
import type { Field, Form } from "../prompts/form";
import { askAndUse } from "../prompts/prompt";
import type { LockedParty } from "./locked-game";

type Change = PartyEventNamed<"give" | "use" | "drop" | "sell" | "tally">;

function askAndManage(locked: LockedParty, form: Form<Change>): Promise<void> {
  return askAndUse(locked.varto, form, (event) => locked.play({ type: "party", events: [event] }));
}

export async function manageItem(locked: LockedParty, item: string): Promise<void> {
  const { party } = locked;
  const holderOf = (item: string): string | undefined => party.held.find((one) => one.item === item)?.who;
  const names = living(party.heroes)
    .map(({ name }) => name)
    .sort((a, b) => Number(b === holderOf(item)) - Number(a === holderOf(item)));
  await askAndManage(locked, {
    title: item,
    fields: present<Field>(
      names.length > 0 && {
        name: "who",
        label: "Hero",
        options: names.map((value) => ({ title: value, value })),
      },
      { name: "gold", label: "Price, if it is sold", placeholder: "In gp", numeric: true },
      {
        name: "text",
        label: "What comes of using it",
        placeholder: "For the journal, if you like",
        alone: true,
      },
    ),
    buttons: present(
      { id: "use", label: "Use it" },
      { id: "spend", label: "Use it up" },
      names.length > 0 && { id: "give", label: "Give it" },
      { id: "sell", label: "Sell it" },
      { id: "drop", label: "Drop it" },
    ),
    read(value, button): Change {
      if (button === "give")
        return { is: "give", item, who: names.find((name) => name.trim() === value("who")) ?? "" };
      if (button === "sell") return { is: "sell", item, gold: readValue("the price", count, value("gold")) };
      if (button === "drop") return { is: "drop", item };
      return {
        is: "use",
        item,
        who: value("who") || undefined,
        spent: button === "spend" ? "yes" : undefined,
        text: value("text") || undefined,
      };
    },
  });
}

export function correctTally(locked: LockedParty): Promise<void> {
  const { party } = locked;
  const labels = { gold: "Gold", potions: "Potions", xp: "XP" };
  return askAndManage(locked, {
    title: "Correct gold, potions and XP",
    fields: (["gold", "potions", "xp"] as const).map((name) => ({
      name,
      label: labels[name],
      value: String(party[name]),
      numeric: true,
    })),
    buttons: [{ id: "set", label: "Set" }],
    read(value): Change {
      const read = (name: keyof typeof labels): number => readValue(labels[name], count, value(name));
      return { is: "tally", gold: read("gold"), potions: read("potions"), xp: read("xp") };
    },
  });
}
