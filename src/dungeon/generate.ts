import { type Answerer, type Procedure, runAsync } from "../dice/procedure";
import type { Die } from "../dice/roll";
import { actionDie, seededDie } from "../dice/seeded";
import { present } from "../english/words";
import { TOO_LARGE, isTooLarge, newGame } from "../save/replay";
import { quote } from "../save/syntax";
import { type ActionContext, beginAction } from "./action-context";
import { applyToDungeon } from "./apply";
import type { DungeonEvent } from "./events";
import { placeGoal, rollQuest } from "./expedition/quest";
import { explore } from "./explore";
import { farthestRoom, finishLevel, withSecretsLast } from "./finish";
import { clearRockAhead } from "./map/exits";
import type { Side } from "./map/grid";
import { type DungeonMap, MOST_ROOMS, type Passage } from "./map/map";
import { isClassic } from "./rules/built-in";
import { findSecretDoor } from "./secret";
import { type Dungeon, newDungeon } from "./state";
import { writeStock } from "./stock";
import { versionOfEvents } from "./versions";

export interface Order {
  seed: string;
  rooms: number;
  rules?: string;
  levels?: number;
  hasQuest?: boolean;
  isOwnSystem?: boolean;
  /** To the rules' open rows, if the player has been asked. */
  answers?: ReadonlyMap<string, string>;
}

export interface Generated {
  /** As the five steps dug it, before it was finished. */
  dug: Dungeon;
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
  const clear = drawn.map((end) => clearRockAhead(map.free, end, 5));
  return drawn[clear.indexOf(Math.max(...clear))];
}

export function checkOrder({ rooms, levels = 1 }: Order): void {
  if (!Number.isInteger(rooms) || rooms < 1 || rooms > MOST_ROOMS)
    throw new Error(`The number of rooms must be a whole number from 1 to 5,000, not ${String(rooms)}.`);
  if (levels > rooms) throw new Error(`${levels} levels need at least ${levels} rooms.`);
}

/** Puts the stairs, or else the goal and its boss, in the room that is farthest in. */
function* placeDepth(context: ActionContext, levels: number): Procedure<void> {
  const { dungeon } = context;
  dungeon.here = farthestRoom(dungeon.map);
  if (dungeon.map.level < levels) return context.record({ is: "depth", result: "stairs" });
  const place = yield* placeGoal(context, levels);
  if (place) context.record(place);
}

/** `between` runs after each room: it can show progress, yield to the page, or throw to cancel. */
export async function generateDungeon(
  order: Order,
  answerer: (die: Die) => Answerer,
  between?: (roomsDone: number) => Promise<void> | void,
): Promise<Generated> {
  checkOrder(order);
  const { seed, rooms, rules = "", levels = 1, hasQuest, isOwnSystem } = order;
  const dungeon = { ...newDungeon([], rooms, false, isOwnSystem), rules, answers: new Map(order.answers) };
  const goal = hasQuest ? await runAsync(rollQuest(dungeon), answerer(seededDie(`quest ${seed}`))) : "";
  // It is the quest that makes a level pick its beasts.
  if (goal || levels > 1) dungeon.quest = { goal, levels };
  let actions = 0;
  const act = async (task: (context: ActionContext) => Procedure<void>): Promise<DungeonEvent[]> => {
    if (actions > MOST_TRIES_A_ROOM * rooms)
      throw new Error("These rules keep walling themselves in, so no more rooms fit.");
    const context = { ...beginAction(dungeon), isStocking: true };
    await runAsync(task(context), answerer(actionDie(++actions, seed)));
    return context.events();
  };
  const choose = seededDie(`exits ${seed}`);
  const lines: DungeonEvent[][] = [];
  for (let level = 1; level <= levels; level++) {
    if (level > 1) {
      applyToDungeon(dungeon, { is: "descend", level });
      lines.push([{ is: "descend", level }]);
    }
    const { map } = dungeon;
    const dug = new Map<Passage, DungeonEvent[]>();
    while (map.allRooms.length < Math.round((rooms * level) / levels)) {
      const end = chooseEnd(map, choose);
      const events = await act((context) => (end ? explore(context, end) : findSecretDoor(context)));
      const passage = map.passages.at(-1);
      if (end && passage) dug.set(passage, events);
      await between?.(map.allRooms.length);
    }
    const depth = goal || level < levels ? await act((context) => placeDepth(context, levels)) : [];
    const { door, rolled } = farthestRoom(map);
    // The goal's room has just been given the quest's name for it.
    const line =
      door && dug.get(door.passage)?.map((event) => (event.is === "room" ? (rolled ?? event) : event));
    if (door && line) dug.set(door.passage, [...line, ...depth]);
    lines.push(...finishLevel(map, dug));
  }
  const body = [
    ...newGame(quote(seed), Math.max(2, versionOfEvents(lines.flat())), isOwnSystem),
    ...present(
      !isClassic(rules) && `rules: ${quote(rules)}`,
      goal && `quest: ${quote(goal)}`,
      dungeon.quest && `levels: ${levels}`,
    ),
    `rooms: ${rooms}`,
    "",
    ...writeStock(withSecretsLast(lines)),
  ];
  if (isTooLarge(body)) throw new Error(`That many rooms do not fit: ${TOO_LARGE}.`);
  return { dug: dungeon, body };
}
