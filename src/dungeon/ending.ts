// How things stand for the present party, for an ending or a summing-up.
import { namesOf } from "../english/lists";
import { type Party, living } from "../party/party";
import { hasBeasts } from "./legal";
import type { Place } from "./map/map";
import type { Dungeon } from "./state";

export interface Ending extends Pick<Party, "xp" | "gold" | "potions" | "items"> {
  alive: string[];
  /** In the order that they fell. */
  dead: { who: string; place: Place }[];
  /** Those that it has mapped, and how many levels they are on. */
  rooms: number;
  levels: number;
  /** How many rooms of the whole dungeon still hold each. */
  roomsWithBeasts: number;
  roomsWithTreasure: number;
}

export function endingOf({ party, map, fallen, story: { feats } }: Dungeon): Ending {
  const { gold, potions, items } = party;
  const own = map.allRooms.slice(feats.roomsBefore);
  return {
    xp: Math.max(0, party.xp - feats.xpBefore),
    gold,
    potions,
    items,
    alive: namesOf(living(party.heroes)),
    dead: [...fallen].flatMap(([who, place]) => (feats.earlierDead.includes(who) ? [] : { who, place })),
    rooms: own.length,
    levels: new Set(own.map(({ level }) => level)).size,
    roomsWithBeasts: map.allRooms.filter(hasBeasts).length,
    roomsWithTreasure: map.allRooms.filter(({ treasures }) => treasures.length > 0).length,
  };
}
