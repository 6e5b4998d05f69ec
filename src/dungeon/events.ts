import { FACINGS } from "../drawing/compass";
import type { Named } from "../english/nouns";
import { grouped } from "../english/words";
import { FIGHT_EVENTS } from "../fight/events";
import { GRAMMAR_FIELDS, MONSTER_FIELDS } from "../fight/monster-fields";
import { PARTY_EVENTS } from "../party/events";
import { type Codec, between, count, dice, oneOf, text, whole } from "../save/codecs";
import { type EventOf, optional, subject } from "../save/events";
import { JOURNAL_EVENTS } from "../save/journal";
import { PastLimit } from "../save/replay";
import { plainDashes } from "../save/syntax";
import { REACH, type Square, inReach } from "./map/grid";
import { REACTIONS } from "./rules/phrases/reaction";

const square: Codec<Square> = {
  expects: "a square, such as 3:-4",
  read(written) {
    const match = /^(-?\d+):(-?\d+)$/.exec(plainDashes(written));
    if (!match) return undefined;
    const value: Square = [Number(match[1]), Number(match[2])];
    if (inReach(value)) return value;
    throw new PastLimit(`a map reaches at most ${grouped(REACH)} squares from its entrance`);
  },
  write: ([x, y]) => `${x}:${y}`,
};

const squares: Codec<Square[]> = {
  expects: "squares, such as 3:-4 3:-5",
  read(written) {
    const list = written.split(" ").map((one) => square.read(one));
    return list.every((one) => one !== undefined) ? list : undefined;
  },
  write: (list) => list.map((one) => square.write(one)).join(" "),
};

/** A room's `feature`, when the die gave it none. */
export const NO_FEATURE = "none";

/** What a row of the rules says beyond its result. */
const words = optional(text);
/** What a row says in columns that the game does not read. */
const special = optional(text);
const facing = oneOf(...FACINGS);
const side = { at: square, facing };
/** It came from the same press as the action before it. */
const follows = optional(oneOf("yes"));
const way = subject(oneOf("left", "right", "straight"));
const modxRoll = { result: subject(oneOf("done", "failed")), who: optional(text), roll: whole, modx: count };
/** One that the player runs has a `threat`, which is its dice in words. */
const sprung = {
  name: subject(text),
  hits: optional(count),
  ...GRAMMAR_FIELDS,
  special,
  threat: optional(text),
};
/** A trap that is still to be sprung, and so has dice where a sprung one has results. */
const armed = {
  name: subject(text),
  hits: optional(dice),
  damage: optional(dice),
  who: oneOf("all", "each", "one"),
  effect: optional(oneOf("acid", "drain", "venom", "cage")),
  ...GRAMMAR_FIELDS,
  special,
};

export const MAP_EVENTS = {
  explore: { ...side, follows },
  step: { way, at: optional(square), words },
  loop: { squares, facing: optional(facing) },
  door: {
    lock: subject(oneOf("locked", "unlocked")),
    at: optional(square),
    facing: optional(facing),
    wall: optional(oneOf("side")),
    words,
  },

  approach: { ...side, follows },
  reserve: { squares },
  room: {
    number: optional(subject(count)),
    size: count,
    squares: optional(squares),
    name: optional(text),
    text: optional(text),
    feature: optional(text),
    sight: optional(text),
    words,
  },
  exit: side,
  secret: { room: subject(count), ...side },
  beast: {
    name: subject(text),
    table: optional(text),
    number: optional(count),
    ...MONSTER_FIELDS,
    text: optional(text),
    ...GRAMMAR_FIELDS,
    talks: optional(oneOf("no")),
    flees: optional(oneOf("no")),
    special,
  },
  treasure: {
    name: subject(text),
    /** Another of its row's names, for the Story style and the screen. */
    as: optional(text),
    gold: optional(count),
    potions: optional(count),
    item: optional(text),
    does: optional(text),
    text: optional(text),
    special,
    ...GRAMMAR_FIELDS,
  },
  cage: { name: subject(text), ...MONSTER_FIELDS, link: optional(text), ...GRAMMAR_FIELDS },
  /** What the player has said that a row of their rules means. */
  mean: { row: subject(text), step: text, as: text },
  take: { except: optional(oneOf("dropped")) },
  walk: { room: subject(count), from: optional(count) },
};

export const DOOR_EVENTS = {
  check: { result: subject(oneOf("trap", "clear")), words },
  disarm: modxRoll,
  pick: modxRoll,
  force: {},
  /** By the player's own rules. */
  through: { trap: optional(oneOf("avoided")) },
  shut: {},
  open: {},
  spring: sprung,
};

/** The party's coming, going and resting. */
export const VISIT_EVENTS = {
  rest: {},
  watch: { result: subject(oneOf("quiet", "disturbed")) },
  leave: {},
  perish: {},
  return: { healed: optional(oneOf("no")) },
};

/** An expedition's choices, its levels and its quest. */
export const EXPEDITION_EVENTS = {
  talk: { result: subject(oneOf(...REACTIONS)), toll: optional(count), words },
  sneak: modxRoll,
  pay: { gold: count },
  pass: {},
  back: {},
  rouse: {},
  morale: { result: subject(oneOf("hold", "flee")) },
  try: { result: subject(oneOf("boon", "bane")), words },
  search: { result: subject(oneOf("quiet", "disturbed")) },
  depth: {
    result: subject(oneOf("nothing", "stairs", "goal")),
    /** The exit at which there is a sign of the quest. */
    trail: optional(square),
    facing: optional(facing),
    sign: optional(text),
    /** For a goal whose quest has a row: what is seen of it, and what becomes of it. */
    quest: optional(text),
    thing: optional(text),
    ending: optional(text),
  },
  boss: { name: subject(text), ...MONSTER_FIELDS, text: optional(text), ...GRAMMAR_FIELDS },
  challenge: {},
  win: {},
  descend: { level: subject(count) },
  ascend: { level: subject(count) },
  wander: { result: subject(oneOf("quiet", "met")) },
  abandon: {},
};

/** An expedition that follows another: what it brings with it, and its visit to town. */
export const CAMPAIGN_EVENTS = {
  arrive: {
    number: subject(count),
    gold: count,
    potions: count,
    xp: count,
    /** How much of that XP has been divided. */
    shared: count,
    /** The rank that its beasts are a match for. */
    danger: between(0, 99),
    /** How many heroes the town will make the party up to. */
    size: count,
    /** The mark in the number of each of its campaign's receipts, and the numbers of those that it does not carry. */
    campaign: optional(text),
    receipts: optional(text),
  },
  past: {
    title: subject(text),
    link: text,
    quest: optional(text),
    won: optional(oneOf("yes")),
    boss: optional(text),
    rooms: count,
    xp: count,
    gold: count,
    items: optional(text),
  },
  /** For a hero who fell in the `past` before it. */
  grave: { name: subject(text), place: text },
  /** Marks for the rooms and so on that the campaign has had. It ends what is brought along. */
  seen: { marks: optional(subject(text)) },
  /** If it `was` another quest `under` other rules, the header changes with it, and Undo changes it back. */
  town: { quest: optional(text), rules: optional(text), was: optional(text), under: optional(text) },
  buy: { item: subject(text), gold: count },
  tavern: { who: subject(text) },
  prize: { result: subject(oneOf("won", "lost", "left")), who: text },
};

/** These are told in the journal, and change nothing. */
export const TOLD_EVENTS = {
  blocked: { way },
  trap: armed,
  /** A trap in a room, and its going off. */
  hazard: armed,
  trigger: sprung,
  harm: { whom: subject(text), by: count, effect: optional(oneOf("acid", "drain", "venom")) },
  exits: { count: subject(count), words },
  collapse: {},
  occupancy: { result: subject(oneOf("empty", "treasure", "both", "twice", "beast", "other")), words },
  extra: { name: subject(text), text: optional(text) },
  seal: {},
  /** What follows is the player's own addition to the room. */
  add: {},
  stop: { before: text },
  ...JOURNAL_EVENTS,
};

/** With no map, the same events are made without their squares, and go only to the journal. */
export const DUNGEON_EVENTS = {
  ...FIGHT_EVENTS,
  ...MAP_EVENTS,
  ...DOOR_EVENTS,
  ...PARTY_EVENTS,
  ...VISIT_EVENTS,
  ...EXPEDITION_EVENTS,
  ...CAMPAIGN_EVENTS,
  ...TOLD_EVENTS,
};

export type DungeonEvent = EventOf<typeof DUNGEON_EVENTS>;
export type EventNamed<Keyword extends DungeonEvent["is"]> = Extract<DungeonEvent, { is: Keyword }>;

/** What a wound from venom shows in place of its dice. */
export const VENOM = "venom";

export function isVenomBite(
  event: DungeonEvent,
): event is EventNamed<"wound"> & { dice: { by: typeof VENOM } } {
  return event.is === "wound" && event.dice?.by === VENOM;
}

export function isOneOf<Keyword extends DungeonEvent["is"]>(
  event: DungeonEvent,
  ...keywords: Keyword[]
): event is EventNamed<Keyword> {
  const wanted: string[] = keywords;
  return wanted.includes(event.is);
}

export function has(events: readonly DungeonEvent[], ...keywords: DungeonEvent["is"][]): boolean {
  return events.some(({ is }) => keywords.includes(is));
}

export function eventsNamed<Keyword extends DungeonEvent["is"]>(
  events: readonly DungeonEvent[],
  ...keywords: Keyword[]
): EventNamed<Keyword>[] {
  return events.filter((event): event is EventNamed<Keyword> => (keywords as string[]).includes(event.is));
}

/** An action's events on either side of its `take`. The `gains` that follow it are the haul, and no others are. */
export function aroundTaking(events: readonly DungeonEvent[]): {
  before: readonly DungeonEvent[];
  gains: EventNamed<"gain">[];
  after: DungeonEvent[];
} {
  const at = events.findIndex(({ is }) => is === "take");
  if (at < 0) return { before: events, gains: [], after: [] };
  const rest = events.slice(at + 1);
  return {
    before: events.slice(0, at),
    gains: eventsNamed(rest, "gain"),
    after: rest.filter(({ is }) => is !== "gain"),
  };
}

/** A row's plural is its treasure's, but "none" keeps its item as written too. */
export function itemOf(name: string, { plural, language }: EventNamed<"treasure">): Named {
  return { name, language, plural: plural?.toLowerCase() === "none" ? plural : undefined };
}
