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
import { setLines, settingsFor } from "../../../save/header";
import { dropLastAction } from "../../../save/log";
import { newGame, readGame } from "../../../save/replay";
import { describeRoom } from "../../../views/box/board";
import { situation } from "../../../views/box/panel";
import type { BoxDesk } from "../../../views/controller";
import type { Stage } from "../../display/game-view";
import { BOX_FIELDS, askHero } from "../../prompts/heroes";
import { askForm } from "../../prompts/prompt";
import { attended } from "../../prompts/run-with-player";
import { askSettlement, fightOutcomes } from "../../prompts/settlement";
import { attempt } from "../../report";
import type { Seat } from "../../saving/saved-game";
import { type Playable, act, announce, commitSettings, readPlayable, sharedDesk } from "../controller";
import { gameMenu, readRankKeys } from "../game-commands";
import { estimateOdds } from "./odds";

async function play(stage: Stage, seat: Seat, body: readonly string[], action: BoxAction): Promise<void> {
  const game = readPlayable(BOX, body);
  const box = game.state;
  const seed = game.seed || freshSeed();
  const events = await attended(stage.varto, playBox(box, action), {
    die: actionDie(game.actions.length + 1, seed),
  });
  const rolled = events.map((event) => tellBox(event, box.hero.name, String)).join(" ");
  const edits = recordAction(BOX.grammar, game, events, { seed, hero: box.hero.hero });
  if (!(await seat.commit(body, { edits, rolled }))) return;
  const room =
    events.some(({ is }) => is === "enter") && sight(box, false).find(({ room }) => room === box.at);
  const blows = sumUpBlows(events);
  const outcome = blows && `${blows} ${box.outcome ? sumUpBox(box) : situation(box)} In full: `;
  announce(stage, outcome + (room ? `${rolled} ${describeRoom(room)}.` : rolled));
}

async function rearrange(
  { memory }: Stage,
  seat: Seat,
  body: readonly string[],
  change: Arrangement,
): Promise<void> {
  const { sheet, state } = readPlayable(BOX, body);
  const board = arrange(state, change);
  const earlier = memory.arranged;
  // The write draws the board again, so the list must be ready before it.
  memory.arranged = withChange(leadingTo(state.board, earlier), change, board);
  let written = false;
  try {
    written = await commitSettings(seat, BOX, body, redrawMap(sheet, board));
  } finally {
    if (!written) memory.arranged = earlier;
  }
}

async function nameRanks(stage: Stage): Promise<void> {
  const { memory, varto } = stage;
  memory.rankNames = [];
  const keys = await readRankKeys(varto);
  memory.rankNames = keys.map(
    ({ monster, trap }, rank) => `${RANKS[rank]}: ${monster.name}, ${trap.name.toLowerCase()}`,
  );
  if (varto.stages.live.has(stage)) stage.draw();
}

async function showGmView(stage: Stage, shown: boolean): Promise<void> {
  const { memory, venue, varto } = stage;
  const { state, actions } = readGame(BOX, stage.body);
  const spoils =
    shown && actions.length > 0 && !state?.outcome && !state?.forGm && !memory.gmPanes.has(venue.pane());
  const warning = {
    title: "Reveal the board?",
    text: "The GM's view shows every room of this game.",
    buttons: [{ id: "reveal", label: "Reveal it" }],
  };
  if (spoils && !(await askForm(varto, { ...warning, read: () => true }))) return;
  memory.gmPanes.set(venue.pane(), shown);
  Object.assign(memory, { held: undefined, rankNames: undefined });
  stage.redraw();
  announce(stage, shown ? "The GM's view: every room is shown." : "The player's view.");
}

export function boxDesk(stage: Stage): BoxDesk {
  const { varto } = stage;
  const change = (
    plan: (game: Playable<Box, typeof BOX.grammar>) => Promise<LineEdit[]> | LineEdit[],
  ): void =>
    act(stage, async (seat, body) => commitSettings(seat, BOX, body, await plan(readPlayable(BOX, body))));
  const odds = {
    title: "Show the chance of winning",
    icon: "percent",
    run: (): void => attempt(varto, () => estimateOdds(stage)),
  };
  return {
    ...sharedDesk(stage, BOX, () => [odds, ...gameMenu(stage)]),
    play: (action) => act(stage, (seat, body) => play(stage, seat, body, action)),
    undo: () =>
      act(stage, async (seat, body) => {
        if (await seat.commit(body, { edits: dropLastAction(readPlayable(BOX, body).sheet) }))
          announce(stage, "Undone.");
      }),
    settle: () =>
      act(stage, async (seat, body) => {
        const box = readPlayable(BOX, body).state;
        const outcomes = liveTrap(box, box.at)
          ? [{ id: "done", label: "Take the damage" }]
          : fightOutcomes(true);
        const settlement = await askSettlement(varto, [box.hero], outcomes);
        if (settlement) await play(stage, seat, body, { deed: "settle", settlement });
      }),
    chooseHero: (from) =>
      change(async ({ sheet }) => {
        const hero = typeof from === "string" ? await askHero(varto, BOX_FIELDS, from) : from;
        const [line] = settingsFor(sheet, "hero");
        return hero ? setLines(sheet, "hero", [line ? rewriteHero(line, hero) : writeHero(hero)]) : [];
      }),
    playAgain: () =>
      act(stage, async (seat, body) => {
        const seed = freshSeed();
        const next = [...newGame(seed), `hero: ${writeHero(readPlayable(BOX, body).state.hero.hero)}`];
        const written = await seat.commit(body, {
          edits: [],
          successor: next,
          also: (fence) => (text) => ({ edits: [addFenceAfter(text, fence, next)] }),
        });
        if (!written) return;
        stage.venue.follow?.(seed);
        announce(stage, "A new board is ready below this one.");
      }),
    arrange: (arrangement) => act(stage, (seat, body) => rearrange(stage, seat, body, arrangement)),
    showGmView: (shown) => attempt(varto, () => showGmView(stage, shown)),
    keepGmView(kept) {
      stage.memory.gmPanes.set(stage.venue.pane(), true);
      change(({ sheet }) => setLines(sheet, "view", kept ? ["gm"] : []));
    },
    nameRanks: () => attempt(varto, () => nameRanks(stage)),
  };
}
