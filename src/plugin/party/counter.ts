import { present } from "../../english/words";
import { COUNTER_VALUE, LONGEST_COUNTER_NAME, MOST_COUNTERS, counterValue } from "../../party/counters";
import type { PartyEvent } from "../../party/events";
import type { Counter } from "../../party/party";
import { readValue } from "../../save/events";
import type { Field, Form } from "../prompts/form";
import { askAndUse } from "../prompts/prompt";
import type { LockedParty } from "./locked-game";

/** With no name, it makes a new one. */
export function askCounter(locked: LockedParty, called?: string): Promise<void> {
  const { counters } = locked.party;
  const old = counters.find(({ name }) => name === called);
  if (!old && counters.length >= MOST_COUNTERS)
    throw new Error(`A game can have at most ${MOST_COUNTERS} counters.`);
  function read(value: (name: string) => string, button: string): PartyEvent {
    const name = old?.name ?? value("name");
    if (button === "remove") return { is: "counter", name };
    if (!name || name.length > LONGEST_COUNTER_NAME)
      throw new Error(`A counter needs a name, of at most ${LONGEST_COUNTER_NAME} characters.`);
    if (!old && counters.some((other) => other.name === name))
      throw new Error(`Another counter is called “${name}”.`);
    const max = value("max") ? readValue("Out of", COUNTER_VALUE, value("max")) : undefined;
    const now = readValue("Now", COUNTER_VALUE, value("now") || "0") + (Number(button) || 0);
    if (now < 0 || now > (max ?? Infinity))
      throw new Error(now < 0 ? "It is at 0 already." : `It cannot pass ${max}.`);
    const counter: Counter = { name, now, max, each: value("each") ? "room" : undefined };
    return { is: "counter", ...counter };
  }
  const form: Form<PartyEvent> = {
    title: old ? `${old.name}: ${counterValue(old)}` : "A new counter",
    pads: old && [
      [
        { id: "-1", label: "−1" },
        { id: "+1", label: "+1" },
      ],
    ],
    fields: present<Field>(
      !old && { name: "name", label: "Name", placeholder: "Torch, Rations or Doom", alone: true },
      { name: "now", label: "Now", value: old && String(old.now), placeholder: "0", numeric: true },
      { name: "max", label: "Out of", value: old?.max?.toString(), placeholder: "No limit", numeric: true },
      {
        name: "each",
        label: "It changes",
        value: old?.each,
        options: [
          { title: "When I say", value: "" },
          { title: "By 1 less with each new room", value: "room" },
        ],
        alone: true,
      },
    ),
    columns: 2,
    buttons: present({ id: "save", label: "Save" }, old && { id: "remove", label: "Remove" }),
    startsAtButton: old !== undefined,
    isFresh: true,
    read,
  };
  return askAndUse(locked.varto, form, (event) => locked.play({ type: "party", events: [event] }));
}
