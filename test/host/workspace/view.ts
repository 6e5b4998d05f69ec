import { Component } from "../api/component";
import { iconButton } from "../api/icons";
import type { App } from "../app";
import type { TFile } from "../vault/files";
import type { WorkspaceLeaf } from "./leaf";

export type ViewCreator = (leaf: WorkspaceLeaf) => View;
export type State = Record<string, unknown>;

export abstract class View extends Component {
  app: App;
  containerEl: HTMLElement;
  icon = "file";
  navigation = false;

  constructor(public leaf: WorkspaceLeaf) {
    super();
    this.app = leaf.app;
    this.containerEl = leaf.containerEl.doc.createElement("div");
    this.containerEl.addClass("workspace-leaf-content");
  }

  abstract getViewType(): string;
  abstract getDisplayText(): string;

  getIcon(): string {
    return this.icon;
  }

  getState(): State {
    return {};
  }

  async setState(_state: State, _result: { history: boolean }): Promise<void> {}

  async onOpen(): Promise<void> {}

  async onClose(): Promise<void> {}
}

export abstract class ItemView extends View {
  readonly #header = this.containerEl.createDiv("view-header");
  contentEl: HTMLElement = this.containerEl.createDiv("view-content");
  readonly #actions: HTMLElement;

  constructor(leaf: WorkspaceLeaf) {
    super(leaf);
    this.#header.createDiv("view-header-title");
    this.#actions = this.#header.createDiv("view-actions");
    this.addAction("x", "Close pane", () => leaf.detach()).addClass("mod-close");
  }

  addAction(icon: string, title: string, callback: (event: MouseEvent) => unknown): HTMLElement {
    const button = iconButton(this.#actions, icon, title, callback);
    this.#actions.prepend(button);
    return button;
  }
}

export abstract class FileView extends ItemView {
  file: TFile | null = null;
  override navigation = true;

  abstract onLoadFile(file: TFile): void;

  async onUnloadFile(): Promise<void> {}

  getDisplayText(): string {
    return this.file?.basename ?? "No file";
  }

  override getState(): State {
    return { file: this.file?.path };
  }

  override async setState(state: State): Promise<void> {
    const file = typeof state.file === "string" ? this.app.vault.getFileByPath(state.file) : null;
    if (!file || file === this.file) return;
    await this.onUnloadFile();
    this.file = file;
    this.onLoadFile(file);
  }

  override async onClose(): Promise<void> {
    await this.onUnloadFile();
    this.file = null;
  }
}

export class EmptyView extends ItemView {
  override navigation = true;

  getViewType(): string {
    return "empty";
  }

  getDisplayText(): string {
    return "New tab";
  }

  override onload(): void {
    this.contentEl.createDiv({ cls: "empty-state", text: "No file is open" });
  }
}

/** Stands in for a view that is not loaded. It gives the real view's type and state, and nothing else of it. */
export class DeferredView extends View {
  constructor(
    leaf: WorkspaceLeaf,
    private readonly type: string,
    private readonly state: State,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return this.type;
  }

  getDisplayText(): string {
    return typeof this.state.file === "string" ? this.state.file : this.type;
  }

  override getState(): State {
    return this.state;
  }
}
