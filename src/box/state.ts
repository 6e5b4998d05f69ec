import { FIGHT_EVENTS, type Foe, applyToFight } from "../fight/events";
import { GRAMMAR_FIELDS } from "../fight/monster-fields";
import { applyToParty } from "../party/apply";
import { PARTY_EVENTS, SHEET_EVENTS } from "../party/events";
import { type Hero, type Party, living } from "../party/party";
import { type Codec, count, dice, oneOf, text, whole } from "../save/codecs";
import { type EventOf, belongsTo, optional, subject, unhandled } from "../save/events";
import { Unreadable } from "../save/syntax";
import { type Board, ROOMS, type Room, START } from "./board";
import { type Story, newStory } from "./summary";

export interface Trap {
  name: string;
  damage: string;
  allowsSave: boolean;
  /** A sprung trap waits for its damage to be rolled or settled, and is then spent. */
  status: "found" | "sprung" | "spent" | "disarmed";
}

export interface Box {
  board: Board;
  party: Party;
  hero: Hero;
  at: Room;
  /** Every room entered, in order, from Start. */
  path: Room[];
  visited: Set<Room>;
  foes: Map<Room, Foe[]>;
  traps: Map<Room, Trap>;
  /** Rooms whose potion has been picked up. */
  potions: Set<Room>;
  /** Rooms whose monster is gone, and not slain. */
  spared: Set<Room>;
  outcome: "won" | "lost" | null;
  gem: number;
  /** The fence asks for the GM's view. */
  forGm: boolean;
  /** It is a party's visit to Varto, so its hero is given, and it is played once. */
  isInTavern?: boolean;
  /** The facts that it is told from. No rule reads them. */
  story: Story;
}

const room: Codec<Room> = {
  expects: "a room from A1 to H8",
  read: (written) => ROOMS.find((name) => name === written.toUpperCase()),
  write: (value) => value,
};

const trap = {
  name: subject(text),
  damage: dice,
  save: oneOf("yes", "no"),
  roll: optional(whole),
  plural: GRAMMAR_FIELDS.plural,
};

export const BOX_EVENTS = {
  ...FIGHT_EVENTS,
  ...PARTY_EVENTS,
  enter: { room: subject(room) },
  find: { what: subject(oneOf("potion")) },
  spot: trap,
  spring: trap,
  disarm: { result: subject(oneOf("done", "failed")), roll: whole },
  save: { result: subject(oneOf("made", "failed", "none")), roll: optional(whole) },
  back: {},
  win: { gem: count },
  lose: {},
};

export type BoxEvent = EventOf<typeof BOX_EVENTS>;

export function has(events: readonly BoxEvent[], keyword: BoxEvent["is"]): boolean {
  return events.some(({ is }) => is === keyword);
}

export function openBox(board: Board, party: Party, forGm = false): Box {
  const [hero] = party.heroes;
  if (!hero) throw new Error("The box needs a hero.");
  return {
    board,
    party,
    hero,
    at: START,
    path: [START],
    visited: new Set([START]),
    foes: new Map(),
    traps: new Map(),
    potions: new Set(),
    spared: new Set(),
    outcome: null,
    gem: 0,
    forGm,
    story: newStory(),
  };
}

export function foesIn(box: Box, where: Room): Foe[] {
  return box.foes.get(where) ?? [];
}

/** The trap in a room, if it has yet to be dealt with. */
export function liveTrap(box: Box, where: Room): Trap | undefined {
  const found = box.traps.get(where);
  return found?.status === "found" || found?.status === "sprung" ? found : undefined;
}

export function isSafe(box: Box, where: Room): boolean {
  return box.visited.has(where) && living(foesIn(box, where)).length === 0 && !liveTrap(box, where);
}

function markTrap(box: Box, status: Trap["status"]): void {
  const found = liveTrap(box, box.at);
  if (!found) throw new Unreadable(`no trap is waiting in ${box.at}`);
  found.status = status;
}

export function applyToBox(box: Box, event: BoxEvent): void {
  const { party, at } = box;
  if (box.outcome && !belongsTo(SHEET_EVENTS, event)) throw new Unreadable("the game was already over");
  if (belongsTo(PARTY_EVENTS, event)) return applyToParty(party, event);
  if (belongsTo(FIGHT_EVENTS, event)) {
    const foes = foesIn(box, at);
    if (event.is === "meet") box.foes.set(at, foes);
    if (event.is === "settle" && liveTrap(box, at)) markTrap(box, event.trap ?? "spent");
    if (event.is === "end" && liveTrap(box, at))
      markTrap(box, event.how === "avoided" ? "disarmed" : "spent");
    // A monster that the hero parts from is in the way no more.
    if (event.is === "end" && event.how === "parted") {
      box.spared.add(at);
      for (const foe of foes) foe.hp = 0;
    }
    return applyToFight(party, foes, event);
  }
  switch (event.is) {
    case "enter":
      box.at = event.room;
      box.path.push(event.room);
      box.visited.add(event.room);
      party.surprised = null;
      break;
    case "find":
      box.potions.add(at);
      applyToParty(party, { is: "gain", potions: 1 });
      break;
    case "spot":
    case "spring": {
      const status = event.is === "spot" ? "found" : "sprung";
      box.traps.set(at, {
        name: event.name,
        damage: event.damage,
        allowsSave: event.save === "yes",
        status,
      });
      break;
    }
    case "disarm":
      markTrap(box, event.result === "done" ? "disarmed" : "sprung");
      break;
    case "save":
      markTrap(box, "spent");
      break;
    case "back":
      break;
    case "win":
    case "lose":
      box.outcome = event.is === "win" ? "won" : "lost";
      if (event.is === "win") {
        box.gem = event.gem;
        applyToParty(party, { is: "gain", item: `Varto's gem worth ${event.gem} gp` });
      }
      // Either way the hero comes out unharmed.
      box.hero.hp = box.hero.max;
      party.isTakenOver = false;
      break;
    default:
      unhandled(event);
  }
}
