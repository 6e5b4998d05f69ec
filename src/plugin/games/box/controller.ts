import { type Arrangement, arrange, leadingTo, withChange } from "../../../box/arrange";
import { RANKS } from "../../../box/board";
import { type BoxAction, playBox } from "../../../box/play";
import { sight } from "../../../box/sight";
import { BOX, type Box, liveTrap } from "../../../box/state";
import { sumUpBox, tellBox } from "../../../box/text";
import { redrawMap } from "../../../box/text-map";
import { actionDie, freshSeed } from "../../../dice/seeded";
import { rewriteHero, writeHero } from "../../../party/hero-line";
import { recordAction } from "../../../party/record";
import { sumUpBlows } from "../../../party/text";
import { type LineEdit, addFenceAfter } from "../../../save/fence";
import { linesWithKey, setHeader } from "../../../save/header";
import { dropLastAction } from "../../../save/log";
import { newGame, readGame } from "../../../save/replay";
import { describeRoom } from "../../../views/box/board";
import { situation } from "../../../views/box/panel";
import type { BoxController } from "../../../views/controller";
import type { GameView } from "../../display/game-view";
import { BOX_FIELDS, askHero } from "../../prompts/heroes";
import { askForm } from "../../prompts/prompt";
import { runWithPlayer } from "../../prompts/run-with-player";
import { askSettlement, fightOutcomes } from "../../prompts/settlement";
import { runAndReport } from "../../report";
import type { SavedGame } from "../../saving/saved-game";
import { type Playable, act, announce, commitHeader, gameController, readPlayable } from "../controller";
import { gameMenu, readRankKeys } from "../game-commands";
import { estimateOdds } from "./odds";

async function play(
  gameView: GameView,
  saved: SavedGame,
  body: readonly string[],
  action: BoxAction,
): Promise<void> {
  const game = readPlayable(BOX, body);
  const box = game.state;
  const seed = game.seed || freshSeed();
  const events = await runWithPlayer(gameView.varto, playBox(box, action), {
    die: actionDie(game.actions.length + 1, seed),
  });
  const rolled = events.map((event) => tellBox(event, box.hero.name, String)).join(" ");
  const edits = recordAction(BOX.grammar, game, events, { seed, hero: box.hero.stats });
  if (!(await saved.commit(body, { edits, rolled }))) return;
  const room =
    events.some(({ is }) => is === "enter") && sight(box, false).find(({ room }) => room === box.at);
  const blows = sumUpBlows(events);
  const outcome = blows && `${blows} ${box.outcome ? sumUpBox(box) : situation(box)} In full: `;
  announce(gameView, outcome + (room ? `${rolled} ${describeRoom(room)}.` : rolled));
}

async function rearrange(
  { viewState }: GameView,
  saved: SavedGame,
  body: readonly string[],
  change: Arrangement,
): Promise<void> {
  const { parsed, state } = readPlayable(BOX, body);
  const board = arrange(state, change);
  const earlier = viewState.arranged;
  // The write draws the board again, so the list must be ready before it.
  viewState.arranged = withChange(leadingTo(state.board, earlier), change, board);
  let written = false;
  try {
    written = await commitHeader(saved, BOX, body, redrawMap(parsed, board));
  } finally {
    if (!written) viewState.arranged = earlier;
  }
}

async function nameRanks(gameView: GameView): Promise<void> {
  const { viewState, varto } = gameView;
  viewState.rankNames = [];
  const keys = await readRankKeys(varto);
  viewState.rankNames = keys.map(
    ({ monster, trap }, rank) => `${RANKS[rank]}: ${monster.name}, ${trap.name.toLowerCase()}`,
  );
  if (varto.views.live.has(gameView)) gameView.draw();
}

async function showGmView(gameView: GameView, shown: boolean): Promise<void> {
  const { viewState, host, varto } = gameView;
  const { state, actions } = readGame(BOX, gameView.body);
  const spoils =
    shown && actions.length > 0 && !state?.outcome && !state?.forGm && !viewState.gmPanes.has(host.pane());
  const warning = {
    title: "Reveal the board?",
    text: "The GM's view shows every room of this game.",
    buttons: [{ id: "reveal", label: "Reveal it" }],
  };
  if (spoils && !(await askForm(varto, { ...warning, read: () => true }))) return;
  viewState.gmPanes.set(host.pane(), shown);
  Object.assign(viewState, { held: undefined, rankNames: undefined });
  gameView.redraw();
  announce(gameView, shown ? "The GM's view: every room is shown." : "The player's view.");
}

export function boxController(gameView: GameView): BoxController {
  const { varto } = gameView;
  const change = (
    plan: (game: Playable<Box, typeof BOX.grammar>) => Promise<LineEdit[]> | LineEdit[],
  ): void =>
    act(gameView, async (saved, body) => commitHeader(saved, BOX, body, await plan(readPlayable(BOX, body))));
  const odds = {
    title: "Show the chance of winning",
    icon: "percent",
    run: (): void => runAndReport(varto, () => estimateOdds(gameView)),
  };
  return {
    ...gameController(gameView, BOX, () => [odds, ...gameMenu(gameView)]),
    play: (action) => act(gameView, (saved, body) => play(gameView, saved, body, action)),
    undo: () =>
      act(gameView, async (saved, body) => {
        if (await saved.commit(body, { edits: dropLastAction(readPlayable(BOX, body).parsed) }))
          announce(gameView, "Undone.");
      }),
    settle: () =>
      act(gameView, async (saved, body) => {
        const box = readPlayable(BOX, body).state;
        const outcomes = liveTrap(box, box.at)
          ? [{ id: "done", label: "Take the damage" }]
          : fightOutcomes(true);
        const settlement = await askSettlement(varto, [box.hero], outcomes);
        if (settlement) await play(gameView, saved, body, { type: "settle", settlement });
      }),
    chooseHero: (from) =>
      change(async ({ parsed }) => {
        const hero = typeof from === "string" ? await askHero(varto, BOX_FIELDS, from) : from;
        const [line] = linesWithKey(parsed, "hero");
        return hero ? setHeader(parsed, "hero", [line ? rewriteHero(line, hero) : writeHero(hero)]) : [];
      }),
    playAgain: () =>
      act(gameView, async (saved, body) => {
        const seed = freshSeed();
        const next = [...newGame(seed), `hero: ${writeHero(readPlayable(BOX, body).state.hero.stats)}`];
        const written = await saved.commit(body, {
          edits: [],
          successor: next,
          also: (fence) => (text) => ({ edits: [addFenceAfter(text, fence, next)] }),
        });
        if (!written) return;
        gameView.host.follow?.(seed);
        announce(gameView, "A new board is ready below this one.");
      }),
    arrange: (arrangement) => act(gameView, (saved, body) => rearrange(gameView, saved, body, arrangement)),
    showGmView: (shown) => runAndReport(varto, () => showGmView(gameView, shown)),
    keepGmView(kept) {
      gameView.viewState.gmPanes.set(gameView.host.pane(), true);
      change(({ parsed }) => setHeader(parsed, "view", kept ? ["gm"] : []));
    },
    nameRanks: () => runAndReport(varto, () => nameRanks(gameView)),
  };
}
