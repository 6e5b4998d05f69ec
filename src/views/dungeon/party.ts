import { legalDrinkers, urgentDrinkers } from "../../dungeon/legal";
import { type Dungeon, MOST_MEMBERS } from "../../dungeon/state";
import { counted, plural } from "../../markdown/words";
import { type Member, living } from "../../party/party";
import { addButton } from "../button";
import type { DungeonDesk } from "../controller";
import { addFighter, addTally } from "../status";
import { drinkChoice } from "./choices";

function condition({ hero, ac, max, venom }: Member): string {
  const notes = [
    `AC ${ac}`,
    hero.modx !== undefined && `MODX ${hero.modx}`,
    ac < hero.ac && "acid",
    max < hero.hp && "drained",
    venom > 0 && `venom ${venom}`,
  ];
  return notes.filter(Boolean).join(", ");
}

export function addParty(panel: HTMLElement, dungeon: Dungeon, desk: DungeonDesk, playable: boolean): void {
  const { members, potions, gold, xp, items } = dungeon.party;
  const roster = panel.createDiv({ cls: "varto-roster" });
  for (const member of members) {
    const who = member.name;
    const card = playable
      ? addButton(roster, { action: "member", which: who, label: "", press: () => desk.editMember(who) })
      : roster.createDiv();
    addFighter(card, member, condition(member));
  }
  if (members.length === 0)
    panel.createDiv({ cls: "varto-detail", text: "No party: locks, damage and fights are yours to settle." });
  addTally(panel, [
    ["potion", plural(potions, "potion")],
    ["treasure", `${gold} gp`],
    [null, `${xp} XP`],
  ]);
  const drinks = panel.createDiv({ cls: "varto-actions" });
  // The urgent ones are offered beside the fight's own buttons.
  const urgent = urgentDrinkers(dungeon);
  for (const member of playable ? legalDrinkers(dungeon) : [])
    if (!urgent.includes(member)) addButton(drinks, drinkChoice(member.name, desk));
  if (items.length > 0) panel.createDiv({ cls: "varto-detail", text: `Carrying: ${counted(items)}.` });

  // Once under way, members are added from the menu, which leaves the panel to the game.
  const mustering = living(members).length === 0 || dungeon.chart.passages.length === 0 || dungeon.ended;
  if (!playable || !mustering || members.length >= MOST_MEMBERS) return;
  const buttons = panel.createDiv({ cls: "varto-actions" });
  if (members.length === 0)
    addButton(buttons, {
      action: "party",
      label: "Ready-made party",
      press: () => desk.addMembers("ready-made"),
    });
  addButton(buttons, { action: "hero-form", label: "Type a member", press: () => desk.addMembers("form") });
  addButton(buttons, { action: "hero-note", label: "From a note", press: () => desk.addMembers("note") });
}
