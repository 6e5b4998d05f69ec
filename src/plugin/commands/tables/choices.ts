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
import { readCaptioned, tablesRead } from "./captioned";
import { type TableRef, findAgain, recentTables } from "./recent";
import { type Listed, type TableChoice, choicesOf, inOrder, listed, standingOfHouse } from "./table-choice";
import { vaultTables, vaultTags } from "./vault-tables";

/** Stands for the text of an editor that has no note. No note can have this path. */
export const THIS_CARD = "This card";
/** One letter would match half of a vault. */
const SHORTEST_QUERY = 2;
/** In milliseconds. What is read later than this is offered from the next key on. */
const LONGEST_WAIT = 300;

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
  const isUnder = ({ firstLine, lastLine }: Listed): boolean =>
    firstLine <= cursorLine && cursorLine <= lastLine;
  const own = listed(tables);
  const choiceOf = (table: Listed): TableChoice => ({
    title: table.name,
    detail: `${isUnder(table) ? "At the cursor" : "This note"} · ${table.size}`,
    aliases: table.aliases,
    standing: table.isDice ? "dice" : "list",
    value: { path, name: table.name, nth: table.nth },
  });
  // The list that the cursor is in is more likely the journal's own than one to roll on.
  const under = own.filter((table) => isUnder(table) && table.isDice);
  const namesakes = own.filter(({ name }) =>
    recent.some((ref) => ref.path !== path && loose(ref.name ?? "") === loose(name)),
  );
  const groups = groupsOf(tables.filter(({ kind }) => kind !== "clutter")).filter(
    ({ headings }) => headings.length > 0,
  );
  const every = groups.map(({ name, headings, tables: { length } }): TableChoice => ({
    title: name,
    standing: "list",
    detail: `Every table under it · ${length} rolls`,
    value: { path, headings, every: true },
  }));
  const first = inOrder([...under, ...namesakes].map(choiceOf)).map((choice): TableChoice => ({
    ...choice,
    standing: "first",
  }));
  return { first, rest: [...own.map(choiceOf), ...every], tables };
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
  private readonly own: TableChoice[];
  private readonly folder: TFile[];
  private readonly waits = new Map<"folder" | "vault", Promise<void> | null>();
  private near?: TableChoice[];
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
    this.folder = tableFiles(varto);
    this.own = [
      ...first,
      ...recent.flatMap((value): TableChoice[] =>
        value.path === path && !findAgain(tables, value)
          ? []
          : [{ title: value.name, detail: `Recent · ${value.path}`, standing: "first", value }],
      ),
      ...rest,
    ];
  }

  /** It waits only if notes have to be read, to learn what their tables are called. */
  find<Shown>(typed: string, show: (found: Choice<TableRef>[]) => Shown): Shown | Promise<Shown> {
    const query = typed.trim().normalize();
    if (query.startsWith("#")) return show(this.tagChoices(query));
    const wait = this.reading(query.length < SHORTEST_QUERY ? "folder" : "vault");
    return wait ? wait.then(() => show(this.matches(query))) : show(this.matches(query));
  }

  private reading(where: "folder" | "vault"): Promise<void> | null {
    if (this.waits.has(where)) return this.waits.get(where) ?? null;
    const { app } = this.varto;
    const others = where === "vault" ? app.vault.getMarkdownFiles() : [];
    const forget = (): void => (this.near = this.far = undefined);
    const reading = readCaptioned(app, this.folder, others, this.file)?.then(forget);
    const wait = reading
      ? Promise.race([reading, new Promise((resolve) => window.setTimeout(resolve, LONGEST_WAIT))]).then(
          () => {
            this.waits.set(where, null);
            forget();
          },
        )
      : null;
    this.waits.set(where, wait);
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
    const builtIn = (): TableChoice[] =>
      Object.keys(HOUSE_NOTES).flatMap((name) =>
        fileNamed(this.folder, name)
          ? []
          : [
              {
                title: name,
                detail: "Built in",
                standing: standingOfHouse(name) ?? "built in",
                value: { path: name },
              },
            ],
      );
    return (this.near ??= distinct(
      inOrder([...this.own, ...this.folder.flatMap((note) => this.inFolder(note)), ...builtIn()]),
    ));
  }

  /** A note's tables, and the note itself unless one of them has its name. */
  private inFolder(note: TFile): TableChoice[] {
    const { path, basename } = note;
    const read =
      note === this.file ? undefined : tablesRead(note, this.varto.app.metadataCache.getFileCache(note));
    const tables = choicesOf(path, read ?? [], "list");
    const whole: TableChoice = {
      title: basename,
      detail: path,
      standing: standingOfHouse(basename) ?? "list",
      value: { path },
    };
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
    const folders = (): TableChoice[] =>
      app.vault.getAllFolders().map(({ name, path }) => ({
        title: `${name}/`,
        detail: `A link to one of the notes in ${path}`,
        standing: "far list",
        value: { path: `${path}/` },
      }));
    return (this.far ??= [...vaultTables(app, this.folder, this.file), ...folders()]);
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
