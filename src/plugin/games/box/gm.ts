import { type Arrangement, arrange, leadingTo, withChange } from "../../../box/arrange";
import { RANKS } from "../../../box/board";
import type { BoxAction } from "../../../box/play";
import { type RankKey, rankKeys } from "../../../box/ranks";
import type { Box, BoxEvent } from "../../../box/state";
import { redrawMap } from "../../../box/text-map";
import type { BoxViewState } from "../../../views/box/controller";
import { readVault } from "../../answerer";
import type { GameView } from "../../display/game-view";
import type { LockedGame } from "../../party/locked-game";
import type { Varto } from "../../varto";

export type LockedBox = LockedGame<Box, BoxEvent, BoxAction>;

export function readRankKeys(varto: Varto): Promise<RankKey[]> {
  return readVault(varto, rankKeys());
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
