import { removeBlock } from "../../markdown/insert";
import type { GameEvent, JournalEvent } from "../../save/events";
import { linesWithKey } from "../../save/header";
import { fencesOf, seedOf } from "../../save/locate";
import type { Playable } from "../../save/replay";
import { noteName } from "../../tables/table";
import { messageOf, showWarning } from "../report";
import { type NoteTarget, activeNote, atEnd, inSession, writeResult } from "../saving/results";
import type { GameChange, SavedGame } from "../saving/saved-game";
import type { Changer } from "../saving/writer";
import type { Journal } from "./game";

/** The note that an action's entry goes to. */
export interface JournalTarget extends NoteTarget {
  atCursor: boolean;
}

/** A change to a journal. In the game's own note it is part of the same write, and in another it follows. */
interface JournalChange {
  withGame?: Pick<GameChange, "also" | "editor">;
  afterGame(): Promise<void>;
}

export function planEntry(
  saved: SavedGame,
  target: JournalTarget,
  entry: string,
): JournalChange & { event?: JournalEvent } {
  const { varto } = saved;
  const place = target.atCursor ? inSession : atEnd;
  if (target.file.path === saved.file.path)
    return {
      withGame: { also: () => place(entry), editor: target.editor },
      afterGame: async () => undefined,
    };
  return {
    event: { is: "journal", note: target.file.path },
    async afterGame() {
      let before = "";
      await writeResult(varto, target, entry, (block) => (text, selection) => {
        before = text;
        return place(block)(text, selection);
      });
      varto.entries.watch(target.file, before, entry);
    },
  };
}

export async function planRemoval<State, Event extends GameEvent>(
  saved: SavedGame,
  journal: Journal<State, Event>,
  { state, actions, parsed }: Playable<State, Event>,
): Promise<JournalChange | null> {
  const { app, writer, entries } = saved.varto;
  const events = actions.at(-1) ?? [];
  const entry = journal.entry(state, events, actions.length);
  if (!entry) return null;
  entries.forget(entry);
  const seeds = fencesOf(await writer.read(saved.file), saved.language).map(seedOf);
  const isShared = seeds.filter((other) => other === linesWithKey(parsed, "seed")[0]?.value).length > 1;
  let removed = false;
  const remove: Changer = (text) => {
    const edit = isShared ? null : removeBlock(text, entry);
    removed = edit !== null;
    return { edits: edit ? [edit] : [] };
  };
  const path = (events as GameEvent[]).find((event): event is JournalEvent => event.is === "journal")?.note;
  return {
    withGame: path ? undefined : { also: () => remove },
    async afterGame() {
      let cause = isShared ? "Another map here has the same seed." : "No one entry matches it word for word.";
      try {
        if (path)
          await writer.edit(
            app.vault.getFileByPath(path) ??
              app.metadataCache.getFirstLinkpathDest(noteName(path), saved.file.path) ??
              activeNote(saved.varto)?.file ??
              saved.file,
            remove,
          );
      } catch (error) {
        [removed, cause] = [false, messageOf(error)];
      }
      if (!removed) showWarning(`The action is undone, and the journal is left as it is. ${cause}`);
    },
  };
}
