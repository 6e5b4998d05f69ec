// All that can happen to a party and its things, outside the blows of a fight.
import { type Codec, count, oneOf, text, whole } from "../save/codecs";
import { type EventOf, optional, subject } from "../save/events";
import { EVENT_FIELDS, FIELD_NAMES, type HeroField } from "./hero";

const fieldList: Codec<HeroField[]> = {
  expects: "the names of a hero's numbers, or none",
  read(written) {
    const words = written === "none" ? [] : written.split(" ");
    const fields = FIELD_NAMES.filter((field) => words.includes(field));
    return fields.length === words.length ? fields : undefined;
  },
  write: (fields) => fields.join(" ") || "none",
};

/** As an event's `talent`, it takes the hero's away. */
export const NO_TALENT = "none";

const who = subject(text);
const item = subject(text);
const STATS = {
  who,
  note: optional(text),
  keep: optional(fieldList),
  ...EVENT_FIELDS,
  talent: optional(text),
};
/** Each share is of one thing. */
const SHARE = { who, xp: optional(count), gold: optional(count), item: optional(text) };

/** What passes between a game and its heroes' notes. It can still happen once the game is over. */
export const SHEET_EVENTS = {
  update: STATS,
  share: SHARE,
  /** The receipts with this number, in the hero's note, are this game's. */
  receipt: { who, number: text },
  /** A share that is paid with no receipt. Release 2 also gave the number that the property held, or that it was `new`. */
  paid: { ...SHARE, was: optional(text), property: optional(oneOf("new")), by: optional(oneOf("hand")) },
};

export const PARTY_EVENTS = {
  /** A hero who has left needs no numbers to join again. */
  join: STATS,
  depart: { who },
  advance: { who, rank: count, hp: count, attack: count },
  correct: { who, hp: count },
  drink: { who, by: count, hp: count },
  heal: { who, by: count, hp: count },
  acid: { who, ac: whole },
  drain: { who, by: count, hp: count, max: count },
  venom: { who, rooms: count },

  gain: {
    xp: optional(count),
    gold: optional(count),
    potions: optional(count),
    item: optional(text),
    does: optional(text),
  },
  give: { item, who: text, wears: optional(text) },
  /** A hero calls on their talent, or uses up an item. The events of its effect follow. */
  call: { who, talent: optional(text), item: optional(text), does: text },
  use: { item, who: optional(text), spent: optional(oneOf("yes")), text: optional(text) },
  drop: { item },
  sell: { item, gold: count },
  tally: { gold: count, potions: count, xp: count },
  /** Makes a counter or sets it. With no `now`, it is taken away. */
  counter: { name: subject(text), now: optional(count), max: optional(count), each: optional(oneOf("room")) },
  /** A counter runs down by itself. */
  tick: { name: subject(text), now: count },
  ...SHEET_EVENTS,
};

export type PartyEvent = EventOf<typeof PARTY_EVENTS>;
export type PartyEventNamed<Keyword extends PartyEvent["is"]> = Extract<PartyEvent, { is: Keyword }>;
export type Paid = PartyEventNamed<"paid">;

/** Either game plays this in the same way. It uses no dice: its events come from a form or a note. */
export interface PartyAction {
  type: "party";
  events: PartyEvent[];
}
