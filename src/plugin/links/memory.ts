import { type App, Component, type TFile, debounce } from "obsidian";
import { present } from "../../english/words";
import { isRecord } from "../../sheets/places/yaml";
import { linkedFile } from "../link-to";

/** What a link in a game may mean. */
export interface Meaning {
  /** The likeliest first. Empty if there is no such note. */
  notes: TFile[];
  isSure: boolean;
  /** It has led to a note, on this device. */
  hasLed: boolean;
}

/** For each note with a game, the path of the note that each of its links last meant. */
type Targets = Map<string, Map<string, string>>;

const KEY = "varto-links";
const [MOST_GAMES, MOST_LINKS, MOST_RENAMES] = [500, 200, 1000];
const DELETED = "";

function pairsIn(stored: unknown): [string, unknown][] {
  return Array.isArray(stored)
    ? stored.filter((pair): pair is [string, unknown] => Array.isArray(pair) && typeof pair[0] === "string")
    : [];
}

function pathsIn(stored: unknown): [string, string][] {
  return pairsIn(stored).map(([key, path]) => [key, String(path)]);
}

function couldMean(link: string, path: string): boolean {
  const end = link.replace(/^(?:\.{0,2}\/)+|\.md$/gi, "");
  return `/${path}`.toLowerCase().endsWith(`/${end}.md`.toLowerCase());
}

/** Where links have led, and which notes have been renamed. Each device keeps its own, as it sees its own renames. */
export class LinkMemory extends Component {
  #targets: Targets = new Map();
  /** The old and present paths, for games that were not seen before the rename. */
  #renames: [from: string, to: string][] = [];
  readonly #saveSoon = debounce(() => this.#save(), 20);

  constructor(private readonly app: App) {
    super();
  }

  override onload(): void {
    const stored: unknown = this.app.loadLocalStorage(KEY);
    const { targets, renames } = isRecord(stored) ? stored : {};
    this.#targets = new Map(pairsIn(targets).map(([game, links]) => [game, new Map(pathsIn(links))]));
    this.#renames = pathsIn(renames);
    this.registerEvent(this.app.vault.on("delete", ({ path }) => this.noteMoved(path, DELETED)));
    this.register(() => this.#saveSoon.run());
  }

  /** `withNamesakes`: a link that is new to this device is in doubt if it fits several notes. */
  meaning(game: TFile, link: string, withNamesakes = false): Meaning {
    const { vault } = this.app;
    const now = linkedFile(this.app, link, game);
    const known = this.#targets.get(game.path)?.get(link);
    const earlier = known === undefined ? this.#renamed((from) => couldMean(link, from)) : [known];
    const files = earlier.flatMap((path) => vault.getFileByPath(path) ?? []);
    const namesakes =
      withNamesakes && now && known === undefined
        ? vault
            .getMarkdownFiles()
            .filter(({ path }) => couldMean(link, path) && (!link.includes("/") || path === now.path))
        : [];
    const notes = [...new Set([...files, ...present(now), ...namesakes])];
    const isAnother = known !== undefined && files.length === 0 && now !== null;
    return { notes, isSure: notes.length < 2 && !isAnother, hasLed: earlier.length > 0 };
  }

  remember(game: TFile, link: string, { path }: TFile): void {
    const links = this.#targets.get(game.path) ?? new Map<string, string>();
    if (links.get(link) === path) return;
    links.delete(link);
    this.#targets.delete(game.path);
    this.#targets.set(game.path, links.set(link, path));
    this.#saveSoon();
  }

  /** Where a note that had this path is now, for each that has had it. */
  renamedFrom(path: string): string[] {
    return this.#renamed((from) => from === path);
  }

  /** Returns the links that may now lead elsewhere, by the path of their game's note. */
  noteMoved(from: string, to: string): [game: string, link: string][] {
    const own = this.#targets.get(from);
    this.#targets.delete(from);
    if (own && to !== DELETED) this.#targets.set(to, own);
    const touched: [string, string][] = [];
    for (const [game, links] of this.#targets)
      for (const [link, path] of links) {
        if (path === from) links.set(link, to);
        if (path === from || game === to) touched.push([game, link]);
      }
    for (const rename of this.#renames) if (rename[1] === from) rename[1] = to;
    if (to !== DELETED) this.#renames.push([from, to]);
    this.#saveSoon();
    return touched;
  }

  /** The note that a link last meant, if that is still there. */
  lastMeant(game: TFile, link: string): TFile | null {
    return this.app.vault.getFileByPath(this.#targets.get(game.path)?.get(link) ?? DELETED);
  }

  #renamed(isIt: (from: string) => boolean): string[] {
    return this.#renames.filter(([from]) => isIt(from)).map(([, to]) => to);
  }

  #save(): void {
    this.#renames = this.#renames.filter(([from, to]) => from !== to).slice(-MOST_RENAMES);
    const targets = [...this.#targets]
      .slice(-MOST_GAMES)
      .map(([game, links]) => [game, [...links].slice(0, MOST_LINKS)]);
    this.app.saveLocalStorage(KEY, { targets, renames: this.#renames });
  }
}
