import { expect, test } from "vitest";
import { insertBlock } from "../../src/markdown/insert";
import { type TextEdit, applyEdits } from "../../src/markdown/text";
import { OWN_NOTE, blanksAround, markEntry, removeEntry } from "../../src/save/journal";

const ENTRY = "> [!varto] 1. The well\n> It is empty.";

/** `|` marks the cursor. `typed` is what the player then writes where the entry leaves it. */
function afterUndo(marked: string, typed = "") {
  const note = marked.replace("|", "");
  const edit = insertBlock(note, marked.indexOf("|"), ENTRY);
  const event = {
    ...markEntry(OWN_NOTE, ENTRY, note, () => edit.from),
    blanks: blanksAround(ENTRY, edit.insert),
  };
  const written = applyEdits(applyEdits(note, [edit]), [
    { from: edit.cursor, to: edit.cursor, insert: typed },
  ]);
  return applyEdits(written, [removeEntry(written, event) as TextEdit]);
}

test.each([
  "|",
  "A|",
  "A\n|",
  "A\n\n|",
  "A\n\n\n|",
  "|B",
  "|\nB",
  "A|\n\nB",
  "A\n|\nB",
  "A\n\n|B",
  "A\n\n|\n\nB",
])("undoing an entry gives back %j to the byte, whatever its line endings", (marked) => {
  for (const text of [marked, marked.replaceAll("\n", "\r\n")])
    expect(afterUndo(text)).toBe(text.replace("|", ""));
});

test.each([
  ["A|", "Typed", "A\n\nTyped"],
  ["A|", "\nTyped", "A\n\nTyped"],
  ["A\n|\nB", "Typed", "A\n\nTyped\n\nB"],
  ["A|\nB", "", "A\n\nB"],
])("undoing an entry at %j never joins paragraphs, after %j is typed", (marked, typed, left) => {
  expect(afterUndo(marked, typed)).toBe(left);
});
