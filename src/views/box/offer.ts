import type { Box } from "../../box/state";
import type { HeroStats } from "../../party/hero";
import { writeHero } from "../../party/hero-line";
import { BOX_HEROES, isReadyMade } from "../../party/ready-made";
import { describeHero } from "../../party/text";
import { nameQuietly } from "../access";
import { addButton, addPickable } from "../button";
import { addDiv, addSpan } from "../elements";
import { addNoteButton, addOwnHeroButtons, systemButton } from "../own-hero";
import type { BoxController } from "./controller";

const OFFER =
  "Varto sets down a box of polished hardwood, a maze carved on its lid. “A game, friend? Reach the far corner and the gem is yours. " +
  "Fall, and you lose only your pride.” You slip the silver catch, and stand in a tiny room with two doors.";

export function addOffer(panel: HTMLElement, box: Box, controller: BoxController): void {
  panel.createEl("p", { cls: "varto-offer", text: OFFER });
  const { name } = box.hero;
  const prompt = box.isInTavern ? `${name} is in the box. Pick` : "Choose a hero, then pick";
  addDiv(panel, "varto-prompt", `${prompt} a marked room.`);
  if (box.isInTavern) return addOdds(panel, box, controller);
  const { isOwnSystem } = box.party;
  const shown = (stats: HeroStats): HeroStats => ({ ...stats, isBare: isOwnSystem });
  const chosen = writeHero(box.hero.stats);
  const mine = isReadyMade(box.hero.stats) ? controller.viewState.ownHero : box.hero.stats;
  const own = mine ? [{ stats: mine, calling: "Your hero" }] : [];
  const heroes = panel.createDiv({ cls: "varto-heroes", attr: { role: "group" } });
  nameQuietly(heroes, panel, "Choose a hero");
  for (const { stats, calling } of [...own, ...BOX_HEROES]) {
    const button = addPickable(heroes, "hero", stats.name, () => controller.chooseHero(stats));
    button.setAttr("aria-pressed", writeHero(shown(stats)) === chosen);
    const title = button.createSpan();
    addSpan(title, "varto-name", stats.name);
    title.appendText(` ${calling}`);
    addSpan(button, "varto-detail", describeHero(shown(stats)));
  }
  const others = addDiv(panel, "varto-actions");
  addOwnHeroButtons(others, (source) => controller.chooseHero(source));
  addButton(others, systemButton(box.party, controller));
  addNoteButton(others, box.hero, controller);

  addOdds(panel, box, controller);
}

export function addOdds(panel: HTMLElement, box: Box, { viewState: { odds } }: BoxController): void {
  if (odds?.hero === writeHero(box.hero.stats)) addDiv(panel, "varto-detail varto-odds", odds.text);
}
