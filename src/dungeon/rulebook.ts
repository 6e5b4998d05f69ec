import { completeHeroes, readHeroes } from "../party/hero-line";
import { text } from "../save/codecs";
import { BadHeader, isForGm, isOwnSystem, linesWithKey, readHeader } from "../save/header";
import type { ParsedFence } from "../save/parse";
import type { Rulebook } from "../save/replay";
import { DUNGEON_EVENTS, type DungeonEvent, eventsNamed } from "./events";
import { isRoomKey, readNames, setNamesAside } from "./names";
import { type Dungeon, LEVEL_COUNT, ROOM_COUNT, USUAL_LEVELS, newDungeon } from "./state";
import { isStockKey, readStock } from "./stock";
import { applyAndNote, endAction } from "./sum-up";
import { versionFor } from "./versions";

export function readRules(parsed: ParsedFence): string {
  return readHeader(parsed, "rules", text) ?? "";
}

function readQuest(parsed: ParsedFence): Dungeon["quest"] {
  const goal = readHeader(parsed, "quest", text);
  return goal && goal.toLowerCase() !== "none"
    ? { goal, levels: readHeader(parsed, "levels", LEVEL_COUNT) ?? USUAL_LEVELS }
    : null;
}

export const DUNGEON: Rulebook<Dungeon, DungeonEvent> = {
  language: "varto-dungeon",
  hasKey: (key) =>
    [
      "version",
      "seed",
      "hero",
      "view",
      "rooms",
      "title",
      "rules",
      "quest",
      "levels",
      "system",
      "previous",
      "next",
    ].includes(key) ||
    isRoomKey(key) ||
    isStockKey(key),
  grammar: DUNGEON_EVENTS,
  start(parsed, seed) {
    const [map] = linesWithKey(parsed, "map");
    if (map)
      throw new BadHeader(map.line, "a dungeon draws its own map, so “map” belongs only in a varto block");
    const stock = readStock(parsed);
    const limit = (!stock && readHeader(parsed, "rooms", ROOM_COUNT)) || null;
    return {
      ...newDungeon(readHeroes(parsed), limit, isForGm(parsed), isOwnSystem(parsed)),
      ...readNames(parsed),
      rules: readRules(parsed),
      quest: readQuest(parsed),
      next: linesWithKey(parsed, "next").at(-1)?.value ?? "",
      stock,
      seed,
    };
  },
  apply: applyAndNote,
  endAction,
  versionFor,
  // A stocked room keeps its number, and so its name.
  afterUndo: ({ parsed, body, actions, state }) =>
    eventsNamed(actions.at(-1) ?? [], "room").flatMap(({ number }) =>
      number && !state?.stock ? setNamesAside(parsed, body, number) : [],
    ),
  completeHeader: completeHeroes,
};
