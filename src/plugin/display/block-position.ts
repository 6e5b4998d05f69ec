import { EditorView } from "@codemirror/view";
import type { App, MarkdownPostProcessorContext, MarkdownView, TFile } from "obsidian";
import { outline } from "../../markdown/outline";
import { fingerprint } from "../../save/fence";
import type { Whereabouts } from "../../save/locate";
import { markdownPanes } from "../saving/writer";
import type { Stage } from "./game-view";

type Lines = Pick<Whereabouts, "first" | "last">;

/** By the live stages, a block finds its twins on the page. */
const placings = new WeakMap<Stage, Placing>();

export function paneOf(app: App, element: HTMLElement): MarkdownView | undefined {
  return markdownPanes(app).find((view) => view.containerEl.contains(element));
}

/** Where a block stands on the page, which is all that tells it from an identical one. */
export class Placing {
  private readonly drawnAt: number;

  constructor(
    private readonly stage: Stage,
    private readonly containerEl: HTMLElement,
    private readonly context: MarkdownPostProcessorContext,
  ) {
    this.drawnAt = stage.seat ? stage.varto.writer.revision(stage.seat.file) : 0;
    placings.set(stage, this);
  }

  private view(): MarkdownView | undefined {
    return paneOf(this.stage.varto.app, this.containerEl);
  }

  /** The editor's own position is surest; then the order on the page; then what Obsidian says of the section. */
  where(file: TFile, text: string, embedded: boolean): Whereabouts[] {
    const view = this.view();
    if (view?.file !== file) return [];
    const print = fingerprint(this.stage.body);
    const twins = [...this.stage.varto.stages.live]
      .filter((stage) => stage.language === this.stage.language && fingerprint(stage.body) === print)
      .flatMap((stage) => placings.get(stage) ?? [])
      // A pane keeps its other mode's drawing, hidden.
      .filter((block) => block.view() === view && block.containerEl.isShown())
      .sort((a, b) =>
        a.containerEl.compareDocumentPosition(b.containerEl) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
      );
    const clue = (linesOf: (block: Placing) => Lines | null): Whereabouts[] => {
      const lines = linesOf(this);
      const alike = twins.filter((block) => linesOf(block)?.first === lines?.first);
      return lines && alike.includes(this)
        ? [{ ...lines, nth: alike.indexOf(this), alike: alike.length }]
        : [];
    };
    const inEditor = clue((block) => block.editorLines(view, text));
    // The page can only be trusted to show the text that it was given.
    if (embedded || fingerprint(view.getViewData().split("\n")) !== fingerprint(text.split("\n")))
      return inEditor;
    return [
      ...inEditor,
      ...clue(() => ({ first: 0, last: Infinity })),
      ...clue((block) => block.sectionLines(file, text)),
    ];
  }

  private editorLines(view: MarkdownView, text: string): Lines | null {
    const editor = view.getMode() === "source" ? EditorView.findFromDOM(view.containerEl) : null;
    if (!editor?.contentDOM.contains(this.containerEl) || editor.state.doc.toString() !== text) return null;
    const { from, to } = editor.lineBlockAt(editor.posAtDOM(this.containerEl));
    return { first: editor.state.doc.lineAt(from).number - 1, last: editor.state.doc.lineAt(to).number - 1 };
  }

  /** Section info can be stale, so it counts only if the note is as it was when this block was drawn. */
  private sectionLines(file: TFile, text: string): Lines | null {
    const info = this.context.getSectionInfo(this.containerEl);
    if (!info || this.stage.varto.writer.revision(file) !== this.drawnAt) return null;
    const lines = outline(text).lines.map((line) => line.text);
    const agrees = [lines, lines.slice(info.lineStart, info.lineEnd + 1)].some(
      (part) => fingerprint(part) === fingerprint(info.text.split("\n")),
    );
    return agrees ? { first: info.lineStart, last: info.lineEnd } : null;
  }
}
