import { EditorView } from "@codemirror/view";
import {
  type App,
  ItemView,
  type MarkdownPostProcessorContext,
  MarkdownRenderChild,
  MarkdownView,
  type PaneType,
  type Plugin,
  type TFile,
} from "obsidian";
import type { Finding, SwitchName } from "./finding";
import { frames, until } from "./waiting";

declare const usePointer: (action: "click" | "move", x: number, y: number) => Promise<void>;

export type Probes = Partial<Record<SwitchName, (tools: Tools) => Promise<Finding>>>;
export type Mode = "source" | "preview";

/** One run of the code block processor. `drawnAt` and `unloadedAt` give only an order. */
export interface Block {
  source: string;
  el: HTMLElement;
  context: MarkdownPostProcessorContext;
  wasDetached: boolean;
  drawnAt: number;
  unloadedAt?: number;
}

export const SIDE_VIEW = "varto-probes";
export const ORIGIN = "probe";
export const LONG_PROSE = Array.from({ length: 600 }, (_, at) => `Paragraph ${at + 1}.`).join("\n\n");
export const fence = (source = "block") => `\`\`\`probe\n${source}\n\`\`\``;
/** The fence is on lines 2 to 4. */
export const PLAIN_NOTE = `Before\n\n${fence()}\n\nAfter`;

class SideView extends ItemView {
  getViewType(): string {
    return SIDE_VIEW;
  }

  getDisplayText(): string {
    return "Probe";
  }
}

/** What the probes share: fresh notes, a pointer, and a record of what the app has asked the plugin to do. */
export class Tools {
  readonly app: App;
  /** Whether an edit has had ORIGIN as its `userEvent`. */
  sawOrigin = false;
  #blocks: Block[] = [];
  #moment = 0;

  constructor(plugin: Plugin) {
    this.app = plugin.app;
    plugin.registerMarkdownCodeBlockProcessor("probe", (source, el, context) =>
      this.#draw(source, el, context),
    );
    plugin.registerView(SIDE_VIEW, (leaf) => new SideView(leaf));
    plugin.registerEditorExtension(
      EditorView.updateListener.of(({ transactions }) => {
        this.sawOrigin ||= transactions.some((transaction) => transaction.isUserEvent(ORIGIN));
      }),
    );
  }

  async reset(): Promise<void> {
    const { workspace } = this.app;
    for (const type of ["markdown", "canvas", SIDE_VIEW])
      for (const leaf of workspace.getLeavesOfType(type)) leaf.detach();
    await frames(2);
    this.#blocks = [];
    this.sawOrigin = false;
  }

  async create(text: string, extension = "md"): Promise<TFile> {
    const file = await this.app.vault.create(`${crypto.randomUUID()}.${extension}`, text);
    if (extension === "md")
      await until("the note to be indexed", () => this.app.metadataCache.getFileCache(file));
    return file;
  }

  async show(file: TFile, mode: Mode = "source", where: PaneType | false = false): Promise<MarkdownView> {
    const leaf = this.app.workspace.getLeaf(where);
    await leaf.openFile(file, { active: true, state: { mode, source: false } });
    if (!(leaf.view instanceof MarkdownView)) throw new Error("the note did not open");
    await frames(2);
    return leaf.view;
  }

  async open(text: string, mode?: Mode) {
    const file = await this.create(text);
    const view = await this.show(file, mode);
    return { file, view, editor: view.editor };
  }

  async openCanvas(text: string): Promise<TFile> {
    const nodes = [{ id: "card", type: "text", text, x: 0, y: 0, width: 400, height: 400 }];
    const file = await this.create(JSON.stringify({ nodes, edges: [] }), "canvas");
    await this.app.workspace.getLeaf("tab").openFile(file, { active: true });
    return file;
  }

  /** The drawing that is on show. Obsidian may draw a block for the view that is hidden, too. */
  shown(source = "block"): Block | undefined {
    return this.#blocks.filter((block) => block.source === source && block.el.offsetParent).at(-1);
  }

  block(source = "block"): Promise<Block> {
    return until("the block to be drawn", () => this.shown(source));
  }

  async point(action: "click" | "move", el: Element | null): Promise<void> {
    if (!el) throw new Error("there is nothing to point at");
    const { x, y, width, height } = el.getBoundingClientRect();
    await usePointer(action, x + width / 2, y + height / 2);
    await frames(3);
  }

  #draw(source: string, el: HTMLElement, context: MarkdownPostProcessorContext): void {
    const block: Block = {
      source: source.trim(),
      el,
      context,
      wasDetached: !el.isConnected,
      drawnAt: ++this.#moment,
    };
    this.#blocks.push(block);
    el.createEl("p", { text: source });
    el.createEl("button", { text: "Press" });
    const child = new MarkdownRenderChild(el);
    child.register(() => (block.unloadedAt = ++this.#moment));
    context.addChild(child);
  }
}
