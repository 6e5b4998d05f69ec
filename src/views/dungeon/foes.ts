import { kindOf, thingCalled } from "../../dungeon/nouns";
import type { Dungeon } from "../../dungeon/state";
import { groupBy } from "../../english/words";
import type { Foe } from "../../fight/events";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { nameQuietly } from "../access";
import { addButton } from "../button";
import { addFoeNoteButton } from "../foe-note";
import { addBar } from "../status";
import type { DungeonController } from "./controller";

function numbersOf(foe: Foe): string {
  return foe.unstated ? "yours to settle" : describeFighter(foe);
}

function addFoe(row: HTMLElement, foe: Foe, controller: DungeonController): void {
  const { viewState } = controller;
  const picked = foe.name === viewState.target;
  const press = (): void => {
    viewState.target = picked ? undefined : foe.name;
    controller.redraw();
  };
  const button = addButton(row, { action: "target", which: foe.name, label: "", press });
  button.addClass("varto-foe");
  button.setAttribute("aria-pressed", String(picked));
  if (foe.unstated) return void button.createSpan({ cls: "varto-name", text: foe.name });
  button.createSpan({ cls: "varto-unseen", text: `${foe.name}, ` });
  button.createSpan({ cls: "varto-hp", text: `${foe.hp}/${foe.max}` });
  button.createSpan({ cls: "varto-unseen", text: " hp" });
  addBar(button, foe);
}

/** Foes of one kind share a heading with their numbers, so that eight fit across a phone. */
export function addFoes(parent: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const foes = living(dungeon.here.foes);
  const { viewState } = controller;
  if (!foes.some(({ name }) => name === viewState.target)) viewState.target = undefined;
  const list = parent.createDiv({ cls: "varto-foes", attr: { role: "group" } });
  nameQuietly(list, list, "Foes. Pick one for the party to strike first.");
  const kinds = groupBy(foes, (foe) => kindOf(foe) + numbersOf(foe));
  list.toggleClass("varto-mixed", kinds.length > 1);
  for (const [, alike] of kinds) {
    const [first] = alike;
    if (!first) continue;
    const group = list.createDiv();
    group.setCssProps({
      "--varto-count": String(alike.length),
      "--varto-letters": String(kindOf(first).length),
    });
    const heading = group.createDiv({ cls: "varto-kind", title: `${kindOf(first)}: ${numbersOf(first)}` });
    heading.createSpan({ cls: "varto-name", text: `${kindOf(first)} ` });
    heading.createSpan({ cls: "varto-detail", text: numbersOf(first) });
    const row = group.createDiv({ cls: "varto-rank" });
    for (const foe of alike) addFoe(row, foe, controller);
    addFoeNoteButton(row, kindOf(first), thingCalled(dungeon, first.name)?.name, controller);
  }
}
