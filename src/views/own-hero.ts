import { listed } from "../english/words";
import type { Hero, Party } from "../party/party";
import { hasSpoils } from "../party/spoils";
import { type ButtonPlan, addButton } from "./button";
import type { Controller } from "./controller";

/** The two ways in which a player brings a hero of their own to either game. */
export function ownHeroButtons(choose: (source: "form" | "note") => void): ButtonPlan[] {
  return [
    { action: "hero-form", label: "Type a hero", press: () => choose("form") },
    { action: "hero-note", label: "From a note", press: () => choose("note") },
  ];
}

export function addOwnHeroButtons(parent: HTMLElement, choose: (source: "form" | "note") => void): void {
  for (const plan of ownHeroButtons(choose)) addButton(parent, plan);
}

export function readyMadeButton(press: () => void): ButtonPlan {
  return { action: "party", label: "Ready-made party", press };
}

export function systemButton({ isOwnSystem }: Party, controller: Pick<Controller, "setSystem">): ButtonPlan {
  const label = isOwnSystem ? "Play by Varto's rules" : "Play by my own rules";
  return { action: "system", label, press: () => controller.setSystem(!isOwnSystem) };
}

/** Opens a linked hero's note. */
export function addNoteButton(
  parent: HTMLElement,
  { name, stats: { note } }: Hero,
  controller: Pick<Controller, "openNote">,
): void {
  if (!note) return;
  addButton(parent, {
    action: "open-note",
    which: name,
    label: `Open ${name}'s note`,
    icon: "file-user",
    press: () => controller.openNote(note),
  });
}

/** `isOver`: the party has left, or its game or quest has ended. */
export function spoilsButton(
  party: Party,
  isOver: boolean,
  controller: Pick<Controller, "unpaid" | "divideSpoils">,
): (ButtonPlan & { isOwed: boolean }) | null {
  const owed = controller.unpaid(party);
  const label = owed.length > 0 ? `Pay ${listed(owed)}` : isOver && hasSpoils(party) && "Divide the spoils";
  return label
    ? { action: "spoils", label, isOwed: owed.length > 0, press: () => controller.divideSpoils(isOver) }
    : null;
}
