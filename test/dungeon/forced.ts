// A party whose dice are given.
import { legalEnds } from "../../src/dungeon/legal";
import { rogueIn } from "../../src/dungeon/modx";
import { type DungeonAction, playDungeon } from "../../src/dungeon/play";
import { newDungeon } from "../../src/dungeon/state";
import { hasParty } from "../../src/dungeon/step-context";
import { readHero } from "../../src/party/hero-line";
import { twoDice, withDice } from "../play";
export const UNLOCKED = twoDice(3);
export const LOCKED = twoDice(2);
export const EMPTY = twoDice(2);
/** A rogue's four dice. */
export const FAILED = [6, 6, 6, 6];
/** Seven squares and two exits. */
export const ROOM = [3, 4, 3];
/** One giant rat, and its hit points. */
export const RAT = [...twoDice(10), 1, 3, 4, 1, 4];

export function expeditionOf(
  heroes = ["Ann, hp 20, ac 15", "Rob, hp 20, modx 12"],
  limit: number | null = null,
) {
  const dungeon = newDungeon(heroes.map(readHero), limit);
  const act = (action: DungeonAction | string, dice: number[] = [], choices: string[] = [], rest = {}) =>
    withDice(
      playDungeon(dungeon, (typeof action === "string" ? { type: action } : action) as DungeonAction),
      dice,
      choices,
      rest,
    );
  const explore = (dice: number[], choices: string[] = [], rest = {}) =>
    act({ type: "explore", end: legalEnds(dungeon).at(-1) as never }, dice, choices, rest);
  const trap = (total: number, dice: number[], after = [...ROOM, ...EMPTY]) =>
    explore(
      [...UNLOCKED, 1, ...(rogueIn(dungeon.party) ? FAILED : []), ...twoDice(total), ...dice, ...after],
      hasParty(dungeon) ? ["open"] : ["skip", "open"],
    );
  const each = (field) => dungeon.party.heroes.map((hero) => hero[field]);
  return { dungeon, act, explore, trap, each };
}
