import type { MenuChoice } from "../controller";
import type { ButtonPlan } from "../button";

/** `exit` names the question mark on the map that the button stands for. A spare one is always under "More". */
export type Choice = ButtonPlan & { exit?: string; isSpare?: boolean };

export function asMenu(choices: readonly Choice[], anchor: HTMLElement): MenuChoice[] {
  return choices.map(({ action, label, press }) => ({
    action,
    title: label,
    icon: "",
    run: () => press(anchor),
  }));
}
