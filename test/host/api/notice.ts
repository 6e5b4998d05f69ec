import { probe } from "../probe";

export class Notice {
  containerEl: HTMLElement;
  messageEl: HTMLElement;

  constructor(message: string | DocumentFragment, duration = 5000) {
    const { body } = activeDocument;
    const stack =
      body.querySelector(".notice-container") ??
      body.createDiv({ cls: "notice-container", attr: { role: "status" } });
    this.containerEl = stack.createDiv("notice");
    this.messageEl = this.containerEl.createDiv("notice-message");
    this.setMessage(message);
    this.containerEl.addEventListener("click", () => this.hide());
    if (duration > 0) window.setTimeout(() => this.hide(), duration);
  }

  setMessage(message: string | DocumentFragment): this {
    this.messageEl.setText(message);
    probe.notices.push(this.messageEl.getText());
    return this;
  }

  hide(): void {
    this.containerEl.detach();
  }
}
