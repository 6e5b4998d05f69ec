import { type App, Component, type Editor, type TFile } from "obsidian";
import { showWarning } from "../report";

/** `lines` and `length` are the note's before the entry was written. */
interface Entry {
  file: TFile;
  story: string;
  lines: number;
  length: number;
}

const MOST_WATCHED = 20;

function isUndone({ story, lines, length }: Entry, editor: Editor): boolean {
  // Counting lines is free, and spares most keystrokes a copy of the note.
  const text = lines === editor.lineCount() ? editor.getValue() : null;
  return text?.length === length && !text.includes(story);
}

/** Ctrl+Z in a session note takes back an entry, but cannot reach the map in another note. The player is told so. */
export class EntryWatch extends Component {
  private entries: Entry[] = [];

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    this.registerEvent(
      this.app.workspace.on("editor-change", (editor, { file }) => {
        const undone = this.entries.find((entry) => entry.file === file && isUndone(entry, editor));
        if (!undone) return;
        this.forget(undone.story);
        showWarning(
          "That took out a journal entry, and changed nothing on the map. The map has its own Undo.",
        );
      }),
    );
  }

  watch(file: TFile, before: string, story: string): void {
    const entry = { file, story, lines: before.split("\n").length, length: before.length };
    this.entries = [...this.entries, entry].slice(-MOST_WATCHED);
  }

  forget(story: string): void {
    this.entries = this.entries.filter((entry) => entry.story !== story);
  }
}
