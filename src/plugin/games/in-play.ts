import { living } from "../../party/party";
import { bodyOf } from "../../save/fence";
import type { Roller } from "../../sheets/stat-names";
import type { Target } from "../saving/writer";
import type { Varto } from "../varto";
import { gamesMeant } from "./find-game";
import type { Game } from "./game";

/** The living heroes of the game that a note holds or links to. */
export async function heroesInPlay(
  varto: Varto,
  target: Target,
  games: readonly Game[],
): Promise<Omit<Roller, "note">> {
  const meant = await gamesMeant(varto, target, games);
  const heroes = (meant?.fences ?? []).flatMap((fence) => {
    const game = games.find(({ rules }) => rules.language === fence.language.toLowerCase());
    const state = game && varto.openGames.replays.read(game.rules, bodyOf(fence)).state;
    return game && state ? living(game.partyOf(state).heroes) : [];
  });
  return { heroes, home: meant?.file.path ?? "" };
}
