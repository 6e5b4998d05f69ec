import { kindOf, thingCalled } from "../../dungeon/nouns";
import type { Dungeon } from "../../dungeon/state";
import { groupBy } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import type { Foe } from "../../fight/events";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { nameQuietly } from "../access";
import { addButton } from "../button";
import { addFoeNoteButton } from "../foe-note";
import { addBar } from "../status";
import type { DungeonController } from "./controller";

function numbersOf(foe: Foe, onCards: boolean): string {
  return onCards ? describeFighter(foe.given) : foe.unstated ? "yours to run" : describeFighter(foe);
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
  const button = addButton(row, { action: "target", which: name, label: "", press });
  button.addClass("varto-foe");
  button.toggleClass("varto-slain", hp === 0);
  if (!onCards) button.setAttribute("aria-pressed", String(picked));
  if (given.hp === undefined) {
    button.createSpan({ cls: "varto-name", text: name });
    if (hp === 0) button.createSpan({ cls: "varto-unseen", text: ", down" });
  } else {
    button.createSpan({ cls: "varto-unseen", text: `${name}, ` });
    button.createSpan({ cls: "varto-hp", text: `${hp}/${max}` });
    button.createSpan({ cls: "varto-unseen", text: " hp" });
    addBar(button, foe);
  }
  if (condition) button.createSpan({ cls: "varto-condition", text: condition });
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
    const group = list.createDiv();
    group.setCssProps({
      "--varto-count": String(alike.length),
      "--varto-letters": String(kindOf(first).length),
    });
    const heading = group.createDiv({
      cls: "varto-kind",
      title: `${kindOf(first)}: ${numbersOf(first, onCards)}`,
    });
    heading.createSpan({ cls: "varto-name", text: `${kindOf(first)} ` });
    heading.createSpan({ cls: "varto-detail", text: numbersOf(first, onCards) });
    const row = group.createDiv({ cls: "varto-rank" });
    for (const foe of alike) addFoe(row, foe, onCards, controller);
    addFoeNoteButton(row, kindOf(first), thingCalled(dungeon, first.name)?.name, controller);
  }
}
