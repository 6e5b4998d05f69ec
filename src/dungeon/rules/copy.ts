import type { Note } from "../../dice/procedure";
import { HOUSE_NOTES } from "../../tables/house";
import guide from "./built-in/Guide.md";
import { readRulesNote } from "./note";
import { PARTS } from "./parts";

/** Built-in rules as a note to edit: a guide, their own parts, and the usual tables for the rest. */
export function copyOfRules(note: Note): string {
  const { parts } = readRulesNote(note);
  const usual = PARTS.flatMap((part) =>
    parts.has(part) || !HOUSE_NOTES[part] ? [] : [`## ${part}\n\n${HOUSE_NOTES[part]}`],
  );
  return [guide, note.text, ...usual].join("\n");
}
