// What the table picker and the inline trigger offer, and in what order.
import type { TFile } from "obsidian";
import { loose } from "../../../tables/cells";
import { groupsOf } from "../../../tables/groups";
import { HOUSE_NOTES } from "../../../tables/house";
import { readTables } from "../../../tables/read";
import type { Table } from "../../../tables/table";
import { fileNamed, tableFiles } from "../../answerer";
import { type Choice, MOST_SHOWN, matching } from "../../prompts/picker";
import type { Varto } from "../../varto";
import { type TableRef, findAgain, recentTables } from "./recent";
import { type TableChoice, vaultTables, vaultTags } from "./vault-tables";

/** Stands for the text of an editor that has no note. No note can have this path. */
export const THIS_CARD = "This card";
/** One letter would match half of a vault. */
const SHORTEST_QUERY = 2;

/** Dice tables first, then plain ones. */
export function offered(tables: readonly Table[]): Table[] {
  return (["dice", "plain"] as const).flatMap((kind) => tables.filter((table) => table.kind === kind));
}

function ownChoices(
  path: string,
  text: string,
  cursorLine: number,
  recent: readonly TableRef[],
): { first: TableChoice[]; rest: TableChoice[]; tables: Table[] } {
  const tables = readTables({ path, text });
  const counts = new Map<string, number>();
  const places = new Map(
    tables.map((table) => [
      table,
      counts.set(table.name, (counts.get(table.name) ?? 0) + 1).get(table.name) ?? 1,
    ]),
  );
  const isUnder = ({ firstLine, lastLine }: Table): boolean =>
    firstLine <= cursorLine && cursorLine <= lastLine;
  const choiceOf = (table: Table): TableChoice => ({
    title: table.name,
    detail: `${isUnder(table) ? "At the cursor" : "This note"} · ${table.dice.notation}`,
    aliases: table.aliases,
    value: { path, name: table.name, nth: (places.get(table) ?? 1) - 1 },
  });
  const own = offered(tables);
  // The list that the cursor is in is more likely the journal's own than one to roll on.
  const under = own.filter((table) => isUnder(table) && table.kind === "dice");
  const namesakes = own.filter(({ name }) =>
    recent.some((ref) => ref.path !== path && loose(ref.name ?? "") === loose(name)),
  );
  const groups = groupsOf(tables.filter(({ kind }) => kind !== "clutter")).filter(
    ({ headings }) => headings.length > 0,
  );
  const every = groups.map(({ name, headings, tables: { length } }) => ({
    title: name,
    detail: `Every table under it · ${length} rolls`,
    value: { path, headings, every: true },
  }));
  return { first: [...under, ...namesakes].map(choiceOf), rest: [...own.map(choiceOf), ...every], tables };
}

function distinct(choices: readonly TableChoice[]): TableChoice[] {
  const seen = new Set<string>();
  return choices.filter(({ title, value }) => {
    const key = [value.path, title, value.nth ?? 0, value.every].join("#");
    return !seen.has(key) && seen.add(key);
  });
}

/** 0 for the very name, 1 for a name with all of the words in it, 2 for other words above the table, and else 3. */
function closeness({ title, aliases = [] }: TableChoice, query: string, words: readonly string[]): number {
  const holds = (text: string): boolean =>
    words.every((word) => text.normalize().toLowerCase().includes(word));
  if (holds(title)) return loose(title) === loose(query) ? 0 : 1;
  return aliases.some(holds) ? 2 : 3;
}

/** The tables that can be rolled from one place. It is made once, and then searched on each key. */
export class TableSearch {
  private readonly near: TableChoice[];
  private far?: TableChoice[];
  private tags?: string[];

  constructor(
    private readonly varto: Varto,
    private readonly file: TFile | null,
    text: string,
    cursorLine: number,
  ) {
    const path = file?.path ?? THIS_CARD;
    const recent = recentTables(varto).filter(
      (ref) => Object.hasOwn(HOUSE_NOTES, ref.path) || varto.app.vault.getFileByPath(ref.path),
    );
    const { first, rest, tables } = ownChoices(path, text, cursorLine, recent);
    const folder = tableFiles(varto);
    this.near = distinct([
      ...first,
      ...recent.flatMap((value) =>
        value.path === path && !findAgain(tables, value)
          ? []
          : [{ title: value.name, detail: `Recent · ${value.path}`, value }],
      ),
      ...rest,
      ...folder.map((note) => ({ title: note.basename, detail: note.path, value: { path: note.path } })),
      ...Object.keys(HOUSE_NOTES).flatMap((name) =>
        fileNamed(folder, name) ? [] : [{ title: name, detail: "Built in", value: { path: name } }],
      ),
    ]);
  }

  /** Only a nearby table is found by scattered letters, so that prose after the trigger stays prose. */
  find(typed: string): Choice<TableRef>[] {
    const query = typed.trim().normalize();
    if (query === "") return this.near.slice(0, MOST_SHOWN);
    if (query.startsWith("#")) return this.tagChoices(query);
    const words = query.toLowerCase().split(/\s+/);
    const ranks: TableChoice[][] = [[], [], []];
    for (const choice of query.length < SHORTEST_QUERY ? this.near : [...this.near, ...this.elsewhere()])
      ranks[closeness(choice, query, words)]?.push(choice);
    return distinct([
      ...ranks.flatMap((rank) => rank.slice(0, MOST_SHOWN)),
      ...matching(this.near, query, ({ title }) => title),
    ]).slice(0, MOST_SHOWN);
  }

  /** Whether another note has a table by this one's name. */
  hasNamesake({ name, path }: Table): boolean {
    return [...this.near, ...this.elsewhere()].some(
      ({ title, value }) =>
        title.toLowerCase() === name.toLowerCase() && value.path !== path && !value.path.endsWith("/"),
    );
  }

  private elsewhere(): TableChoice[] {
    const { app } = this.varto;
    const folders = (): TableChoice[] =>
      app.vault.getAllFolders().map(({ name, path }) => ({
        title: `${name}/`,
        detail: `A link to one of the notes in ${path}`,
        value: { path: `${path}/` },
      }));
    return (this.far ??= [...vaultTables(app, tableFiles(this.varto), this.file), ...folders()]);
  }

  private tagChoices(query: string): Choice<TableRef>[] {
    const tags = (this.tags ??= vaultTags(this.varto.app)).filter((tag) =>
      tag.toLowerCase().includes(query.slice(1).toLowerCase()),
    );
    return tags.slice(0, MOST_SHOWN).map((tag) => ({
      title: tag,
      detail: "A link to one of the notes with this tag",
      value: { path: tag },
    }));
  }
}
