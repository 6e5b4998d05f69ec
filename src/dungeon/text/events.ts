import { some } from "../../english/nouns";
import {
  capital,
  listed,
  lowerArticle,
  plural,
  present,
  quoted,
  sentence,
  spaced,
  withDice,
} from "../../english/words";
import { FIGHT_EVENTS } from "../../fight/events";
import { describeNumbers, monsterOf } from "../../fight/monster";
import { tellFightEvent } from "../../fight/text";
import { type Escape, MARKDOWN, type Voice } from "../../markdown/voice";
import { literal } from "../../markdown/write";
import { PARTY_EVENTS } from "../../party/events";
import { tellPartyEvent } from "../../party/text";
import { belongsTo } from "../../save/events";
import {
  CAMPAIGN_EVENTS,
  type DungeonEvent,
  EXPEDITION_EVENTS,
  type EventNamed,
  has,
  isVenomBite,
} from "../events";
import { countOf } from "../nouns";
import { tellCampaign } from "./campaign";
import { tellExpedition } from "./expedition";
import { roomName } from "./places";

/** A room's wording in the full record is kept as it was released, for scripts and for Undo. */
export interface RecordVoice extends Voice {
  /** "3 × Wolf", and not "three wolves". */
  multiplies?: boolean;
  /** It names MODX with no word of what that is. */
  isTerse?: boolean;
  /** Its own words for an event, in place of the usual ones. */
  retell?(event: DungeonEvent): [Topic | null, string] | undefined;
}

export const FULL: RecordVoice = { ...MARKDOWN, multiplies: true, isTerse: true };

const OCCUPANTS = {
  empty: "empty",
  treasure: "treasure",
  both: "a beast and treasure",
  twice: "roll twice",
  beast: "a beast",
  other: "something else",
};

export function beastName(beast: EventNamed<"beast">, { prose, multiplies }: RecordVoice): string {
  const { name, number = 1 } = beast;
  if (!multiplies) return prose(some(countOf(beast)));
  return number > 1 ? `${number} × ${prose(name)}` : prose(name);
}

export function tellBeast(beast: EventNamed<"beast">, voice: RecordVoice, showDice: boolean): string {
  const { dice = {}, table = "", number = 1, text } = beast;
  const rolls = [
    dice.table && `${dice.table}, ${voice.name(table.toLowerCase())}`,
    dice.name,
    dice.number && `number ${dice.number}`,
  ];
  const numbers = describeNumbers(monsterOf(beast));
  const fight = numbers
    ? `${number > 1 ? "Each has" : "It has"} ${numbers}.`
    : "The fight is yours to settle.";
  return spaced(
    sentence(beastName(beast, voice) + (showDice ? withDice(...rolls) : "")),
    text && voice.prose(text),
    quoted(beast.special, voice.prose),
    fight,
  );
}

export function tellTreasure(
  { name, gold, potions, item, text, special, dice }: EventNamed<"treasure">,
  { prose }: Voice,
  showDice: boolean,
): string {
  const shown = showDice ? dice : undefined;
  const amounts = [
    gold !== undefined && `${gold} gp${withDice(shown?.gold)}`,
    potions !== undefined && plural(potions, "healing potion") + withDice(shown?.potions),
    item !== undefined && prose(item),
  ].filter((amount) => amount !== false);
  const found = prose(name) + withDice(shown?.name) + (amounts.length > 0 ? `, with ${listed(amounts)}` : "");
  return spaced(sentence(found), text && prose(text), quoted(special, prose));
}

function answerLead(step: string, row: string, escape: Escape): string {
  return `${escape(step)}: “${escape(row)}” is read as “`;
}

/** Only the lines of a story that hold answers. */
export function answersIn(story: string): string {
  return story
    .split("\n")
    .filter((line) => line.includes("” is read as “"))
    .join("\n");
}

/** With no map, the note's own callouts are the log of what the player has answered. */
export function answerIn(story: string, step: string, row: string): string | undefined {
  const lead = answerLead(step, row, literal);
  const at = story.lastIndexOf(lead);
  return at < 0 ? undefined : /^(.*)”\./.exec(story.slice(at + lead.length))?.[1]?.replace(/\\(.)/g, "$1");
}

export const NO_HEADING = "";

/** What a line of the full record is about, in the words of its heading. */
export type Topic =
  | "Passage"
  | "Door"
  | "Trap"
  | "Lock"
  | "Disarm"
  | "Sprung"
  | "Trap in the room"
  | "Size"
  | "Exits"
  | "Occupancy"
  | "Beast"
  | "Treasure"
  | "Taken"
  | "Room"
  | "Feature"
  | "Venom"
  | "Sealed"
  | "Stopped at"
  | typeof NO_HEADING;

/** A room's name and its feature, where they were rolled. */
export function tellNameAndFeature(
  { name, text, feature, sight, dice }: EventNamed<"room">,
  { prose }: Voice,
): [Topic, string][] {
  const line = (what: string, rolled?: string, more?: string): string =>
    spaced(sentence(prose(what) + withDice(rolled)), quoted(more, prose));
  return present<[Topic, string]>(
    name && ["Room", line(name, dice?.name, text)],
    feature && ["Feature", line(feature, dice?.feature, sight)],
  );
}

function tellSkillRoll(
  { who, roll, modx, dice }: EventNamed<"disarm" | "pick">,
  { name, isTerse }: RecordVoice,
): string {
  const skill = isTerse ? "MODX" : `${who ? "" : "a "}skill of`;
  return `, with ${roll}${withDice(dice?.roll)} against ${who ? `${name(who)}'s ` : ""}${skill} ${modx}.`;
}

function tellSprung(
  { name, hits, threat, special, dice }: EventNamed<"spring" | "trigger">,
  voice: Voice,
): string {
  const volley = hits ? `, ${plural(hits, "hit")}${withDice(dice?.hits)}` : "";
  return spaced(
    sentence(voice.prose(name) + withDice(dice?.name) + volley),
    threat && `It threatens ${voice.name(threat)}.`,
    quoted(special, voice.prose),
  );
}

/** An event's topic, or null if it carries on from the one before, and its words. */
export function tellEvent(
  event: DungeonEvent,
  voice: RecordVoice,
): [topic: Topic | null, text: string] | null {
  const { name, prose } = voice;
  const aside =
    "words" in event && event.words ? `, ${lowerArticle(prose(event.words)).replace(/\.$/, "")}` : "";
  const own = voice.retell?.(event);
  if (own) return own;
  if (isVenomBite(event)) return ["Venom", tellFightEvent({ ...event, dice: {} }, "The party", voice)];
  if (belongsTo(EXPEDITION_EVENTS, event)) return [NO_HEADING, tellExpedition(event, voice)];
  if (belongsTo(CAMPAIGN_EVENTS, event)) return [NO_HEADING, tellCampaign(event, voice)];
  // What a trap or a rest does to a hero follows it on its line, and each blow of a fight has its own.
  if (belongsTo(PARTY_EVENTS, event))
    return [
      has([event], "heal", "acid", "drain", "venom") ? null : NO_HEADING,
      tellPartyEvent(event, "The party", voice),
    ];
  if (belongsTo(FIGHT_EVENTS, event))
    return [
      event.is === "wound" && !event.from ? null : NO_HEADING,
      tellFightEvent(event, "The party", voice),
    ];
  switch (event.is) {
    case "step":
      return ["Passage", `${event.way}${withDice(event.dice?.way)}${aside},`];
    case "blocked":
      return ["Passage", `${event.way} is blocked, so rolled again${withDice(event.dice?.way)},`];
    case "loop":
      return [
        "Passage",
        `no way on${event.facing ? ", so it opens into what it has met" : ": a dead end"}. No room is rolled.`,
      ];
    case "door":
      return [
        "Door",
        `${event.lock}${withDice(event.dice?.lock)}${aside}${event.wall ? ", in a side wall for want of space ahead" : ""}.`,
      ];
    case "check":
      return [
        "Trap",
        `${event.result === "trap" ? "the door is trapped" : "none"}${withDice(event.dice?.result)}${aside}.`,
      ];
    case "disarm":
      return ["Disarm", (event.result === "done" ? "disarmed" : "failed") + tellSkillRoll(event, voice)];
    case "pick":
      return ["Lock", (event.result === "done" ? "picked" : "not picked") + tellSkillRoll(event, voice)];
    case "through":
      return ["Door", `got ${event.trap ? "through safely" : "open"}, by the player's own rules.`];
    case "force":
      return ["Lock", "forced."];
    case "shut":
      return ["Door", "left shut. No room is rolled."];
    case "mean":
      return [NO_HEADING, `${answerLead(event.step, event.row, name)}${name(event.as)}”.`];
    case "spring":
      return ["Sprung", tellSprung(event, voice)];
    case "trigger":
      return ["Trap in the room", tellSprung(event, voice)];
    case "harm":
      return [null, `${capital(name(event.whom))} takes ${event.by}${withDice(event.dice?.by)}.`];
    case "cage": {
      const dealer = name(event.name) + withDice(describeNumbers(monsterOf(event)));
      return [
        null,
        `A magic cage shuts the party in with the ${dealer}. Nothing gets out until it is beaten.`,
      ];
    }
    case "room":
      return ["Size", `${plural(event.size, "square")}${withDice(event.dice?.size)}${aside}.`];
    case "exits":
      return ["Exits", `${event.count || "none"}${withDice(event.dice?.count)}${aside}`];
    case "collapse":
      return [null, "One fits nowhere, and has collapsed."];
    case "occupancy":
      return ["Occupancy", `${OCCUPANTS[event.result]}${withDice(event.dice?.result)}${aside},`];
    case "beast":
      return ["Beast", tellBeast(event, voice, true)];
    case "treasure":
      return ["Treasure", tellTreasure(event, voice, true)];
    case "extra":
      return [
        NO_HEADING,
        `${prose(`**${literal(event.name)}:**`)} ${sentence(prose(event.text ?? "nothing") + withDice(event.dice?.name))}`,
      ];
    case "walk":
      return [NO_HEADING, `The party goes to ${roomName({ number: event.room })}.`];
    case "rest":
      return [NO_HEADING, "The party rests."];
    case "watch":
      return [
        null,
        `${event.result === "quiet" ? "Nothing comes" : "Something finds the camp"}${withDice(event.dice?.result)}.`,
      ];
    case "secret":
      return [NO_HEADING, `A secret door leads ${event.facing} from ${roomName({ number: event.room })}.`];
    case "seal":
      return ["Sealed", "this is the last room, and the remaining exits are sealed."];
    case "leave":
      return [NO_HEADING, "The party leaves the dungeon."];
    case "perish":
      return [null, "No one is left alive."];
    case "return":
      return [NO_HEADING, `The party goes in by the entrance${event.healed ? "" : ", at full health"}.`];
    case "stop":
      return ["Stopped at", sentence(name(event.before))];
    case "explore":
    case "approach":
    case "open":
    case "reserve":
    case "exit":
    case "take":
    case "add":
    case "trap":
    case "hazard":
    case "journal":
      return null;
  }
}
