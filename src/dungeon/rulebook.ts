import { completeHeroes, readHeroes } from "../party/hero-line";
import { text } from "../save/codecs";
import { BadHeader, isForGm, linesWithKey, readHeader } from "../save/header";
import type { ParsedFence } from "../save/parse";
import type { Rulebook } from "../save/replay";
import { applyToDungeon } from "./apply";
import { DUNGEON_EVENTS, type DungeonEvent, eventsNamed } from "./events";
import { isRoomKey, readNames, setNamesAside } from "./names";
import { isClassic } from "./rules/built-in";
import { type Dungeon, MOST_HEROES, ROOM_COUNT, newDungeon } from "./state";

export function readRules(parsed: ParsedFence): string {
  return readHeader(parsed, "rules", text) ?? "";
}

export const DUNGEON: Rulebook<Dungeon, DungeonEvent> = {
  language: "varto-dungeon",
  hasKey: (key) =>
    ["version", "seed", "hero", "view", "rooms", "title", "rules"].includes(key) || isRoomKey(key),
  grammar: DUNGEON_EVENTS,
  start(parsed) {
    const [map] = linesWithKey(parsed, "map");
    if (map)
      throw new BadHeader(map.line, "a dungeon draws its own map, so “map” belongs only in a varto block");
    const limit = readHeader(parsed, "rooms", ROOM_COUNT) ?? null;
    return {
      ...newDungeon(readHeroes(parsed, MOST_HEROES), limit, isForGm(parsed)),
      ...readNames(parsed),
      rules: readRules(parsed),
    };
  },
  apply: applyToDungeon,
  // Release 1 would play by Classic, whatever the header says.
  versionFor: (events, { rules }) => (isClassic(rules) && !events.some(({ is }) => is === "extra") ? 1 : 2),
  afterUndo: ({ parsed, body, actions }) =>
    eventsNamed(actions.at(-1) ?? [], "room").flatMap(({ number }) =>
      number ? setNamesAside(parsed, body, number) : [],
    ),
  completeHeader: completeHeroes,
};
