// Pieces of short logs, for cases that are written out by hand.
import { writtenDungeon } from "./journals";

const HEADER = ["seed: a", "title: The Pit", "quest: Ring the bell", "levels: 1"];
const HEROES = ["Hild", "Pim", "Odo"].map((name) => `hero: ${name}, hp 9`);
const NUMBERS = "ac 10, damage 1d6, xp 10";

export const written = (...log: string[]) => writtenDungeon([...HEADER, ...HEROES], log);

const yOf = (number: number) => -3 * number;

/** The rooms lie in a line to the north, each with an exit to the next. */
export const door = (number: number) =>
  `explore, at 0:${yOf(number - 1)}, facing north; door unlocked, at 0:${yOf(number) + 2}, facing north`;

export function room(number: number, ...beasts: string[]): string {
  const y = yOf(number);
  const kinds = beasts.map((name) => name.replace(/ \d$/, ""));
  return [
    `${door(number)}; check clear; open`,
    `room ${number}, size 2, squares 0:${y + 1} 0:${y}, name The privy, feature none`,
    `exits 1; exit, at 0:${y}, facing north`,
    ...kinds.map((kind) => `beast ${kind}, hp 4, ${NUMBERS}`),
    ...beasts.map(meet),
  ].join("; ");
}

export const meet = (name: string) => `meet ${name}, hp 4, ${NUMBERS}`;
export const slay = (who: string, from: string) => `wound ${who}, from ${from}, by 9, hp 0`;
export const GOAL = `depth goal; boss The Gaoler, hp 4, ${NUMBERS}`;
export const CHALLENGE = `challenge; ${meet("The Gaoler")}`;
export const CAGE = `check trap; open; spring Death trap; cage Death Dealer, hp 4, ${NUMBERS}; ${meet("Death Dealer")}`;
export const WITCHFIRE = "call Odo, talent Witchfire, does 1d6 damage to all foes";
export const ARRIVAL = [
  "arrive 2, gold 400, potions 1, xp 300, shared 0, danger 1, size 4",
  "gain, item Bronze mace, does +1 damage",
  "past The Well, link Well, rooms 3, xp 300, gold 400",
  "seen",
].join("; ");
export const buy = (item: string, gold: number, who: string, wears: string) =>
  `buy ${item}, gold ${gold}; gain, item ${item}, does ${wears}; give ${item}, who ${who}, wears ${wears}`;
export const RECRUIT = "join Berit, hp 9, ac 10, attack 0, damage 1d6, save 12";
