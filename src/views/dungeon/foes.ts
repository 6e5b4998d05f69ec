import { kindOf, thingCalled } from "../../dungeon/nouns";
import type { Dungeon } from "../../dungeon/state";
import { groupBy } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import type { Foe } from "../../fight/events";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { nameQuietly } from "../access";
import { addPickable } from "../button";
import { addDiv, addSpan } from "../elements";
import { addFoeNoteButton } from "../foe-note";
import { addBar } from "../status";
import type { DungeonController } from "./controller";

function numbersOf(foe: Foe, onCards: boolean): string {
  if (onCards) return describeFighter(foe.given);
  return foe.unstated ? "yours to run" : describeFighter(foe);
}

/** Picking it opens its card if the player runs the fight, and otherwise makes it the party's target. */
function addFoe(row: HTMLElement, foe: Foe, onCards: boolean, controller: DungeonController): void {
  const { viewState } = controller;
  const { name, hp, max, condition, given } = foe;
  const picked = name === viewState.target;
  const press = (): void => {
    if (onCards) return controller.useCard(name);
    viewState.target = picked ? undefined : name;
    controller.redraw();
  };
  const button = addPickable(row, "target", name, press);
  button.addClass("varto-foe");
  button.toggleClass("varto-slain", hp === 0);
  if (!onCards) button.setAttr("aria-pressed", picked);
  if (given.hp === undefined) {
    addSpan(button, "varto-name", name);
    if (hp === 0) addSpan(button, "varto-unseen", ", down");
  } else {
    addSpan(button, "varto-unseen", `${name}, `);
    addSpan(button, "varto-hp", `${hp}/${max}`);
    addSpan(button, "varto-unseen", " hp");
    addBar(button, foe);
  }
  if (condition) addSpan(button, "varto-condition", condition);
}

/** Foes of one kind share a heading with their numbers, so that eight fit across a phone. */
export function addFoes(parent: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const foes = living(dungeon.here.foes);
  const [{ viewState }, onCards] = [controller, isOnCards(dungeon.party)];
  if (!foes.some(({ name }) => name === viewState.target)) viewState.target = undefined;
  const list = parent.createDiv({ cls: "varto-foes", attr: { role: "group" } });
  nameQuietly(list, list, onCards ? "Foes" : "Foes. Pick one for the party to strike first.");
  const kinds = groupBy(foes, (foe) => kindOf(foe) + numbersOf(foe, onCards));
  list.toggleClass("varto-mixed", kinds.length > 1);
  for (const [, alike] of kinds) {
    const [first] = alike;
    if (!first) continue;
    const [kind, numbers] = [kindOf(first), numbersOf(first, onCards)];
    const group = list.createDiv();
    group.setCssProps({
      "--varto-count": String(alike.length),
      "--varto-letters": String(kind.length),
    });
    const heading = group.createDiv({
      cls: "varto-kind",
      title: `${kind}: ${numbers}`,
    });
    addSpan(heading, "varto-name", `${kind} `);
    addSpan(heading, "varto-detail", numbers);
    const row = addDiv(group, "varto-rank");
    for (const foe of alike) addFoe(row, foe, onCards, controller);
    addFoeNoteButton(row, kind, thingCalled(dungeon, first.name)?.name, controller);
  }
}
