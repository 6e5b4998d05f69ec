import { legalDrinkers, urgentDrinkers } from "../../dungeon/legal";
import { type Dungeon, MOST_HEROES } from "../../dungeon/state";
import { itemNames } from "../../dungeon/text/labels";
import { plainText } from "../../markdown/plain";
import { listed, plural } from "../../markdown/words";
import { type Hero, living } from "../../party/party";
import { addButton } from "../button";
import { addOwnHeroButtons } from "../own-hero";
import { addFighter, addTally } from "../status";
import { drinkChoice } from "./choices";
import type { DungeonController } from "./controller";

function condition({ stats, ac, max, venom }: Hero): string {
  const notes = [
    `AC ${ac}`,
    stats.modx !== undefined && `MODX ${stats.modx}`,
    ac < stats.ac && "acid",
    max < stats.hp && "drained",
    venom > 0 && `venom ${venom}`,
  ];
  return notes.filter(Boolean).join(", ");
}

export function addParty(
  panel: HTMLElement,
  dungeon: Dungeon,
  controller: DungeonController,
  playable: boolean,
): void {
  const { heroes, potions, gold, xp, items } = dungeon.party;
  const roster = panel.createDiv({ cls: "varto-roster" });
  for (const hero of heroes) {
    const who = hero.name;
    const card = playable
      ? addButton(roster, { action: "member", which: who, label: "", press: () => controller.editHero(who) })
      : roster.createDiv();
    addFighter(card, hero, condition(hero));
  }
  if (heroes.length === 0)
    panel.createDiv({ cls: "varto-detail", text: "No party: locks, damage and fights are yours to settle." });
  addTally(panel, [
    ["potion", plural(potions, "potion")],
    ["treasure", `${gold} gp`],
    [null, `${xp} XP`],
  ]);
  const drinks = panel.createDiv({ cls: "varto-actions" });
  // The urgent ones are offered beside the fight's own buttons.
  const urgent = urgentDrinkers(dungeon);
  for (const hero of playable ? legalDrinkers(dungeon) : [])
    if (!urgent.includes(hero)) addButton(drinks, drinkChoice(hero.name, controller));
  if (items.length > 0)
    panel.createDiv({
      cls: "varto-detail",
      text: `Carrying: ${plainText(listed(itemNames(dungeon, items)))}.`,
    });

  // Once under way, heroes are added from the menu, which leaves the panel to the game.
  const mustering = living(heroes).length === 0 || dungeon.map.passages.length === 0 || dungeon.ended;
  if (!playable || !mustering || heroes.length >= MOST_HEROES) return;
  const buttons = panel.createDiv({ cls: "varto-actions" });
  if (heroes.length === 0)
    addButton(buttons, {
      action: "party",
      label: "Ready-made party",
      press: () => controller.addHeroes("ready-made"),
    });
  addOwnHeroButtons(buttons, (source) => controller.addHeroes(source));
}
