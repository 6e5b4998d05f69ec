import {
  countBefore,
  findByFingerprint,
  fingerprintOf,
  mayHold,
  removeBlocks,
} from "../markdown/fingerprint";
import type { TextEdit } from "../markdown/text";
import { count, text } from "./codecs";
import { type EventOf, type GameEvent, belongsTo, optional, subject } from "./events";

/**
 * Logs where an action's entry went, and its fingerprint. If the note then held it more than once, it was
 * that `copy` `of` so many. `blanks` are the empty lines that came with it, beyond the usual one.
 */
export const JOURNAL_EVENTS = {
  journal: {
    note: subject(text),
    entry: optional(text),
    copy: optional(count),
    of: optional(count),
    blanks: optional(count),
  },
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
  const twins = mayHold(noteText, entry) ? findByFingerprint(noteText, fingerprint) : [];
  if (twins.length === 0) return event;
  return { ...event, copy: countBefore(noteText, twins, placed()) + 1, of: twins.length + 1 };
}

/** Null unless the entry has the words that were written. If a twin has come or gone, there is no telling which is which. */
export function removeEntry(
  noteText: string,
  { entry = "", copy = 1, of = 1, blanks = 0 }: JournalEvent,
): TextEdit | null {
  const found = findByFingerprint(noteText, entry);
  const span = found.length === of ? found[copy - 1] : undefined;
  const edit = span && removeBlocks(noteText, span);
  if (!edit) return null;
  // If the player has since written below it, an empty line stays between their paragraphs.
  const [run = "", rest] = /^((?:\r?\n)*)(.)?/s.exec(noteText.slice(edit.to))?.slice(1) ?? [];
  const endings = run.match(/\r?\n/g) ?? [];
  const spare = endings.slice(
    0,
    Math.min(blanks, rest && edit.from > 0 ? Math.max(0, endings.length - 1) : blanks),
  );
  const to = edit.to + spare.join("").length;
  // A note that had no line break at its end.
  const from =
    !rest && blanks > endings.length ? noteText.slice(0, edit.from).replace(/\r?\n$/, "").length : edit.from;
  return { ...edit, from, to };
}

/** For an entry that is written as `inserted`. Undefined for none, so that the log leaves it out. */
export function blanksAround(entry: string, inserted: string): number | undefined {
  return Math.max(0, inserted.split("\n").length - entry.split("\n").length - 2) || undefined;
}
