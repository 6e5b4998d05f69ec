import { loseEverything, spend } from "../../party/apply";
import { living } from "../../party/party";
import { type EventOf, unhandled } from "../../save/events";
import { Unreadable } from "../../save/syntax";
import type { EXPEDITION_EVENTS, EventNamed } from "../events";
import { DungeonMap, type Meeting, type Room, type Treasure, roomOf } from "../map/map";
import { type Dungeon, roomHere } from "../state";

type ExpeditionEvent = EventOf<typeof EXPEDITION_EVENTS>;

export function arriveOn(dungeon: Dungeon, map: DungeonMap, room: Room = map.entrance): void {
  Object.assign(dungeon, { map, here: room, cameFrom: room });
}

/** Half of what they are worth has been earned, so only the rest is left to earn. */
function halveWorth(room: Room): void {
  for (const foe of room.meeting.paidOut ? [] : living(room.foes)) foe.xp -= Math.floor(foe.xp / 2);
  room.meeting.paidOut = true;
}

export function leaveItems({ here }: Dungeon, items: readonly string[], origin: Treasure["origin"]): void {
  roomOf(here).treasures.push(
    ...items.map((item) => ({ is: "treasure" as const, name: item, item, origin })),
  );
}

/** What a lost party carried stays where it fell. */
function abandon(dungeon: Dungeon): void {
  const { gold, potions, items } = loseEverything(dungeon.party);
  if (gold + potions > 0)
    roomOf(dungeon.here).treasures.push({
      is: "treasure",
      name: "The lost party's packs",
      gold,
      potions,
      origin: "lost",
    });
  leaveItems(dungeon, items, "lost");
  // The newcomers have no rank for the beasts to match.
  if (dungeon.campaign) dungeon.campaign.danger = 0;
}

function markTrail(dungeon: Dungeon, { trail: at, facing, sign }: EventNamed<"depth">): void {
  const exit = at && facing && dungeon.map.endAt({ at, facing });
  if (exit?.kind !== "exit") return;
  [exit.isTrail, exit.room.sign] = [true, sign];
  if (sign) dungeon.used.add(sign);
}

function changeLevel(dungeon: Dungeon, { is, level }: Extract<ExpeditionEvent, { level: number }>): void {
  const { map, levels } = dungeon;
  if (level !== map.level + (is === "descend" ? 1 : -1) || level < 1 || (is === "descend" && !map.stairs))
    throw new Unreadable(`no stairs lead to level ${level} from here`);
  const next = (levels[level - 1] ??= new DungeonMap(level, map.allRooms));
  arriveOn(dungeon, next, (is === "ascend" && next.stairs) || next.entrance);
}

function meetingHere(dungeon: Dungeon): Meeting {
  return roomHere(dungeon).meeting;
}

export function applyToExpedition(dungeon: Dungeon, event: ExpeditionEvent): void {
  const { party, map } = dungeon;
  switch (event.is) {
    case "talk":
    case "sneak":
      Object.assign(meetingHere(dungeon), {
        tried: true,
        toll: event.is === "talk" ? event.toll : undefined,
      });
      party.surprised = null;
      if (event.result === "help") meetingHere(dungeon).wandering = true;
      break;
    case "pay":
      spend(party, event.gold);
      meetingHere(dungeon).toll = undefined;
      break;
    case "pass": {
      const room = roomHere(dungeon);
      halveWorth(room);
      room.meeting.passed = true;
      if (room.meeting.wandering) room.foes = [];
      break;
    }
    case "back":
      party.surprised = null;
      break;
    case "rouse":
      meetingHere(dungeon).passed = false;
      break;
    case "morale":
      meetingHere(dungeon).moraleRolled = true;
      if (event.result === "flee") for (const foe of dungeon.here.foes) foe.hp = 0;
      break;
    case "try":
      roomHere(dungeon).featureTried = true;
      break;
    case "search":
      roomHere(dungeon).searched = true;
      dungeon.isDisturbed = event.result !== "quiet";
      break;
    case "depth":
      if (event.result === "stairs") map.stairs = roomHere(dungeon);
      if (event.result === "goal") map.goal = { room: roomHere(dungeon), found: event, boss: null };
      markTrail(dungeon, event);
      break;
    case "boss":
      map.goal = { found: map.goal?.found, room: roomHere(dungeon), boss: event, keeper: event.name };
      dungeon.things.set(event.name, event);
      break;
    case "challenge": {
      const room = roomHere(dungeon);
      if (map.goal?.room !== room) throw new Unreadable("the quest's goal is not here");
      room.unmetBeasts = map.goal.boss ? [{ ...map.goal.boss, is: "beast", talks: "no", dice: {} }] : [];
      Object.assign(room, { foes: [], meeting: { boss: true, tried: true } });
      map.goal.boss = null;
      break;
    }
    case "win":
      dungeon.won = true;
      break;
    case "descend":
    case "ascend":
      changeLevel(dungeon, event);
      break;
    case "wander":
      dungeon.wayIsClear = true;
      dungeon.isDisturbed = event.result !== "quiet";
      break;
    case "abandon":
      abandon(dungeon);
      break;
    default:
      unhandled(event);
  }
}
