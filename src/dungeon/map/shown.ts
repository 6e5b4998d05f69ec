import type { Audience } from "../../drawing/audience";
import { present } from "../../english/words";
import { isSealed } from "../legal";
import type { Dungeon } from "../state";
import { doorstep } from "./exits";
import type { InSight } from "./layout";
import { type Door, DungeonMap, type Exit, type Passage, type Place, type Room } from "./map";

/** As much of a level as one reader of the map may see. */
export interface Shown {
  dungeon: Dungeon;
  audience: Audience;
  rooms: Room[];
  passages: Passage[];
  /** The unexplored exits and shut doors that lead anywhere. */
  ends: (Exit | Door)[];
  /** The level as it was stocked, if its secrets may be shown. */
  secrets?: DungeonMap;
}

/** The party has a map only of the levels that it has been on. */
export function levelsShown({ levels, stock }: Dungeon, audience: Audience): DungeonMap[] {
  return [...levels, ...((audience !== "party" && stock?.whole.levels.slice(levels.length)) || [])];
}

/** What is stocked and not yet found. A player's map stops at a secret door, or the passage would give it away. */
function unfoundPassages(map: DungeonMap, stocked: DungeonMap, audience: Audience): Passage[] {
  const hidden = new Set<Place | null | undefined>();
  return stocked.passages.filter((passage) => {
    const { from, door } = passage;
    if (map !== stocked && map.placeAt(doorstep(from))) return false;
    if (audience === "gm" || !(hidden.has(from.place) || (from.secret && !map.endAt(from)))) return true;
    hidden.add(passage).add(door?.room);
    return false;
  });
}

export function shownLevel(dungeon: Dungeon, audience: Audience): Shown {
  const { map, stock } = dungeon;
  const stocked = audience === "party" ? undefined : stock?.whole.levels[map.level - 1];
  const played = map === stocked ? [] : map.passages;
  const unfound = stocked ? unfoundPassages(map, stocked, audience) : [];
  const behind = ({ door }: Passage): Room | null | undefined =>
    door && (door.room ?? stockedDoor(stocked, door)?.room);
  const passages = [...played, ...unfound];
  return {
    dungeon,
    audience,
    rooms: [map.entrance, ...present(...passages.map(behind))],
    passages,
    ends: map.openEnds().filter((end) => !isSealed(dungeon, end)),
    secrets: audience === "gm" ? stocked : undefined,
  };
}

export function stockedDoor(stocked: DungeonMap | undefined, { at }: Door): Door | null | undefined {
  const place = stocked?.placeAt(at);
  return place?.kind === "passage" ? place.door : undefined;
}

export function within(shown: Shown, inSight: InSight): Shown {
  const isSeen = ({ squares }: Place): boolean => squares.some(inSight);
  return {
    ...shown,
    rooms: shown.rooms.filter(isSeen),
    passages: shown.passages.filter(isSeen),
    ends: shown.ends.filter(({ at }) => inSight(at)),
  };
}

/** A room by its number, whether or not the party has found it. */
export function roomNumbered({ map, levels, stock }: Dungeon, number: number, level = map.level): Room {
  const stair = (levels[level - 1] ?? stock?.whole.levels[level - 1] ?? map).entrance;
  if (number === 0) return stair;
  const isFound = map.allRooms.some((room) => room.number === number);
  return (isFound || !stock ? map : stock.whole.map).room(number);
}
