import { counterValue } from "../party/counters";
import type { Party } from "../party/party";
import { addButton } from "./button";

/** `edit` is absent for a game that cannot be played. */
export function addCounters(parent: HTMLElement, { counters }: Party, edit?: (name: string) => void): void {
  if (counters.length === 0) return;
  const row = parent.createDiv({ cls: "varto-counters" });
  for (const counter of counters) {
    const { name, now, each } = counter;
    const label = `${name} ${counterValue(counter)}`;
    const chip = edit
      ? addButton(row, { action: "counter", which: name, label, press: () => edit(name) })
      : row.createDiv({ text: label });
    chip.toggleClass("varto-out", each !== undefined && now === 0);
  }
}
