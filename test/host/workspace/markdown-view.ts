import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Compartment, EditorState, StateField } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { setIcon, setTooltip } from "../api/icons";
import { Menu } from "../api/menu";
import { getFrontMatterInfo } from "../api/utilities";
import { livePreview } from "../render/live-preview";
import { newDocId, type Surface } from "../render/processor";
import { Reading } from "../render/reading";
import { outlineField, resolveSubpath } from "../render/sections";
import { switches } from "../switches";
import { toEditorText } from "../text";
import type { TFile } from "../vault/files";
import { Editor } from "./editor";
import { received, Saver } from "./saver";
import { FileView, type State } from "./view";

export type Mode = "source" | "preview";

/** The stand-in has no Source mode. */
export const editorLivePreviewField = StateField.define({ create: () => true, update: (value) => value });

export class MarkdownView extends FileView {
  readonly #sourceEl = this.contentEl.createDiv("markdown-source-view mod-cm6 is-live-preview");
  readonly #readingEl = this.contentEl.createDiv("markdown-reading-view");
  readonly #scroller = this.#readingEl.createDiv({
    cls: "markdown-preview-view markdown-rendered",
    attr: { tabindex: 0 },
  });
  readonly #sizer = this.#scroller.createDiv("markdown-preview-sizer");
  readonly #toggle = this.addAction("book-open", "", () => this.toggleMode());
  readonly #preview = new Compartment();
  readonly #fromPlugins = new Compartment();
  readonly editor = new Editor(new EditorView({ parent: this.#sourceEl, root: this.containerEl.doc }), this);
  readonly saver = this.addChild(new Saver(this));
  #mode: Mode = "source";
  #reading: Reading | null = null;
  #redrawTimer = 0;

  getViewType(): string {
    return "markdown";
  }

  getMode(): Mode {
    return this.#mode;
  }

  get currentMode(): { applyScroll(line: number): void } {
    return { applyScroll: (line) => this.reveal(line) };
  }

  getViewData(): string {
    return this.editor.getValue();
  }

  save(): Promise<void> {
    return this.saver.save();
  }

  override onload(): void {
    if (switches.foreignEditor) {
      const foreign = new EditorView({ doc: "Another plugin's editor" });
      this.containerEl.createDiv({ prepend: true, attr: { hidden: "" } }).append(foreign.dom);
      this.register(() => foreign.destroy());
    }
    this.registerEvent(this.app.workspace.on("post-processor-change", () => this.file && this.#draw()));
    this.registerEvent(
      this.app.workspace.on("editor-extension-change", () =>
        this.editor.cm.dispatch({ effects: this.#fromPlugins.reconfigure([...this.app.editorExtensions]) }),
      ),
    );
    this.register(() => {
      window.clearTimeout(this.#redrawTimer);
      this.#closeSuggestions();
      this.editor.cm.destroy();
    });
  }

  override getState(): State {
    return { ...super.getState(), mode: this.#mode, source: false };
  }

  override async setState(state: State): Promise<void> {
    const [file, mode] = [this.file, this.#mode];
    if (state.mode === "source" || state.mode === "preview") this.#mode = state.mode;
    await super.setState(state);
    if (this.file === file && this.#mode !== mode) this.#draw();
  }

  override onUnloadFile(): Promise<void> {
    return this.saver.saveOrTell();
  }

  onLoadFile(file: TFile): void {
    const twin = this.app.workspace.viewsOf(file).find((view) => view !== this && view.saver.isUnsaved);
    const doc = twin?.getViewData() ?? toEditorText(this.app.vault.peek(file));
    const extensions = [
      outlineField,
      editorLivePreviewField,
      this.#preview.of([]),
      this.#fromPlugins.of([...this.app.editorExtensions]),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Note", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#onUpdate(update)),
      EditorView.domEventHandlers({
        blur: () => this.#closeSuggestions(),
        contextmenu: (event) => this.#showMenu(event),
      }),
    ];
    const selection = { anchor: getFrontMatterInfo(doc).contentStart };
    this.editor.cm.setState(EditorState.create({ doc, selection, extensions }));
    this.saver.markClean();
    this.#draw();
    this.editor.cm.scrollDOM.scrollTop = this.#scroller.scrollTop = 0;
  }

  toggleMode(): void {
    const { cm } = this.editor;
    const { top } = this.contentEl.getBoundingClientRect();
    const position = this.#reading?.positionAt(top) ?? cm.lineBlockAtHeight(top - cm.documentTop).from;
    const isScrolled = (this.#reading ? this.#scroller : cm.scrollDOM).scrollTop > 0;
    this.#mode = this.#mode === "source" ? "preview" : "source";
    this.#draw();
    this.focus();
    if (isScrolled) this.reveal(this.editor.offsetToPos(position).line);
    else cm.scrollDOM.scrollTop = this.#scroller.scrollTop = 0;
    this.app.workspace.trigger("layout-change");
  }

  focus(): void {
    if (this.#mode === "source") this.editor.focus();
    else this.#scroller.focus({ preventScroll: true });
  }

  /** Scrolls to a line, or to what `#Heading` or `#^id` names. The cursor stays where it is. */
  reveal(place: number | string): void {
    const { cm } = this.editor;
    const position =
      typeof place === "number"
        ? this.editor.posToOffset({ line: place, ch: 0 })
        : (resolveSubpath(cm.state.field(outlineField).sections, place)?.from ?? 0);
    if (this.#reading) this.#reading.scrollTo(position);
    else cm.dispatch({ effects: EditorView.scrollIntoView(position, { y: "start" }) });
  }

  /** Only the mode in sight holds any blocks, so a selector finds each game once. */
  #draw(): void {
    const editing = this.#mode === "source";
    const path = () => this.file?.path ?? "";
    const surface: Surface = {
      app: this.app,
      kind: editing ? "editor" : "reading",
      docId: newDocId(),
      path,
      depth: 0,
    };
    this.containerEl.dataset.mode = this.#mode;
    this.#sourceEl.toggle(editing);
    this.#readingEl.toggle(!editing);
    setIcon(this.#toggle, editing ? "book-open" : "pen-line");
    this.#toggle.title = editing ? "Switch to Reading view" : "Switch to Live Preview";
    setTooltip(this.#toggle, this.#toggle.title);
    if (this.#reading) this.removeChild(this.#reading);
    this.editor.cm.dispatch({ effects: this.#preview.reconfigure(editing ? livePreview(surface) : []) });
    this.#reading = editing ? null : this.addChild(new Reading(this.#sizer, surface, this.#scroller));
    this.#refreshReading();
  }

  #refreshReading(): void {
    const { state } = this.editor.cm;
    this.#redrawTimer = 0;
    this.#reading?.show(state.doc, state.field(outlineField).sections);
  }

  #onUpdate({ docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (docChanged) {
      if (!transactions.some((transaction) => transaction.annotation(received))) this.saver.onEdited();
      if (this.#reading)
        this.#redrawTimer ||= window.setTimeout(() => this.#refreshReading(), switches.readingRedrawMs);
      this.app.workspace.trigger("editor-change", this.editor, this);
    }
    if ((!docChanged && !selectionSet) || this.app.workspace.activeEditor !== this) return;
    const typed = transactions.some(
      (change) => change.isUserEvent("input.type") || change.isUserEvent("delete"),
    );
    for (const suggest of this.app.editorSuggests) void suggest.trigger(this.editor, this.file, typed);
  }

  #closeSuggestions(): void {
    for (const suggest of this.app.editorSuggests)
      if (suggest.context?.editor === this.editor) suggest.close();
  }

  #showMenu(event: MouseEvent): boolean {
    const menu = new Menu()
      .addItem((item) =>
        item
          .setTitle("Undo")
          .setIcon("undo-2")
          .onClick(() => this.editor.undo()),
      )
      .addItem((item) =>
        item
          .setTitle("Redo")
          .setIcon("redo-2")
          .onClick(() => this.editor.redo()),
      )
      .addSeparator();
    this.app.workspace.trigger("editor-menu", menu, this.editor, this);
    menu.showAtMouseEvent(event);
    return true;
  }
}
