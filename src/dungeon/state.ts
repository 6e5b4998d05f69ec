import type { Hero } from "../party/hero";
import { readHeroes } from "../party/hero-line";
import {
  COMBAT_EVENTS,
  type CombatEvent,
  type Party,
  applyCombat,
  gather,
  living,
  named,
} from "../party/party";
import { between } from "../save/codecs";
import { BadSetting, isForGm, readSetting, settingsFor } from "../save/header";
import type { Rulebook } from "../save/replay";
import { Unreadable } from "../save/syntax";
import { DUNGEON_EVENTS, type DungeonEvent } from "./events";
import { turned } from "./map/grid";
import { Chart, type Door, MOST_ROOMS, type Passage, type Place, type Room } from "./map/map";
import { applyDoor } from "./step-context";

export const MOST_MEMBERS = 100;
export const ROOM_COUNT = between(1, MOST_ROOMS);

export interface Dungeon {
  chart: Chart;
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

export function newDungeon(heroes: readonly Hero[], limit: number | null = null, forGm = false): Dungeon {
  const chart = new Chart();
  return {
    chart,
    party: gather(heroes),
    here: chart.entrance,
    cameFrom: chart.entrance,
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
  const { chart } = dungeon;
  switch (event.is) {
    case "explore":
      dungeon.here = chart.startPassage(event);
      dungeon.cameFrom = dungeon.here.from.room;
      break;
    case "step":
      chart.extend(
        passageHere(dungeon),
        mapped(event.at, "at"),
        turned(passageHere(dungeon).tip.facing, event.way),
      );
      break;
    case "door":
      chart.extend(passageHere(dungeon), mapped(event.at, "at"), mapped(event.facing, "facing"));
      chart.endInDoor(passageHere(dungeon), event.lock);
      break;
    case "loop": {
      const passage = passageHere(dungeon);
      for (const square of event.squares) chart.extend(passage, square, passage.tip.facing);
      if (event.facing) chart.endInLoop(passage, event.facing);
      dungeon.here = passage.from.room;
      break;
    }
    case "approach": {
      const door = chart.endAt(event);
      if (door?.kind !== "door") throw new Unreadable(`no door is waiting at ${event.at.join(":")}`);
      dungeon.here = door.passage;
      dungeon.cameFrom = door.passage.from.room;
      break;
    }
    case "reserve":
      chart.reserve(doorHere(dungeon), event.squares);
      break;
    case "room":
      dungeon.here = chart.addRoom(doorHere(dungeon), event.size, mapped(event.squares, "squares"));
      break;
    case "exit":
      chart.addExit(roomHere(dungeon), event, false);
      break;
    case "secret":
      chart.addExit(chart.room(event.room), event, true);
      break;
    case "beast":
      roomHere(dungeon).lurking.push(event);
      break;
    case "treasure":
      roomHere(dungeon).treasures.push(event);
      break;
    case "take":
      roomHere(dungeon).treasures = [];
      break;
    case "walk":
      dungeon.here = chart.room(event.room);
      dungeon.cameFrom = event.from === undefined ? dungeon.here : chart.room(event.from);
      break;
  }
}

function applyToParty(dungeon: Dungeon, event: DungeonEvent): void {
  const { members } = dungeon.party;
  switch (event.is) {
    case "acid":
      named(members, event.who).ac = event.ac;
      break;
    case "drain":
      Object.assign(named(members, event.who), { hp: event.hp, max: event.max });
      break;
    case "venom":
      named(members, event.who).venom = event.rooms;
      break;
    case "heal":
    case "correct": {
      const member = named(members, event.who);
      Object.assign(member, { hp: event.hp, max: Math.max(member.max, event.hp) });
      break;
    }
    case "rest":
    case "return":
      for (const member of living(members)) {
        const { hp: max, ac } = member.hero;
        Object.assign(member, {
          max,
          ac,
          venom: 0,
          hp: event.is === "return" ? max : Math.min(member.hp, max),
        });
      }
      if (event.is === "return")
        Object.assign(dungeon, {
          ended: null,
          here: dungeon.chart.entrance,
          cameFrom: dungeon.chart.entrance,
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
    if (here.kind === "room" && (event.is === "meet" || event.is === "settle")) here.lurking = [];
    applyCombat(dungeon.party, here.foes, event);
  } else if (!applyDoor(() => doorHere(dungeon), event)) {
    applyToMap(dungeon, event);
    applyToParty(dungeon, event);
  }
}

export const DUNGEON: Rulebook<Dungeon, typeof DUNGEON_EVENTS> = {
  language: "varto-dungeon",
  grammar: DUNGEON_EVENTS,
  start(sheet) {
    const [map] = settingsFor(sheet, "map");
    if (map)
      throw new BadSetting(map.line, "a dungeon draws its own map, so “map” belongs only in a varto block");
    const limit = readSetting(sheet, "rooms", ROOM_COUNT) ?? null;
    return newDungeon(readHeroes(sheet, MOST_MEMBERS), limit, isForGm(sheet));
  },
  apply,
};
