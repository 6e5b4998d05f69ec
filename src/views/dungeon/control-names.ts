import { uniqueId } from "../access";

/** What a screen reader calls a map's controls. Obsidian makes a tooltip of an `aria-label`, and for an SVG element that throws. */
export class ControlNames {
  readonly holder: HTMLElement;
  readonly #given = new Map<Element, HTMLElement>();

  constructor(parent: HTMLElement) {
    this.holder = parent.createDiv({ cls: "varto-names", attr: { hidden: "" } });
  }

  give(control: Element, name: string): void {
    const known = this.#given.get(control);
    if (known?.textContent === name) return;
    const span = known ?? this.holder.createSpan({ attr: { id: uniqueId(), hidden: "" } });
    span.setText(name);
    control.setAttr("aria-labelledby", span.id);
    this.#given.set(control, span);
  }

  /** Takes away the names of controls that have been removed. */
  tidy(): void {
    for (const [control, span] of this.#given) {
      if (control.parentNode) continue;
      span.remove();
      this.#given.delete(control);
    }
  }
}
