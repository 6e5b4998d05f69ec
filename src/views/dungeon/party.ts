import { legalDrinkers } from "../../dungeon/legal";
import { type Dungeon, MOST_MEMBERS } from "../../dungeon/state";
import { listed, plural } from "../../journal/words";
import { type Member, living } from "../../party/party";
import type { DungeonDesk } from "../desk";
import { addButton, addFighter, addIcon, addTally } from "../parts";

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
  const drinkers = playable ? legalDrinkers(dungeon) : [];
  const roster = panel.createDiv({ cls: "varto-roster" });
  for (const member of members) {
    const who = member.name;
    const row = roster.createDiv({ cls: "varto-member" });
    const card = playable
      ? addButton(row, { action: "member", which: who, label: "", press: () => desk.editMember(who) })
      : row.createDiv();
    addFighter(card, member, condition(member));
    if (!drinkers.includes(member)) continue;
    const drink = addButton(row, {
      action: "drink",
      which: who,
      label: "",
      press: () => desk.play({ deed: "drink", who, target: desk.memory.target }),
    });
    drink.addClass("varto-tool");
    drink.setAttribute("aria-label", `${who} drinks a potion`);
    addIcon(drink, "potion");
  }
  if (members.length === 0)
    panel.createDiv({ cls: "varto-detail", text: "No party: locks, damage and fights are yours to settle." });
  addTally(panel, [
    ["potion", plural(potions, "potion")],
    ["treasure", `${gold} gp`],
    [null, `${xp} XP`],
  ]);
  if (items.length > 0) panel.createDiv({ cls: "varto-detail", text: `Carrying ${listed(items)}.` });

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
