import type { DungeonEvent } from "../../../dungeon/events";
import { followsLostParty } from "../../../dungeon/legal";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import { newParty } from "../../../party/party";
import { askCounter } from "../../party/counter";
import { relink } from "../../party/linked";
import { recordEvents } from "../../party/locked-game";
import type { PartyPlan, PartyScreen } from "../party-screen";
import { addHeroes, editHero } from "./heroes";
import { correctTally, manageItem } from "./things";

export function dungeonParty(
  dungeon: Dungeon,
  { changing, close }: PartyScreen<Dungeon, DungeonEvent, DungeonAction>,
): PartyPlan {
  const { heroes, departed, counters } = dungeon.party;
  // What a lost party carried is not the newcomers', though the log gives it up only when they go in.
  const isLost = followsLostParty(dungeon);
  return {
    party: isLost ? { ...newParty([]), heroes, departed, counters } : dungeon.party,
    editHero: changing((locked, who) => editHero(locked, who, close)),
    rejoin: changing((locked, who) => recordEvents(locked, { is: "join", who })),
    addReadyMade: changing((locked) => addHeroes(locked, "ready-made")),
    addOwnHero: changing(addHeroes),
    linkNote: changing(relink),
    manageItem: changing(manageItem),
    editCounter: changing(askCounter),
    correctTally: isLost ? undefined : changing(correctTally),
  };
}
