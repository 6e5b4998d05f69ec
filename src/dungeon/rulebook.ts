import { completeHeroes, readHeroes } from "../party/hero-line";
import { text } from "../save/codecs";
import type { LineEdit } from "../save/fence";
import { BadHeader, isForGm, isOwnSystem, linesWithKey, readHeader } from "../save/header";
import type { ParsedFence } from "../save/parse";
import type { Rulebook } from "../save/replay";
import { couldFollow } from "./could-follow";
import { DUNGEON_EVENTS, type DungeonEvent, type EventNamed, eventsNamed } from "./events";
import { isRoomKey, readNames, setNamesAside, setText } from "./names";
import { isClassic } from "./rules/built-in";
import { type Dungeon, LEVEL_COUNT, newDungeon, NO_QUEST, ROOM_COUNT, USUAL_LEVELS } from "./state";
import { isStockKey, readStock } from "./stock";
import { applyAndNote, endAction } from "./sum-up";
import { versionFor } from "./versions";

export function readRules(parsed: ParsedFence): string {
  return readHeader(parsed, "rules", text) ?? "";
}

function readQuest(parsed: ParsedFence): Dungeon["quest"] {
  const goal = readHeader(parsed, "quest", text);
  return goal && goal.toLowerCase() !== NO_QUEST
    ? { goal, levels: readHeader(parsed, "levels", LEVEL_COUNT) ?? USUAL_LEVELS }
    : null;
}

function setQuest(parsed: ParsedFence, goal = NO_QUEST, rules = ""): LineEdit[] {
  return [
    ...setText(parsed, "quest", goal === NO_QUEST ? "" : goal),
    ...setText(parsed, "rules", isClassic(rules) ? "" : rules),
  ];
}

/** The visits to town that wrote another quest into the header. */
function questChanges(events: readonly DungeonEvent[]): EventNamed<"town">[] {
  return eventsNamed(events, "town").filter(({ rules }) => rules);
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
  couldFollow,
  endAction,
  versionFor,
  withAction: (parsed, events) =>
    questChanges(events).flatMap(({ quest, rules }) => setQuest(parsed, quest, rules)),
  afterUndo: ({ parsed, body, actions, state }) => [
    // A stocked room keeps its number, and so its name.
    ...eventsNamed(actions.at(-1) ?? [], "room").flatMap(({ number }) =>
      number && !state?.stock ? setNamesAside(parsed, body, number) : [],
    ),
    // A quest that has been typed over since is the player's.
    ...eventsNamed(actions.at(-1) ?? [], "town").flatMap(({ quest, was, under }) =>
      was && quest === state?.quest?.goal ? setQuest(parsed, was, under) : [],
    ),
  ],
  afterRepair(parsed, setAside, kept) {
    const [dropped] = questChanges(setAside);
    if (!dropped) return [];
    const taken = questChanges(kept()).at(-1);
    return taken ? setQuest(parsed, taken.quest, taken.rules) : setQuest(parsed, dropped.was, dropped.under);
  },
  completeHeader: completeHeroes,
};
