import { type App, Component, type TFile } from "obsidian";
import { warn } from "../report";

/** Ctrl+Z in a session note takes back its entry, but cannot reach the map in another note. The player is told so. */
export class EntryWatch extends Component {
  private before: { file: TFile; text: string; lines: number } | null = null;

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    this.registerEvent(
      this.app.workspace.on("editor-change", (editor, { file }) => {
        const { before } = this;
        // Counting lines is free, and spares each keystroke a copy of the note.
        if (before?.file !== file || before.lines !== editor.lineCount() || before.text !== editor.getValue())
          return;
        this.forget();
        warn("The journal entry is gone, but the move stands. To take it back too, press Undo on the map.");
      }),
    );
  }

  /** `text` is the note as it was before the entry. */
  watch(file: TFile, text: string): void {
    this.before = { file, text, lines: text.split("\n").length };
  }

  forget(): void {
    this.before = null;
  }
}
