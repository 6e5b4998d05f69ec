// Reads the notes whose tables may have names that Obsidian's metadata does not hold.
import type { App, CachedMetadata, TFile } from "obsidian";
import { readTables } from "../../../tables/read";
import { type Listed, listed } from "./table-choice";

/** In bytes. Outside the tables folder, a longer note is more likely a journal. */
const LARGEST_ELSEWHERE = 200_000;
/** In characters, with room for a caption's marks. */
const LONGEST_CAPTION = 120;
/** In milliseconds, after which typing gets a turn. */
const LONGEST_STINT = 10;

/** Obsidian makes new metadata whenever a note changes, but not when it is renamed. */
const known = new WeakMap<CachedMetadata, { path: string; tables: Listed[] }>();

export function pause(ms?: number): Promise<void> {
  return new Promise((resolve) => window.setTimeout(resolve, ms));
}

export function tablesRead({ path }: TFile, cache: CachedMetadata | null): Listed[] | undefined {
  const read = cache && known.get(cache);
  return read?.path === path ? read.tables : undefined;
}

/** A simple list under a heading is named by that heading. */
function hasMoreThanLists({ sections = [], listItems = [] }: CachedMetadata): boolean {
  return (
    sections.some(({ type }) => !["heading", "list", "yaml"].includes(type)) ||
    listItems.some(({ parent }) => parent > 0)
  );
}

function mayHaveCaption({ sections = [] }: CachedMetadata): boolean {
  return sections.some(({ type, position: { start, end } }, at) =>
    type === "paragraph"
      ? start.line === end.line && end.col <= LONGEST_CAPTION && sections[at + 1]?.type === "table"
      : type === "callout" && end.line - start.line > 1,
  );
}

async function readEach({ vault }: App, notes: ReadonlyMap<TFile, CachedMetadata>): Promise<void> {
  let rested = performance.now();
  for (const [file, cache] of notes) {
    if (tablesRead(file, cache)) continue;
    const { path } = file;
    // One that has just gone, or is not on this device yet, is still offered by its headings.
    const text = await vault.cachedRead(file).catch(() => null);
    if (text !== null) known.set(cache, { path, tables: listed(readTables({ path, text })) });
    if (performance.now() - rested < LONGEST_STINT) continue;
    await pause();
    rested = performance.now();
  }
}

/** Null if there is nothing new to read. */
export function readCaptioned(
  app: App,
  folder: readonly TFile[],
  others: readonly TFile[],
  except: TFile | null,
): Promise<void> | null {
  const notes = new Map<TFile, CachedMetadata>();
  const consider = (file: TFile, isWorthIt: (cache: CachedMetadata) => boolean): void => {
    const cache = file === except ? null : app.metadataCache.getFileCache(file);
    if (cache && !tablesRead(file, cache) && isWorthIt(cache)) notes.set(file, cache);
  };
  for (const file of folder) consider(file, hasMoreThanLists);
  for (const file of others) if (file.stat.size <= LARGEST_ELSEWHERE) consider(file, mayHaveCaption);
  return notes.size > 0 ? readEach(app, notes) : null;
}
