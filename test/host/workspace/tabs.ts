import type { WorkspaceLeaf } from "./leaf";

/** A pane: some leaves, of which one is in front. */
export class Tabs {
  readonly el: HTMLElement;
  leaves: WorkspaceLeaf[] = [];
  front: WorkspaceLeaf | undefined;
  readonly #strip: HTMLElement;

  constructor(
    parent: HTMLElement,
    readonly area: "root" | "right" | "window",
  ) {
    this.el = parent.createDiv("workspace-tabs");
    this.#strip = this.el.createDiv("workspace-tab-header-container");
  }

  draw(): void {
    if (!this.front || !this.leaves.includes(this.front)) this.front = this.leaves.at(-1);
    this.#strip.empty();
    for (const leaf of this.leaves) {
      const title = leaf.view.getDisplayText();
      leaf.containerEl.toggle(leaf === this.front);
      leaf.containerEl.querySelector(".view-header-title")?.setText(title);
      if (this.leaves.length === 1 && !leaf.isDeferred) continue;
      const tab = this.#strip.createEl("button", { cls: "workspace-tab-header", text: title });
      tab.toggleClass("is-active", leaf === this.front);
      tab.addEventListener("click", () => leaf.app.workspace.setActiveLeaf(leaf, { focus: true }));
    }
  }
}
