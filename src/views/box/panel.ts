import { type ActionType, legalActions } from "../../box/play";
import { type Box, type BoxEvent, foesIn, isSafe, liveTrap } from "../../box/state";
import { sumUpBox } from "../../box/text/events";
import { situation, tellLately, tellLatestBlows } from "../../box/text/panel";
import { withoutDice } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { inDanger } from "../../fight/combat";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { addButton, addPickable } from "../button";
import { addCounters } from "../counters";
import { addDiv } from "../elements";
import { addFoeNoteButton } from "../foe-note";
import { addNoteButton, spoilsButton } from "../own-hero";
import { addBlows, addCarried, addFighter, addRecent } from "../status";
import type { BoxController } from "./controller";
import { addOdds } from "./offer";

const RECENT_ACTIONS = 8;

const LABELS: Record<ActionType, string> = {
  attack: "Attack",
  fight: "Fight to the end",
  drink: "Drink a potion",
  retreat: "Retreat",
  disarm: "Disarm it",
  cross: "Walk through",
  back: "Back away",
  save: "Roll to save",
  settle: "By my own rules",
  end: "Say how it ended",
};

export function addPanel(
  panel: HTMLElement,
  box: Box,
  actions: readonly BoxEvent[][],
  controller: BoxController,
  playable: boolean,
): void {
  const { hero, party, outcome } = box;
  const underWay = playable && !outcome;
  const foes = outcome ? [] : living(foesIn(box, box.at));
  const fighters = addDiv(panel, "varto-fighters");
  const own = addDiv(fighters, "varto-card");
  const onCards = isOnCards(party);
  const useCard = onCards && underWay && ((who: string): void => controller.useCard(who));
  addFighter(
    addPickable(own, "member", hero.name, useCard),
    hero,
    hero.stats.isBare ? "" : describeFighter(hero),
  );
  addNoteButton(own, hero, controller);
  for (const foe of foes) {
    const card = addDiv(fighters, "varto-card");
    const face = addPickable(card, "target", foe.name, useCard);
    face.addClass("varto-foe");
    addFighter(
      face,
      foe,
      describeFighter(onCards || foe.unstated ? foe.given : foe),
      foe.given.hp !== undefined,
    );
    addFoeNoteButton(card, foe.name, foe.link, controller);
  }
  addCarried(panel, party, party.gold > 0);
  addCounters(panel, party, underWay && ((name) => controller.editCounter(name)));
  if (outcome) addEnding(panel, box);
  else if (playable) addDiv(panel, "varto-prompt", situation(box));

  const buttons = addDiv(panel, "varto-actions");
  if (playable && outcome) {
    const spoils = spoilsButton(party, true, controller);
    if (spoils) addButton(buttons, spoils);
    if (!box.isInTavern)
      addButton(buttons, {
        action: "again",
        label: "Play again",
        primary: true,
        press: () => controller.playAgain(),
      });
    addButton(buttons, { action: "story", label: "Write the story", press: () => controller.writeStory() });
  }
  const types = playable ? legalActions(box) : [];
  const likeliest =
    types.includes("drink") && inDanger(hero, foes)
      ? "drink"
      : !isSafe(box, box.at) && types.find((type) => type !== "drink");
  for (const type of types) {
    const press = (): void => (type === "end" ? controller.endCards() : controller.play({ type }));
    addButton(buttons, {
      action: type,
      label: labelFor(type, box),
      primary: type === likeliest,
      repeats: type === "attack",
      press,
    });
  }
  if (!outcome) addBlows(panel, tellLatestBlows(box));
  addOdds(panel, box, controller);
  const shown = controller.style === "story" ? withoutDice : String;
  addRecent(
    panel,
    actions.slice(-RECENT_ACTIONS).map((events) => tellLately(box, events).map(shown)),
  );
}

function labelFor(type: ActionType, box: Box): string {
  if (type === "attack" && box.party.surprised === "heroes") return "Stand your ground";
  if (type === "save" && !liveTrap(box, box.at)?.allowsSave) return "Roll the damage";
  return LABELS[type] + (type === "disarm" ? ` (${box.hero.stats.traps ?? 0}%)` : "");
}

function addEnding(panel: HTMLElement, box: Box): void {
  const ending = addDiv(panel, "varto-ending");
  const won = box.outcome === "won";
  ending.createEl("strong", { text: won ? "The gem is yours" : "The maze wins" });
  const farewell = won
    ? "The lid clicks shut, and Varto bows."
    : "Varto thanks you for the game, and packs up his box.";
  ending.createDiv({ text: `${sumUpBox(box)} You stand outside, unharmed. ${farewell}` });
  if (box.isInTavern) ending.createDiv({ text: "The party is waiting, on the map below." });
}
