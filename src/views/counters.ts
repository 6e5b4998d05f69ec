import { counterValue } from "../party/counters";
import type { Party } from "../party/party";
import { type ButtonPlan, addPickable } from "./button";
import { addDiv } from "./elements";

/** `edit` is false for a game that cannot be played. */
export function addCounters(
  parent: HTMLElement,
  { counters }: Party,
  edit: ((name: string) => void) | false,
): void {
  if (counters.length === 0) return;
  const row = addDiv(parent, "varto-counters");
  for (const counter of counters) {
    const { name, now, each } = counter;
    const label = `${name} ${counterValue(counter)}`;
    const chip = addPickable(row, "counter", name, edit, label);
    chip.toggleClass("varto-out", each !== undefined && now === 0);
  }
}

export function newCounterButton(edit: () => void): ButtonPlan {
  return { action: "new-counter", label: "Add a counter", press: () => edit() };
}
