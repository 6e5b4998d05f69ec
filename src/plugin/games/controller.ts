import type { TFile } from "obsidian";
import { freshSeed } from "../../dice/seeded";
import type { GameEvent } from "../../save/events";
import { sameBody } from "../../save/fence";
import { setHeader } from "../../save/header";
import { parseFence } from "../../save/parse";
import { type Replay, setSystem, stampVersion } from "../../save/replay";
import { type GameDrawer, GameView } from "../display/game-view";
import { openBeside } from "../display/open-beside";
import { isSidebar } from "../display/view-host";
import { seeLinks } from "../links/follow";
import { askCounter } from "../party/counter";
import { type Linked, linkedForView } from "../party/hero-lines";
import { openHeroNote } from "../party/linked";
import { divideSpoils } from "../party/spoils";
import { unpaidForView } from "../party/unpaid";
import { linkedNote } from "../properties";
import { runAndReport } from "../report";
import { markdownPanes } from "../saving/panes";
import { activeNote } from "../saving/results";
import { SavedGame } from "../saving/saved-game";
import type { JournalTarget } from "./add-entry";
import type { Game, GameController, Locking } from "./game";
import { keepGmView, showGmView } from "./gm-view";
import { gameMenu, showMenu } from "./menu";
import { withLock } from "./play";
import { putFenceBack, repair } from "./repair";

/** The session note that the game is seen from, if it is one; or else the game's own note. */
async function journalFor(
  { journal }: Game,
  { varto, host }: GameView,
  { file }: SavedGame,
): Promise<JournalTarget> {
  const pane = markdownPanes(varto.app).find(({ containerEl }) => containerEl === host.pane());
  const seen = isSidebar(host)
    ? (activeNote(varto) ?? host.session?.())
    : pane?.file && { file: pane.file, editor: pane.editor };
  const isLinked = async (note: TFile): Promise<boolean> =>
    journal !== undefined &&
    linkedNote(varto, note, await varto.writer.read(note), journal.property) === file;
  return seen && (seen.file === file || (await isLinked(seen.file)))
    ? { ...seen, atCursor: isSidebar(host) }
    : { file, atCursor: false };
}

function makeController(
  game: Game,
  view: GameView,
  linked: Linked<unknown, GameEvent>,
): GameController<unknown, GameEvent, unknown> {
  const { varto, focus, saved, body: drawnBody } = view;
  const run = (task: (saved: SavedGame) => Promise<unknown>): void => {
    if (!saved) return;
    focus.beforeAction();
    runAndReport(varto, () => task(saved));
  };
  const locking: Locking<unknown, GameEvent, unknown> =
    (task) =>
    (...given) =>
      controller.withLock((locked) => task(locked, ...given));
  const controller: GameController<unknown, GameEvent, unknown> = {
    view,
    locking,
    journalOf: (opened) => journalFor(game, view, opened),
    viewState: view.viewState,
    readOnly: view.readOnly,
    style: varto.settings.now.journalStyle,
    warnings: linked.warnings,
    reread: () =>
      (linked.edits.length > 0 && sameBody(view.body, drawnBody) ? linked.game : view.read()).state,
    openNote: (link) => saved && runAndReport(varto, () => openHeroNote(saved, link)),
    unpaid: (party) => unpaidForView(view, party),
    divideSpoils: locking(divideSpoils),
    showGmView: (shown) => runAndReport(varto, () => showGmView(game, view, shown)),
    keepGmView: locking(keepGmView),
    redraw: () => view.redraw(),
    say: (text) => view.say(text),
    onErase: (tidy) => view.onErase(tidy),
    onArrive: (task) => view.onArrive(task),
    withLock: (task, after) =>
      run(async (opened) => {
        // The task is never started on a game that has changed.
        let isStale = true;
        try {
          await withLock(game, opened, { journal: () => controller.journalOf(opened) }, (locked) => {
            isStale = false;
            return task(locked);
          });
        } finally {
          after?.(isStale);
        }
      }),
    play: locking((locked, action) => locked.play(action)),
    setSystem: locking((locked, isOwn) => locked.edit({ edits: setSystem(locked.game.parsed, isOwn) })),
    editCounter: locking(askCounter),
    undo: locking((locked) => locked.undo()),
    start: () =>
      run((opened) =>
        opened.open(game.rules, (body, commit) => {
          const parsed = parseFence(body);
          return commit({ edits: [...stampVersion(parsed), ...setHeader(parsed, "seed", [freshSeed()])] });
        }),
      ),
    repair: () => run((opened) => repair(game, opened)),
    putFenceBack: view.ownLines === null ? undefined : () => run((opened) => putFenceBack(game, opened)),
    showMenu: (anchor) => controller.showChoices(anchor, gameMenu(game, controller, anchor)),
    showChoices(anchor, choices) {
      const { right, bottom } = anchor.getBoundingClientRect();
      showMenu(anchor.doc, { x: right, y: bottom, left: true }, choices);
    },

    openInSidebar: isSidebar(view.host) ? undefined : () => run((opened) => openBeside(opened, "sidebar")),
  };
  return controller;
}

/** Ties a game to the screen, which knows nothing of how it is played. */
export function drawerOf(game: Game): GameDrawer {
  return {
    rules: game.rules,
    draw(view, read: Replay<unknown, GameEvent>) {
      if (view.saved) seeLinks(view.saved, read.body);
      const linked = linkedForView(game, view, read);
      if (linked) game.draw(view.root, linked.game, makeController(game, view, linked));
      else view.root.createDiv({ cls: "varto-notice", text: "Reading the heroes' notes…" });
    },
  };
}
