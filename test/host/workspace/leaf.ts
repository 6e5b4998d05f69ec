import { Events } from "../api/component";
import type { App } from "../app";
import { switches } from "../switches";
import type { TFile } from "../vault/files";
import { MarkdownView } from "./markdown-view";
import type { Tabs } from "./tabs";
import { DeferredView, EmptyView, type State, type View } from "./view";

export interface ViewState {
  type: string;
  state?: State;
  active?: boolean;
}

export interface OpenState {
  state?: State;
  eState?: { subpath?: string; line?: number; scroll?: number };
  active?: boolean;
}

const VIEW_TYPES: Record<string, string> = { svg: "image", png: "image", canvas: "canvas" };

export class WorkspaceLeaf extends Events {
  readonly containerEl: HTMLElement;
  view: View;
  #changing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly app: App,
    readonly parent: Tabs,
  ) {
    super();
    this.containerEl = parent.el.createDiv("workspace-leaf");
    this.view = this.#mount(new EmptyView(this));
    for (const type of ["pointerdown", "focusin"]) {
      this.containerEl.addEventListener(type, () => app.workspace.setActiveLeaf(this), true);
    }
  }

  get isDeferred(): boolean {
    return this.view instanceof DeferredView;
  }

  async loadIfDeferred(): Promise<void> {
    if (this.isDeferred) await this.setViewState(this.getViewState());
  }

  /** Unloads the view, as Obsidian leaves a background tab after a restart. */
  defer({ type, state = {} } = this.getViewState()): Promise<void> {
    return this.#change(() => this.#replace(new DeferredView(this, type, state)));
  }

  getViewState(): ViewState {
    return { type: this.view.getViewType(), state: this.view.getState() };
  }

  async setViewState({ type, state = {}, active }: ViewState): Promise<void> {
    await this.#change(async () => {
      if (this.isDeferred || this.view.getViewType() !== type) {
        const create = this.app.workspace.viewCreators.get(type);
        await this.#replace(create ? create(this) : new DeferredView(this, type, state));
      }
      await this.view.setState(state, { history: false });
    });
    if (active) this.app.workspace.setActiveLeaf(this, { focus: true });
  }

  async openFile(file: TFile, { state, eState, active = true }: OpenState = {}): Promise<void> {
    const type = VIEW_TYPES[file.extension] ?? "markdown";
    await this.setViewState({ type, state: { ...state, file: file.path }, active });
    if (!(this.view instanceof MarkdownView)) return;
    const { subpath, line, scroll } = eState ?? {};
    if (line !== undefined && switches.lineMovesCursor) this.view.editor.setCursor({ line, ch: 0 });
    const place = subpath || (line ?? (switches.scrollStateScrolls ? scroll : undefined));
    if (place !== undefined) this.view.reveal(place);
  }

  getRoot(): unknown {
    const { rootSplit, rightSplit } = this.app.workspace;
    return [rootSplit, rightSplit].find(({ el }) => el.contains(this.containerEl)) ?? this.parent;
  }

  detach(): void {
    void this.#change(() => this.#close());
    this.app.workspace.removeLeaf(this);
  }

  /** One change at a time, since each may wait for a save. */
  #change(task: () => Promise<void>): Promise<void> {
    const done = this.#changing.then(task).then(() => this.app.workspace.trigger("layout-change"));
    this.#changing = done.catch(() => undefined);
    return done;
  }

  #mount(view: View): View {
    this.view = view;
    view.containerEl.dataset.type = view.getViewType();
    this.containerEl.replaceChildren(view.containerEl);
    view.load();
    return view;
  }

  async #close(): Promise<void> {
    await this.view.onClose();
    this.view.unload();
  }

  async #replace(view: View): Promise<void> {
    await this.#close();
    await this.#mount(view).onOpen();
  }
}
