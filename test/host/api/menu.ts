import { setIcon } from "./icons";
import { consuming, popScope, pushScope, Scope } from "./scope";

/** Shows `el` at a point, or as near to it as the window allows. */
export function placePopover(el: HTMLElement, doc: Document, x: number, y: number): void {
  doc.body.append(el);
  const fit = (start: number, size: number, room: number) => `${Math.max(0, Math.min(start, room - size))}px`;
  el.setCssProps({
    "--x": fit(x, el.offsetWidth, el.win.innerWidth),
    "--y": fit(y, el.offsetHeight, el.win.innerHeight),
  });
}

export class MenuItem {
  readonly #el: HTMLButtonElement;
  readonly #iconEl: HTMLElement;
  readonly #titleEl: HTMLElement;

  constructor(menu: Menu, parent: HTMLElement) {
    this.#el = parent.createEl("button", { cls: "menu-item", attr: { role: "menuitem" } });
    this.#iconEl = this.#el.createSpan("menu-item-icon");
    this.#titleEl = this.#el.createSpan("menu-item-title");
    this.#el.addEventListener("click", () => menu.hide());
  }

  setTitle(title: string | DocumentFragment): this {
    this.#titleEl.setText(title);
    return this;
  }

  setIcon(icon: string | null): this {
    setIcon(this.#iconEl, icon ?? "");
    return this;
  }

  setChecked(checked: boolean | null): this {
    this.#el.toggleClass("mod-checked", checked === true);
    return this;
  }

  setDisabled(disabled: boolean): this {
    this.#el.disabled = disabled;
    return this;
  }

  setWarning(warning: boolean): this {
    this.#el.toggleClass("is-warning", warning);
    return this;
  }

  setSection(section: string): this {
    this.#el.dataset.section = section;
    return this;
  }

  onClick(callback: (event: MouseEvent) => unknown): this {
    this.#el.addEventListener("click", callback);
    return this;
  }
}

export class Menu {
  readonly #el = createDiv({ cls: "menu", attr: { role: "menu", tabindex: -1 } });
  readonly #scope = new Scope();
  readonly #hideCallbacks: (() => unknown)[] = [];
  #opener: HTMLElement | null = null;

  constructor() {
    this.#scope.register(
      null,
      "Escape",
      consuming(() => this.hide()),
    );
    this.#scope.register(
      null,
      "Tab",
      consuming(() => this.hide()),
    );
    this.#scope.register(
      [],
      "ArrowDown",
      consuming(() => this.#step(1)),
    );
    this.#scope.register(
      [],
      "ArrowUp",
      consuming(() => this.#step(-1)),
    );
  }

  addItem(build: (item: MenuItem) => unknown): this {
    build(new MenuItem(this, this.#el));
    return this;
  }

  addSeparator(): this {
    this.#el.createDiv({ cls: "menu-separator", attr: { role: "separator" } });
    return this;
  }

  onHide(callback: () => unknown): void {
    this.#hideCallbacks.push(callback);
  }

  showAtMouseEvent(event: MouseEvent): this {
    return this.showAtPosition({ x: event.clientX, y: event.clientY }, event.doc);
  }

  showAtPosition({ x, y }: { x: number; y: number }, doc = activeDocument): this {
    this.#opener = doc.activeElement as HTMLElement | null;
    placePopover(this.#el, doc, x, y);
    this.#el.focus();
    pushScope(this.#scope);
    doc.addEventListener("pointerdown", this.#hideIfOutside, true);
    return this;
  }

  hide(): this {
    if (!this.#el.isConnected) return this;
    this.#el.doc.removeEventListener("pointerdown", this.#hideIfOutside, true);
    popScope(this.#scope);
    this.#el.detach();
    this.#opener?.focus({ preventScroll: true });
    for (const callback of this.#hideCallbacks) callback();
    return this;
  }

  readonly #hideIfOutside = (event: PointerEvent) => {
    if (!this.#el.contains(event.targetNode)) this.hide();
  };

  #step(by: number): void {
    const items = this.#el.findAll(".menu-item:enabled");
    const current = items.findIndex((item) => item === this.#el.doc.activeElement);
    items.at(current < 0 ? Math.min(by, 0) : (current + by) % items.length)?.focus();
  }
}
