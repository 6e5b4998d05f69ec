import { type App, ItemView, type TFile, type ViewStateResult, type WorkspaceLeaf } from "obsidian";
import type { Fence } from "../../markdown/scanner";
import { bodyOf, sameBody } from "../../save/fence";
import { fencesOf, seedOf, twinsOf } from "../../save/locate";
import { lostFenceAfter } from "../../save/lost-fence";
import { isRecord } from "../../sheets/places/yaml";
import { noteName } from "../../tables/table";
import { runAndReport } from "../report";
import { SavedGame } from "../saving/saved-game";
import { soon } from "../soon";
import type { Varto } from "../varto";
import { type GameDrawer, GameView } from "./game-view";
import type { ViewHost } from "./view-host";

export const SIDEBAR = "varto-game";

/** A game is known by its seed, and by its place among the note's games with that seed. */
export interface Bookmark extends Record<string, unknown> {
  path: string;
  language: string;
  seed: string;
  nth: number;
  /** The note that it was opened from. */
  session?: string;
}

export function withSeed(text: string, language: string, seed: string): Fence[] {
  return fencesOf(text, language).filter((fence) => seedOf(fence) === seed);
}

export function isTab({ workspace }: App, leaf: WorkspaceLeaf): boolean {
  const root = leaf.getRoot();
  return root !== workspace.leftSplit && root !== workspace.rightSplit;
}

/** Keeps one game in view and playable, beside the writing or in a tab of its own. */
export class Sidebar extends ItemView {
  /** Obsidian may ask for the title while it constructs the view, when reading a `#` field would throw. */
  private bookmark: Bookmark | null = null;
  #gameView: GameView | null = null;
  #found: SavedGame | null = null;
  /** How many games had its seed when it was last found. */
  #alike = 0;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly varto: Varto,
    private readonly drawers: readonly GameDrawer[],
  ) {
    super(leaf);
  }

  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return this.bookmark && isTab(this.app, this.leaf) ? `Varto: ${noteName(this.bookmark.path)}` : "Varto";
  }

  override getIcon(): string {
    return "dices";
  }

  override getState(): Record<string, unknown> {
    return this.bookmark ?? {};
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { path, language, seed, nth, session } = isRecord(state) ? state : {};
    const known = typeof path === "string" && typeof seed === "string" && typeof language === "string";
    this.bookmark = known
      ? {
          path,
          language,
          seed,
          nth: Number(nth) || 0,
          ...(typeof session === "string" && session !== path && { session }),
        }
      : null;
    this.#clear();
    await this.#catchUp();
    await this.#refresh();
    await super.setState(state, result);
  }

  override onload(): void {
    super.onload();
    const { vault, workspace } = this.app;
    const refresh = soon(this, 50, () => runAndReport(this.varto, () => this.#refresh()));
    const changed = (file: { path: string } | null): void => {
      if (file?.path === this.bookmark?.path) refresh();
    };

    const renamed = ({ path }: { path: string }, old: string): void => {
      if (old === this.bookmark?.path) this.#mark({ path });
      if (old === this.bookmark?.session) this.#mark({ session: path });
    };
    for (const listener of [
      workspace.on("editor-change", (_, { file }) => changed(file)),
      vault.on("modify", changed),
      vault.on("create", changed),
      vault.on("delete", changed),
      vault.on("rename", renamed),
    ])
      this.registerEvent(listener);
  }

  takeFocus(): void {
    this.#gameView?.focus.restore("field");
  }

  #mark(changes: Partial<Bookmark>): void {
    if (this.bookmark) this.bookmark = { ...this.bookmark, ...changes };
    this.app.workspace.requestSaveLayout();
  }

  /** A view that has not been shown since a restart has heard of no rename. */
  async #catchUp(): Promise<void> {
    const { bookmark, varto } = this;
    if (!bookmark) return;
    const { path, session = "", language, seed } = bookmark;
    const notesFor = (old: string): TFile[] =>
      [old, ...varto.links.renamedFrom(old)].flatMap((now) => this.app.vault.getFileByPath(now) ?? []);
    const [seen] = notesFor(session);
    if (seen && seen.path !== session) this.#mark({ session: seen.path });
    for (const note of varto.links.renamedFrom(path).length > 0 ? notesFor(path) : [])
      if (withSeed(await varto.writer.read(note), language, seed).length > 0)
        return this.#mark({ path: note.path });
  }

  #clear(): void {
    if (this.#gameView) this.removeChild(this.#gameView);
    this.#gameView = null;
    this.contentEl.empty();
  }

  async #refresh(): Promise<void> {
    const file = this.bookmark && this.app.vault.getFileByPath(this.bookmark.path);
    const text = file ? await this.varto.writer.read(file) : "";
    const fence = this.#find(text);
    const drawer = this.drawers.find(({ rules }) => rules.language === this.bookmark?.language);
    if (!file || !fence || !drawer) {
      this.#clear();
      this.contentEl.createEl("p", {
        cls: "varto-detail",
        text: "No game is open. In a note with a board or a map, run the command to open it in the sidebar or in a tab.",
      });
      return;
    }
    this.#found = SavedGame.at(this.varto, file, text, fence);
    const gameView = this.#gameView ?? this.#build(drawer, this.#found);
    const ownLines = lostFenceAfter(text, fence, drawer.rules);
    if (!gameView.saved) return;
    const stale =
      !gameView.root.hasChildNodes() ||
      gameView.ownLines !== ownLines ||
      !sameBody(gameView.body, bodyOf(fence));
    Object.assign(gameView.saved, { file, body: bodyOf(fence), hadTwin: this.#found.hadTwin });
    gameView.ownLines = ownLines;
    if (stale) gameView.draw();
  }

  #find(text: string): Fence | undefined {
    if (!this.bookmark) return undefined;
    const { language, seed, nth } = this.bookmark;
    const alike = withSeed(text, language, seed);
    // The game as it was last seen outranks its place, which another block can take.
    const unchanged = this.#gameView ? twinsOf(text, this.#gameView) : [];
    const all = fencesOf(text, language);
    const fence =
      alike.length > 1 && unchanged.length === 1 && alike.length !== this.#alike
        ? unchanged[0]
        : (alike[nth] ?? (all.length === 1 ? all[0] : undefined));
    this.#alike = alike.length;
    if (fence && fence !== alike[nth])
      this.#mark({ seed: seedOf(fence), nth: Math.max(0, alike.indexOf(fence)) });
    return fence;
  }

  #build(drawer: GameDrawer, { file, language, body }: SavedGame): GameView {
    this.#clear();
    const saved = new SavedGame(this.varto, file, language, body, {
      where: (...asked) => this.#found?.host.where(...asked) ?? [],
      redraw: () => this.#gameView?.redraw(),
    });
    const follow = (seed: string): void => {
      this.#mark({ seed, nth: 0 });
      runAndReport(this.varto, () => this.#refresh());
    };
    const host: ViewHost = {
      name: isTab(this.app, this.leaf) ? `${SIDEBAR} tab` : SIDEBAR,
      isTab: () => isTab(this.app, this.leaf),
      session: () => {
        const session = this.app.vault.getFileByPath(this.bookmark?.session ?? "");
        return session && { file: session };
      },
      pane: (): HTMLElement => this.containerEl,
      copy: () => ({ nth: this.bookmark?.nth ?? 0, of: this.#alike, path: this.bookmark?.path }),
      editor: (): undefined => undefined,
      follow,
    };
    return (this.#gameView = this.addChild(new GameView(this.varto, this.contentEl, drawer, saved, host)));
  }
}
