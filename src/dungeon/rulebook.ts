import { completeHeroes, readHeroes } from "../party/hero-line";
import { BadHeader, isForGm, linesWithKey, readHeader } from "../save/header";
import type { Rulebook } from "../save/replay";
import { applyToDungeon } from "./apply";
import { DUNGEON_EVENTS, type DungeonEvent, eventsNamed } from "./events";
import { isRoomKey, readNames, setNamesAside } from "./names";
import { type Dungeon, MOST_HEROES, ROOM_COUNT, newDungeon } from "./state";

export const DUNGEON: Rulebook<Dungeon, DungeonEvent> = {
  language: "varto-dungeon",
  hasKey: (key) => ["version", "seed", "hero", "view", "rooms", "title"].includes(key) || isRoomKey(key),
  grammar: DUNGEON_EVENTS,
  start(parsed) {
    const [map] = linesWithKey(parsed, "map");
    if (map)
      throw new BadHeader(map.line, "a dungeon draws its own map, so “map” belongs only in a varto block");
    const limit = readHeader(parsed, "rooms", ROOM_COUNT) ?? null;
    return {
      ...newDungeon(readHeroes(parsed, MOST_HEROES), limit, isForGm(parsed)),
      ...readNames(parsed),
    };
  },
  apply: applyToDungeon,
  afterUndo: ({ parsed, body, actions }) =>
    eventsNamed(actions.at(-1) ?? [], "room").flatMap(({ number }) =>
      number ? setNamesAside(parsed, body, number) : [],
    ),
  completeHeader: completeHeroes,
};
