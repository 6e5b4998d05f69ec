import { followsLostParty } from "../../dungeon/legal";
import { rogueIn } from "../../dungeon/modx";
import type { Dungeon } from "../../dungeon/state";
import { warningOf } from "../../dungeon/text/panel";
import { questLine } from "../../dungeon/text/scene";
import { plural, present } from "../../english/words";
import { isOnCards } from "../../fight/cards";
import { armed } from "../../party/gear";
import { type Hero, fullHp, living, newParty } from "../../party/party";
import { addButton } from "../button";
import { addNoteButton, addOwnHeroButtons } from "../own-hero";
import { addFighter, addTally } from "../status";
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
  const heroes = living(dungeon.party.heroes);
  const roster = parent.createDiv({ cls: "varto-roster" });
  roster.toggleClass("varto-many", heroes.length > FEW);
  for (const hero of heroes) {
    const who = hero.name;
    const press = (): void => (isOnCards(dungeon.party) ? controller.useCard(who) : controller.editHero(who));
    const holder = roster.createDiv({ cls: "varto-card" });
    const card = playable
      ? addButton(holder, { action: "member", which: who, label: "", press })
      : holder.createDiv();
    addFighter(card, hero, condition(hero, dungeon));
    addNoteButton(holder, hero, controller);
  }
  if (heroes.length > 0 || !playable) return;
  roster.addClass("varto-muster");
  // After a loss, that is the highlighted choice.
  if (dungeon.party.heroes.length === 0 && !dungeon.party.isOwnSystem)
    addButton(roster, {
      action: "party",
      label: "Ready-made party",
      press: () => controller.addHeroes("ready-made"),
    });
  addOwnHeroButtons(roster, (source) => controller.addHeroes(source));
}

/** One line: a warning or else the quest, and what the party carries. */
export function addStanding(parent: HTMLElement, dungeon: Dungeon): void {
  // What a lost party carried is not the newcomers', though the log gives it up only when they go in.
  const { potions, gold, xp, items } = followsLostParty(dungeon) ? newParty([]) : dungeon.party;
  if (dungeon.party.heroes.length + (dungeon.levels[0]?.passages.length ?? 0) + gold + potions + xp === 0)
    return;
  const line = parent.createDiv({ cls: "varto-standing" });
  const warning = warningOf(dungeon);
  line.toggleClass("varto-warned", warning !== "");
  line.createDiv({ cls: "varto-goal", text: warning || questLine(dungeon) });
  addTally(line, [
    ["potion", plural(potions, "potion")],
    ["treasure", `${gold} gp`],
    [null, `${xp} XP`],
  ]);
  if (items.length > 0) line.createDiv({ cls: "varto-carried", text: plural(items.length, "item") });
}
