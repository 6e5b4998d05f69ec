import { canDrink, canRollFight, inDanger } from "../party/combat";
import { type Hero, living } from "../party/party";
import { type Door, type Exit, MOST_ROOMS, type Place, type Room, placeOf } from "./map/map";
import type { Dungeon } from "./state";
import { hasParty, isWipedOut } from "./step-context";

export type ActionType =
  | "attack"
  | "fight"
  | "retreat"
  | "settle"
  | "face"
  | "clear"
  | "take"
  | "rest"
  | "secret"
  | "leave"
  | "return";

export function hasBeasts(place: Place): boolean {
  return living(place.foes).length > 0 || (place.kind === "room" && place.unmetBeasts.length > 0);
}

/** With no party, beasts are the player's to settle, and bar nothing. */
export function isGuarded(dungeon: Dungeon, place: Place): boolean {
  return hasParty(dungeon) && hasBeasts(place);
}

export function isFighting(dungeon: Dungeon): boolean {
  return !dungeon.ended && hasParty(dungeon) && living(dungeon.here.foes).length > 0;
}

/** Only a death trap puts a foe in a passage. */
export function isCaged(dungeon: Dungeon): boolean {
  return isFighting(dungeon) && dungeon.here.kind === "passage";
}

export function isAtLimit({ map, limit }: Dungeon): boolean {
  return limit !== null && map.rooms.length >= limit;
}

/** A secret door is found after the sealing, so it is never sealed. */
export function isSealed({ map, limit }: Dungeon, end: Exit | Door): boolean {
  const { secret } = end.kind === "exit" ? end : end.passage.from;
  return map.rooms.length >= (secret ? MOST_ROOMS : (limit ?? MOST_ROOMS));
}

export function isFinished(dungeon: Dungeon): boolean {
  return dungeon.map
    .openEnds()
    .every((end) => isSealed(dungeon, end) || (end.kind === "door" && end.leftShut));
}

/** Each place that can be walked to now, with the place before it. Beasts bar the way through, but not the way in. */
export function reachable(dungeon: Dungeon): Map<Place, Place | null> {
  const found = new Map<Place, Place | null>();
  if (dungeon.ended || isFighting(dungeon)) return found;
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

export function retreatRoom({ here, cameFrom }: Dungeon): Room | undefined {
  if (here.kind === "passage") return undefined;
  return [cameFrom, here.door?.passage.from.room].find((room) => room && room !== here && !hasBeasts(room));
}

/** What the party can do now, other than move and drink. The likeliest comes first. */
export function legalActions(dungeon: Dungeon): ActionType[] {
  const { here, party, map } = dungeon;
  if (dungeon.ended) return isWipedOut(dungeon) ? [] : ["return"];
  const only = (when: unknown, ...types: ActionType[]): ActionType[] => (when ? types : []);
  if (isFighting(dungeon)) {
    const rolled = canRollFight(here.foes);
    const free = rolled && party.surprised !== "heroes";
    return [
      ...only(rolled, "fight", "attack"),
      ...only(free && retreatRoom(dungeon), "retreat"),
      "settle",
      ...only(!isCaged(dungeon), "leave"),
    ];
  }
  const guarded = isGuarded(dungeon, here);
  return [
    ...only(hasBeasts(here), guarded ? "face" : "clear"),
    ...only(here.kind === "room" && here.treasures.length > 0 && !guarded, "take"),
    ...only(isFinished(dungeon) && map.rooms.length < MOST_ROOMS, "secret"),
    ...only(here.kind === "room" && here.number > 0 && hasParty(dungeon) && !guarded, "rest"),
    ...only(map.passages.length > 0, "leave"),
  ];
}

export function legalDrinkers({ party, ended }: Dungeon): Hero[] {
  return ended ? [] : party.heroes.filter((hero) => canDrink(party, hero));
}

/** Those who could drink and are within one blow of death, the weakest first. */
export function urgentDrinkers(dungeon: Dungeon): Hero[] {
  return legalDrinkers(dungeon)
    .filter((hero) => inDanger(hero, dungeon.here.foes))
    .sort((a, b) => a.hp - b.hp);
}

/** The mapped rooms that this one's exits lead to, and the one that leads here, if the party is free to go. */
export function roomsNextDoor(dungeon: Dungeon): { onward: Room[]; back: Room[] } {
  const { here, ended } = dungeon;
  const passages = ended || isFighting(dungeon) ? [] : here.links.filter((place) => place.kind === "passage");
  return {
    onward: passages.flatMap(({ from, door }) => (from.place === here && door?.room) || []),
    back: passages.flatMap(({ from, door }) =>
      door?.room === here && from.place === from.room ? [from.room] : [],
    ),
  };
}
