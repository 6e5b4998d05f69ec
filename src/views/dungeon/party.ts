import { followsLostParty } from "../../dungeon/legal";
import { rogueIn } from "../../dungeon/modx";
import type { Dungeon } from "../../dungeon/state";
import { warningOf } from "../../dungeon/text/panel";
import { questLine } from "../../dungeon/text/scene";
import { plural, present } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { armed } from "../../party/gear";
import { type Hero, fullHp, living, newParty } from "../../party/party";
import { addButton, addPickable } from "../button";
import { addDiv } from "../elements";
import { addNoteButton, addOwnHeroButtons, readyMadeButton } from "../own-hero";
import { addCarried, addFighter } from "../status";
import type { DungeonController } from "./controller";

/** With more, a phone has no room for the button beside each linked hero. The Party screen has it too. */
const FEW = 2;

function condition(hero: Hero, { party }: Dungeon): string {
  const { stats, ac, max, venom, rank, name } = hero;
  return present<string>(
    venom > 0 && `venom ${venom}`,
    ac < stats.ac && "acid",
    max < fullHp(hero) && "drained",
    !stats.isBare && `AC ${armed(hero).ac}`,
    rogueIn(party)?.who === name && "rogue",
    rank > 0 && `rank ${rank}`,
  ).join(", ");
}

/** The living heroes. Until there are any, the ways to bring some in stand in their place. */
export function addHeroes(
  parent: HTMLElement,
  dungeon: Dungeon,
  controller: DungeonController,
  playable: boolean,
): void {
  const { party } = dungeon;
  const heroes = living(party.heroes);
  const pick = (who: string): void => (isOnCards(party) ? controller.useCard(who) : controller.editHero(who));
  const roster = addDiv(parent, "varto-roster");
  roster.toggleClass("varto-many", heroes.length > FEW);
  for (const hero of heroes) {
    const holder = addDiv(roster, "varto-card");
    const card = addPickable(holder, "member", hero.name, playable && pick);
    addFighter(card, hero, condition(hero, dungeon));
    addNoteButton(holder, hero, controller);
  }
  if (heroes.length > 0 || !playable) return;
  roster.addClass("varto-muster");
  // After a loss, that is the highlighted choice.
  if (party.heroes.length === 0 && !party.isOwnSystem)
    addButton(
      roster,
      readyMadeButton(() => controller.addHeroes("ready-made")),
    );
  addOwnHeroButtons(roster, (source) => controller.addHeroes(source));
}

/** One line: a warning or else the quest, and what the party carries. */
export function addStanding(parent: HTMLElement, dungeon: Dungeon): void {
  // What a lost party carried is not the newcomers', though the log gives it up only when they go in.
  const carrier = followsLostParty(dungeon) ? newParty([]) : dungeon.party;
  const { potions, gold, xp, items } = carrier;
  if (dungeon.party.heroes.length + (dungeon.levels[0]?.passages.length ?? 0) + gold + potions + xp === 0)
    return;
  const line = addDiv(parent, "varto-standing");
  const warning = warningOf(dungeon);
  line.toggleClass("varto-warned", warning !== "");
  addDiv(line, "varto-goal", warning || questLine(dungeon));
  addCarried(line, carrier);
  if (items.length > 0) addDiv(line, "varto-carried", plural(items.length, "item"));
}
