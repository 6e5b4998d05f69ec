import type { ButtonPlan } from "../button";
import type { Controller } from "../controller";

/** `exit` names the question mark on the map that the button stands for. A spare one is always under "More". */
export type Choice = ButtonPlan & { exit?: string; isSpare?: boolean };

export function choice(
  action: string,
  label: string,
  press: Choice["press"],
  more?: Partial<Choice>,
): Choice {
  return { action, label, press, ...more };
}

/** What a press does on a button that opens these as a menu. */
export function showingMenu(controller: Controller, choices: readonly Choice[]): Choice["press"] {
  return (anchor) =>
    controller.showChoices(
      anchor,
      choices.map(({ action, label, press }) => ({
        action,
        title: label,
        icon: "",
        run: () => press(anchor),
      })),
    );
}
