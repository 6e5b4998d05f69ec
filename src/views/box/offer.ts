import type { Box } from "../../box/state";
import { writeHero } from "../../party/hero-line";
import { BOX_HEROES } from "../../party/ready-made";
import { describeHero } from "../../party/text";
import { nameQuietly } from "../access";
import { addButton } from "../button";
import type { BoxDesk } from "../controller";

const OFFER =
  "Varto sets down a box of polished hardwood, a maze carved on its lid. “A game, friend? Reach the far corner and the gem is yours. " +
  "Fall, and you lose only your pride.” You slip the silver catch, and stand in a tiny room with two doors.";

export function addOffer(panel: HTMLElement, box: Box, desk: BoxDesk): void {
  panel.createEl("p", { cls: "varto-offer", text: OFFER });
  panel.createDiv({ cls: "varto-prompt", text: "Choose a hero, then pick a marked room." });
  const chosen = writeHero(box.hero.hero);
  const own = BOX_HEROES.some(({ hero }) => writeHero(hero) === chosen)
    ? []
    : [{ hero: box.hero.hero, calling: "Your hero" }];
  const heroes = panel.createDiv({ cls: "varto-heroes", attr: { role: "group" } });
  nameQuietly(heroes, panel, "Choose a hero");
  for (const { hero, calling } of [...own, ...BOX_HEROES]) {
    const button = addButton(heroes, {
      action: "hero",
      which: hero.name,
      label: "",
      press: () => desk.chooseHero(hero),
    });
    button.setAttribute("aria-pressed", String(writeHero(hero) === chosen));
    const title = button.createSpan();
    title.createSpan({ cls: "varto-name", text: hero.name });
    title.appendText(` ${calling}`);
    button.createSpan({ cls: "varto-detail", text: describeHero(hero) });
  }
  const others = panel.createDiv({ cls: "varto-actions" });
  addButton(others, { action: "hero-form", label: "Type a hero", press: () => desk.chooseHero("form") });
  addButton(others, { action: "hero-note", label: "From a note", press: () => desk.chooseHero("note") });

  addOdds(panel, box, desk);
}

export function addOdds(panel: HTMLElement, box: Box, { memory: { odds } }: BoxDesk): void {
  if (odds?.hero === writeHero(box.hero.hero))
    panel.createDiv({ cls: "varto-detail varto-odds", text: odds.text });
}
