import { type Note, type Procedure, ask } from "../dice/procedure";
import { isListOfNotes, readTableLink, withoutSwitches } from "./link";
import { tableAt } from "./read";
import { NestedRoller, type RollOptions, type TableResult } from "./roller";
import { type Table, TableError } from "./table";

/** Makes the nested rolls in `text`, which is written in the note at `from`. A built-in `note` has to be given. */
export function* expand(
  text: string,
  from: string,
  note?: Note,
): Procedure<{ text: string; warnings: string[] }> {
  const roller = new NestedRoller();
  return { text: yield* roller.expand(text, { path: from, note }), warnings: [...roller.warnings] };
}

export function rollOnTable(table: Table, options: RollOptions = {}): Procedure<TableResult> {
  return new NestedRoller().start(table, options);
}

/** `link` is `[[Note]]`, `[[Note#Heading]]` or `[[Note#^id]]`; the brackets may be left off. */
export function* rollTable(
  link: string,
  options?: RollOptions & { sourcePath?: string },
): Procedure<TableResult> {
  const { roll, column, sourcePath } = options ?? {};
  for (const [name, value] of Object.entries({ link, column: column ?? "", sourcePath: sourcePath ?? "" })) {
    if (typeof value !== "string") throw new TableError(`"${name}" must be text.`);
  }
  const bare = link.replaceAll("`", "").replace(/^\s*dice:/i, "");
  const isNotes =
    !bare.includes("[") &&
    isListOfNotes(withoutSwitches(bare)[0] ?? "") &&
    !(sourcePath && (yield* isHeading(bare, sourcePath)));
  const target = bare.trim() ? readTableLink(bare.includes("[") || isNotes ? bare : `[[${bare}]]`) : null;
  if (!target || target.count) throw new TableError(`"${link}" is not a link such as [[Note#Heading]].`);
  const roller = new NestedRoller();
  const { table, title } = yield* roller.resolve(target, { path: sourcePath ?? "" });
  return yield* roller.start(table, { roll: roll ?? undefined, column: column ?? title });
}

/** With its brackets left off, a link to a heading of the note at `path` looks like a tag. */
function* isHeading(link: string, path: string): Procedure<boolean> {
  const note = yield* ask((answerer) => answerer.note("", path));
  return note !== null && tableAt(note, link.trim().slice(1)) !== undefined;
}
