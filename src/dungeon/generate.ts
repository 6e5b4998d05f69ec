import { type Answerer, runAsync } from "../dice/procedure";
import type { Die } from "../dice/roll";
import { actionDie, seededDie } from "../dice/seeded";
import { writeEvents } from "../note/events";
import { TOO_LARGE, isTooLarge, newGame } from "../note/game";
import { quote } from "../note/phrases";
import { DUNGEON_EVENTS, type DungeonEvent } from "./events";
import { MOST_ROOMS } from "./map/chart";
import { type DungeonAction, playDungeon } from "./play";
import { type Dungeon, newDungeon } from "./state";

export interface Generated {
  dungeon: Dungeon;
  actions: DungeonEvent[][];
  /** The lines of its fence. */
  body: string[];
}

/** Digging from one of the newest few exits gives branches and loops, where the newest alone gives a snake. */
const RECENT_EXITS = 30;

/** `between` runs after each room: it can show progress, let the page breathe, or throw to cancel. */
export async function generateDungeon(
  seed: string,
  rooms: number,
  answerer: (die: Die) => Answerer,
  between?: (roomsDone: number) => Promise<void> | void,
): Promise<Generated> {
  if (!Number.isInteger(rooms) || rooms < 1 || rooms > MOST_ROOMS) {
    throw new Error(`The number of rooms must be a whole number from 1 to 5,000, not ${String(rooms)}.`);
  }
  const dungeon = newDungeon([], rooms, true);
  const actions: DungeonEvent[][] = [];
  const choose = seededDie(`exits ${seed}`);
  while (dungeon.chart.rooms.length < rooms) {
    const ends = dungeon.chart.openEnds().slice(-RECENT_EXITS);
    const end = ends[choose(ends.length) - 1];
    const action: DungeonAction = end ? { deed: "explore", end } : { deed: "secret" };
    actions.push(await runAsync(playDungeon(dungeon, action), answerer(actionDie(actions.length + 1, seed))));
    await between?.(dungeon.chart.rooms.length);
  }
  const log = actions.map((events, index) => `${index + 1}. ${writeEvents(DUNGEON_EVENTS, events)}`);
  const body = [...newGame(quote(seed)), `rooms: ${rooms}`, "view: gm", "", ...log];
  if (isTooLarge(body)) throw new Error(`That many rooms do not fit: ${TOO_LARGE}.`);
  return { dungeon, actions, body };
}
