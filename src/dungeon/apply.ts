import { FIGHT_EVENTS, type FightEvent, applyToFight } from "../fight/events";
import { applyToParty, keepWithinMaximum, recover } from "../party/apply";
import { PARTY_EVENTS } from "../party/events";
import { isHero, living } from "../party/party";
import { type EventOf, belongsTo, unhandled } from "../save/events";
import { Unreadable } from "../save/syntax";
import { applyToCampaign } from "./campaign/campaign";
import { applyToDoor } from "./door-state";
import {
  CAMPAIGN_EVENTS,
  DOOR_EVENTS,
  EXPEDITION_EVENTS,
  type EventNamed,
  MAP_EVENTS,
  TOLD_EVENTS,
  VISIT_EVENTS,
  isOneOf,
  itemOf,
} from "./events";
import { applyToExpedition, arriveOn, leaveItems } from "./expedition/apply";
import { hasBeasts } from "./legal";
import { turned } from "./map/grid";
import type { Passage, Room } from "./map/map";
import { type Recorded, withNaming } from "./naming";
import { answerKey } from "./rules/ask";
import { type Dungeon, doorHere, passageHere, roomHere } from "./state";

function mapped<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Unreadable(`on a map, this event needs its “${name}”`);
  return value;
}

function markUsed({ used }: Dungeon, ...texts: (string | undefined)[]): void {
  for (const text of texts) if (text) used.add(text);
}

/** Time passes, so wanderers may be about again. */
function moveOn(dungeon: Dungeon): void {
  dungeon.isDisturbed = dungeon.wayIsClear = false;
}

function enterPassage(dungeon: Dungeon, passage: Passage): void {
  dungeon.here = passage;
  dungeon.cameFrom = passage.from.room;
  dungeon.threats = [];
  moveOn(dungeon);
}

function nameRoom(dungeon: Dungeon, event: EventNamed<"room">): void {
  roomHere(dungeon).rolled = event;
  markUsed(dungeon, event.name, event.text, event.sight ?? event.feature);
}

function applyToMap(dungeon: Dungeon, event: EventOf<typeof MAP_EVENTS>): void {
  const { map, things, timesFound } = dungeon;
  switch (event.is) {
    case "explore":
      enterPassage(dungeon, map.startPassage(event));
      break;
    case "step": {
      const passage = passageHere(dungeon);
      map.extend(passage, mapped(event.at, "at"), turned(passage.tip.facing, event.way));
      break;
    }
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
      enterPassage(dungeon, door.passage);
      break;
    }
    case "reserve":
      map.reserve(doorHere(dungeon), event.squares);
      break;
    case "room":
      dungeon.here = map.addRoom(
        doorHere(dungeon),
        event.size,
        mapped(event.squares, "squares"),
        dungeon.stock ? event.number : undefined,
      );
      nameRoom(dungeon, event);
      break;
    case "exit":
      map.addExit(roomHere(dungeon), event, false);
      break;
    case "secret":
      map.addExit(map.room(event.room), event, true);
      break;
    case "beast":
      if (!hasBeasts(dungeon.here)) roomHere(dungeon).meeting = { wandering: dungeon.isDisturbed };
      roomHere(dungeon).unmetBeasts.push(event);
      things.set(event.name, event);
      markUsed(dungeon, event.text);
      break;
    case "treasure":
      roomHere(dungeon).treasures.push(event);
      things.set(event.name, event);
      if (event.item) things.set(event.item, itemOf(event.item, event));
      markUsed(dungeon, event.name, event.item, event.text);
      timesFound.set(event.name, (timesFound.get(event.name) ?? 0) + 1);
      break;
    case "cage":
      things.set(event.name, { ...event, name: event.link ?? event.name });
      break;
    case "mean": {
      const key = answerKey(event.step, event.row);
      dungeon.answers.set(key, event.as);
      dungeon.meanings.set(key, event);
      break;
    }
    case "take": {
      const room = roomHere(dungeon);
      room.treasures = room.treasures.filter(({ origin }) => event.except && origin === event.except);
      break;
    }
    case "walk": {
      const room = map.room(event.room);
      if (room.level !== map.level) throw new Unreadable(`room ${event.room} is on another level`);
      dungeon.here = room;
      dungeon.cameFrom = map.room(event.from ?? event.room);
      break;
    }
    default:
      unhandled(event);
  }
}

function applyToVisit(dungeon: Dungeon, event: EventOf<typeof VISIT_EVENTS>): void {
  switch (event.is) {
    case "rest":
      recover(dungeon.party, false);
      moveOn(dungeon);
      break;
    case "watch":
      dungeon.isDisturbed = event.result !== "quiet";
      break;
    case "return":
      if (!event.healed) recover(dungeon.party, true);
      moveOn(dungeon);
      dungeon.ended = null;
      arriveOn(dungeon, dungeon.levels[0] ?? dungeon.map);
      break;
    case "leave":
    case "perish":
      dungeon.ended = event.is === "leave" ? "left" : "perished";
      Object.assign(dungeon.party, { surprised: null, isTakenOver: false });
      if (event.is === "perish") dungeon.lost = [...dungeon.fallen.keys()];
      break;
    default:
      unhandled(event);
  }
}

function applyToMeeting(room: Room, event: FightEvent): void {
  const { foes, metBeasts, unmetBeasts, meeting } = room;
  if (unmetBeasts.length > 0 && isOneOf(event, "meet", "settle")) {
    room.metBeasts = foes.length > 0 && event.is === "meet" ? [...metBeasts, ...unmetBeasts] : unmetBeasts;
    room.unmetBeasts = [];
  }
  if (isOneOf(event, "round", "ambush", "retreat", "settle", "takeover", "end")) meeting.begun = true;
  if (event.is === "end" && event.how === "parted") meeting.passed = true;
}

function applyToFoes({ here, party }: Dungeon, event: FightEvent): void {
  // The slain of an earlier fight here are no part of a new one.
  if (event.is === "meet" && living(here.foes).length === 0) here.foes = [];
  if (here.kind === "room") applyToMeeting(here, event);
  applyToFight(party, here.foes, event);
}

function markFallen({ party, fallen, here }: Dungeon, { who, hp }: { who: string; hp: number }): void {
  if (hp > 0) fallen.delete(who);
  else if (!fallen.has(who) && isHero(party, who)) fallen.set(who, here);
}

export function applyToDungeon(dungeon: Dungeon, event: Recorded): void {
  if (event.is === "naming") {
    const { rolled } = roomHere(dungeon);
    return rolled && nameRoom(dungeon, withNaming(rolled, event));
  }
  if (belongsTo(FIGHT_EVENTS, event)) applyToFoes(dungeon, event);
  else if (belongsTo(MAP_EVENTS, event)) applyToMap(dungeon, event);
  else if (belongsTo(DOOR_EVENTS, event)) applyToDoor(doorHere(dungeon), event);
  else if (belongsTo(PARTY_EVENTS, event)) applyToParty(dungeon.party, event);
  else if (belongsTo(VISIT_EVENTS, event)) applyToVisit(dungeon, event);
  else if (belongsTo(EXPEDITION_EVENTS, event)) applyToExpedition(dungeon, event);
  else if (belongsTo(CAMPAIGN_EVENTS, event)) applyToCampaign(dungeon, event);
  else if (!belongsTo(TOLD_EVENTS, event)) unhandled(event);
  if (event.is === "trap" && dungeon.here.kind === "passage") doorHere(dungeon).known = event;
  if (event.is === "end") dungeon.threats = [];
  if (isOneOf(event, "spring", "trigger") && event.threat) dungeon.threats.push(event);
  if (event.is === "drop") leaveItems(dungeon, [event.item], "dropped");
  if ("who" in event && "hp" in event) keepWithinMaximum(dungeon.party, event.who);
  if (isOneOf(event, "wound", "drain", "correct")) markFallen(dungeon, event);
}
