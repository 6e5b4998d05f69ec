// The tables that a vault's notes seem to have, going by Obsidian's metadata until a note has been read.
import { type App, type CachedMetadata, type SectionCache, type TFile, getAllTags } from "obsidian";
import { plainText } from "../../../markdown/plain";
import { rememberingEach } from "../../../markdown/remember";
import { type Title, entering } from "../../../tables/blocks";
import type { Placed } from "../../../tables/groups";
import { nameByHeadings } from "../../../tables/names";
import { tablesRead } from "./captioned";
import { type TableChoice, choicesOf, groupChoices, tableChoice } from "./table-choice";

interface Seen extends Placed {
  isTable: boolean;
  ids: string[];
}

/** Obsidian makes new metadata whenever a note changes. */
const known = rememberingEach<CachedMetadata, TableChoice[]>();

/** What is in a callout or a paragraph cannot be told, so those count only where tables are expected. */
function mayBeTable(
  { type, id, position }: SectionCache,
  items: readonly number[],
  inFolder: boolean,
): boolean {
  if (type === "list")
    return items.filter((line) => line >= position.start.line && line <= position.end.line).length > 1;
  return type === "table" || (["callout", "blockquote"].includes(type) && (inFolder || id !== undefined));
}

function tablesSeen(
  path: string,
  { sections = [], headings = [], listItems = [] }: CachedMetadata,
  inFolder: boolean,
): Seen[] {
  const items = listItems.flatMap(({ task, position }) => (task === undefined ? [position.start.line] : []));
  const seen: Seen[] = [];
  let above: Title[] = [];
  let heading = 0;
  let item = 0;
  for (const section of sections) {
    const { start } = section.position;
    for (
      let next = headings[heading];
      next && next.position.start.line <= start.line;
      next = headings[++heading]
    ) {
      above = entering(above, { level: next.level, title: plainText(next.heading) });
    }
    while ((items[item] ?? Infinity) < start.line) item++;
    if (mayBeTable(section, items.slice(item, item + 2), inFolder))
      seen.push({
        path,
        headings: above.map(({ title }) => title),
        isTable: section.type !== "list",
        ids: section.id ? [section.id.replaceAll("-", " ")] : [],
      });
  }
  return seen;
}

function choicesIn({ path }: TFile, cache: CachedMetadata, inFolder: boolean): TableChoice[] {
  const seen = tablesSeen(path, cache, inFolder);
  const choices = new Map<string, TableChoice>();
  for (const { headings, isTable, ids } of seen) {
    const key = headings.join("\n");
    const earlier = choices.get(key);
    const standing = isTable || earlier?.standing === "unread" ? "unread" : "far list";
    const aliases = [...(earlier?.aliases ?? headings.slice(-1)), ...ids];
    choices.set(
      key,
      tableChoice(standing, nameByHeadings(headings, path), path, { path, headings }, aliases),
    );
  }
  return [...choices.values(), ...groupChoices(path, seen, "far list", () => path)];
}

/** Those of the tables folder come first. */
export function vaultTables(
  { vault, metadataCache }: App,
  folder: readonly TFile[],
  except: TFile | null,
): TableChoice[] {
  const inFolder = new Set(folder);
  return [...new Set([...folder, ...vault.getMarkdownFiles()])].flatMap((file) => {
    const cache = file !== except && metadataCache.getFileCache(file);
    if (!cache) return [];
    const isInFolder = inFolder.has(file);
    const seen = known(cache, `${isInFolder} ${file.path}`, () => choicesIn(file, cache, isInFolder));
    const read = tablesRead(file, cache);
    return read
      ? [...choicesOf(file.path, read, "far list"), ...seen.filter(({ value }) => value.every)]
      : seen;
  });
}

export function vaultTags({ vault, metadataCache }: App): string[] {
  const tags = vault
    .getMarkdownFiles()
    .flatMap((file) => getAllTags(metadataCache.getFileCache(file) ?? {}) ?? []);
  return [...new Set(tags)].sort();
}
