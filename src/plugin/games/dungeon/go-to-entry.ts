import type { TFile } from "obsidian";
import { type DungeonEvent, eventsNamed } from "../../../dungeon/events";
import { DUNGEON } from "../../../dungeon/rulebook";
import { roomTitle } from "../../../dungeon/text/story/room";
import { present } from "../../../english/words";
import { findByFingerprint } from "../../../markdown/fingerprint";
import { outline } from "../../../markdown/outline";
import { tidy, unquoted } from "../../../markdown/spacing";
import { OWN_NOTE, journalEventIn } from "../../../save/journal";
import { readGame } from "../../../save/replay";
import { scrollToLine } from "../../saving/out-of-sight";
import { SavedGame } from "../../saving/saved-game";
import type { JournalTarget } from "../add-entry";
import { lookBack } from "../looking-back";
import { notesLikelyToHold } from "../remove-entry";

/** The property by which a session note links to a map. */
export const DUNGEON_PROPERTY = "dungeon";

/** -1 if no line does. */
function lineStarting(text: string, start: string): number {
  return outline(text).lines.findIndex((written) => unquoted(tidy(written.text)).startsWith(start));
}

/** An entry is known by its fingerprint; once it has been edited, by its title; and then by its number. */
export async function goToEntry(saved: SavedGame, number: number, from: JournalTarget): Promise<void> {
  const { app, writer } = saved.varto;
  const isRoom = (events: DungeonEvent[]): boolean => eventsNamed(events, "room")[0]?.number === number;
  const events = readGame(DUNGEON, saved.body).actions.find(isRoom) ?? [];
  const { note = OWN_NOTE, entry = "", copy = 1 } = journalEventIn(events) ?? {};
  const logged = note === OWN_NOTE ? saved.file : app.vault.getFileByPath(note);
  const files = new Set(
    present<TFile>(logged, ...notesLikelyToHold(saved, DUNGEON_PROPERTY, note), saved.file),
  );
  const notes = await Promise.all([...files].map(async (file) => ({ file, text: await writer.read(file) })));
  const starts = [
    `[!varto] ${roomTitle(events)}`,
    `[!varto] Room ${number}:`,
    `[!varto] ${number}. `,
    `- **Room ${number}.**`,
  ];
  const searches = [
    (text: string): number => {
      const found = entry ? findByFingerprint(text, entry) : [];
      return (found[copy - 1] ?? found[0])?.first ?? -1;
    },
    // With no name, the title of room 1 would be the start of room 10's.
    ...starts
      .slice(eventsNamed(events, "room")[0]?.name ? 0 : 1)
      .map((start) => (text: string) => lineStarting(text, start)),
  ];
  for (const search of searches) {
    for (const { file, text } of notes) {
      const line = search(text);
      if (line < 0) continue;
      await lookBack(saved, file, from);
      return scrollToLine(app, file, line);
    }
  }
  throw new Error(
    `The entry for room ${number} is not in this note, or in any session note that links to it.`,
  );
}
