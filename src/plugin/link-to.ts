import type { App, TFile } from "obsidian";

/** The shortest link to `file` from the note at `from`. */
export function linkTo({ metadataCache }: App, file: TFile, from: string): string {
  return `[[${metadataCache.fileToLinktext(file, from)}]]`;
}

/** The file that a link's path leads to, as seen from the note `from`. */
export function linkedFile({ metadataCache }: App, path: string, from: TFile): TFile | null {
  return metadataCache.getFirstLinkpathDest(path, from.path);
}
