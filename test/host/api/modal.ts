import type { App } from "../app";
import { iconButton } from "./icons";
import { consuming, popScope, pushScope, Scope } from "./scope";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";
let modalCount = 0;

export class Modal {
  scope = new Scope();
  containerEl = activeDocument.createElement("div");
  modalEl: HTMLElement;
  titleEl: HTMLElement;
  contentEl: HTMLElement;
  #opener: HTMLElement | null = null;

  constructor(public app: App) {
    const id = `modal-title-${++modalCount}`;
    this.containerEl.addClass("modal-container", "mod-dim");
    this.containerEl.createDiv("modal-bg").addEventListener("click", () => this.close());
    this.modalEl = this.containerEl.createDiv({
      cls: "modal",
      attr: { role: "dialog", "aria-modal": true, "aria-labelledby": id, tabindex: -1 },
    });
    const closeButton = iconButton(this.modalEl, "x", "Close", () => this.close());
    closeButton.addClass("modal-close-button");
    closeButton.tabIndex = -1;
    this.titleEl = this.modalEl.createDiv("modal-header").createDiv({ cls: "modal-title", attr: { id } });
    this.contentEl = this.modalEl.createDiv("modal-content");
    this.scope.register(
      [],
      "Escape",
      consuming(() => this.close()),
    );
    this.scope.register(null, "Tab", (event) => this.#trapFocus(event));
  }

  open(): void {
    if (this.containerEl.isConnected) return;
    this.#opener = activeDocument.activeElement as HTMLElement | null;
    activeDocument.body.append(this.containerEl);
    pushScope(this.scope);
    void this.onOpen();
    if (!this.modalEl.contains(activeDocument.activeElement)) (this.#tabStops()[0] ?? this.modalEl).focus();
  }

  close(): void {
    if (!this.containerEl.isConnected) return;
    popScope(this.scope);
    this.containerEl.detach();
    this.#opener?.focus({ preventScroll: true });
    this.onClose();
  }

  onOpen(): void | Promise<void> {}

  onClose(): void {}

  setTitle(title: string): this {
    this.titleEl.setText(title);
    return this;
  }

  setContent(content: string | DocumentFragment): this {
    this.contentEl.setText(content);
    return this;
  }

  #tabStops(): HTMLElement[] {
    return this.modalEl
      .findAll(FOCUSABLE)
      .filter((el) => el.tabIndex >= 0 && !el.matches(":disabled") && el.isShown());
  }

  #trapFocus(event: KeyboardEvent): boolean {
    const stops = event.shiftKey ? this.#tabStops().reverse() : this.#tabStops();
    const focused = this.modalEl.doc.activeElement;
    if (focused !== stops.at(-1) && focused !== this.modalEl && this.modalEl.contains(focused)) return true;
    stops[0]?.focus();
    return false;
  }
}
