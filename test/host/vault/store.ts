import { debounce } from "../api/utilities";
import { diff, type Patch } from "../text";

/** A file's text, or null for a folder. */
export interface Entry {
  text: string | null;
  mtime: number;
}

/** A change that the database may not have had when the page closed. `base` is the mtime that it applies to. */
type Rescue = { path: string } & ({ text: null | undefined } | { base: number; patch: Patch });

const DATABASE = "vault";
const FILES = "files";
const RESCUE_KEY = "rescued-changes";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The browser's storage failed."));
  });
}

/**
 * The disk: the starting files, with the user's changes laid over them and kept in IndexedDB.
 * A null entry marks a deletion, so that a starting file stays deleted.
 */
export class Store {
  readonly #stored = new Map<string, Entry | null>();
  #writing = new Map<string, Entry | null>();
  #waiting = new Map<string, Entry | null>();
  #flushed = Promise.resolve();
  #erased = false;
  readonly #flushSoon = debounce(() => this.flush(), 300);

  private constructor(private readonly database: IDBDatabase) {}

  static async open(startingFiles: Record<string, string>): Promise<Store> {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    const store = new Store(await settled(opening));
    for (const [path, text] of Object.entries(startingFiles)) store.#stored.set(path, { text, mtime: 1 });
    const files = store.database.transaction(FILES).objectStore(FILES);
    const changes = (await settled(files.getAll())) as [string, Entry | null][];
    for (const [path, entry] of changes) store.#stored.set(path, entry);
    await store.#applyRescued();
    return store;
  }

  paths(): string[] {
    return [...this.#stored.keys()].filter((path) => this.get(path));
  }

  get(path: string): Entry | null {
    return [this.#waiting, this.#writing, this.#stored].find((layer) => layer.has(path))?.get(path) ?? null;
  }

  /** Undefined deletes. */
  set(path: string, text: string | null | undefined): void {
    const mtime = Math.max(Date.now(), (this.get(path)?.mtime ?? 0) + 1);
    this.#waiting.set(path, text === undefined ? null : { text, mtime });
    this.#flushSoon();
  }

  flush(): Promise<void> {
    const write = () => this.#write();
    return (this.#flushed = this.#flushed.then(write, write));
  }

  /**
   * A closing page cannot wait for IndexedDB, and localStorage is too small for a large note. So each
   * outstanding change is left there as a patch, for each version that the database may turn out to hold.
   */
  rescue(unsaved: Map<string, string>): void {
    if (this.#erased) return;
    const paths = new Set([...this.#writing.keys(), ...this.#waiting.keys(), ...unsaved.keys()]);
    const rescued = [...paths].flatMap((path): Rescue[] => {
      const text = unsaved.get(path) ?? this.get(path)?.text;
      if (typeof text !== "string") return [{ path, text }];
      const layers = this.#writing.has(path) ? [this.#stored, this.#writing] : [this.#stored];
      return layers
        .map((layer) => layer.get(path))
        .map((entry) => ({ path, base: entry?.mtime ?? 0, patch: diff(entry?.text ?? "", text) }));
    });
    localStorage.setItem(RESCUE_KEY, JSON.stringify(rescued));
  }

  async erase(): Promise<void> {
    this.#erased = true;
    await settled(this.database.transaction(FILES, "readwrite").objectStore(FILES).clear());
  }

  async #applyRescued(): Promise<void> {
    for (const change of JSON.parse(localStorage.getItem(RESCUE_KEY) ?? "[]") as Rescue[]) {
      const entry = this.#stored.get(change.path);
      if (!("patch" in change)) {
        this.set(change.path, change.text);
      } else if (change.base === (entry?.mtime ?? 0)) {
        const { from, to, insert } = change.patch;
        const text = entry?.text ?? "";
        this.set(change.path, text.slice(0, from) + insert + text.slice(to));
      }
    }
    await this.flush();
    localStorage.removeItem(RESCUE_KEY);
  }

  async #write(): Promise<void> {
    if (this.#waiting.size === 0 || this.#erased) return;
    this.#writing = new Map([...this.#writing, ...this.#waiting]);
    this.#waiting = new Map();
    const transaction = this.database.transaction(FILES, "readwrite");
    for (const change of this.#writing) transaction.objectStore(FILES).put(change, change[0]);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("The browser's storage failed."));
    });
    for (const [path, entry] of this.#writing) this.#stored.set(path, entry);
    this.#writing.clear();
  }
}
