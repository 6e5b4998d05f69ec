import { fitsFight } from "../fight/could-follow";
import { FIGHT_EVENTS } from "../fight/events";
import { PARTY_EVENTS } from "../party/events";
import { belongsTo } from "../save/events";
import { doorsOf } from "./board";
import { type Box, type BoxEvent, foesIn, isSafe } from "./state";

export function couldFollow(box: Box, event: BoxEvent, isFirst: boolean): boolean {
  const { at } = box;
  // Only a move starts with it, and only a retreat leaves a room that is not safe.
  if (event.is === "enter")
    return doorsOf(box.board, at).includes(event.room) && (!isFirst || isSafe(box, at));
  if (event.is === "meet") return !box.foes.has(at);
  if (event.is === "find") return !box.potions.has(at);
  if (event.is === "spot" || event.is === "spring") return !box.traps.has(at);
  if (event.is === "takeover" || event.is === "end") return !isSafe(box, at);
  const isShared = belongsTo(FIGHT_EVENTS, event) || belongsTo(PARTY_EVENTS, event);
  return !isShared || fitsFight(box.party, foesIn(box, at), event);
}
