import type { HeroStats } from "../party/hero";
import { completeHeroes, readHeroes } from "../party/hero-line";
import {
  COMBAT_EVENTS,
  type CombatEvent,
  type Party,
  applyCombat,
  living,
  named,
  newParty,
} from "../party/party";
import { between } from "../save/codecs";
import { BadHeader, isForGm, linesWithKey, readHeader } from "../save/header";
import type { Rulebook } from "../save/replay";
import { Unreadable } from "../save/syntax";
import { DUNGEON_EVENTS, type DungeonEvent } from "./events";
import { turned } from "./map/grid";
import { type Door, DungeonMap, MOST_ROOMS, type Passage, type Place, type Room } from "./map/map";
import { applyDoor } from "./step-context";

export const MOST_HEROES = 100;
export const ROOM_COUNT = between(1, MOST_ROOMS);

export interface Dungeon {
  map: DungeonMap;
  party: Party;
  here: Place;
  /** The room that a retreat goes back to. */
  cameFrom: Room;
  /** How the expedition ended, while the party is out of the dungeon. */
  ended: "left" | "perished" | null;
  /** The number of rooms at which the remaining exits are sealed. */
  limit: number | null;
  /** The fence asks for locks and traps to stay marked on doors that have been opened. */
  forGm: boolean;
}

export function newDungeon(
  heroes: readonly HeroStats[],
  limit: number | null = null,
  forGm = false,
): Dungeon {
  const map = new DungeonMap();
  return {
    map,
    party: newParty(heroes),
    here: map.entrance,
    cameFrom: map.entrance,
    ended: null,
    limit,
    forGm,
  };
}

export function passageHere({ here }: Dungeon): Passage {
  if (here.kind !== "passage") throw new Unreadable("the party is not in a passage");
  return here;
}

export function doorHere(dungeon: Dungeon): Door {
  const { door } = passageHere(dungeon);
  if (!door) throw new Unreadable("the party is not at a door");
  return door;
}

function roomHere({ here }: Dungeon): Room {
  if (here.kind !== "room") throw new Unreadable("the party is not in a room");
  return here;
}

function mapped<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Unreadable(`on a map, this event needs its “${name}”`);
  return value;
}

function applyToMap(dungeon: Dungeon, event: DungeonEvent): void {
  const { map } = dungeon;
  switch (event.is) {
    case "explore":
      dungeon.here = map.startPassage(event);
      dungeon.cameFrom = dungeon.here.from.room;
      break;
    case "step":
      map.extend(
        passageHere(dungeon),
        mapped(event.at, "at"),
        turned(passageHere(dungeon).tip.facing, event.way),
      );
      break;
    case "door":
      map.extend(passageHere(dungeon), mapped(event.at, "at"), mapped(event.facing, "facing"));
      map.endInDoor(passageHere(dungeon), event.lock);
      break;
    case "loop": {
      const passage = passageHere(dungeon);
      for (const square of event.squares) map.extend(passage, square, passage.tip.facing);
      if (event.facing) map.endInLoop(passage, event.facing);
      dungeon.here = passage.from.room;
      break;
    }
    case "approach": {
      const door = map.endAt(event);
      if (door?.kind !== "door") throw new Unreadable(`no door is waiting at ${event.at.join(":")}`);
      dungeon.here = door.passage;
      dungeon.cameFrom = door.passage.from.room;
      break;
    }
    case "reserve":
      map.reserve(doorHere(dungeon), event.squares);
      break;
    case "room":
      dungeon.here = map.addRoom(doorHere(dungeon), event.size, mapped(event.squares, "squares"));
      break;
    case "exit":
      map.addExit(roomHere(dungeon), event, false);
      break;
    case "secret":
      map.addExit(map.room(event.room), event, true);
      break;
    case "beast":
      roomHere(dungeon).unmetBeasts.push(event);
      break;
    case "treasure":
      roomHere(dungeon).treasures.push(event);
      break;
    case "take":
      roomHere(dungeon).treasures = [];
      break;
    case "walk":
      dungeon.here = map.room(event.room);
      dungeon.cameFrom = event.from === undefined ? dungeon.here : map.room(event.from);
      break;
  }
}

function applyToParty(dungeon: Dungeon, event: DungeonEvent): void {
  const { heroes } = dungeon.party;
  switch (event.is) {
    case "acid":
      named(heroes, event.who).ac = event.ac;
      break;
    case "drain":
      Object.assign(named(heroes, event.who), { hp: event.hp, max: event.max });
      break;
    case "venom":
      named(heroes, event.who).venom = event.rooms;
      break;
    case "heal":
    case "correct": {
      const hero = named(heroes, event.who);
      Object.assign(hero, { hp: event.hp, max: Math.max(hero.max, event.hp) });
      break;
    }
    case "rest":
    case "return":
      for (const hero of living(heroes)) {
        const { hp: max, ac } = hero.stats;
        Object.assign(hero, {
          max,
          ac,
          venom: 0,
          hp: event.is === "return" ? max : Math.min(hero.hp, max),
        });
      }
      if (event.is === "return")
        Object.assign(dungeon, {
          ended: null,
          here: dungeon.map.entrance,
          cameFrom: dungeon.map.entrance,
        });
      break;
    case "leave":
    case "perish":
      dungeon.ended = event.is === "leave" ? "left" : "perished";
      dungeon.party.surprised = null;
      break;
  }
}

export function isCombat(event: DungeonEvent): event is CombatEvent {
  return event.is in COMBAT_EVENTS;
}

function apply(dungeon: Dungeon, event: DungeonEvent): void {
  const { here } = dungeon;
  if (isCombat(event)) {
    // The slain of an earlier fight here are no part of a new one.
    if (event.is === "meet" && !here.foes.some(({ hp }) => hp > 0)) here.foes = [];
    if (here.kind === "room" && (event.is === "meet" || event.is === "settle")) here.unmetBeasts = [];
    applyCombat(dungeon.party, here.foes, event);
  } else if (!applyDoor(() => doorHere(dungeon), event)) {
    applyToMap(dungeon, event);
    applyToParty(dungeon, event);
  }
}

export const DUNGEON: Rulebook<Dungeon, DungeonEvent> = {
  language: "varto-dungeon",
  grammar: DUNGEON_EVENTS,
  start(parsed) {
    const [map] = linesWithKey(parsed, "map");
    if (map)
      throw new BadHeader(map.line, "a dungeon draws its own map, so “map” belongs only in a varto block");
    const limit = readHeader(parsed, "rooms", ROOM_COUNT) ?? null;
    return newDungeon(readHeroes(parsed, MOST_HEROES), limit, isForGm(parsed));
  },
  apply,
  completeHeader: completeHeroes,
};
