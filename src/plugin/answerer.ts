import { TFile, Vault, getAllTags, parseYaml } from "obsidian";
import { type Answerer, type Note, type Procedure, runAsync, unattended } from "../dice/procedure";
import type { Die } from "../dice/roll";
import { freshDie } from "../dice/seeded";
import { loose } from "../tables/cells";
import { TableError } from "../tables/table";
import { linkTo } from "./link-to";
import { asSpelt } from "./saving/paths";
import type { Varto } from "./varto";

export function tablesFolder({ app, settings }: Varto): string {
  const folder = asSpelt(app.vault, settings.now.tablesFolder.trim());
  return folder === "/" ? "" : folder;
}

/** With no folder set there are none, since the whole vault is never searched. */
export function tableFiles(varto: Varto): TFile[] {
  const path = tablesFolder(varto);
  const folder = path && varto.app.vault.getFolderByPath(path);
  const files: TFile[] = [];
  if (!folder) return files;
  Vault.recurseChildren(folder, (file) => {
    if (file instanceof TFile && file.extension === "md") files.push(file);
  });
  return files.sort(
    (a, b) => a.path.split("/").length - b.path.split("/").length || a.path.localeCompare(b.path),
  );
}

export function fileNamed(files: readonly TFile[], name: string): TFile | undefined {
  return files.find(({ basename }) => basename.toLowerCase() === name.toLowerCase());
}

/** By its `name` property, or else an alias, or else a file's name such as `giant-rat`. No note is read. */
function fileCalled({ app }: Varto, name: string, except: readonly string[]): TFile | undefined {
  const wanted = loose(name);
  const ranked: TFile[][] = [[], [], []];
  for (const file of app.vault.getMarkdownFiles()) {
    const properties: Record<string, unknown> = app.metadataCache.getFileCache(file)?.frontmatter ?? {};
    const rank = [properties.name, properties.aliases ?? properties.alias, file.basename].findIndex((names) =>
      [names].flat().some((one) => typeof one === "string" && loose(one) === wanted),
    );
    if (!except.includes(file.path)) ranked[rank]?.push(file);
  }
  return ranked.flatMap((files) => files.sort((a, b) => a.path.localeCompare(b.path)))[0];
}

/** A list of links to the notes that have a `#tag`, or one nested in it, or that are anywhere in a `Folder/`. */
export function listOfNotes({ app }: Varto, source: string, from: string): Note {
  const { vault, metadataCache } = app;
  const wanted = source.toLowerCase();
  const isTag = wanted.startsWith("#");
  const belongs = (file: TFile): boolean =>
    isTag
      ? (getAllTags(metadataCache.getFileCache(file) ?? {}) ?? []).some((tag) =>
          `${tag.toLowerCase()}/`.startsWith(`${wanted}/`),
        )
      : `/${file.path.toLowerCase()}`.includes(`/${wanted.replace(/^\//, "")}`);
  const all = vault.getMarkdownFiles().filter(belongs);
  // A whole path means that folder alone, though another may have the same name.
  const exact = all.filter(({ path }) => path.toLowerCase().startsWith(wanted));
  const links = (exact.length > 0 && !isTag ? exact : all)
    .map((file) => `- ${linkTo(app, file, from)}`)
    .sort();
  if (links.length === 0)
    throw new TableError(`No note ${isTag ? "has the tag" : "is in the folder"} "${source}".`);
  return { path: source.split("/").filter(Boolean).at(-1) ?? source, text: links.join("\n") };
}

/** Answers from the vault's tables without ever prompting. Each note is read once, however many dice it serves.
 * A link that is in no table, such as a game's to its rules, is seen from the note at `home`. */
export function vaultAnswerer(varto: Varto, home = ""): (die: Die) => Answerer {
  const notes = new Map<TFile, Promise<Note>>();
  const read = (file: TFile | null | undefined): Promise<Note> | null => {
    if (file?.extension !== "md") return null;
    const note = notes.get(file) ?? varto.writer.read(file).then((text) => ({ path: file.path, text }));
    notes.set(file, note);
    return note;
  };
  let own: TFile[] | undefined;
  const { vault, metadataCache } = varto.app;
  return (die) => ({
    ...unattended(die),
    note: (link, from) =>
      read(link ? metadataCache.getFirstLinkpathDest(link, from || home) : vault.getFileByPath(from)),
    noteCalled: (name, except) => read(fileCalled(varto, name, except)),
    parseYaml,
    notesIn: (source, from) => listOfNotes(varto, source, from),
    houseNote: (name) => read(fileNamed((own ??= tableFiles(varto)), name)),
  });
}

/** Runs something that only reads notes, as seen from the note at `home`. */
export function readVault<Result>(varto: Varto, procedure: Procedure<Result>, home = ""): Promise<Result> {
  return runAsync(procedure, vaultAnswerer(varto, home)(freshDie));
}
