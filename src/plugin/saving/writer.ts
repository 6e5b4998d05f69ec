import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { type App, Component, type Editor, MarkdownView, type TFile, normalizePath } from "obsidian";
import { type TextEdit, applyEdits, inOrder } from "../../markdown/text";

export interface NoteChange {
  edits: TextEdit[];
  /** Where the cursor goes, as an offset in the edited note. */
  cursor?: number;
  /** Scrolls to the cursor. Otherwise the page is held still. */
  reveal?: boolean;
}

/** Null for a note that is not being edited. */
export type Selection = { from: number; to: number } | null;

/** Works out a change from the text at hand. */
export type Changer = (text: string, selection: Selection) => NoteChange;

export function selectionIn(editor: Editor | null): Selection {
  return (
    editor && {
      from: editor.posToOffset(editor.getCursor("from")),
      to: editor.posToOffset(editor.getCursor("to")),
    }
  );
}

export function markdownPanes(app: App): MarkdownView[] {
  return app.workspace
    .getLeavesOfType("markdown")
    .flatMap(({ view }) => (view instanceof MarkdownView ? [view] : []));
}

/** CodeMirror joins quick edits, and one Ctrl+Z would then take the player's typing along with the action. */
const OWN_UNDO_STEP = { annotations: isolateHistory.of("full") };

/** `pane` is absent for an editor that is not a note's own, such as one on a canvas. */
function transact(
  editor: Editor,
  pane: HTMLElement | undefined,
  { edits, cursor, reveal }: NoteChange,
  afterTyping: boolean,
): void {
  const ordered = inOrder(edits);
  const changes = ordered.map(({ from, to, insert }) => ({
    from: editor.offsetToPos(from),
    to: editor.offsetToPos(to),
    text: insert,
  }));
  const { left, top } = editor.getScrollInfo();
  const view = pane && EditorView.findFromDOM(pane);
  // An editor may scroll to its cursor after a change. Scrolling back by pixels can miss, since it only
  // guesses the heights of blocks that have gone out of sight.
  // A hidden pane reports that it is at the top.
  const still =
    !reveal && pane?.isShown() ? view?.scrollSnapshot().map(view.state.changes(ordered)) : undefined;
  if (afterTyping) view?.dispatch(OWN_UNDO_STEP);
  editor.transaction({ changes }, "varto");
  if (view && !reveal) {
    const selection = cursor === undefined ? undefined : { anchor: cursor };
    return view.dispatch({ ...OWN_UNDO_STEP, selection, effects: still });
  }

  view?.dispatch(OWN_UNDO_STEP);
  const position = cursor === undefined ? null : editor.offsetToPos(cursor);
  if (position) editor.setCursor(position);
  if (position && reveal) editor.scrollIntoView({ from: position, to: position });
  else window.requestAnimationFrame(() => editor.scrollTo(left, top));
}

/** The one place where notes are written. */
export class NoteWriter extends Component {
  private readonly queues = new WeakMap<TFile, Promise<unknown>>();
  /** When each editor and note last changed, as a count of changes. */
  private readonly changed = new WeakMap<Editor | TFile, number>();
  private clock = 0;
  /** Our own last write has closed its undo step already. */
  private lastWrite = -1;
  private stopped = false;

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    const { workspace, vault } = this.app;
    this.registerEvent(workspace.on("editor-change", (editor, { file }) => this.touch(editor, file)));
    this.registerEvent(vault.on("modify", ({ path }) => this.touch(vault.getFileByPath(path))));
  }

  override onunload(): void {
    this.stopped = true;
  }

  /** Grows whenever the note changes. */
  revision(file: TFile): number {
    return this.changed.get(file) ?? 0;
  }

  /** The note as the player has it, unsaved typing included. */
  async read(file: TFile): Promise<string> {
    const current = this.current(file);
    return this.editorOf(current)?.getValue() ?? this.app.vault.cachedRead(current);
  }

  /** A pane just switched to Reading view may still hold typing that is not on disk. */
  async catchUp(file: TFile): Promise<void> {
    if (this.editorOf(file)) return;
    for (const view of markdownPanes(this.app)) if (view.file === file) await view.save();
  }

  /** Changes to one note run one after another. `pane` is the editor to use if several would do. */
  edit(file: TFile, changer: Changer, pane?: Editor): Promise<void> {
    const done = (this.queues.get(file) ?? Promise.resolve()).then(() => this.write(file, changer, pane));
    this.queues.set(
      file,
      done.catch(() => undefined),
    );
    return done;
  }

  /** Returns null, and changes nothing, if the file is there already. */
  async create(path: string, text: string): Promise<TFile | null> {
    const { vault } = this.app;
    const clean = normalizePath(path);
    const folder = clean.slice(0, Math.max(0, clean.lastIndexOf("/")));
    if (vault.getAbstractFileByPath(clean)) return null;
    if (folder && !vault.getFolderByPath(folder)) await vault.createFolder(folder);
    return vault.create(clean, text);
  }

  private async write(file: TFile, changer: Changer, pane?: Editor): Promise<void> {
    if (this.stopped) throw new Error("Varto was turned off before it could write.");
    const current = this.current(file);
    await this.catchUp(current);
    const editor = this.editorOf(current, pane);
    if (!editor) {
      await this.app.vault.process(current, (text) => applyEdits(text, changer(text, null).edits));
      return;
    }
    const change = changer(editor.getValue(), selectionIn(editor));
    if (change.edits.length === 0) return;
    transact(
      editor,
      markdownPanes(this.app).find((view) => view.editor === editor)?.containerEl,
      change,
      this.lastWrite !== this.changed.get(editor),
    );
    this.touch(current, editor);
    this.lastWrite = this.clock;
  }

  /** Sync can replace a file with a new one at the same path. */
  private current(file: TFile): TFile {
    const current = this.app.vault.getFileByPath(file.path);
    if (!current) throw new Error(`The note “${file.basename}” has been deleted.`);
    return current;
  }

  /** Two panes on one note sync a moment late, so where they differ the one last changed has the truth. */
  editorOf(file: TFile, pane?: Editor): Editor | null {
    const active = this.app.workspace.activeEditor;
    const editors = markdownPanes(this.app).flatMap((view) =>
      view.file === file && view.getMode() === "source" ? [view.editor] : [],
    );
    if (active?.editor && active.file === file && !(active instanceof MarkdownView))
      editors.push(active.editor);
    const [newest] = editors.sort((a, b) => (this.changed.get(b) ?? 0) - (this.changed.get(a) ?? 0));
    const wanted = editors.find((editor) => editor === (pane ?? active?.editor));
    if (!newest || !wanted || wanted === newest) return newest ?? null;
    return wanted.getValue() === newest.getValue() ? wanted : newest;
  }

  private touch(...things: (Editor | TFile | null)[]): void {
    for (const thing of things) if (thing) this.changed.set(thing, ++this.clock);
  }
}
