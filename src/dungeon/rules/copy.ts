import type { Note } from "../../dice/procedure";
import { shippedNote } from "../../markdown/shipped";
import { builtInAt } from "../../tables/house";
import { readRulesNote } from "./note";
import { PARTS } from "./parts";

/** Built-in rules as a note to edit: a guide, their own parts, and the usual tables for the rest. */
export function copyOfRules(note: Note): string {
  const { parts } = readRulesNote(note);
  const usual = PARTS.filter((part) => !parts.has(part))
    .flatMap((part) => builtInAt(part) ?? [])
    .map(({ path, text }) => `## ${path}\n\n${text}`);
  return [shippedNote("Guide").text, note.text, ...usual].join("\n");
}
