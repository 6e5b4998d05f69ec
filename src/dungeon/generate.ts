import { type Answerer, runAsync } from "../dice/procedure";
import type { Die } from "../dice/roll";
import { actionDie, seededDie } from "../dice/seeded";
import { present } from "../markdown/words";
import { writeEvents } from "../save/events";
import { TOO_LARGE, isTooLarge, newGame } from "../save/replay";
import { quote } from "../save/syntax";
import { DUNGEON_EVENTS, type DungeonEvent } from "./events";
import { clearRockAhead } from "./map/exits";
import type { Side } from "./map/grid";
import { type DungeonMap, MOST_ROOMS } from "./map/map";
import { type DungeonAction, playDungeon } from "./play";
import { DUNGEON } from "./rulebook";
import { isClassic } from "./rules/built-in";
import { type Dungeon, newDungeon } from "./state";

export interface Generated {
  dungeon: Dungeon;
  actions: DungeonEvent[][];
  /** The lines of its fence. */
  body: string[];
}

const MOST_TRIES_A_ROOM = 20;
const RECENT_EXITS = 40;
const EXITS_COMPARED = 6;

/** The airiest of a few recent exits. The newest alone would give a snake, and any at random a solid block. */
function chooseEnd(map: DungeonMap, die: Die): Side | undefined {
  const ends = map.openEnds().slice(-RECENT_EXITS);
  const drawn = Array.from({ length: EXITS_COMPARED }, () => ends[die(ends.length) - 1] ?? []).flat();
  return drawn.sort((a, b) => clearRockAhead(map.free, b, 5) - clearRockAhead(map.free, a, 5))[0];
}

/** `between` runs after each room: it can show progress, yield to the page, or throw to cancel. */
export async function generateDungeon(
  seed: string,
  rooms: number,
  answerer: (die: Die) => Answerer,
  between?: (roomsDone: number) => Promise<void> | void,
  rules = "",
): Promise<Generated> {
  if (!Number.isInteger(rooms) || rooms < 1 || rooms > MOST_ROOMS) {
    throw new Error(`The number of rooms must be a whole number from 1 to 5,000, not ${String(rooms)}.`);
  }
  const dungeon = { ...newDungeon([], rooms, true), rules };
  const actions: DungeonEvent[][] = [];
  const choose = seededDie(`exits ${seed}`);
  while (dungeon.map.rooms.length < rooms) {
    if (actions.length > MOST_TRIES_A_ROOM * rooms)
      throw new Error("These rules keep walling themselves in, so no more rooms fit.");
    const end = chooseEnd(dungeon.map, choose);
    const action: DungeonAction = end ? { type: "explore", end } : { type: "secret" };
    actions.push(await runAsync(playDungeon(dungeon, action), answerer(actionDie(actions.length + 1, seed))));
    await between?.(dungeon.map.rooms.length);
  }
  // Whoever plays it starts at the stair.
  actions.push(await runAsync(playDungeon(dungeon, { type: "walk", room: 0 }), answerer(choose)));
  const log = actions.map((events, index) => `${index + 1}. ${writeEvents(DUNGEON_EVENTS, events)}`);
  const body = [
    ...newGame(quote(seed), DUNGEON.versionFor?.(actions.flat(), dungeon)),
    ...present(!isClassic(rules) && `rules: ${quote(rules)}`),
    `rooms: ${rooms}`,
    "view: gm",
    "",
    ...log,
  ];
  if (isTooLarge(body)) throw new Error(`That many rooms do not fit: ${TOO_LARGE}.`);
  return { dungeon, actions, body };
}
