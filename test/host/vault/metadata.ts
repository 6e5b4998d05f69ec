import { Events } from "../api/component";
import { normalizePath } from "../api/utilities";
import type { App } from "../app";
import { switches } from "../switches";
import { toEditorText } from "../text";
import { type FileCache, readCache } from "./file-cache";
import { folderOf, TFile } from "./files";

export class MetadataCache extends Events {
  readonly #caches = new WeakMap<TFile["stat"], FileCache>();

  constructor(private readonly app: App) {
    super();
  }

  getFileCache(file: TFile): FileCache {
    const unsaved = switches.metadataTrails ? undefined : this.app.workspace.unsavedViewOf(file);
    if (unsaved) return readCache(unsaved.getViewData());
    // A write gives the file a new `stat`.
    const cache = this.#caches.get(file.stat) ?? readCache(toEditorText(this.app.vault.peek(file)));
    this.#caches.set(file.stat, cache);
    return cache;
  }

  /** An exact path wins, then a file beside the source, then the shortest path. Case is ignored. */
  getFirstLinkpathDest(linkpath: string, sourcePath: string): TFile | null {
    if (linkpath === "") return this.app.vault.getFileByPath(sourcePath);
    const folder = folderOf(sourcePath);
    let path = normalizePath(/^\.\.?\//.test(linkpath) ? `${folder}/${linkpath}` : linkpath).toLowerCase();
    const dotSegment = /(^|\/)(\.|[^/]+\/\.\.)\//;
    while (dotSegment.test(path)) path = path.replace(dotSegment, "$1");
    const rank = (file: TFile, wanted: string) => {
      if (file.path.toLowerCase() === wanted) return 0;
      return file.parent?.path === folder ? 1 : file.path.length;
    };
    for (const wanted of [path, `${path}.md`]) {
      const [best] = this.app.vault
        .named(wanted.slice(wanted.lastIndexOf("/") + 1))
        .filter((file) => file instanceof TFile)
        .filter((file) => `/${file.path.toLowerCase()}`.endsWith(`/${wanted}`))
        .sort((a, b) => rank(a, wanted) - rank(b, wanted));
      if (best) return best;
    }
    return null;
  }

  fileToLinktext(file: TFile, _sourcePath: string, omitMdExtension = true): string {
    const text = this.app.vault.named(file.name).length > 1 ? file.path : file.name;
    return omitMdExtension ? text.replace(/\.md$/, "") : text;
  }
}

/** As with Obsidian's default settings: wikilinks, and attachments at the vault's root. */
export class FileManager {
  constructor(private readonly app: App) {}

  generateMarkdownLink(file: TFile, sourcePath: string, subpath = "", alias = ""): string {
    const path =
      subpath && file.path === sourcePath ? "" : this.app.metadataCache.fileToLinktext(file, sourcePath);
    return `[[${path}${subpath}${alias && `|${alias}`}]]`;
  }

  getAvailablePathForAttachment(filename: string): Promise<string> {
    let path = filename;
    for (let copy = 1; this.app.vault.getAbstractFileByPath(path); copy++) {
      path = filename.replace(/(\.[^.]*)?$/, ` ${copy}$1`);
    }
    return Promise.resolve(path);
  }
}
