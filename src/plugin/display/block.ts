import {
  type MarkdownFileInfo,
  type MarkdownPostProcessorContext,
  MarkdownRenderChild,
  type MarkdownView,
} from "obsidian";
import { twinsOf } from "../../save/locate";
import { lostFenceIn } from "../saving/home";
import { isEditing, paneOf } from "../saving/panes";
import { SavedGame } from "../saving/saved-game";
import { soon } from "../soon";
import type { Varto } from "../varto";
import { BlockPosition } from "./block-position";
import { type GameDrawer, GameView } from "./game-view";

/** A game's fence as Obsidian draws it, in Live Preview, Reading view, an embed or an export. */
export class GameBlock extends MarkdownRenderChild {
  readonly #gameView: GameView;

  /** The body that Obsidian drew the block from. */
  readonly #source: readonly string[];

  constructor(
    private readonly varto: Varto,
    drawer: GameDrawer,
    source: string,
    element: HTMLElement,
    context: MarkdownPostProcessorContext,
  ) {
    super(element);
    const lines = source === "" ? [] : source.split(/\r\n?|\n/).map((line) => line.replace(/^[ \t]+/, ""));
    const body = varto.openGames.replays.shared(lines);
    this.#source = body;
    const found = varto.app.vault.getFileByPath(context.sourcePath);
    const file = found?.extension === "md" ? found : null;
    let lastPane: MarkdownView | undefined;
    // One press, or a screen that stays open, may write again after this block has been replaced.
    const paneView = (): MarkdownView | undefined =>
      element.isConnected ? (lastPane = paneOf(varto.app, element)) : lastPane;
    const editor = (): MarkdownView["editor"] | undefined => {
      const view = paneView();
      return view && isEditing(view) && view.file === this.#gameView.saved?.file ? view.editor : undefined;
    };
    const saved =
      file &&
      new SavedGame(varto, file, drawer.rules.language, body, {
        where: (...asked) => position.where(...asked),
        editor,
        expect: (next, isNew) => this.#gameView.focus.handOver(next, isNew),
        // By the next frame Obsidian has often put a new block in this one's place, which saves a drawing.
        redraw: () => element.win.requestAnimationFrame(() => element.isConnected && this.#gameView.redraw()),
      });
    const pane = (): HTMLElement => paneView()?.containerEl ?? element.doc.body;

    this.#gameView = new GameView(varto, element, drawer, saved ?? body, {
      name: context.sourcePath,
      pane,
      copy: (seed) => position.copy(seed),
      editor,
    });
    const position: BlockPosition = this.addChild(new BlockPosition(this.#gameView, element, context));
    this.addChild(this.#gameView).draw();
  }

  override onload(): void {
    const { containerEl } = this;
    const gameView = this.#gameView;
    const arrive = (): void => {
      if (!containerEl.isConnected) return this.register(containerEl.onNodeInserted(arrive, true));
      gameView.arrive();
    };
    queueMicrotask(arrive);
    const check = soon(this, 0, () => void this.#check().catch(() => undefined));
    check();
    // An undo in another pane can put the note back before it is ever saved, and then nothing redraws an embed.
    const onChange = (_: unknown, { file }: MarkdownFileInfo): unknown =>
      file === gameView.saved?.file &&
      (gameView.body !== this.#source || gameView.ownLines !== null) &&
      check();
    this.registerEvent(this.varto.app.workspace.on("editor-change", onChange));
  }

  /** Only the note can show that a fence is unclosed or has a twin. If it cannot be read now, a write checks again. */
  async #check(): Promise<void> {
    const [gameView, source] = [this.#gameView, this.#source];
    const { saved, language } = gameView;
    if (!saved) return;
    const home = await saved.findHome();
    const { twins } = home;
    const ownLines = lostFenceIn(home, gameView.drawer.rules);
    const changed = ownLines !== gameView.ownLines;
    const undone =
      twins.length === 0 &&
      twinsOf(await this.varto.writer.read(saved.file), { language, body: source }).length === 1;
    gameView.ownLines = ownLines;
    if (undone) saved.body = source;
    if (changed || undone) gameView.redraw();
  }
}
