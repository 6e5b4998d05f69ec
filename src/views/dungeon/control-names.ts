import { uniqueId } from "../access";

/** What a screen reader calls a map's controls. Obsidian makes a tooltip of an `aria-label`, and for an SVG element that throws. */
export class ControlNames {
  readonly holder: HTMLElement;
  private readonly given = new Map<Element, { span: HTMLElement; name: string }>();

  constructor(parent: HTMLElement) {
    this.holder = parent.createDiv({ cls: "varto-names", attr: { hidden: "" } });
  }

  give(control: Element, name: string): void {
    const old = this.given.get(control);
    if (old?.name === name) return;
    const span = old?.span ?? this.holder.createSpan({ attr: { id: uniqueId(), hidden: "" } });
    span.setText(name);
    control.setAttribute("aria-labelledby", span.id);
    this.given.set(control, { span, name });
  }

  /** Takes away the names of controls that have been removed. */
  tidy(): void {
    for (const [control, { span }] of this.given) {
      if (control.parentNode) continue;
      span.remove();
      this.given.delete(control);
    }
  }
}
