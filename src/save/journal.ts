import { findByFingerprint, fingerprintOf, removeBlocks } from "../markdown/fingerprint";
import { outline } from "../markdown/outline";
import type { TextEdit } from "../markdown/text";
import { count, text } from "./codecs";
import { type EventOf, type GameEvent, belongsTo, optional, subject } from "./events";

/**
 * Logs where an action's entry went, and its fingerprint. If the note then held it more than once, it was
 * that `copy` `of` so many.
 */
export const JOURNAL_EVENTS = {
  journal: { note: subject(text), entry: optional(text), copy: optional(count), of: optional(count) },
};

/** Story tells what happened, and Full lists every roll. */
export const JOURNAL_STYLES = ["story", "full"] as const;

export type JournalStyle = (typeof JOURNAL_STYLES)[number];

export type JournalEvent = EventOf<typeof JOURNAL_EVENTS>;

/** Stands for the game's own note, whatever that is called. A path would end in `.md`. */
export const OWN_NOTE = "here";

export function journalEventIn(events: readonly GameEvent[]): JournalEvent | undefined {
  return events.find((event): event is JournalEvent => belongsTo(JOURNAL_EVENTS, event));
}

/** For an entry that is about to go into `noteText`, at the offset that `placed` gives. */
export function markEntry(note: string, entry: string, noteText: string, placed: () => number): JournalEvent {
  const fingerprint = fingerprintOf(entry);
  const event: JournalEvent = { is: "journal", note, entry: fingerprint };
  const twins = noteText.includes(entry.split("\n", 1)[0] ?? "")
    ? findByFingerprint(noteText, fingerprint)
    : [];
  if (twins.length === 0) return event;
  const { lines } = outline(noteText);
  const offset = placed();
  const before = twins.filter(({ first }) => (lines[first]?.start ?? 0) < offset).length;
  return { ...event, copy: before + 1, of: twins.length + 1 };
}

/** Null unless the entry is as it was written. If a twin has come or gone, there is no telling which is which. */
export function removeEntry(
  noteText: string,
  { entry = "", copy = 1, of = 1 }: JournalEvent,
): TextEdit | null {
  const found = findByFingerprint(noteText, entry);
  const span = found.length === of ? found[copy - 1] : undefined;
  return span ? removeBlocks(noteText, span) : null;
}
