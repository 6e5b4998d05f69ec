import { formatted } from "../../markdown/formatted";
import { type JournalEvent, OWN_NOTE, blanksAround, markEntry } from "../../save/journal";
import { atStoryEnd, inSession, writeQuietly } from "../saving/results";
import { type GameChange, SavedGame } from "../saving/saved-game";
import { selectionIn } from "../saving/transact";
import type { NoteTarget } from "../saving/writer";

/** The note that an action's entry goes to. */
export interface JournalTarget extends NoteTarget {
  atCursor: boolean;
}

/** A change to a journal. In the game's own note it is part of the same write, and in another it follows. */
export interface JournalChange {
  withGame?: Pick<GameChange, "also" | "editor">;
  afterGame?(): Promise<void>;
}

export async function planEntry(
  { varto, file }: SavedGame,
  ownText: string,
  target: JournalTarget,
  told: string,
): Promise<JournalChange & { event: JournalEvent }> {
  const { writer, entries } = varto;
  const entry = formatted(told);
  const place = target.atCursor ? inSession : atStoryEnd;
  const isOwn = target.file.path === file.path;
  let before = "";
  // A session note that cannot be read now says so when it is written to.
  const text = isOwn ? ownText : await writer.read(target.file).catch(() => "");
  const { from = 0, insert = "" } = place(entry)(text, selectionIn(writer.editorFor(target))).edits[0] ?? {};
  const marked = markEntry(isOwn ? OWN_NOTE : target.file.path, entry, text, () => from);
  const event = { ...marked, blanks: blanksAround(entry, insert) };
  if (isOwn) return { event, withGame: { also: () => place(entry), editor: target.editor } };
  return {
    event,
    async afterGame() {
      await writeQuietly(
        varto,
        target,
        entry,
        (block) => (now, selection) => place(block)((before = now), selection),
      );
      entries.watch(target.file, before, entry);
    },
  };
}
