import type { Procedure } from "../dice/procedure";
import type { PartyEvent } from "../party/events";
import { type Fighter, type Party, named } from "../party/party";
import { count, oneOf, text, whole } from "../save/codecs";
import { type EventOf, optional, subject, unhandled } from "../save/events";
import { GRAMMAR_FIELDS, MONSTER_FIELDS } from "./monster-fields";

export interface Foe extends Fighter {
  xp: number;
  /** Its table gave no combat numbers, so only the player can settle the fight. */
  unstated: boolean;
  /** Its name as a link to its note. */
  link?: string;
  /** The numbers that it came with. Any other is a default, which its card must not show. */
  given: Pick<FightEventNamed<"meet">, "hp" | "ac" | "attack" | "damage">;
}

const who = subject(text);

/** The player's own running of a fight or a trap. */
export const CARD_EVENTS = {
  takeover: {},
  /** With no `by`, a foe that has no hit points to count is down, or up again. */
  hurt: { who, by: optional(count), hp: count },
  mend: { who, by: optional(count), hp: count, max: optional(count) },
  mark: { who, as: optional(text) },
  roll: { who, for: oneOf("attack", "damage"), total: whole },
  end: { how: subject(oneOf("won", "fled", "parted", "lost", "sprung", "avoided")), text: optional(text) },
};

export const FIGHT_EVENTS = {
  meet: {
    who,
    ...MONSTER_FIELDS,
    hp: optional(count),
    plural: GRAMMAR_FIELDS.plural,
    link: optional(text),
  },
  surprise: { side: subject(oneOf("heroes", "foes", "neither")) },
  round: { first: subject(oneOf("heroes", "foes", "both")) },
  ambush: { by: subject(oneOf("heroes", "foes")) },
  miss: { who, from: text, roll: whole },
  wound: { who, from: optional(text), roll: optional(whole), by: count, hp: whole },
  retreat: {},
  ...CARD_EVENTS,
  /** With no party, or from the form that the cards have replaced. */
  settle: {
    winner: optional(subject(oneOf("heroes", "foes"))),
    trap: optional(oneOf("disarmed")),
    text: optional(text),
  },
};

export type FightEvent = EventOf<typeof FIGHT_EVENTS>;
export type FightEventNamed<Keyword extends FightEvent["is"]> = Extract<FightEvent, { is: Keyword }>;

/** A fight as either game presents it. `record` logs an event and applies it at once. */
export interface FightContext {
  party: Party;
  /** Those that the party is up against, with their slain. */
  foes(): Foe[];
  record(event: FightEvent | PartyEvent): void;
  /** For a game whose foes may flee. */
  afterRound?(): Procedure<void>;
}

/** `foes` are those in the party's room, and a `meet` adds to them. */
export function applyToFight(party: Party, foes: Foe[], event: FightEvent): void {
  switch (event.is) {
    case "meet": {
      const { who: name, hp = 1, ac = 10, attack = 0, damage = "1", xp = 0, link } = event;
      foes.push({
        name,
        hp,
        max: hp,
        ac,
        attack,
        damage,
        xp,
        unstated: event.hp === undefined,
        given: { hp: event.hp, ac: event.ac, attack: event.attack, damage: event.damage },
        ...(link && { link }),
      });
      break;
    }
    case "surprise":
      party.surprised = event.side === "neither" ? null : event.side;
      break;
    case "round":
    case "ambush":
    case "retreat":
      party.surprised = null;
      break;
    case "wound":
      named([...foes, ...party.heroes], event.who).hp = Math.max(0, event.hp);
      break;
    case "settle":
      party.surprised = null;
      if (event.winner === "heroes") for (const foe of foes) foe.hp = 0;
      break;
    case "takeover":
      party.isTakenOver = true;
      party.surprised = null;
      break;
    case "hurt":
    case "mend": {
      const foe = foes.find(({ name }) => name === event.who);
      if (foe && event.is === "mend" && event.max)
        Object.assign(foe, { max: event.max, given: { ...foe.given, hp: event.max } });
      Object.assign(foe ?? named(party.heroes, event.who), { hp: event.hp, isDown: event.hp === 0 });
      break;
    }
    case "mark":
      named([...foes, ...party.heroes], event.who).condition = event.as;
      break;
    case "end":
      party.isTakenOver = false;
      for (const foe of foes) {
        if (event.how === "won") foe.hp = 0;
        foe.isDown = false;
      }
      break;
    case "roll":
    case "miss":
      break;
    default:
      unhandled(event);
  }
}
