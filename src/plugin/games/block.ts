import { EditorView } from "@codemirror/view";
import {
  type MarkdownPostProcessorContext,
  MarkdownRenderChild,
  type MarkdownView,
  type MarkdownFileInfo,
  type TFile,
  debounce,
} from "obsidian";
import { fingerprint } from "../../note/fence";
import { type Whereabouts, twinsOf } from "../../note/locate";
import { outline } from "../../note/outline";
import type { Varto } from "../varto";
import { markdownPanes } from "../writer";
import { REFUSALS, Seat } from "./seat";
import { Stage } from "./stage";
import { findHome } from "./twins";

type Lines = Pick<Whereabouts, "first" | "last">;

/** Each live block's stage, by which a block finds its twins on the page. */
const blocks = new WeakMap<Stage, GameBlock>();

/** A game's fence as Obsidian draws it, in Live Preview, Reading view, an embed or an export. */
export class GameBlock extends MarkdownRenderChild {
  private readonly stage: Stage;
  private readonly drawnAt: number;
  /** The body that Obsidian drew the block from. */
  private readonly source: readonly string[];

  constructor(
    private readonly varto: Varto,
    language: string,
    source: string,
    element: HTMLElement,
    private readonly context: MarkdownPostProcessorContext,
  ) {
    super(element);
    const body = source === "" ? [] : source.split(/\r\n?|\n/).map((line) => line.replace(/^[ \t]+/, ""));
    this.source = body;
    const found = varto.app.vault.getFileByPath(context.sourcePath);
    const file = found?.extension === "md" ? found : null;
    const editor = (): MarkdownView["editor"] | undefined => {
      const view = this.view();
      return view?.getMode() === "source" && view.file === this.stage.seat?.file ? view.editor : undefined;
    };
    const seat =
      file &&
      new Seat(varto, file, language, body, {
        where: (...asked) => this.where(...asked),
        editor,
        expect: (next, isNew) => this.stage.handOver(next, isNew),
        redraw: () => this.stage.redraw(),
      });
    const pane = (): HTMLElement => this.view()?.containerEl ?? element.doc.body;
    this.drawnAt = file ? varto.writer.revision(file) : 0;
    this.stage = new Stage(varto, element, language, seat ?? body, {
      name: context.sourcePath,
      pane,
      editor,
    });
    if (!seat) this.stage.readOnly = "There is no note here to save the game in, so it is read-only.";
    blocks.set(this.stage, this);
    this.addChild(this.stage).draw();
  }

  override onload(): void {
    const { containerEl, stage } = this;
    const arrive = (): void => {
      if (!containerEl.isConnected) return this.register(containerEl.onNodeInserted(arrive, true));
      stage.arrive();
    };
    queueMicrotask(arrive);
    const check = debounce(() => void this.check().catch(() => undefined), 0, true);
    this.register(() => check.cancel());
    check();
    // An undo in another pane can put the note back before it is ever saved, and then nothing redraws an embed.
    const onChange = (_: unknown, { file }: MarkdownFileInfo): unknown =>
      file === stage.seat?.file && stage.body !== this.source && check();
    this.registerEvent(this.varto.app.workspace.on("editor-change", onChange));
  }

  /** Only the note can show that a fence is unclosed or has a twin. If it cannot be read now, a write checks again. */
  private async check(): Promise<void> {
    const { stage, source } = this;
    const { seat, language } = stage;
    if (!seat) return;
    seat.file = (await findHome(seat, seat)).file ?? seat.file;
    const twins = await seat.lookUp();
    const unclosed = twins.length > 0 && twins.every(({ closing }) => !closing);
    const undone =
      twins.length === 0 &&
      twinsOf(await this.varto.writer.read(seat.file), { language, body: source }).length === 1;
    if (unclosed) stage.readOnly = REFUSALS.unclosed;
    if (undone) seat.body = source;
    if ((unclosed || undone) && this.varto.stages.live.has(stage)) stage.draw();
  }

  private view(): MarkdownView | undefined {
    return markdownPanes(this.varto.app).find((view) => view.containerEl.contains(this.containerEl));
  }

  /** The editor's own position is surest; then the order on the page; then what Obsidian says of the section. */
  private where(file: TFile, text: string, embedded: boolean): Whereabouts[] {
    const view = this.view();
    if (view?.file !== file) return [];
    const print = fingerprint(this.stage.body);
    const twins = [...this.varto.stages.live]
      .filter((stage) => stage.language === this.stage.language && fingerprint(stage.body) === print)
      .flatMap((stage) => blocks.get(stage) ?? [])
      // A pane keeps its other mode's drawing, hidden.
      .filter((block) => block.view() === view && block.containerEl.isShown())
      .sort((a, b) =>
        a.containerEl.compareDocumentPosition(b.containerEl) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
      );
    const clue = (linesOf: (block: GameBlock) => Lines | null): Whereabouts[] => {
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
    if (!info || this.varto.writer.revision(file) !== this.drawnAt) return null;
    const lines = outline(text).lines.map((line) => line.text);
    const agrees = [lines, lines.slice(info.lineStart, info.lineEnd + 1)].some(
      (part) => fingerprint(part) === fingerprint(info.text.split("\n")),
    );
    return agrees ? { first: info.lineStart, last: info.lineEnd } : null;
  }
}
