// The party's items, and its gold, potions and XP.
import { worthOf } from "../../../dungeon/campaign/town";
import { whyUseless } from "../../../dungeon/expedition/calls";
import type { DungeonAction } from "../../../dungeon/play";
import { type Ware, gearOf, wareCalled } from "../../../dungeon/rules/gear";
import { present } from "../../../english/words";
import { bonusOf, effectIn, sumOf } from "../../../party/effects";
import type { PartyEventNamed } from "../../../party/events";
import { bestWearer, doesOf } from "../../../party/gear";
import { living } from "../../../party/party";
import { count } from "../../../save/codecs";
import { readValue } from "../../../save/events";
import { readingFrom } from "../../party/linked";
import { recordEvents } from "../../party/locked-game";
import type { Field, Form } from "../../prompts/form";
import { buttonsOf, numberField, wideField } from "../../prompts/form-parts";
import { askAndUse } from "../../prompts/prompt";
import type { LockedDungeon } from "./locked";
import { rulesIfReadable } from "./rules";

type Change =
  PartyEventNamed<"give" | "use" | "drop" | "sell" | "tally"> | Extract<DungeonAction, { type: "call" }>;

function askAndManage(locked: LockedDungeon, form: Form<Change>): Promise<void> {
  return askAndUse(locked.varto, form, (change) =>
    "is" in change ? recordEvents(locked, change) : locked.play(change),
  );
}

/** An item from before items had effects has only its name, and is looked up by that. */
async function lookUp(locked: LockedDungeon, item: string): Promise<Pick<Ware, "does" | "worth">> {
  const { party } = locked;
  const rules = await rulesIfReadable(locked);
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
      numberField("gold", "Price, if it is sold", { placeholder: "In gp" }),
      isPlain && wideField("text", "What comes of using it", { placeholder: "For the journal, if you like" }),
    ),
    buttons: buttonsOf({
      use: isPlain && "Use it",
      spend: isPlain && "Use it up",
      call: !isPlain && isCalled && "Use it",
      give: names.length > 0 && (isWorn ? "Wear it" : "Give it"),
      sell: "Sell it",
      drop: "Drop it",
    }),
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
    fields: (["gold", "potions", "xp"] as const).map((name) =>
      numberField(name, labels[name], { value: String(party[name]) }),
    ),
    buttons: buttonsOf({ set: "Set" }),
    read(value): Change {
      const read = (name: keyof typeof labels): number => readValue(labels[name], count, value(name));
      return { is: "tally", gold: read("gold"), potions: read("potions"), xp: read("xp") };
    },
  });
}
