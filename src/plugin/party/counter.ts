import { present } from "../../english/words";
import { COUNTER_VALUE, LONGEST_COUNTER_NAME, MOST_COUNTERS, counterValue } from "../../party/counters";
import type { PartyEvent } from "../../party/events";
import { readValue } from "../../save/events";
import type { Field, Form, Typed } from "../prompts/form";
import { buttonsOf, numberField, optionsOf, refuseBadName, wideField } from "../prompts/form-parts";
import { askAndUse } from "../prompts/prompt";
import { type LockedParty, recordEvents } from "./locked-game";

/** With no name, it makes a new one. */
export function askCounter(locked: LockedParty, called?: string): Promise<void> {
  const { counters } = locked.party;
  const old = counters.find(({ name }) => name === called);
  if (!old && counters.length >= MOST_COUNTERS)
    throw new Error(`A game can have at most ${MOST_COUNTERS} counters.`);
  function read(value: Typed, button: string): PartyEvent {
    const name = old?.name ?? value("name");
    if (button === "remove") return { is: "counter", name };
    refuseBadName("A counter", name, LONGEST_COUNTER_NAME);
    if (!old && counters.some((other) => other.name === name))
      throw new Error(`Another counter is called “${name}”.`);
    const max = value("max") ? readValue("Out of", COUNTER_VALUE, value("max")) : undefined;
    const now = readValue("Now", COUNTER_VALUE, value("now") || "0") + (Number(button) || 0);
    if (now < 0 || now > (max ?? Infinity))
      throw new Error(now < 0 ? "It is at 0 already." : `It cannot pass ${max}.`);
    return { is: "counter", name, now, max, each: value("each") ? "room" : undefined };
  }
  const form: Form<PartyEvent> = {
    title: old ? `${old.name}: ${counterValue(old)}` : "A new counter",
    pads: old && [buttonsOf({ "-1": "−1", "+1": "+1" })],
    fields: present<Field>(
      !old && wideField("name", "Name", { placeholder: "Torch, Rations or Doom" }),
      numberField("now", "Now", { value: old && String(old.now), placeholder: "0" }),
      numberField("max", "Out of", { value: old?.max?.toString(), placeholder: "No limit" }),
      wideField("each", "It changes", {
        value: old?.each,
        options: optionsOf({ "": "When I say", room: "By 1 less with each new room" }),
      }),
    ),
    hasTwoColumns: true,
    buttons: buttonsOf({ save: "Save", remove: old && "Remove" }),
    startsAtButton: old !== undefined,
    isFresh: true,
    read,
  };
  return askAndUse(locked.varto, form, (event) => recordEvents(locked, event));
}
