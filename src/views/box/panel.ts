import { type ActionType, legalActions } from "../../box/play";
import { type Box, type BoxEvent, foesIn, isSafe, liveTrap } from "../../box/state";
import { sumUpBox } from "../../box/text/events";
import { situation, tellLately, tellLatestBlows } from "../../box/text/panel";
import type { IconName } from "../../drawing/icons";
import { plural, present, withoutDice } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { inDanger } from "../../fight/combat";
import { describeFighter } from "../../fight/text";
import { living } from "../../party/party";
import { addButton } from "../button";
import { addCounters } from "../counters";
import { addFoeNoteButton } from "../foe-note";
import { addNoteButton, spoilsButton } from "../own-hero";
import { addBlows, addFighter, addRecent, addTally } from "../status";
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
  const { hero, party } = box;
  const foes = box.outcome ? [] : living(foesIn(box, box.at));
  const fighters = panel.createDiv({ cls: "varto-fighters" });
  const own = fighters.createDiv({ cls: "varto-card" });
  const onCards = isOnCards(party);
  const faceOf = (card: HTMLElement, action: string, who: string): HTMLElement =>
    onCards && playable && !box.outcome
      ? addButton(card, { action, which: who, label: "", press: () => controller.useCard(who) })
      : card.createDiv();
  addFighter(faceOf(own, "member", hero.name), hero, hero.stats.isBare ? "" : describeFighter(hero));
  addNoteButton(own, hero, controller);
  for (const foe of foes) {
    const card = fighters.createDiv({ cls: "varto-card" });
    const face = faceOf(card, "target", foe.name);
    face.addClass("varto-foe");
    addFighter(
      face,
      foe,
      describeFighter(onCards || foe.unstated ? foe.given : foe),
      foe.given.hp !== undefined,
    );
    addFoeNoteButton(card, foe.name, foe.link, controller);
  }
  addTally(panel, [
    ["potion", plural(party.potions, "potion")],
    ...present<[IconName, string]>(party.gold > 0 && ["treasure", `${party.gold} gp`]),
    [null, `${party.xp} XP`],
  ]);
  addCounters(panel, party, playable && !box.outcome ? (name) => controller.editCounter(name) : undefined);
  if (box.outcome) addEnding(panel, box);
  else if (playable) panel.createDiv({ cls: "varto-prompt", text: situation(box) });

  const buttons = panel.createDiv({ cls: "varto-actions" });
  if (playable && box.outcome) {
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
  if (!box.outcome) addBlows(panel, tellLatestBlows(box));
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
  const ending = panel.createDiv({ cls: "varto-ending" });
  const won = box.outcome === "won";
  ending.createEl("strong", { text: won ? "The gem is yours" : "The maze wins" });
  const farewell = won
    ? "The lid clicks shut, and Varto bows."
    : "Varto thanks you for the game, and packs up his box.";
  ending.createDiv({ text: `${sumUpBox(box)} You stand outside, unharmed. ${farewell}` });
  if (box.isInTavern) ending.createDiv({ text: "The party is waiting, on the map below." });
}
