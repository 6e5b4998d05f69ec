import { Component } from "obsidian";
import { withoutDice } from "../../english/words";

/** Speaks to a screen reader. A live region inside a block would be destroyed by the very write that it reports. */
export class Announcer extends Component {
  #region: HTMLElement | null = null;

  override onunload(): void {
    this.#region?.remove();
  }

  say(text: string, doc: Document = activeDocument): void {
    if (this.#region?.doc !== doc) {
      this.#region?.remove();
      this.#region = doc.body.createDiv({ cls: "varto-announcer", attr: { role: "status" } });
    }
    // A screen reader passes over text that is what it was, such as a second "Undone."
    const said = withoutDice(text).replace(/([.!?])\.(?!\.)/g, "$1");
    this.#region.setText(said === this.#region.textContent ? `${said}\u00a0` : said);
  }
}
