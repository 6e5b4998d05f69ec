import { kindOf, thingCalled } from "../../dungeon/nouns";
import type { Dungeon } from "../../dungeon/state";
import type { Foe } from "../../fight/events";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { nameQuietly } from "../access";
import { addButton } from "../button";
import { addFoeNoteButton } from "../foe-note";
import { addFighter } from "../status";
import { addIcon } from "../svg";
import type { DungeonController } from "./controller";

function numbersOf(foe: Foe): string {
  return foe.unstated ? "yours to settle" : describeFighter(foe);
}

/** Foes of one kind share a heading with their numbers, so that a horde leaves the party in view. */
export function addFoes(panel: HTMLElement, dungeon: Dungeon, controller: DungeonController): void {
  const foes = living(dungeon.here.foes);
  const { viewState } = controller;
  if (!foes.some(({ name }) => name === viewState.target)) viewState.target = undefined;
  const list = panel.createDiv({ cls: "varto-foes", attr: { role: "group" } });
  nameQuietly(list, panel, "Foes. Pick one for the party to strike first.");
  let above = "";
  for (const foe of foes) {
    const kind = kindOf(foe);
    if (kind + numbersOf(foe) !== above) {
      const card = list.createDiv({ cls: "varto-kind" });
      const heading = card.createDiv();
      addIcon(heading, "monster");
      heading.createSpan({ cls: "varto-name", text: ` ${kind} ` });
      heading.createSpan({ cls: "varto-detail", text: numbersOf(foe) });
      addFoeNoteButton(card, kind, thingCalled(dungeon, foe.name)?.name, controller);
    }
    above = kind + numbersOf(foe);

    const picked = foe.name === viewState.target;
    const press = (): void => {
      viewState.target = picked ? undefined : foe.name;
      controller.redraw();
    };
    const button = addButton(list, { action: "target", which: foe.name, label: "", press });
    const ordinal = foe.name.slice(kind.length + 1);
    button.addClass("varto-foe");

    if (!foe.unstated) button.createSpan({ cls: "varto-unseen", text: kind });
    addFighter(button, { ...foe, name: ordinal && `#${ordinal}` }, foe.unstated ? kind : "", !foe.unstated);

    button.setAttribute("aria-pressed", String(picked));
  }
}
