import type { App } from "../app";
import { switches } from "../switches";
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
  shouldRestoreSelection = true;
  #closing = false;
  #selection: Range | null = null;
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
    const selection = activeWindow.getSelection();
    this.#selection = selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : null;
    activeDocument.body.append(this.containerEl);
    pushScope(this.scope);
    void this.onOpen();
    if (!this.modalEl.contains(activeDocument.activeElement)) (this.#tabStops()[0] ?? this.modalEl).focus();
  }

  close(): void {
    if (!this.containerEl.isConnected || this.#closing) return;
    this.#closing = true;
    popScope(this.scope);
    if (switches.modalCloseMs > 0) window.setTimeout(() => this.#finishClosing(), switches.modalCloseMs);
    else this.#finishClosing();
  }

  #finishClosing(): void {
    const { win } = this.containerEl;
    this.#closing = false;
    this.containerEl.detach();
    if (this.shouldRestoreSelection) {
      this.#opener?.focus({ preventScroll: true });
      if (this.#selection && this.#opener?.isContentEditable) {
        const { startContainer, startOffset, endContainer, endOffset } = this.#selection;
        win.getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
      }
    }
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
