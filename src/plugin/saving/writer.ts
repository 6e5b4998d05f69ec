import { type App, Component, type Editor, MarkdownView, type TFile } from "obsidian";
import { countLines } from "../../markdown/outline";
import { applyEdits } from "../../markdown/text";
import { isEditing, markdownPanes, paneWith, panesOn, textIn } from "./panes";
import { asSpelt } from "./paths";
import { type Changer, type NoteChange, selectionIn, transact } from "./transact";

/** A note, and the editor that a command was given in. */
export interface NoteTarget {
  file: TFile;
  editor?: Editor;
}

/** A canvas's text card is an editor with no note. */
export type Target = NoteTarget | { file: null; editor: Editor };

/** The line that a result starts on, if the write did not scroll to it. */
export type Unrevealed = number | undefined;

const LANDMARKS = /^(?:#{1,6} |---|```|~~~).*/gm;

/** The one place where notes are written. */
export class NoteWriter extends Component {
  readonly #queues = new WeakMap<TFile, Promise<unknown>>();
  /** When each editor and note last changed, as a count of changes. */
  readonly #changed = new WeakMap<Editor | TFile, number>();
  #clock = 0;
  /** Our own last write has closed its undo step already. */
  #lastWrite = -1;
  #stopped = false;

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    const { workspace, vault } = this.app;
    this.registerEvent(workspace.on("editor-change", (editor, { file }) => this.#touch(editor, file)));
    this.registerEvent(vault.on("modify", ({ path }) => this.#touch(vault.getFileByPath(path))));
  }

  override onunload(): void {
    this.#stopped = true;
  }

  /** Grows whenever the note or editor changes. */
  revision(thing: TFile | Editor): number {
    return this.#changed.get(thing) ?? 0;
  }

  /** The whole note as the player has it, unsaved typing included. */
  async read(file: TFile): Promise<string> {
    const current = this.#current(file);
    const editor = this.#editorOf(current, undefined, await this.#partEditor(current));
    return editor ? textIn(this.app, editor) : this.app.vault.cachedRead(current);
  }

  /** The text in which a target's cursor stands. */
  async textAt(target: Target): Promise<string> {
    return this.editorFor(target)?.getValue() ?? (target.file ? this.read(target.file) : "");
  }

  /** Null for a note that is not being edited. */
  editorFor({ file, editor }: Target): Editor | null {
    return file ? this.#editorOf(file, editor) : editor;
  }

  /** A pane just switched to Reading view may still hold typing that is not on disk. */
  async catchUp(file: TFile): Promise<void> {
    if (this.#editorOf(file)) return;
    for (const view of markdownPanes(this.app)) if (view.file === file) await view.save();
  }

  /** Changes to one note run one after another. The target's editor is the one to use if several would do. */
  async edit({ file, editor }: Target, changer: Changer): Promise<Unrevealed> {
    if (!file) return this.#writeIn(editor, changer(editor.getValue(), selectionIn(editor)));
    return this.#inTurn(file, (current) => this.#write(current, changer, editor));
  }

  /** Live Preview may drop an editor's change to properties. So this one goes to the disk, and is read back. */
  changeProperties(file: TFile, change: (text: string) => string): Promise<void> {
    const { vault } = this.app;
    return this.#inTurn(file, async (current) => {
      const editor = this.#editorOf(current, undefined, await this.#partEditor(current));
      // A pane that lags behind another has nothing of its own to save.
      for (const pane of panesOn(this.app, current))
        if (!editor || pane.editor.getValue() === editor.getValue()) await pane.save();
      const written = await vault.process(current, (text) => {
        if (editor && asInEditor(editor.getValue()) !== asInEditor(text))
          throw new Error("It has typing that is not saved yet.");
        return change(text);
      });
      if (asInEditor(await vault.read(current)) !== asInEditor(written))
        throw new Error("Something else changed it at the same moment.");
    });
  }

  /** Returns null, and changes nothing, if the file is there already. */
  async create(path: string, content: string | ArrayBuffer): Promise<TFile | null> {
    const { vault } = this.app;
    const spelt = asSpelt(vault, path);
    const folder = spelt.slice(0, Math.max(0, spelt.lastIndexOf("/")));
    if (vault.getAbstractFileByPath(spelt)) return null;
    if (folder && !vault.getFolderByPath(folder)) await vault.createFolder(folder);
    return typeof content === "string" ? vault.create(spelt, content) : vault.createBinary(spelt, content);
  }

  #inTurn<Result>(file: TFile, task: (current: TFile) => Promise<Result>): Promise<Result> {
    const done = (this.#queues.get(file) ?? Promise.resolve()).then(() => {
      if (this.#stopped) throw new Error("Varto was turned off before it could write.");
      return task(this.#current(file));
    });
    this.#queues.set(
      file,
      done.catch(() => undefined),
    );
    return done;
  }

  async #write(current: TFile, changer: Changer, pane?: Editor): Promise<Unrevealed> {
    await this.catchUp(current);
    const part = await this.#partEditor(current);
    const inPart = part && changeWithin(part, changer);
    if (part && inPart) return this.#writeIn(part, inPart, current);
    const editor = this.#editorOf(current, pane, part);
    if (editor) return this.#writeIn(editor, changer(textIn(this.app, editor), selectionIn(editor)), current);
    let line: Unrevealed;
    await this.app.vault.process(current, (text) => {
      const { edits, result } = changer(text, null);
      const edited = applyEdits(text, edits);
      line = result === undefined ? undefined : countLines(edited.slice(0, result));
      return edited;
    });
    return line;
  }

  #writeIn(editor: Editor, change: NoteChange, file: TFile | null = null): Unrevealed {
    if (change.edits.length === 0) return undefined;
    const pane = paneWith(this.app, editor);
    transact(editor, pane, change, this.#lastWrite !== this.#changed.get(editor));
    this.#touch(file, editor);
    this.#lastWrite = this.#clock;
    const revealed = change.result === undefined || !pane || (change.reveal && pane.containerEl.isShown());
    return revealed ? undefined : editor.offsetToPos(change.result ?? 0).line;
  }

  /** An editor that is no pane's, such as an embed's. */
  #otherEditor(file: TFile): Editor | undefined {
    const active = this.app.workspace.activeEditor;
    return active?.file === file && !(active instanceof MarkdownView) ? active.editor : undefined;
  }

  /** An embed's editor may hold only one section. It then lacks some of the file's headings, fences or properties. */
  async #partEditor(file: TFile): Promise<Editor | undefined> {
    const editor = this.#otherEditor(file);
    const landmarks =
      (editor && (await this.app.vault.cachedRead(file)).replace(/^\uFEFF/, "").match(LANDMARKS)) ?? [];
    const text = editor?.getValue() ?? "";
    return landmarks.every((line) => text.includes(line)) ? undefined : editor;
  }

  /** Sync can replace a file with a new one at the same path. */
  #current(file: TFile): TFile {
    const current = this.app.vault.getFileByPath(file.path);
    if (!current) throw new Error(`The note “${file.basename}” has been deleted.`);
    return current;
  }

  /** Two panes on one note sync a moment late, so where they differ the one last changed has the truth. */
  #editorOf(file: TFile, pane?: Editor, except?: Editor): Editor | null {
    const active = this.app.workspace.activeEditor;
    const other = this.#otherEditor(file);
    if (other && other === pane && other !== except) return other;
    const editors = panesOn(this.app, file)
      .filter(isEditing)
      .map(({ editor }) => editor);
    if (other && other !== except) editors.push(other);
    const [newest] = editors.sort((a, b) => this.revision(b) - this.revision(a));
    const wanted = editors.find((editor) => editor === (pane ?? active?.editor));
    if (!newest || !wanted || wanted === newest) return newest ?? null;
    return wanted.getValue() === newest.getValue() ? wanted : newest;
  }

  #touch(...things: (Editor | TFile | null)[]): void {
    for (const thing of things) if (thing) this.#changed.set(thing, ++this.#clock);
  }
}

function asInEditor(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Null if what is to be changed is not in the part of the note that the editor holds. */
function changeWithin(editor: Editor, changer: Changer): NoteChange | null {
  try {
    const change = changer(editor.getValue(), selectionIn(editor));
    return change.edits.length > 0 ? change : null;
  } catch {
    return null;
  }
}
