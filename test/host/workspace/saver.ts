import { Annotation, Text, Transaction } from "@codemirror/state";
import { Component } from "../api/component";
import { Notice } from "../api/notice";
import { recordFailure } from "../probe";
import { switches } from "../switches";
import { diff, toDiskText, toEditorText } from "../text";
import type { TFile } from "../vault/files";
import type { Writer } from "../vault/vault";
import type { MarkdownView } from "./markdown-view";

const SAVE_DELAY_MS = 2000;

/** Marks a change that came from the disk or from another pane, and so needs no saving. */
export const received = Annotation.define<true>();

/** Keeps one editor's buffer in step with the disk, and with other panes on the same note. */
export class Saver extends Component {
  /** The buffer as it was when it last had nothing to save. */
  #clean = Text.empty;
  readonly #writing: Text[] = [];
  #saveTimer = 0;
  #syncTimer = 0;

  constructor(private readonly view: MarkdownView) {
    super();
  }

  override onload(): void {
    const onWritten = (file: TFile, writer: Writer) =>
      file === this.view.file && this.#onWritten(file, writer);
    this.registerEvent(this.view.app.vault.on("written", onWritten));
    this.register(() => this.markClean());
  }

  get isUnsaved(): boolean {
    return this.#doc !== this.#clean;
  }

  /** The buffer as a save would write it. */
  diskText(file: TFile): string {
    const text = this.#doc.toString();
    return switches.saveKeepsLineEndings ? toDiskText(text, file.vault.peek(file)) : text;
  }

  markClean(): void {
    this.#clean = this.#doc;
    window.clearTimeout(this.#saveTimer);
    window.clearTimeout(this.#syncTimer);
    this.#saveTimer = this.#syncTimer = 0;
  }

  onEdited(): void {
    if (switches.typingRestartsSave || !this.#saveTimer) {
      window.clearTimeout(this.#saveTimer);
      this.#saveTimer = window.setTimeout(() => void this.saveOrTell(), SAVE_DELAY_MS);
    }
    const siblings = this.#siblings();
    if (siblings.some((other) => other.#syncTimer)) {
      recordFailure(`"${this.view.file?.path}" was edited in two panes before they had synced.`);
    }
    if (siblings.length > 0) this.#syncTimer ||= window.setTimeout(() => this.#sync(), switches.paneSyncMs);
  }

  async save(): Promise<void> {
    const { file } = this.view;
    window.clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    if (!file?.parent || !this.isUnsaved) return;
    this.#writing.push(this.#doc);
    try {
      await file.vault.write(file, this.diskText(file), this);
    } finally {
      this.#writing.shift();
    }
  }

  saveOrTell(): Promise<void> {
    return this.save().catch((error) => {
      if (this.view.file?.parent) new Notice(`Failed to save "${this.view.file.path}". ${String(error)}`);
    });
  }

  get #doc(): Text {
    return this.view.editor.cm.state.doc;
  }

  #siblings(): Saver[] {
    const views = this.view.app.workspace.viewsOf(this.view.file);
    return views.map((view) => view.saver).filter((saver) => saver !== this);
  }

  #sync(): void {
    this.#syncTimer = 0;
    for (const other of this.#siblings()) other.#receive(this.#doc.toString());
  }

  #receive(text: string): void {
    const changes = diff(this.#doc.toString(), text);
    if (changes.from < changes.to || changes.insert) {
      this.view.editor.cm.dispatch({
        changes,
        annotations: [received.of(true), Transaction.addToHistory.of(false)],
      });
    }
    this.markClean();
  }

  #onWritten(file: TFile, writer: Writer): void {
    if (writer === this) {
      this.#clean = this.#writing[0] ?? this.#clean;
      return;
    }
    if (writer instanceof Saver) {
      // A pane that has typed on since its save will sync its newer text instead.
      if (!this.isUnsaved && writer.#writing[0] === writer.#doc) this.#receive(writer.#doc.toString());
      return;
    }
    if (this.isUnsaved) {
      if (writer === "api") recordFailure(`"${file.path}" was written to disk under an unsaved editor.`);
      if (switches.conflictWinner === "editor") return;
    }
    this.#receive(toEditorText(file.vault.peek(file)));
  }
}
