import { BOX } from "../../../box/rulebook";
import { writeHero } from "../../../party/hero-line";
import { newGame, playable, readGame } from "../../../save/replay";
import type { Tavern } from "../../tavern";

export const BOX_IN_TAVERN: Tavern = {
  language: BOX.language,
  newBoard: (seed, hero, isOwnSystem) => [
    ...newGame(seed, 1, isOwnSystem),
    `hero: ${writeHero(hero)}`,
    "place: tavern",
  ],
  read(body) {
    const { hero, outcome, gem, party } = playable(readGame(BOX, body)).state;
    return { who: hero.name, outcome, gem, xp: party.xp };
  },
};
