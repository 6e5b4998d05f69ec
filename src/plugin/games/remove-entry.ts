import type { TFile } from "obsidian";
import { present } from "../../english/words";
import { fingerprintOf } from "../../markdown/fingerprint";
import type { Fence } from "../../markdown/scanner";
import type { GameEvent } from "../../save/events";
import { linesWithKey } from "../../save/header";
import { type JournalEvent, OWN_NOTE, journalEventIn, removeEntry } from "../../save/journal";
import { fencesOf, seedOf } from "../../save/locate";
import type { Playable, Replay } from "../../save/replay";
import { noteName } from "../../tables/table";
import { linkedFile } from "../link-to";
import { messageOf, showWarning } from "../report";
import { activeNote } from "../saving/results";
import { SavedGame } from "../saving/saved-game";
import type { Changer } from "../saving/transact";
import type { JournalChange } from "./add-entry";
import { cachedLink } from "./find-game";
import type { Journal } from "./game";

/** A copy of the game in the same note lays claim to the same entries. */
function hasRival(fences: readonly Fence[], { parsed }: Replay<unknown, unknown>, marked: boolean): boolean {
  const [seed, last] = [linesWithKey(parsed, "seed")[0]?.value, parsed.actions.at(-1)?.text ?? ""];
  const claims = (fence: Fence): boolean =>
    seedOf(fence) === seed && (!marked || fence.body.some(({ text }) => text.includes(last)));
  return fences.length > 1 && fences.filter(claims).length > 1;
}

/** The notes that link to a game. */
function sessionNotes({ varto, file }: SavedGame, property: string): TFile[] {
  return varto.app.vault.getMarkdownFiles().filter((note) => {
    const link = cachedLink(varto.app, note, property);
    return link && linkedFile(varto.app, link, note) === file;
  });
}

/** Where to look for an entry that went to `path`, and is no longer there. */
export function notesLikelyToHold(saved: SavedGame, property: string, path: string): TFile[] {
  return present(
    linkedFile(saved.varto.app, noteName(path), saved.file),
    activeNote(saved.varto)?.file,
    ...sessionNotes(saved, property),
  );
}

/** The note that an entry went to, which may have been renamed since. `earlier` are the log's other entries. */
async function findNote(
  saved: SavedGame,
  property: string,
  wanted: JournalEvent,
  earlier: readonly JournalEvent[],
): Promise<TFile | undefined> {
  const { app, writer } = saved.varto;
  const holdsIt = async (note: TFile): Promise<boolean> =>
    removeEntry(await writer.read(note), wanted) !== null;
  const atPath = app.vault.getFileByPath(wanted.note);
  if (atPath && (await holdsIt(atPath))) return atPath;
  const twinNotes = earlier
    .filter(({ note, entry }) => entry === wanted.entry && note !== wanted.note)
    .map(({ note }) => (note === OWN_NOTE ? saved.file : app.vault.getFileByPath(note)));
  // An earlier twin is in a note that has been renamed too, so either could be found.
  if (twinNotes.includes(null)) return undefined;
  const holders: TFile[] = [];
  for (const note of new Set(notesLikelyToHold(saved, property, wanted.note))) {
    // A note that has taken the old name is newer than the one that had it. A copy of that one is newer still.
    const couldBe = !twinNotes.includes(note) && (!atPath || note.stat.ctime < atPath.stat.ctime);
    if (couldBe && (await holdsIt(note))) holders.push(note);
  }
  return holders.length === 1 ? holders[0] : undefined;
}

/** Takes out the last action's entry, if the player has left it as it was. Null if it had none. */
export function planRemoval<State, Event extends GameEvent>(
  saved: SavedGame,
  ownText: string,
  journal: Journal<State>,
  game: Playable<State, Event>,
): JournalChange | null {
  const { writer, entries } = saved.varto;
  const events = game.actions.at(-1) ?? [];
  const logged = journalEventIn(events);
  const unmarked = logged?.entry ? "" : journal.unmarkedEntry(game.state);
  const entry = logged?.entry ?? (unmarked && fingerprintOf(unmarked));
  if (!entry) return null;
  const wanted: JournalEvent = { is: "journal", note: OWN_NOTE, ...logged, entry };
  const isShared = hasRival(fencesOf(ownText, saved.language), game, !unmarked);
  let cause: string | null = isShared
    ? "Another map here has the same seed."
    : "No one entry matches it word for word.";
  const remove: Changer = (text) => {
    const edit = isShared ? null : removeEntry(text, wanted);
    if (edit) cause = null;
    return { edits: edit ? [edit] : [] };
  };
  const isOwn = wanted.note === OWN_NOTE;
  return {
    withGame: isOwn ? { also: () => remove } : undefined,
    async afterGame() {
      entries.forget(entry);
      try {
        const earlier = game.actions.slice(0, -1).flatMap((action) => journalEventIn(action) ?? []);
        const note = !isOwn && (await findNote(saved, journal.property, wanted, earlier));
        if (note) await writer.edit({ file: note }, remove);
      } catch (error) {
        cause = messageOf(error);
      }
      if (cause) showWarning(`The action is undone, and the journal is left as it is. ${cause}`);
    },
  };
}
