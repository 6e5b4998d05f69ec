import type { Named } from "../english/nouns";
import type { HeroStats } from "../party/hero";
import { type Party, newParty } from "../party/party";
import { between } from "../save/codecs";
import { Unreadable } from "../save/syntax";
import type { Campaign } from "./campaign/state";
import { type DungeonEvent, type EventNamed, eventsNamed } from "./events";
import { type Side, sideKey } from "./map/grid";
import {
  type Door,
  DungeonMap,
  type Exit,
  MOST_ROOMS,
  type Passage,
  type Place,
  type Room,
  exitOf,
} from "./map/map";
import { type Story, newStory } from "./summary";

export const ROOM_COUNT = between(1, MOST_ROOMS);
export const LEVEL_COUNT = between(1, 20);
export const NO_QUEST = "none";
export const USUAL_LEVELS = 3;

/** What a generated dungeon holds. Play copies from it, and never changes it. */
export interface Stock {
  /** Every room, as it is before any party comes. */
  whole: Dungeon;
  lines: DungeonEvent[][];
  /** The line for what lies beyond each exit, by `wayKey`. */
  ways: Map<string, DungeonEvent[]>;
}

export interface Dungeon {
  /** The level that the party is on. */
  map: DungeonMap;
  levels: DungeonMap[];
  quest: { goal: string; levels: number } | null;
  won: boolean;
  /** Null unless it follows another expedition. */
  campaign: Campaign | null;
  /** A link to the expedition that follows it. Empty if there is none. */
  next: string;
  /** Those who were dead when the party was last lost. */
  lost: string[];
  /** The next beasts are wanderers. */
  isDisturbed: boolean;
  /** What wandered on the way out has been dealt with. */
  wayIsClear: boolean;
  party: Party;
  /** The traps that have gone off, and that the player is running. */
  threats: EventNamed<"spring" | "trigger">[];
  here: Place;
  /** The room that a retreat goes back to. */
  cameFrom: Room;
  /** How the expedition ended, while the party is out of the dungeon. */
  ended: "left" | "perished" | null;
  /** The number of rooms at which the remaining exits are sealed. */
  limit: number | null;
  stock: Stock | null;
  /** The fence asks for the GM's view. */
  forGm: boolean;
  /** As the header gives them: a built-in name or a link. Empty means Classic. */
  rules: string;
  /** What the player has said of its open rows, by `answerKey`. */
  answers: Map<string, string>;
  /** The events that gave those, for the next expedition. */
  meanings: Map<string, EventNamed<"mean">>;
  seed: string;
  title: string;
  /** The player's own names for rooms, and remarks on them, by `keyOfRoom`. */
  names: ReadonlyMap<string, string>;
  remarks: ReadonlyMap<string, string>;
  /** Names, lines of flavour and items that have come up, as their tables wrote them. */
  used: Set<string>;
  /** How often each treasure has come up, by its row's own name. */
  timesFound: Map<string, number>;
  /** The beasts and treasures that have come up, by name, since a fight or a pack knows only their plain words. */
  things: Map<string, Named>;
  /** Where each slain hero fell. */
  fallen: Map<string, Place>;
  /** The facts that it is told from. No rule reads them. */
  story: Story;
}

export function newDungeon(
  heroes: readonly HeroStats[],
  limit: number | null = null,
  forGm = false,
  isOwnSystem = false,
): Dungeon {
  const map = new DungeonMap();
  return {
    map,
    levels: [map],
    quest: null,
    won: false,
    campaign: null,
    next: "",
    lost: [],
    isDisturbed: false,
    wayIsClear: false,
    party: newParty(heroes, isOwnSystem),
    threats: [],
    here: map.entrance,
    cameFrom: map.entrance,
    ended: null,
    limit,
    stock: null,
    forGm,
    rules: "",
    answers: new Map(),
    meanings: new Map(),
    seed: "",
    title: "",
    names: new Map(),
    remarks: new Map(),
    used: new Set(),
    timesFound: new Map(),
    things: new Map(),
    fallen: new Map(),
    story: newStory(map.entrance),
  };
}

/** A room of the stock is on the stock's own map. */
export function levelOf({ levels, map, stock }: Dungeon, room: Room): DungeonMap {
  const stocked = stock?.whole.levels[room.level - 1];
  return stocked?.placeAt(room.squares[0] ?? [0, 0]) === room ? stocked : (levels[room.level - 1] ?? map);
}

export function wayKey(level: number, exit: Side): string {
  return `${level} ${sideKey(exit)}`;
}

/** The stock's line for an exit, or for the passage that leads to a door. */
export function stockedBeyond({ stock }: Dungeon, end: Exit | Door): DungeonEvent[] | undefined {
  const exit = exitOf(end);
  return stock?.ways.get(wayKey(exit.room.level, exit));
}

/** The number of the stocked room that an exit or a door leads to. */
export function roomBeyond(dungeon: Dungeon, end: Exit | Door): number | undefined {
  return eventsNamed(stockedBeyond(dungeon, end) ?? [], "room")[0]?.number;
}

export function roomHere({ here }: Dungeon): Room {
  if (here.kind !== "room") throw new Unreadable("the party is not in a room");
  return here;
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
