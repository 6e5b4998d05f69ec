// What the table picker and the inline trigger offer, and in what order.
import type { TFile } from "obsidian";
import { loose } from "../../../tables/cells";
import { HOUSE_NOTES, builtInAt } from "../../../tables/house";
import { readTables } from "../../../tables/read";
import type { Table } from "../../../tables/table";
import { fileNamed, tableFiles } from "../../answerer";
import { type Choice, MOST_SHOWN, matching } from "../../prompts/picker";
import type { Varto } from "../../varto";
import { pause, readCaptioned, tablesRead } from "./captioned";
import { type Recent, type TableRef, findAgain, recentTables } from "./recent";
import {
  type Listed,
  type TableChoice,
  choicesOf,
  groupChoices,
  inOrder,
  listed,
  standingOfHouse,
  tableChoice,
} from "./table-choice";
import { vaultTables, vaultTags } from "./vault-tables";

/** Stands for the text of an editor that has no note. No note can have this path. */
export const THIS_CARD = "This card";
/** One letter would match half of a vault. */
const SHORTEST_QUERY = 2;
/** In milliseconds. What is read later than this is offered from the next key on. */
const LONGEST_WAIT = 300;

/** The note's own tables and the recent ones. */
function ownChoices(
  path: string,
  text: string,
  cursorLine: number,
  recent: readonly Recent[],
): TableChoice[] {
  const tables = readTables({ path, text });
  const isUnder = ({ firstLine, lastLine }: Listed): boolean =>
    firstLine <= cursorLine && cursorLine <= lastLine;
  const own = listed(tables);
  const choiceOf = (table: Listed): TableChoice => {
    const { name, nth, isDice, size, aliases } = table;
    const detail = `${isUnder(table) ? "At the cursor" : "This note"} · ${size}`;
    return tableChoice(isDice ? "dice" : "list", name, detail, { path, name, nth }, aliases);
  };
  // The list that the cursor is in is more likely the journal's own than one to roll on.
  const under = own.filter((table) => isUnder(table) && table.isDice);
  const namesakes = own.filter(({ name }) =>
    recent.some((ref) => ref.path !== path && loose(ref.name) === loose(name)),
  );
  const rollable = tables.filter(({ kind }) => kind !== "clutter");
  return [
    ...inOrder([...under, ...namesakes].map(choiceOf)).map((choice): TableChoice => ({
      ...choice,
      standing: "first",
    })),
    ...recent
      .filter((ref) => ref.path !== path || findAgain(tables, ref))
      .map((ref) => tableChoice("first", ref.name, `Recent · ${ref.path}`, ref)),
    ...own.map(choiceOf),
    ...groupChoices(path, rollable, "list", (count) => `${count} rolls`),
  ];
}

/** Those that the tables folder has no note in place of. */
function builtInChoices(folder: readonly TFile[]): TableChoice[] {
  return HOUSE_NOTES.map(({ path }) => path)
    .filter((name) => !fileNamed(folder, name))
    .map((name) => tableChoice(standingOfHouse(name) ?? "built in", name, "Built in", { path: name }));
}

function distinct(choices: readonly TableChoice[]): TableChoice[] {
  const seen = new Set<string>();
  return choices.filter(({ title, value }) => {
    const key = [value.path, title, value.nth ?? 0, value.every].join("#");
    return !seen.has(key) && seen.add(key);
  });
}

/** 0 for the very name, 1 for a name with all of the words in it, 2 for other words above the table, and else 3. */
function closeness({ title, aliases }: TableChoice, query: string, words: readonly string[]): number {
  const holds = (text: string): boolean =>
    words.every((word) => text.normalize().toLowerCase().includes(word));
  if (holds(title)) return loose(title) === loose(query) ? 0 : 1;
  return aliases.some(holds) ? 2 : 3;
}

/** The tables that can be rolled from one place. It is made once, and then searched on each key. */
export class TableSearch {
  private readonly own: TableChoice[];
  private readonly folder: TFile[];
  private readonly waits = new Map<"folder" | "vault", Promise<void> | undefined>();
  private near?: TableChoice[];
  private far?: TableChoice[];
  private tags?: string[];

  constructor(
    private readonly varto: Varto,
    private readonly file: TFile | null,
    text: string,
    cursorLine: number,
  ) {
    const recent = recentTables(varto).filter(
      (ref) => builtInAt(ref.path) ?? varto.app.vault.getFileByPath(ref.path),
    );
    this.own = ownChoices(file?.path ?? THIS_CARD, text, cursorLine, recent);
    this.folder = tableFiles(varto);
  }

  /** It waits only if notes have to be read, to learn what their tables are called. */
  find<Shown>(typed: string, show: (found: Choice<TableRef>[]) => Shown): Shown | Promise<Shown> {
    const query = typed.trim().normalize();
    if (query.startsWith("#")) return show(this.tagChoices(query));
    const wait = this.reading(query.length < SHORTEST_QUERY ? "folder" : "vault");
    return wait ? wait.then(() => show(this.matches(query))) : show(this.matches(query));
  }

  private reading(where: "folder" | "vault"): Promise<void> | undefined {
    const { waits } = this;
    if (waits.has(where)) return waits.get(where);
    const { app } = this.varto;
    const others = where === "vault" ? app.vault.getMarkdownFiles() : [];
    const forget = (): void => (this.near = this.far = undefined);
    const reading = readCaptioned(app, this.folder, others, this.file)?.then(forget);
    const wait =
      reading &&
      Promise.race([reading, pause(LONGEST_WAIT)]).then(() => {
        waits.set(where, undefined);
        forget();
      });
    waits.set(where, wait);
    return wait;
  }

  /** Only a nearby table is found by scattered letters, so that prose after the trigger stays prose. */
  private matches(query: string): Choice<TableRef>[] {
    const near = this.nearby();
    if (query === "") return near.slice(0, MOST_SHOWN);
    const words = query.toLowerCase().split(/\s+/);
    const ranks: TableChoice[][] = [[], [], []];
    for (const choice of query.length < SHORTEST_QUERY ? near : [...near, ...this.elsewhere()])
      ranks[closeness(choice, query, words)]?.push(choice);
    return distinct([
      ...ranks.flatMap((rank) => inOrder(rank).slice(0, 2 * MOST_SHOWN)),
      ...matching(near, query, ({ title }) => title),
    ]).slice(0, MOST_SHOWN);
  }

  private nearby(): TableChoice[] {
    return (this.near ??= distinct(
      inOrder([
        ...this.own,
        ...this.folder.flatMap((note) => this.inFolder(note)),
        ...builtInChoices(this.folder),
      ]),
    ));
  }

  /** A note's tables, and the note itself unless one of them has its name. */
  private inFolder(note: TFile): TableChoice[] {
    const { path, basename } = note;
    const read =
      note === this.file ? undefined : tablesRead(note, this.varto.app.metadataCache.getFileCache(note));
    const tables = choicesOf(path, read ?? [], "list");
    const whole = tableChoice(standingOfHouse(basename) ?? "list", basename, path, { path });
    return tables.some(({ title }) => title === basename) ? tables : [...tables, whole];
  }

  /** Whether another note has a table by this one's name. */
  hasNamesake({ name, path }: Table): boolean {
    return [...this.nearby(), ...this.elsewhere()].some(
      ({ title, value }) =>
        title.toLowerCase() === name.toLowerCase() && value.path !== path && !value.path.endsWith("/"),
    );
  }

  private elsewhere(): TableChoice[] {
    const { app } = this.varto;
    return (this.far ??= [
      ...vaultTables(app, this.folder, this.file),
      ...app.vault
        .getAllFolders()
        .map(({ name, path }) =>
          tableChoice("far list", `${name}/`, `A link to one of the notes in ${path}`, { path: `${path}/` }),
        ),
    ]);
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
