// Reads the note that was picked, and finds in it what to roll.
import type { Note } from "../../../dice/procedure";
import { findTable } from "../../../tables/find";
import { type Group, groupsOf, isUnder } from "../../../tables/groups";
import { builtInAt } from "../../../tables/house";
import { isListOfNotes } from "../../../tables/link";
import { nameByHeadings } from "../../../tables/names";
import { readTables } from "../../../tables/read";
import { type Table, TableError } from "../../../tables/table";
import { fileNamed, listOfNotes, tableFiles } from "../../answerer";
import { type Choice, pickAmong } from "../../prompts/picker";
import type { Target } from "../../saving/writer";
import type { Varto } from "../../varto";
import { THIS_CARD } from "./choices";
import { type TableRef, findAgain, forgetTable } from "./recent";

async function noteAt(varto: Varto, path: string, target: Target): Promise<Note> {
  if (path === THIS_CARD) return { path, text: await varto.writer.textAt(target) };
  const builtIn = builtInAt(path);
  const file = builtIn ? fileNamed(tableFiles(varto), path) : varto.app.vault.getFileByPath(path);
  return file ? { path: file.path, text: await varto.writer.read(file) } : (builtIn ?? { path, text: "" });
}

/** Resolves to null if the player picks nothing. */
export async function openTable(varto: Varto, ref: TableRef, target: Target): Promise<Table | Group | null> {
  const { path, name, headings = [], every } = ref;
  if (isListOfNotes(path)) return findTable(listOfNotes(varto, path, target.file?.path ?? ""), null);
  const tables = readTables(await noteAt(varto, path, target));
  if (name !== undefined) {
    const table = findAgain(tables, ref);
    if (table) return table;
    forgetTable(varto, ref);
    throw new TableError(`“${name}” is no longer in ${path}. Nothing was rolled.`);
  }
  const under = tables.filter((table) => table.kind !== "clutter" && isUnder(table, headings));
  if (under.length === 0)
    throw new TableError(
      `${path} has no table or list to roll on${headings.length > 0 ? ` under “${headings.at(-1)}”` : ""}.`,
    );
  if (every) return { name: nameByHeadings(headings, path), headings, tables: under };
  const direct = ref.headings ? under.filter((table) => table.headings.length === headings.length) : [];
  const candidates = direct.length > 0 ? direct : under;
  const diceFirst = ["dice", "plain"].flatMap((kind) => candidates.filter((table) => table.kind === kind));
  const choices: Choice<Table | Group>[] = [
    ...diceFirst.map((value) => ({
      title: value.name,
      detail: `${value.dice.notation} · line ${value.firstLine + 1}`,
      value,
    })),
    ...groupsOf(candidates).map((value) => ({
      title: `Every table in ${value.name}`,
      detail: `${value.tables.length} rolls, as one callout`,
      value,
    })),
  ];
  return pickAmong(varto.app, "Which table?", choices);
}
