import { addButton } from "./button";

/** The two ways in which a player brings a hero of their own to either game. */
export function addOwnHeroButtons(parent: HTMLElement, choose: (source: "form" | "note") => void): void {
  addButton(parent, { action: "hero-form", label: "Type a hero", press: () => choose("form") });
  addButton(parent, { action: "hero-note", label: "From a note", press: () => choose("note") });
}
