// The party's items, and its gold, potions and XP.
import { worthOf } from "../../../dungeon/campaign/town";
import { whyUseless } from "../../../dungeon/expedition/calls";
import type { DungeonAction } from "../../../dungeon/play";
import { type Ware, gearOf, wareCalled } from "../../../dungeon/rules/gear";
import { rulesUnasked } from "../../../dungeon/rules/load";
import { present } from "../../../english/words";
import { bonusOf, effectIn, sumOf } from "../../../party/effects";
import type { PartyEventNamed } from "../../../party/events";
import { bestWearer, doesOf } from "../../../party/gear";
import { living } from "../../../party/party";
import { count } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { readingFrom } from "../../party/linked";
import type { Field, Form } from "../../prompts/form";
import { askAndUse } from "../../prompts/prompt";
import type { LockedDungeon } from "./locked";

type Change =
  PartyEventNamed<"give" | "use" | "drop" | "sell" | "tally"> | Extract<DungeonAction, { type: "call" }>;

function askAndManage(locked: LockedDungeon, form: Form<Change>): Promise<void> {
  return askAndUse(locked.varto, form, (change) =>
    locked.play("is" in change ? { type: "party", events: [change] } : change),
  );
}

/** An item from before items had effects has only its name, and is looked up by that. */
async function lookUp(locked: LockedDungeon, item: string): Promise<Pick<Ware, "does" | "worth">> {
  const { party, game } = locked;
  const rules = await readingFrom(locked, rulesUnasked(game.state)).catch(() => null);
  const wares = rules ? await readingFrom(locked, gearOf(rules)) : [];
  const does = doesOf(party, item) ?? wareCalled(wares, item)?.does;
  return party.isOwnSystem ? {} : { does, worth: worthOf({ party, wares }, item) };
}

export async function manageItem(locked: LockedDungeon, item: string): Promise<void> {
  const { party, game } = locked;
  const { does, worth } = await lookUp(locked, item);
  const effect = effectIn(does);
  const isWorn = bonusOf(effect) !== undefined;
  const isCalled = effect !== undefined && !isWorn && !sumOf(does, "gold");
  const first = bestWearer(party, does)?.who ?? party.held.find((one) => one.item === item)?.who;
  const names = living(party.heroes)
    .map(({ name }) => name)
    .sort((a, b) => Number(b === first) - Number(a === first));
  const isPlain = names.length === 0 || !(isWorn || isCalled);
  await askAndManage(locked, {
    title: item,
    text: present(
      isWorn && `Worn, it gives ${does}.`,
      isCalled && `It works once: ${does}.`,
      isCalled && whyUseless(game.state, effect),
      worth !== undefined && `The town pays ${worth} gp for it.`,
    ).join(" "),
    fields: present<Field>(
      names.length > 0 && {
        name: "who",
        label: "Hero",
        options: names.map((value) => ({ title: value, value })),
      },
      { name: "gold", label: "Price, if it is sold", placeholder: "In gp", numeric: true },
      isPlain && {
        name: "text",
        label: "What comes of using it",
        placeholder: "For the journal, if you like",
        alone: true,
      },
    ),
    buttons: present(
      isPlain && { id: "use", label: "Use it" },
      isPlain && { id: "spend", label: "Use it up" },
      !isPlain && isCalled && { id: "call", label: "Use it" },
      names.length > 0 && { id: "give", label: isWorn ? "Wear it" : "Give it" },
      { id: "sell", label: "Sell it" },
      { id: "drop", label: "Drop it" },
    ),
    read(value, button): Change {
      const who = names.find((name) => name.trim() === value("who")) ?? "";
      if (button === "give") return { is: "give", item, who, wears: isWorn ? does : undefined };
      if (button === "call" && does) return { type: "call", calls: [{ who, item, does }] };
      if (button === "sell") return { is: "sell", item, gold: readValue("the price", count, value("gold")) };
      if (button === "drop") return { is: "drop", item };
      return {
        is: "use",
        item,
        who: who || undefined,
        spent: button === "spend" ? "yes" : undefined,
        text: value("text") || undefined,
      };
    },
  });
}

export function correctTally(locked: LockedDungeon): Promise<void> {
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
