import { fitsFight } from "../fight/could-follow";
import { FIGHT_EVENTS } from "../fight/events";
import { PARTY_EVENTS } from "../party/events";
import { belongsTo } from "../save/events";
import { type DungeonEvent, isOneOf } from "./events";
import { isFighting } from "./legal";
import type { Dungeon } from "./state";

export function couldFollow(dungeon: Dungeon, event: DungeonEvent, isFirst: boolean): boolean {
  const { here, party, ended } = dungeon;
  if (belongsTo(FIGHT_EVENTS, event) || belongsTo(PARTY_EVENTS, event))
    return fitsFight(party, here.foes, event);
  if (!isFirst) return true;
  if (event.is === "return") return ended !== null;
  if (isOneOf(event, "talk", "sneak", "pay")) return isFighting(dungeon);
  const needsPeace = isOneOf(event, "explore", "approach", "walk", "rest", "take", "try", "secret", "leave");
  return !needsPeace || !(ended || isFighting(dungeon));
}
