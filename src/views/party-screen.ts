// The Party screen of either game. A control is drawn only if the game gives it something to do.
import { present } from "../english/words";
import { armed } from "../party/gear";
import { MODX_MEANS, numbersInWords } from "../party/hero";
import { type Hero, MOST_HEROES, type Party, fullHp, isAlive, living } from "../party/party";
import { addButton, addPickable } from "./button";
import { addCounters, newCounterButton } from "./counters";
import { addDiv, addSpan } from "./elements";
import { addNoteButton, addOwnHeroButtons, readyMadeButton } from "./own-hero";
import { addSection } from "./section";
import { addCarried, addFighter, countedNames } from "./status";

export interface PartyControls {
  openNote: (link: string) => void;
  linkNote?: () => void;
  rereadNotes: () => void;
  editHero?: (name: string) => void;
  rejoin?: (name: string) => void;
  addReadyMade?: () => void;
  addOwnHero?: (source: "form" | "note") => void;
  manageItem?: (item: string) => void;
  correctTally?: () => void;
  /** With no name, it makes a new one. */
  editCounter?: (name?: string) => void;
  close: () => void;
}

function numbersOfHero(hero: Hero): string {
  const { stats, ac, attack, damage, max, rank, venom } = armed(hero);
  return present(
    rank > 0 && `rank ${rank}`,
    ...numbersInWords({ ...stats, hp: undefined, ac, attack, damage, modx: stats.modx || undefined }),
    hero.ac < stats.ac && "acid",
    max < fullHp(hero) && "drained",
    venom > 0 && `venom ${venom}`,
  ).join(", ");
}

function addHero(section: HTMLElement, hero: Hero, controls: PartyControls, hasLeft = false): void {
  const { editHero, rejoin } = controls;
  const { name } = hero;
  const row = addDiv(section, "varto-row");
  const card = addPickable(row, "member", name, !hasLeft && editHero);
  addFighter(card, hero, numbersOfHero(hero));
  const { talent, isBare } = hero.stats;
  if (talent && !isBare && isAlive(hero) && controls.manageItem)
    addSpan(card, "varto-detail", hero.isSpent ? `${talent}. Spent: a rest brings it back.` : talent);
  addNoteButton(row, hero, controls);
  if (hasLeft && rejoin && isAlive(hero))
    addPickable(row, "departed", name, rejoin, "Rejoin").setAttr("aria-label", `Rejoin: ${name}`);
}

function addHeroes(parent: HTMLElement, { heroes, departed }: Party, controls: PartyControls): void {
  const { addReadyMade, addOwnHero, linkNote, rereadNotes } = controls;
  const [alive, fallen] = [living(heroes), heroes.filter((hero) => !isAlive(hero))];
  const section = addSection(parent, "Heroes");
  for (const hero of alive) addHero(section, hero, controls);
  const hint = present(
    heroes.length === 0 && "With no party, locks, damage and fights are yours to work out.",
    [...heroes, ...departed].some(({ stats }) => stats.modx) && MODX_MEANS,
  );
  for (const text of hint) addDiv(section, "varto-detail", text);

  const buttons = addDiv(section, "varto-options");
  if (heroes.length < MOST_HEROES) {
    if (addReadyMade && alive.length === 0) addButton(buttons, readyMadeButton(addReadyMade));
    if (addOwnHero) addOwnHeroButtons(buttons, addOwnHero);
  }
  if (linkNote && heroes.length > 0)
    addButton(buttons, { action: "link", label: "Link to a note", press: linkNote });
  if (heroes.some(({ stats }) => stats.note))
    addButton(buttons, { action: "reread-notes", label: "Read notes again", press: rereadNotes });

  for (const [title, group] of [
    ["Fallen", fallen],
    ["Left the party", departed],
  ] as const) {
    const others = group.length > 0 && addSection(parent, title);
    if (others) for (const hero of group) addHero(others, hero, controls, group === departed);
  }
}

function addThings(parent: HTMLElement, party: Party, { manageItem, correctTally }: PartyControls): void {
  const { items, held } = party;
  const section = addSection(parent, "Carrying");
  const tally = addDiv(section, "varto-row");
  addCarried(tally, party);
  if (correctTally)
    addButton(tally, {
      action: "tally",
      label: "Correct",
      press: correctTally,
      attr: { "aria-label": "Correct gold, potions and XP" },
    });
  for (const [item, label] of countedNames(items)) {
    const name = addPickable(addDiv(section, "varto-row"), "items", item, manageItem, label);
    name.addClass("varto-item");
    const holders = held.filter((one) => one.item === item).map(({ who }) => who);
    const text = present(!party.isOwnSystem && party.effects.get(item), ...new Set(holders)).join(", ");
    if (text) addSpan(name, "varto-detail", text);
  }
}

export function drawPartyScreen(root: HTMLElement, party: Party, controls: PartyControls): void {
  root.addClass("varto-party-screen");
  addHeroes(root, party, controls);
  addThings(root, party, controls);
  const { editCounter } = controls;
  if (editCounter) {
    const section = addSection(root, "Counters");
    addCounters(section, party, editCounter);
    addButton(addDiv(section, "varto-options"), newCounterButton(editCounter));
  }
  addButton(addDiv(root, "varto-actions"), {
    action: "close",
    label: "Done",
    primary: true,
    press: controls.close,
  });
}
