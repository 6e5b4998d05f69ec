import { ItemView, type TFile, type ViewStateResult, type WorkspaceLeaf, debounce } from "obsidian";
import type { Fence } from "../../markdown/scanner";
import { bodyOf, fingerprint } from "../../save/fence";
import { fencesOf, singleOut, twinsOf } from "../../save/locate";
import { LANGUAGES, seedOf } from "../games/find-game";
import { attempt } from "../report";
import { REFUSALS, Seat } from "../saving/saved-game";
import type { Varto } from "../varto";
import { Stage } from "./game-view";

export const SIDEBAR = "varto-game";

/** A game is known by its seed, and by its place among the note's games with that seed. */
interface Bookmark extends Record<string, unknown> {
  path: string;
  language: string;
  seed: string;
  nth: number;
}

function withSeed(text: string, language: string, seed: string): Fence[] {
  return fencesOf(text, language).filter((fence) => seedOf(fence) === seed);
}

export async function openInSidebar(seat: Seat): Promise<void> {
  const { app, writer } = seat.varto;
  const { file, language } = seat;
  const text = await writer.read(file);
  const twins = twinsOf(text, seat);
  const fence = twins.length > 1 ? singleOut(twins, seat.spot.where(file, text, false)) : twins[0];
  if (!fence)
    throw new Error(
      "Varto cannot tell which block this is. Put the cursor just below it and run “Open in sidebar”.",
    );
  const seed = seedOf(fence);
  const state: Bookmark = {
    path: file.path,
    language,
    seed,
    nth: withSeed(text, language, seed).indexOf(fence),
  };
  const leaf = app.workspace.getLeavesOfType(SIDEBAR)[0] ?? app.workspace.getRightLeaf(false);
  await leaf?.setViewState({ type: SIDEBAR, state });
  if (leaf) await app.workspace.revealLeaf(leaf);
}

/** Keeps one game in view and playable while the player writes. */
export class Sidebar extends ItemView {
  private bookmark: Bookmark | null = null;
  private stage: Stage | null = null;
  private found: Seat | null = null;
  /** How many games had its seed when it was last found. */
  private alike = 0;

  constructor(
    leaf: WorkspaceLeaf,
    private readonly varto: Varto,
  ) {
    super(leaf);
  }

  getViewType(): string {
    return SIDEBAR;
  }

  getDisplayText(): string {
    return "Varto";
  }

  override getIcon(): string {
    return "dices";
  }

  override getState(): Record<string, unknown> {
    return this.bookmark ?? {};
  }

  override async setState(state: unknown, result: ViewStateResult): Promise<void> {
    const { path, language, seed, nth }: Record<string, unknown> =
      typeof state === "object" ? { ...state } : {};
    const known =
      typeof path === "string" &&
      typeof seed === "string" &&
      typeof language === "string" &&
      LANGUAGES.includes(language);
    this.bookmark = known ? { path, language, seed, nth: Number(nth) || 0 } : null;
    this.clear();
    await this.refresh();
    await super.setState(state, result);
  }

  override onload(): void {
    super.onload();
    const { vault, workspace } = this.app;
    const soon = debounce(() => attempt(this.varto, () => this.refresh()), 50, true);
    const changed = (file: { path: string } | null): void => {
      if (file?.path === this.bookmark?.path) soon();
    };
    this.register(() => soon.cancel());
    this.registerEvent(workspace.on("editor-change", (_, { file }) => changed(file)));
    this.registerEvent(vault.on("modify", changed));
    this.registerEvent(vault.on("create", changed));
    this.registerEvent(vault.on("delete", changed));
    this.registerEvent(
      vault.on("rename", ({ path }, old) => old === this.bookmark?.path && this.mark({ path })),
    );
  }

  private mark(changes: Partial<Bookmark>): void {
    if (this.bookmark) this.bookmark = { ...this.bookmark, ...changes };
    this.app.workspace.requestSaveLayout();
  }

  private clear(): void {
    if (this.stage) this.removeChild(this.stage);
    this.stage = null;
    this.contentEl.empty();
  }

  private async refresh(): Promise<void> {
    const file = this.bookmark && this.app.vault.getFileByPath(this.bookmark.path);
    const text = file ? await this.varto.writer.read(file) : "";
    const fence = this.find(text);
    if (!file || !fence) {
      this.clear();
      this.contentEl.createEl("p", {
        cls: "varto-detail",
        text: "No game is open. In a note with a board or a map, run the command to open it in the sidebar.",
      });
      return;
    }
    this.found = Seat.at(this.varto, file, text, fence);
    const stage = this.stage ?? this.build(file, this.found);
    const readOnly = fence.closing ? null : REFUSALS.unclosed;
    if (!stage.seat) return;
    const stale =
      !stage.root.hasChildNodes() ||
      stage.readOnly !== readOnly ||
      fingerprint(stage.body) !== fingerprint(bodyOf(fence));
    Object.assign(stage.seat, { file, body: bodyOf(fence), hadTwin: this.found.hadTwin });
    stage.readOnly = readOnly;
    if (stale) stage.draw();
  }

  private find(text: string): Fence | undefined {
    if (!this.bookmark) return undefined;
    const { language, seed, nth } = this.bookmark;
    const alike = withSeed(text, language, seed);
    // The game as it was last seen outranks its place, which another block can take.
    const unchanged = this.stage ? twinsOf(text, this.stage) : [];
    const all = fencesOf(text, language);
    const fence =
      alike.length > 1 && unchanged.length === 1 && alike.length !== this.alike
        ? unchanged[0]
        : (alike[nth] ?? (all.length === 1 ? all[0] : undefined));
    this.alike = alike.length;
    if (fence && fence !== alike[nth])
      this.mark({ seed: seedOf(fence), nth: Math.max(0, alike.indexOf(fence)) });
    return fence;
  }

  private build(file: TFile, { language, body }: Seat): Stage {
    this.clear();
    const seat = new Seat(this.varto, file, language, body, {
      where: (...asked) => this.found?.spot.where(...asked) ?? [],
      redraw: () => this.stage?.redraw(),
    });
    const follow = (seed: string): void => {
      this.mark({ seed, nth: 0 });
      attempt(this.varto, () => this.refresh());
    };
    const venue = {
      name: SIDEBAR,
      pane: (): HTMLElement => this.containerEl,
      editor: (): undefined => undefined,
      follow,
    };
    return (this.stage = this.addChild(new Stage(this.varto, this.contentEl, language, seat, venue)));
  }
}
