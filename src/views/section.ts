/** A titled part of a dialog. */
export function addSection(parent: HTMLElement, title: string): HTMLElement {
  const section = parent.createEl("section");
  section.createDiv({ cls: "varto-heading", text: title, attr: { role: "heading", "aria-level": 2 } });
  return section;
}
