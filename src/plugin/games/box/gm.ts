import { type Arrangement, arrange, leadingTo, withChange } from "../../../box/arrange";
import { RANKS } from "../../../box/board";
import type { BoxAction } from "../../../box/play";
import { type RankKey, rankKeys } from "../../../box/ranks";
import { BOX, type Box, type BoxEvent } from "../../../box/state";
import { redrawMap } from "../../../box/text-map";
import { runAsync } from "../../../dice/procedure";
import { freshDie } from "../../../dice/seeded";
import { readGame } from "../../../save/replay";
import type { BoxViewState } from "../../../views/box/controller";
import { vaultAnswerer } from "../../answerer";
import type { GameView } from "../../display/game-view";
import { askForm } from "../../prompts/prompt";
import type { Varto } from "../../varto";
import type { LockedGame } from "../game";

export type LockedBox = LockedGame<Box, BoxEvent, BoxAction>;

export function readRankKeys(varto: Varto): Promise<RankKey[]> {
  return runAsync(rankKeys(), vaultAnswerer(varto)(freshDie));
}

export async function rearrange(
  locked: LockedBox,
  viewState: BoxViewState,
  change: Arrangement,
): Promise<void> {
  const { parsed, state } = locked.game;
  const board = arrange(state, change);
  const earlier = viewState.arranged;
  // The write draws the board again, so the list must be ready before it.
  viewState.arranged = withChange(leadingTo(state.board, earlier), change, board);
  let written = false;
  try {
    written = await locked.edit({ edits: redrawMap(parsed, board) });
  } finally {
    if (!written) viewState.arranged = earlier;
  }
}

export async function nameRanks(view: GameView): Promise<void> {
  const viewState: BoxViewState = view.viewState;
  viewState.rankNames = [];
  const keys = await readRankKeys(view.varto);
  viewState.rankNames = keys.map(
    ({ monster, trap }, rank) => `${RANKS[rank]}: ${monster.name}, ${trap.name.toLowerCase()}`,
  );
  view.redraw();
}

export async function showGmView(view: GameView, shown: boolean): Promise<void> {
  const { viewState, host, varto } = view;
  const { state, actions } = readGame(BOX, view.body);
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
  view.redraw();
  view.say(shown ? "The GM's view: every room is shown." : "The player's view.");
}
