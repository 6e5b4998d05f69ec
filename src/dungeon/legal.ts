import { present } from "../english/words";
import { type Ending, endingsOf, isOnCards } from "../fight/cards";
import { canDrink, canRollFight } from "../fight/combat";
import { type Hero, living } from "../party/party";
import { NO_FEATURE } from "./events";
import { doorstep } from "./map/exits";
import {
  type Door,
  type Exit,
  MOST_ROOMS,
  type Meeting,
  type Place,
  type Room,
  exitOf,
  placeOf,
  roomBefore,
} from "./map/map";
import { rogueIn } from "./modx";
import { type Dungeon, levelOf, stockedBeyond } from "./state";
import { hasParty, isWipedOut } from "./step-context";

export type ActionType =
  | "attack"
  | "fight"
  | "retreat"
  | "settle"
  | "end"
  | "add"
  | "face"
  | "clear"
  | "take"
  | "rest"
  | "secret"
  | "search"
  | "leave"
  | "return"
  | "talk"
  | "sneak"
  | "pay"
  | "try"
  | "challenge"
  | "descend"
  | "ascend";

export function hasBeasts(place: Place): boolean {
  return living(place.foes).length > 0 || (place.kind === "room" && place.unmetBeasts.length > 0);
}

/** A cage's Death Dealer allows no meeting. */
export function meetingIn(place: Place): Meeting {
  return place.kind === "room" ? place.meeting : { tried: true, begun: true };
}

/** With no party, beasts are the player's to settle, and bar nothing. */
export function isGuarded(dungeon: Dungeon, place: Place): boolean {
  return hasParty(dungeon) && hasBeasts(place) && !meetingIn(place).passed;
}

export function isFighting(dungeon: Dungeon): boolean {
  return (
    !dungeon.ended &&
    hasParty(dungeon) &&
    living(dungeon.here.foes).length > 0 &&
    !meetingIn(dungeon.here).passed
  );
}

/** A trap has gone off, and the player has yet to say what came of it. */
export function isAtTrap(dungeon: Dungeon): boolean {
  return dungeon.party.isTakenOver && !isFighting(dungeon);
}

/** No blow has been struck, and the party is not surprised, so it can still choose. */
export function isMeeting(dungeon: Dungeon): boolean {
  const { here, party } = dungeon;
  return (
    isFighting(dungeon) &&
    !isOnCards(party) &&
    here.kind === "room" &&
    !here.meeting.begun &&
    party.surprised !== "heroes"
  );
}

/** Only a death trap puts a foe in a passage. */
export function isCaged(dungeon: Dungeon): boolean {
  return isFighting(dungeon) && dungeon.here.kind === "passage";
}

/** A new party is waiting to go in. A hero who is brought back by hand has lost nothing. */
export function followsLostParty({ ended, party, lost }: Dungeon): boolean {
  const alive = living(party.heroes);
  return ended === "perished" && alive.length > 0 && alive.every(({ name }) => !lost.includes(name));
}

export function isAtLimit({ map, limit }: Dungeon): boolean {
  return limit !== null && map.allRooms.length >= limit;
}

/** A secret door is found after the sealing, so it is never sealed. */
export function isSealed(dungeon: Dungeon, end: Exit | Door): boolean {
  const { map, limit, stock } = dungeon;
  if (stock) return !stockedBeyond(dungeon, end);
  const { secret, room } = exitOf(end);
  // Only a log that was edited by hand has a way on into ground that is mapped already.
  if (levelOf(dungeon, room).placeAt(doorstep(end))) return true;
  return map.allRooms.length >= (secret ? MOST_ROOMS : (limit ?? MOST_ROOMS));
}

/** A room's exits, less those that lead nowhere. */
export function exitsOf(dungeon: Dungeon, room: Room): Exit[] {
  return room.exits.filter((exit) => !levelOf(dungeon, room).endAt(exit) || !isSealed(dungeon, exit));
}

export function isFinished(dungeon: Dungeon): boolean {
  return dungeon.map
    .openEnds()
    .every((end) => isSealed(dungeon, end) || (end.kind === "door" && end.leftShut));
}

/** Each place that can be walked to now, with the place before it. Beasts bar the way through, but not the way in. */
export function reachable(dungeon: Dungeon): Map<Place, Place | null> {
  const found = new Map<Place, Place | null>();
  if (dungeon.ended || isFighting(dungeon) || isAtTrap(dungeon) || dungeon.campaign?.inBox) return found;
  found.set(dungeon.here, null);
  for (const place of found.keys()) {
    if (place !== dungeon.here && isGuarded(dungeon, place)) continue;
    for (const next of place.links) if (!found.has(next)) found.set(next, place);
  }
  return found;
}

/** The exits and shut doors that can be tried now, oldest first. */
export function legalEnds(dungeon: Dungeon, places = reachable(dungeon)): (Exit | Door)[] {
  return dungeon.map.openEnds().filter((end) => {
    const place = placeOf(end);
    const barred = end.kind === "exit" && isGuarded(dungeon, place);
    return places.has(place) && !barred && !isSealed(dungeon, end);
  });
}

export function retreatRoom(dungeon: Dungeon): Room | undefined {
  const { here, cameFrom } = dungeon;
  if (here.kind === "passage") return undefined;
  return [cameFrom, roomBefore(here)].find((room) => room && room !== here && !isGuarded(dungeon, room));
}

/** Even with no party, a room's own beasts come before its boss. */
function barsBoss(room: Room): boolean {
  return hasBeasts(room) && !room.meeting.passed;
}

function fightActions(dungeon: Dungeon): ActionType[] {
  const { here, party } = dungeon;
  const { tried, toll, boss } = meetingIn(here);
  const isRoom = here.kind === "room";
  if (isOnCards(party)) return present<ActionType>("end", isRoom && !boss && "add");
  const rolled = canRollFight(here.foes);
  const meeting = isMeeting(dungeon);
  return present<ActionType>(
    rolled && "fight",
    rolled && "attack",
    meeting && !tried && isRoom && here.metBeasts.every((beast) => !beast.talks) && "talk",
    meeting && !tried && rogueIn(party) && "sneak",
    meeting && toll !== undefined && party.gold >= toll && "pay",
    (meeting || (rolled && party.surprised !== "heroes")) && retreatRoom(dungeon) && "retreat",
    "settle",
    isRoom && "leave",
  );
}

/** What the party can do now, other than move, drink and see to its things. */
export function legalActions(dungeon: Dungeon): ActionType[] {
  const { here, map, levels, stock, party } = dungeon;
  if (dungeon.ended) return isWipedOut(dungeon) ? [] : ["return"];
  if (isFighting(dungeon)) return fightActions(dungeon);
  if (isAtTrap(dungeon)) return ["end"];
  const { stairs, goal, level } = map;
  const watched = hasParty(dungeon) && hasBeasts(here);
  const room = here.kind === "room" && !watched ? here : null;
  const places = (stairs ?? goal ?? level > 1) ? reachable(dungeon) : null;
  const canActIn = (one: Room | null): boolean =>
    Boolean(one && places?.has(one) && !isGuarded(dungeon, one));
  const hasSetOut = levels[0]?.passages.length;
  return present<ActionType>(
    hasBeasts(here) && (watched ? "face" : "clear"),
    room?.treasures.length && "take",
    (room?.rolled?.feature ?? NO_FEATURE) !== NO_FEATURE && !room?.featureTried && "try",
    goal?.boss && canActIn(goal.room) && !barsBoss(goal.room) && "challenge",
    canActIn(stairs) && "descend",
    stock && room && room.number > 0 && !room.searched && "search",
    isFinished(dungeon) &&
      (stock ? unfoundSecrets(dungeon).length > 0 : map.allRooms.length < MOST_ROOMS) &&
      "secret",
    room && room.number > 0 && hasParty(dungeon) && !party.isOwnSystem && "rest",
    room && !hasBeasts(room) && hasSetOut && "add",
    level > 1 && canActIn(map.entrance) && "ascend",
    hasSetOut && "leave",
  );
}

/** How what is on the cards can end. */
export function legalEndings(dungeon: Dungeon): Ending[] {
  if (!isFighting(dungeon)) return ["sprung"];
  const { here } = dungeon;
  const canPart = here.kind === "room" && !here.meeting.boss;
  const allowed = present<Ending>("won", retreatRoom(dungeon) && "fled", canPart && "parted", "lost");
  return endingsOf(dungeon.party, here.foes, allowed);
}

/** There is nothing left to try, not even a door that was left shut, and no quest to go on with. */
export function isOver(dungeon: Dungeon): boolean {
  const { quest, map, stock } = dungeon;
  return (
    !quest &&
    (stock
      ? map.allRooms.length >= stock.whole.map.allRooms.length
      : map.openEnds().every((end) => isSealed(dungeon, end)))
  );
}

export function legalDrinkers({ party, ended }: Dungeon): Hero[] {
  return ended || isOnCards(party) ? [] : party.heroes.filter((hero) => canDrink(party, hero));
}

/** The stocked secret doors in this level's mapped walls that are still to be found. */
export function unfoundSecrets({ stock, map }: Dungeon): Exit[] {
  const passages = stock?.whole.levels[map.level - 1]?.passages ?? [];
  return passages
    .map(({ from }) => from)
    .filter(
      (exit) => exit.secret && map.placeAt(exit.at) && !map.endAt(exit) && !map.placeAt(doorstep(exit)),
    );
}
