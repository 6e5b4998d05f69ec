import { type Note, type Procedure, ask } from "../dice/procedure";
import { shippedNote } from "../markdown/shipped";
import { findTable } from "./find";
import { type Table, TableError } from "./table";

/** The notes in `house/`. Players' own tables replace these by name, so the names never change. */
export const HOUSE_NOTES: readonly Note[] = [
  "Lesser beasts",
  "Greater beasts",
  "Dread beasts",
  "Treasure",
  "Rooms",
  "Features",
  "Reactions",
  "Speechless",
  "Fearless",
  "Quests",
  "Quest signs",
  "Bosses",
  "Gear",
  "Talents",
  "Door traps",
  "Death Dealer",
  "Box monsters",
  "Box traps",
  "Oracle",
  "Action",
  "Theme",
  "Names",
  "Twists",
].map(shippedNote);

export function builtInNote(name: string): Note | null {
  return HOUSE_NOTES.find(({ path }) => path.toLowerCase() === name.toLowerCase()) ?? null;
}

/** A note in the vault has `.md` at the end of its path, so it is never one of these. */
export function builtInAt(path: string): Note | undefined {
  return HOUSE_NOTES.find((note) => note.path === path);
}

/** The player's own note of that name if there is one, or else the built-in one. */
export function* houseNote(name: string): Procedure<Note | null> {
  return (yield* ask((answerer) => answerer.houseNote(name))) ?? builtInNote(name);
}

export function* houseTable(name: string): Procedure<Table> {
  const note = yield* houseNote(name);
  if (!note) throw new TableError(`There is no table called “${name}”.`);
  return findTable(note, null);
}
