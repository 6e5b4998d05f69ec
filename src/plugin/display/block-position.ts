import { Component, type MarkdownPostProcessorContext, type MarkdownView, type TFile } from "obsidian";
import { outline } from "../../markdown/outline";
import { sameBody } from "../../save/fence";
import { type LineHint, isSameFence, singleOut, twinsOf } from "../../save/locate";
import { codeMirrorOf, isEditing, paneOf, textIn } from "../saving/panes";
import { type Copy, copiesIn } from "./copies";
import type { GameView } from "./game-view";

type Lines = Pick<LineHint, "first" | "last">;

/** A block finds its twins among these. */
const onPage = new Set<BlockPosition>();

/** Where a block stands on the page, which is all that tells it from an identical one. */
export class BlockPosition extends Component {
  readonly #drawnAt: number;
  /** A pane's text can trail a write that was made in another. */
  #lastCopy: Copy = { nth: 0, of: 0 };

  constructor(
    private readonly gameView: GameView,
    private readonly containerEl: HTMLElement,
    private readonly context: MarkdownPostProcessorContext,
  ) {
    super();
    this.#drawnAt = gameView.saved ? gameView.varto.writer.revision(gameView.saved.file) : 0;
  }

  override onload(): void {
    onPage.add(this);
  }

  override onunload(): void {
    onPage.delete(this);
  }

  #view(): MarkdownView | undefined {
    return paneOf(this.gameView.varto.app, this.containerEl);
  }

  copy(seed: string): Copy {
    const { gameView } = this;
    const view = this.#view();
    if (!view?.file || view.file !== gameView.saved?.file) return this.#lastCopy;
    const text = isEditing(view) ? textIn(view.app, view.editor) : view.getViewData();
    const first = text.indexOf(seed);
    // Most notes have a seed once, and need not be parsed.
    if (first >= 0 && first === text.lastIndexOf(seed)) return { nth: 0, of: 1 };
    const alike = copiesIn(text, gameView.language, seed);
    const twins = alike.length > 1 ? twinsOf(text, gameView) : alike;
    const own = twins.length > 1 ? singleOut(twins, this.where(view.file, text, false)) : twins[0];
    if (own) this.#lastCopy = { nth: alike.indexOf(own), of: alike.length };
    return this.#lastCopy;
  }

  /** The editor's own position is surest; then the order on the page; then what Obsidian says of the section. */
  where(file: TFile, text: string, embedded: boolean): LineHint[] {
    const view = this.#view();
    if (view?.file !== file) return [];
    const twins = [...onPage]
      .filter(({ gameView }) => isSameFence(gameView, this.gameView))
      // A pane keeps its other mode's drawing, hidden.
      .filter((block) => block.#view() === view && block.containerEl.isShown())
      .sort((a, b) =>
        a.containerEl.compareDocumentPosition(b.containerEl) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
      );
    const clue = (linesOf: (block: BlockPosition) => Lines | null): LineHint[] => {
      const lines = linesOf(this);
      const alike = twins.filter((block) => linesOf(block)?.first === lines?.first);
      return lines && alike.includes(this)
        ? [{ ...lines, nth: alike.indexOf(this), alike: alike.length }]
        : [];
    };
    const inEditor = clue((block) => block.#editorLines(view, text));
    // The page can only be trusted to show the text that it was given.
    if (embedded || !sameBody(view.getViewData().split("\n"), text.split("\n"))) return inEditor;
    return [
      ...inEditor,
      ...clue(() => ({ first: 0, last: Infinity })),
      ...clue((block) => block.#sectionLines(file, text)),
    ];
  }

  #editorLines(view: MarkdownView, text: string): Lines | null {
    const editor = isEditing(view) ? codeMirrorOf(view) : null;
    if (!editor?.contentDOM.contains(this.containerEl) || editor.state.doc.toString() !== text) return null;
    const { doc } = editor.state;
    const { from, to } = editor.lineBlockAt(editor.posAtDOM(this.containerEl));
    return { first: doc.lineAt(from).number - 1, last: doc.lineAt(to).number - 1 };
  }

  /** Section info can be stale, so it counts only if the note is as it was when this block was drawn. */
  #sectionLines(file: TFile, text: string): Lines | null {
    const info = this.context.getSectionInfo(this.containerEl);
    if (!info || this.gameView.varto.writer.revision(file) !== this.#drawnAt) return null;
    const lines = outline(text).lines.map((line) => line.text);
    const agrees = [lines, lines.slice(info.lineStart, info.lineEnd + 1)].some((part) =>
      sameBody(part, info.text.split("\n")),
    );
    return agrees ? { first: info.lineStart, last: info.lineEnd } : null;
  }
}
