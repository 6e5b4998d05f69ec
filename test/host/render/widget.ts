import { type EditorView, WidgetType } from "@codemirror/view";
import { Component } from "../api/component";
import { closestTo } from "../api/dom";
import { iconButton } from "../api/icons";
import { switches } from "../switches";
import { drawBlock } from "./block";
import { drawEmbed } from "./embed";
import { type Locate, runProcessor, type Surface } from "./processor";
import type { Block, Fence } from "./sections";

/** A range that Live Preview draws in place of its source. */
export type Part = { from: number; to: number; text: string } & (
  { kind: "fence"; fence: Fence } | { kind: "block"; block: Block } | { kind: "embed"; link: string }
);

/** What a widget needs from the editor that holds it. */
export interface Stage {
  surface: Surface;
  find(view: EditorView, widget: BlockWidget): (NonNullable<ReturnType<Locate>> & { from: number }) | null;
  /** The widgets that the last change took away. */
  dropped(view: EditorView): BlockWidget[];
}

export class BlockWidget extends WidgetType {
  readonly #owners = new Map<HTMLElement, Component>();

  constructor(
    readonly part: Part,
    private readonly stage: Stage,
  ) {
    super();
  }

  toDOM(view: EditorView): HTMLElement {
    const dom = view.dom.doc.createElement("div");
    dom.className = `cm-embed-block markdown-rendered ${this.#className()}`;
    const owner = new Component();
    owner.load();
    this.#owners.set(dom, owner);
    if (!switches.drawsBeforeUnload) for (const old of this.stage.dropped(view)) old.#unloadAll();
    const draw = () => this.#draw(view, dom, owner);
    if (switches.drawsDetached) draw();
    else queueMicrotask(() => this.#owners.has(dom) && draw());

    dom.addEventListener("click", (event) => {
      if (this.part.kind === "embed" || closestTo(event, "a, .markdown-embed")) return;
      if (switches.clickMovesCursor || !closestTo(event, "[class*='block-language-']")) this.#edit(view);
    });
    return dom;
  }

  override destroy(dom: HTMLElement): void {
    const owner = this.#owners.get(dom);
    this.#owners.delete(dom);
    if (!switches.drawsBeforeUnload) owner?.unload();
    // Two microtasks, since the new block may itself be drawn in one.
    else queueMicrotask(() => queueMicrotask(() => owner?.unload()));
  }

  #className(): string {
    if (this.part.kind === "fence") return `cm-preview-code-block cm-lang-${this.part.fence.language}`;
    return this.part.kind === "block" ? `cm-${this.part.block.kind}` : "cm-embed";
  }

  #draw(view: EditorView, dom: HTMLElement, owner: Component): void {
    const { part, stage } = this;
    const drawing = { surface: stage.surface, owner, locate: () => stage.find(view, this) };
    if (part.kind === "fence") runProcessor(dom, part.fence, drawing);
    else if (part.kind === "block") drawBlock(dom, part.block, drawing);
    else return drawEmbed(dom.createDiv("internal-embed"), part.link, drawing);
    const button = iconButton(dom, "code-xml", "Edit this block", () => this.#edit(view));
    button.addClass("edit-block-button");
    button.tabIndex = -1;
  }

  #edit(view: EditorView): void {
    const spot = this.stage.find(view, this);
    if (!spot) return;
    view.dispatch({ selection: { anchor: view.state.doc.lineAt(spot.from).to } });
    view.focus();
  }

  #unloadAll(): void {
    for (const owner of this.#owners.values()) owner.unload();
  }
}
