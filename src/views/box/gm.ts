import { lastReversible } from "../../box/arrange";
import { CONTENTS, MARKS } from "../../box/board";
import type { Box } from "../../box/state";
import { addButton } from "../button";
import { addDiv } from "../elements";
import { addTally } from "../status";
import { keepGmViewLabel } from "../title-bar";
import type { BoxController } from "./controller";
import { addOdds } from "./offer";

export function addGmPanel(panel: HTMLElement, box: Box, controller: BoxController, editable: boolean): void {
  const { rankNames, held } = controller.viewState;
  addTally(
    panel,
    CONTENTS.map((kind) => [kind, `${MARKS[kind]} ${kind}`]),
  );
  // The names come from tables in the vault, which take a moment to read.
  if (!rankNames) controller.nameRanks();
  const key = addDiv(panel, "varto-key");
  for (const line of [...(rankNames ?? [])].reverse()) key.createDiv({ text: line });
  if (!editable) return;
  const help =
    "To move something, pick it and then another room; it takes on that rank's strength. Pick a wall to add or remove its door.";
  if (held) addDiv(panel, "varto-prompt", `Pick the room that ${held} swaps with.`);
  else addDiv(panel, "varto-detail varto-help", help);
  const buttons = addDiv(panel, "varto-actions");
  const putDown = (): void => {
    controller.viewState.held = undefined;
    controller.redraw();
    controller.say(`${held} is put down.`);
  };
  if (held)
    addButton(buttons, {
      action: "put-down",
      label: "Put it down",
      press: putDown,
      attr: { "data-cancels": "" },
    });
  const last = lastReversible(box, controller.viewState.arranged);
  if (last)
    addButton(buttons, {
      action: "take-back",
      label: "Take back the last change",
      press: () => controller.arrange(last),
      repeats: true,
      attr: { "data-undoes": "" },
    });
  addButton(buttons, {
    action: "keep-gm-view",
    label: keepGmViewLabel(box.forGm),
    press: () => controller.keepGmView(!box.forGm),
  });
  addOdds(panel, box, controller);
}
