import { addDiv } from "./elements";

/** A titled part of a dialog. */
export function addSection(parent: HTMLElement, title: string): HTMLElement {
  const section = parent.createEl("section");
  addDiv(section, "varto-heading", title, { role: "heading", "aria-level": 2 });
  return section;
}
