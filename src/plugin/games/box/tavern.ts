import { BOX } from "../../../box/rulebook";
import type { HeroStats } from "../../../party/hero";
import { writeHero } from "../../../party/hero-line";
import { newGame, playable, readGame } from "../../../save/replay";
import type { Tavern } from "../../tavern";

export function newBoard(seed: string, hero: HeroStats, isOwnSystem: boolean): string[] {
  return [...newGame(seed, 1, isOwnSystem), `hero: ${writeHero(hero)}`];
}

export const BOX_IN_TAVERN: Tavern = {
  language: BOX.language,
  newBoard: (seed, hero, isOwnSystem) => [...newBoard(seed, hero, isOwnSystem), "place: tavern"],
  read(body) {
    const { hero, outcome, gem, party } = playable(readGame(BOX, body)).state;
    return { who: hero.name, outcome, gem, xp: party.xp };
  },
};
