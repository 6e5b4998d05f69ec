import { followsLostParty } from "../../dungeon/legal";
import type { Dungeon } from "../../dungeon/state";
import { itemNames } from "../../dungeon/text/labels";
import { listed, plural } from "../../english/words";
import { plainText } from "../../markdown/plain";
import { type Hero, MOST_HEROES, fullHp, living, newParty } from "../../party/party";
import { type ButtonPlan, addButton } from "../button";
import { addNoteButton, addOwnHeroButtons } from "../own-hero";
import { addFighter, addTally } from "../status";
import type { DungeonController } from "./controller";

function condition(hero: Hero, { party: { held } }: Dungeon): string {
  const { stats, ac, max, venom, rank, name } = hero;
  const notes = [
    rank > 0 && `rank ${rank}`,
    `AC ${ac}`,
    stats.modx && `MODX ${stats.modx}`,
    ac < stats.ac && "acid",
    max < fullHp(hero) && "drained",
    venom > 0 && `venom ${venom}`,
    ...held.map(({ item, who }) => who === name && item),
  ];
  return notes.filter(Boolean).join(", ");
}

/** One line for them all, which leads to each one's form. */
function addFallen(
  panel: HTMLElement,
  { party }: Dungeon,
  controller: DungeonController,
  playable: boolean,
): void {
  const names = party.heroes.flatMap(({ name, hp }) => (hp > 0 ? [] : [name]));
  if (names.length === 0) return;
  const choices = names.map((name) => ({ title: name, icon: "skull", run: () => controller.editHero(name) }));
  addLine(
    panel,
    "fallen",
    `Fallen: ${listed(names)}.`,
    playable && ((button) => controller.showChoices(button, choices)),
  );
}

/** Those who have left alive can join again. */
function addDeparted(panel: HTMLElement, { party }: Dungeon, controller: DungeonController): void {
  const names = living(party.departed).map(({ name }) => name);
  if (names.length === 0) return;
  const choices = names.map((who) => ({
    title: `${who} joins again`,
    icon: "user-plus",
    run: () => controller.play({ type: "party", events: [{ is: "join", who }] }),
  }));
  addLine(panel, "departed", `Left the party: ${listed(names)}.`, (button) =>
    controller.showChoices(button, choices),
  );
}

function addLine(
  panel: HTMLElement,
  action: string,
  label: string,
  press: ButtonPlan["press"] | false,
): void {
  (press ? addButton(panel, { action, label, press }) : panel.createDiv({ text: label })).addClass(
    "varto-detail",
    "varto-line",
  );
}

export function addParty(
  panel: HTMLElement,
  dungeon: Dungeon,
  controller: DungeonController,
  playable: boolean,
): void {
  const { heroes } = dungeon.party;
  // What a lost party carried is not the newcomers', though the log gives it up only when they go in.
  const { potions, gold, xp, items } = followsLostParty(dungeon) ? newParty([]) : dungeon.party;
  const roster = panel.createDiv({ cls: "varto-roster" });
  for (const hero of living(heroes)) {
    const who = hero.name;
    const holder = roster.createDiv({ cls: "varto-card" });
    const card = playable
      ? addButton(holder, { action: "member", which: who, label: "", press: () => controller.editHero(who) })
      : holder.createDiv();
    addFighter(card, hero, condition(hero, dungeon));
    addNoteButton(holder, hero, controller);
  }
  addFallen(panel, dungeon, controller, playable);
  if (playable) addDeparted(panel, dungeon, controller);
  if (heroes.length === 0)
    panel.createDiv({ cls: "varto-detail", text: "No party: locks, damage and fights are yours to settle." });
  addTally(panel, [
    ["potion", plural(potions, "potion")],
    ["treasure", `${gold} gp`],
    [null, `${xp} XP`],
  ]);
  if (items.length > 0)
    addLine(
      panel,
      "items",
      `Carrying: ${plainText(listed(itemNames(dungeon, items)))}.`,
      playable && (() => controller.manageItems()),
    );

  // Once under way, heroes are added from the menu, which leaves the panel to the game.
  const mustering = living(heroes).length === 0 || dungeon.levels[0]?.passages.length === 0 || dungeon.ended;
  if (!playable || !mustering || heroes.length >= MOST_HEROES) return;
  const buttons = panel.createDiv({ cls: "varto-actions" });
  if (living(heroes).length === 0)
    addButton(buttons, {
      action: "party",
      label: heroes.length > 0 ? "A new ready-made party" : "Ready-made party",
      primary: dungeon.ended === "perished",
      press: () => controller.addHeroes("ready-made"),
    });
  addOwnHeroButtons(buttons, (source) => controller.addHeroes(source));
}
