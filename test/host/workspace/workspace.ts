import { Events } from "../api/component";
import { setActiveWindow } from "../api/dom";
import { parseLinktext } from "../api/utilities";
import type { App } from "../app";
import { switches } from "../switches";
import type { TFile } from "../vault/files";
import { CanvasView, ImageView } from "./file-views";
import { type OpenState, WorkspaceLeaf } from "./leaf";
import type { LooseEditor } from "./loose-editor";
import { MarkdownView } from "./markdown-view";
import { openPopout } from "./popout";
import { Tabs } from "./tabs";
import { EmptyView, FileView, type State, type View, type ViewCreator } from "./view";

type NewLeaf = boolean | "tab" | "split" | "window";

export class Workspace extends Events {
  readonly rootSplit = { el: createEl("main", "workspace-split mod-root") };
  readonly rightSplit = { el: createEl("aside", "workspace-split mod-right-split is-collapsed") };
  readonly viewCreators = new Map<string, ViewCreator>([
    ["empty", (leaf) => new EmptyView(leaf)],
    ["markdown", (leaf) => new MarkdownView(leaf)],
    ["image", (leaf) => new ImageView(leaf)],
    ["canvas", (leaf) => new CanvasView(leaf)],
  ]);
  layoutReady = false;
  looseEditor: LooseEditor | null = null;
  activeLeaf: WorkspaceLeaf | null = null;
  /** In the order that they were made. */
  leaves: WorkspaceLeaf[] = [];
  /** The leaves outside the sidebar, the last used first. */
  #recent: WorkspaceLeaf[] = [];
  #announcedFile: TFile | null = null;
  readonly #whenReady: (() => unknown)[] = [];

  constructor(private readonly app: App) {
    super();
    this.on("layout-change", () => this.#refresh());
    app.vault.on("rename", () => this.trigger("layout-change"));
    app.vault.on("delete", (file: TFile) => {
      for (const leaf of this.leaves) if (leaf.view.getState().file === file.path) leaf.detach();
    });
  }

  get activeEditor(): MarkdownView | LooseEditor | null {
    if (this.looseEditor?.editor.cm.dom.isConnected) return this.looseEditor;
    return switches.sidebarHidesEditor && this.activeLeaf?.parent.area === "right" ? null : this.recentNote;
  }

  /** For the host alone. */
  get recentNote(): MarkdownView | null {
    const view = this.getMostRecentLeaf()?.view;
    return view instanceof MarkdownView ? view : null;
  }

  getActiveFile(): TFile | null {
    const view = this.#recent
      .map((leaf) => leaf.view)
      .find((candidate) => switches.canvasIsActiveFile || !(candidate instanceof CanvasView));
    return view instanceof FileView ? view.file : null;
  }

  getActiveViewOfType<T extends View>(type: abstract new (...args: never[]) => T): T | null {
    const view = this.activeLeaf?.view;
    return view instanceof type ? view : null;
  }

  getMostRecentLeaf(): WorkspaceLeaf | null {
    return this.#recent[0] ?? null;
  }

  getLeavesOfType(type: string): WorkspaceLeaf[] {
    return this.leaves.filter((leaf) => leaf.view.getViewType() === type);
  }

  iterateAllLeaves(callback: (leaf: WorkspaceLeaf) => unknown): void {
    for (const leaf of [...this.leaves]) callback(leaf);
  }

  getLeaf(kind: NewLeaf = false): WorkspaceLeaf {
    const current = this.getMostRecentLeaf();
    if (kind === "window") {
      const closeAll = () => tabs.leaves.forEach((leaf) => leaf.detach());
      const tabs: Tabs = new Tabs(openPopout(closeAll), "window");
      return this.#addLeaf(tabs);
    }
    if (kind === "split" || !current) return this.#addLeaf(new Tabs(this.rootSplit.el, "root"));
    return !kind && current.view.navigation ? current : this.#addLeaf(current.parent);
  }

  getRightLeaf(split: boolean): WorkspaceLeaf {
    const tabs = split ? undefined : this.leaves.find((leaf) => leaf.parent.area === "right")?.parent;
    return this.#addLeaf(tabs ?? new Tabs(this.rightSplit.el, "right"));
  }

  /** There is one sidebar for views, on the right. */
  async ensureSideLeaf(
    type: string,
    _side: "left" | "right",
    {
      active = false,
      split = false,
      reveal = true,
      state,
    }: Partial<Record<"active" | "split" | "reveal", boolean>> & { state?: State } = {},
  ): Promise<WorkspaceLeaf> {
    const existing = this.getLeavesOfType(type)[0];
    const leaf = existing ?? this.getRightLeaf(split);
    if (!existing || state) await leaf.setViewState({ type, state });
    if (reveal) await this.revealLeaf(leaf);
    if (active) this.setActiveLeaf(leaf, { focus: true });
    return leaf;
  }

  async revealLeaf(leaf: WorkspaceLeaf): Promise<void> {
    if (leaf.parent.area === "right") this.rightSplit.el.removeClass("is-collapsed");
    leaf.parent.front = leaf;
    this.trigger("layout-change");
    await leaf.loadIfDeferred();
  }

  setActiveLeaf(leaf: WorkspaceLeaf, { focus = false } = {}): void {
    if (!this.leaves.includes(leaf)) return;
    setActiveWindow(leaf.containerEl.win);
    if (leaf !== this.activeLeaf) {
      this.activeLeaf?.containerEl.removeClass("mod-active");
      leaf.containerEl.addClass("mod-active");
      this.activeLeaf = leaf.parent.front = leaf;
      if (leaf.parent.area !== "right")
        this.#recent = [leaf, ...this.#recent.filter((other) => other !== leaf)];
      this.trigger("active-leaf-change", leaf);
      this.#refresh();
      this.requestSaveLayout();
    }
    void leaf.loadIfDeferred();
    if (focus && leaf.view instanceof MarkdownView) leaf.view.focus();
  }

  /** As in Obsidian, a link to a missing note creates it. */
  async openLinkText(link: string, sourcePath = "", newLeaf?: NewLeaf, open?: OpenState): Promise<void> {
    const { vault, metadataCache } = this.app;
    const { path, subpath } = parseLinktext(link);
    const file =
      metadataCache.getFirstLinkpathDest(path, sourcePath) ??
      (await vault.create(path.replace(/(\.md)?$/, ".md"), ""));
    await this.getLeaf(newLeaf).openFile(file, { eState: { subpath }, ...open });
  }

  onLayoutReady(callback: () => unknown): void {
    if (this.layoutReady) callback();
    else this.#whenReady.push(callback);
  }

  requestSaveLayout(): void {
    this.trigger("save-layout");
  }

  // The rest is for the host alone.

  finishLayout(): void {
    this.layoutReady = true;
    for (const callback of this.#whenReady.splice(0)) callback();
  }

  markdownViews(): MarkdownView[] {
    return this.leaves.map((leaf) => leaf.view).filter((view) => view instanceof MarkdownView);
  }

  viewsOf(file: TFile | null): MarkdownView[] {
    return this.markdownViews().filter((view) => view.file === file);
  }

  unsavedViewOf(file: TFile): MarkdownView | undefined {
    return this.viewsOf(file).find((view) => view.saver.isUnsaved);
  }

  removeLeaf(leaf: WorkspaceLeaf): void {
    if (!this.leaves.includes(leaf)) return;
    const without = (leaves: WorkspaceLeaf[]) => leaves.filter((other) => other !== leaf);
    const tabs = leaf.parent;
    [this.leaves, this.#recent, tabs.leaves] = [
      without(this.leaves),
      without(this.#recent),
      without(tabs.leaves),
    ];
    leaf.containerEl.detach();
    if (tabs.leaves.length === 0) {
      tabs.el.detach();
      if (tabs.area === "window" && tabs.el.win !== window) tabs.el.win.close();
    }
    if (!this.leaves.some(({ parent }) => parent.area === "root")) this.getLeaf("split");
    if (this.activeLeaf === leaf) this.setActiveLeaf(this.getLeaf());
    this.trigger("layout-change");
  }

  #addLeaf(tabs: Tabs): WorkspaceLeaf {
    const leaf = new WorkspaceLeaf(this.app, tabs);
    this.leaves.push(leaf);
    tabs.leaves.push(leaf);
    if (tabs.area !== "right") this.#recent.push(leaf);
    tabs.draw();
    return leaf;
  }

  #refresh(): void {
    for (const tabs of new Set(this.leaves.map((leaf) => leaf.parent))) tabs.draw();
    const file = this.getActiveFile();
    if (file === this.#announcedFile) return;
    this.#announcedFile = file;
    this.trigger("file-open", file);
  }
}
