import { CARD_EVENTS } from "../fight/events";
import { rememberingLast } from "../markdown/remember";
import { SHEET_EVENTS } from "../party/events";
import { completeHeroes, readHeroes, writeHero } from "../party/hero-line";
import { newParty } from "../party/party";
import { BOX_HEROES } from "../party/ready-made";
import { belongsTo } from "../save/events";
import { isForGm, isOwnSystem, linesWithKey, setHeader } from "../save/header";
import type { Rulebook } from "../save/replay";
import { couldFollow } from "./could-follow";
import { BOX_EVENTS, type Box, type BoxEvent, applyToBox, openBox } from "./state";
import { stockBoard } from "./stock";
import { endAction, note } from "./sum-up";
import { readMap } from "./text-map";

/** Play never changes a board, so each reading of a game can share one. */
const stocked = rememberingLast(stockBoard);

export const BOX: Rulebook<Box, BoxEvent> = {
  language: "varto",
  hasKey: (key) => ["version", "seed", "hero", "view", "map", "system", "place"].includes(key),
  grammar: BOX_EVENTS,
  start(parsed, seed) {
    const map = linesWithKey(parsed, "map");
    const [hero = BOX_HEROES[0].stats] = readHeroes(parsed, 1);
    const forGm = isForGm(parsed);
    const box = openBox(
      map.length > 0 ? readMap(map) : stocked(seed),
      newParty([hero], isOwnSystem(parsed)),
      forGm,
    );
    return { ...box, isInTavern: linesWithKey(parsed, "place").some(({ value }) => value === "tavern") };
  },
  apply(box, event) {
    note(box, event);
    applyToBox(box, event);
  },
  couldFollow,
  endAction,
  versionFor: (events, { party }) =>
    party.isOwnSystem ||
    events.some(({ is }) => is in CARD_EVENTS || ["receipt", "counter", "tick"].includes(is))
      ? 3
      : events.some((event) => event.is === "heal" || belongsTo(SHEET_EVENTS, event))
        ? 2
        : 1,
  completeHeader: (parsed, { hero }) =>
    linesWithKey(parsed, "hero").length > 0
      ? completeHeroes(parsed)
      : setHeader(parsed, "hero", [writeHero(hero.stats)]),
};
