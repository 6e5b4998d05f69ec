import type { DungeonEvent } from "../../../dungeon/events";
import { followsLostParty } from "../../../dungeon/legal";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import { newParty } from "../../../party/party";
import { askCounter } from "../../party/counter";
import { relink } from "../../party/linked";
import type { PartyPlan, PartyScreen } from "../party-screen";
import { addHeroes, editHero } from "./heroes";
import { correctTally, manageItem } from "./things";

export function dungeonParty(
  dungeon: Dungeon,
  { change, close }: PartyScreen<Dungeon, DungeonEvent, DungeonAction>,
): PartyPlan {
  const { heroes, departed, counters } = dungeon.party;
  // What a lost party carried is not the newcomers', though the log gives it up only when they go in.
  const isLost = followsLostParty(dungeon);
  return {
    party: isLost ? { ...newParty([]), heroes, departed, counters } : dungeon.party,
    editHero: (who) => change((locked) => editHero(locked, who, close)),
    rejoin: (who) => change((locked) => locked.play({ type: "party", events: [{ is: "join", who }] })),
    addReadyMade: () => change((locked) => addHeroes(locked, "ready-made")),
    addOwnHero: (source) => change((locked) => addHeroes(locked, source)),
    linkNote: () => change(relink),
    manageItem: (item) => change((locked) => manageItem(locked, item)),
    editCounter: (name) => change((locked) => askCounter(locked, name)),
    correctTally: isLost ? undefined : () => change(correctTally),
  };
}
