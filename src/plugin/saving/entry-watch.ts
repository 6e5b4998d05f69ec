import { type App, Component, type Editor, type TFile } from "obsidian";
import { fingerprintOf } from "../../markdown/fingerprint";
import { showWarning } from "../report";

/** `lines` and `length` are the note's before the entry was written. */
interface Watched {
  file: TFile;
  entry: string;
  lines: number;
  length: number;
}

const MOST_WATCHED = 20;

function isUndone({ entry, lines, length }: Watched, editor: Editor): boolean {
  // Counting lines is free, and spares most keystrokes a copy of the note.
  const text = lines === editor.lineCount() ? editor.getValue() : null;
  return text?.length === length && !text.includes(entry);
}

/** Ctrl+Z in a session note takes back an entry, but cannot reach the map in another note. The player is told so. */
export class EntryWatch extends Component {
  #entries: Watched[] = [];

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    this.registerEvent(
      this.app.workspace.on("editor-change", (editor, { file }) => {
        const undone = this.#entries.find((watched) => watched.file === file && isUndone(watched, editor));
        if (!undone) return;
        this.#entries = this.#entries.filter((watched) => watched !== undone);
        showWarning(
          "That took out a journal entry, and changed nothing on the map. The map has its own Undo.",
        );
      }),
    );
  }

  watch(file: TFile, before: string, entry: string): void {
    const watched = { file, entry, lines: before.split("\n").length, length: before.length };
    this.#entries = [...this.#entries, watched].slice(-MOST_WATCHED);
  }

  forget(fingerprint: string): void {
    this.#entries = this.#entries.filter(({ entry }) => fingerprintOf(entry) !== fingerprint);
  }
}
