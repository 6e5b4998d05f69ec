// The facts that a dungeon's story is told from. `sum-up.ts` works them out as each event is applied.
import type { Counted } from "../english/nouns";
import type { Fight, FightSummary } from "../fight/summary";
import type { Hero } from "../party/party";
import type { DoorState } from "./door-state";
import type { DungeonEvent, EventNamed } from "./events";
import type { Exit, Place, Treasure } from "./map/map";

export type Card = Pick<Hero, "name" | "hp" | "condition">;

/** One action. It holds how things stood, so it can be told again when the game has moved on. */
export interface Summary {
  events: readonly DungeonEvent[];
  /** Its number in the log. */
  turn: number;
  /** How many rooms were mapped by its end. */
  rooms: number;
  /** For a rest, a meeting, a retreat or a secret door: how many before it were of the same kind, and went the same way. */
  timesBefore: number;
  /** How often the journal had told of a fight. */
  fightsBefore: number;
  heroes: { name: string; isAlive: boolean }[];
  /** If it ends what was on the cards: the living heroes whose cards that has changed. */
  leftOn: Card[];
  /** Where it was done: after any walk there, and before any falling back. */
  place: Place;
  /** Where it left the party. */
  end: Place;
  /** The party was out of the dungeon throughout, so `place` and `end` are only where it was last. */
  isOutside?: boolean;
  /** It was done before the party set out from town. */
  isInTown: boolean;
  /** It explored a way on, and has a callout. */
  isExploring: boolean;
  /** Its entry puts the party somewhere. */
  isPlaced: boolean;
  /** Where the journal had last put the party. */
  toldAt: Place | null;
  /** The exit that it explored, or that leads to the door that it came back to. */
  exit?: Exit;
  /** That door, as it was found. */
  door?: DoorState;
  /** Only an earlier party has been at that door. */
  isStrangeDoor?: boolean;
  /** The beasts that it talked to, sneaked by, backed from, settled or sent away. */
  beasts: Counted[];
  /** They were passed, and have no lair here. */
  beastsGo: boolean;
  boss?: EventNamed<"boss">;
  taken: Treasure[];
  /** Venom's bites, on the way to `place` and on coming to `end`. */
  bitesBefore: EventNamed<"wound">[];
  bitesAfter: EventNamed<"wound">[];
  /** The heroes whom the player has marked as slain, or brought back. */
  corrected: { who: string; hp: number }[];
  /** Those who go in are none of those who came out, or were lost. */
  newParty?: "after a loss" | "in place of the old";
  /** Its own blows, from foes or anything else. */
  blows: FightSummary | null;
  /** It is a part of a fight. */
  isFight: boolean;
  /** The fight since the journal last told of it, if the journal is to tell of it now. */
  fight: FightSummary | null;
}

/** What the present party has done. A party that follows a lost one starts afresh. */
export interface Feats {
  /** The dead of the parties before it. */
  earlierDead: string[];
  /** The rules put these in the room that the party was last in. */
  diedOutside: Set<string>;
  roomsBefore: number;
  /** The passages whose doors it has been at. */
  doors: Set<Place>;
  foesBeaten: number;
  /** The XP that it brought from earlier expeditions, and what it has come by in this dungeon. */
  xpBefore: number;
  goldFound: number;
  itemsFound: string[];
  /** The place of each fight that it has avoided. */
  avoided: Place[];
  /** The boss, once it is faced, and whose blow finished it. */
  boss?: { event: EventNamed<"boss">; killer?: string };
  wonOnTurn?: number;
}

/** What is known of the action under way. */
export type Draft = Partial<
  Pick<Summary, "place" | "isOutside" | "exit" | "door" | "isStrangeDoor" | "boss" | "newParty">
> &
  Pick<Summary, "beasts" | "beastsGo" | "taken" | "bitesBefore" | "bitesAfter" | "corrected" | "isFight"> & {
    blows?: Fight;
    /** Set if the party has left the fight behind before the action's end. */
    parted?: Pick<Summary, "blows" | "fight">;
    isRouted?: boolean;
  };

export interface Story {
  /** The latest actions, oldest first. */
  recent: Summary[];
  draft: Draft;
  toldAt: Place | null;
  /** The fight under way, since the journal last told of it. */
  untold: Fight | null;
  /** The heroes as they were when the present fight or trap came to the cards. */
  cards: Card[];
  /** The passages in whose cages a blow has been struck, by Varto or on the cards. */
  cagesFought: Set<Place>;
  /** The party when it last left the dungeon. */
  cameOut: string[];
  feats: Feats;
  fightsTold: number;
  /** How often each kind of those that `timesBefore` counts has come. */
  deeds: Map<string, number>;
}

export function newDraft(): Draft {
  return {
    beasts: [],
    beastsGo: false,
    taken: [],
    bitesBefore: [],
    bitesAfter: [],
    corrected: [],
    isFight: false,
  };
}

export function newFeats(earlierDead: string[] = [], roomsBefore = 0): Feats {
  return {
    earlierDead,
    diedOutside: new Set(),
    roomsBefore,
    doors: new Set(),
    foesBeaten: 0,
    xpBefore: 0,
    goldFound: 0,
    itemsFound: [],
    avoided: [],
  };
}

export function newStory(entrance: Place): Story {
  return {
    recent: [],
    draft: newDraft(),
    toldAt: entrance,
    untold: null,
    cards: [],
    cagesFought: new Set(),
    cameOut: [],
    feats: newFeats(),
    fightsTold: 0,
    deeds: new Map(),
  };
}

/** The number of the action under way. */
export function turnOf(story: Story): number {
  return (story.recent.at(-1)?.turn ?? 0) + 1;
}
