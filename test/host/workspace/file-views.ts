import { Text } from "@codemirror/state";
import { drawImage } from "../render/embed";
import { newDocId, type Surface } from "../render/processor";
import { Reading } from "../render/reading";
import { parseSections } from "../render/sections";
import { switches } from "../switches";
import { toEditorText } from "../text";
import type { TFile } from "../vault/files";
import { FileView } from "./view";

/** Draws text that will not change. Unloading the result clears it. */
export function drawOnce(el: HTMLElement, text: string, surface: Omit<Surface, "docId" | "depth">): Reading {
  const doc = Text.of(toEditorText(text).split("\n"));
  const reading = new Reading(el, { ...surface, docId: newDocId(), depth: 0 });
  reading.load();
  reading.show(doc, parseSections(doc));
  return reading;
}

export class ImageView extends FileView {
  getViewType(): string {
    return "image";
  }

  onLoadFile(file: TFile): void {
    this.contentEl.empty();
    drawImage(this.contentEl.createDiv("image-container"), file);
  }
}

/** Shows a canvas's text cards, one under another. */
export class CanvasView extends FileView {
  #cards: Reading[] = [];

  getViewType(): string {
    return "canvas";
  }

  onLoadFile(file: TFile): void {
    const { nodes = [] } = JSON.parse(this.app.vault.peek(file) || "{}") as { nodes?: { text?: string }[] };
    const path = () => (switches.canvasSourcePath === "empty" ? "" : file.path);
    this.#cards = nodes.map(({ text = "" }) =>
      drawOnce(this.contentEl.createDiv("canvas-node markdown-rendered"), text, {
        app: this.app,
        kind: "canvas",
        path,
      }),
    );
  }

  override onUnloadFile(): Promise<void> {
    for (const card of this.#cards.splice(0)) card.unload();
    this.contentEl.empty();
    return super.onUnloadFile();
  }
}
