import { type Hero, living } from "../../party/party";
import type { Roller } from "../../sheets/stat-names";
import { linkedQuietly } from "../party/hero-lines";
import { SavedGame } from "../saving/saved-game";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { gameIn, gamesMeant } from "./find-game";
import type { Game } from "./game";

/** The living heroes of the game that a note holds or links to. */
export async function heroesInPlay(
  varto: Varto,
  target: Target,
  games: readonly Game[],
): Promise<Omit<Roller, "note">> {
  const meant = await gamesMeant(varto, target, games);
  const heroes: Hero[] = [];
  for (const fence of meant?.fences ?? []) {
    const game = gameIn(fence, games);
    if (!game || !meant) continue;
    const saved = SavedGame.at(varto, meant.file, meant.text, fence);
    const { state } = (await linkedQuietly(game, saved, varto.openGames.replays.read(game.rules, saved.body)))
      .game;
    if (state) heroes.push(...living(game.partyOf(state).heroes));
  }
  return { heroes, home: meant?.file.path ?? "" };
}
