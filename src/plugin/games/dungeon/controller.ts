import type { DungeonEvent } from "../../../dungeon/events";
import { talkChance } from "../../../dungeon/expedition/talk-chance";
import { retreatRoom } from "../../../dungeon/legal";
import { roomNumbered } from "../../../dungeon/map/shown";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import type { DungeonController } from "../../../views/dungeon/controller";
import { readVault } from "../../answerer";
import { addHeroes, editHero } from "../../party/heroes";
import { askSettlement, fightOutcomes } from "../../party/settlement";
import type { GameController } from "../game";
import { showPartyScreen } from "../party-screen";
import type { LockedDungeon } from "./locked";
import { roomMenu } from "./names";
import { dungeonParty } from "./party";
import { showSetup } from "./setup";

async function settle(locked: LockedDungeon): Promise<void> {
  const dungeon = locked.game.state;
  const outcomes = fightOutcomes(retreatRoom(dungeon) !== undefined);
  await askSettlement(locked.varto, dungeon.party, dungeon.here.foes, outcomes, (settlement) =>
    locked.play({ type: "settle", settlement }),
  );
}

export function dungeonController(
  controller: GameController<Dungeon, DungeonEvent, DungeonAction>,
): DungeonController {
  const { varto, saved } = controller.view;
  return {
    ...controller,
    settle: () => controller.withLock(settle),
    // Rules that cannot be read say so when Talk is pressed.
    talkChance: (dungeon) => readVault(varto, talkChance(dungeon), saved?.file.path).catch(() => null),
    addHeroes: (from) => controller.withLock((locked) => addHeroes(locked, from)),
    editHero: (who) => controller.withLock((locked) => editHero(locked, who)),
    showParty: () => showPartyScreen(controller, dungeonParty),
    showSetup: (withQuest = false) => controller.withLock((locked) => showSetup(locked, withQuest)),
    showRoomMenu(number, level, [x, y], playable) {
      const dungeon = controller.reread();
      if (dungeon)
        controller.showMenuAt(
          x,
          y,
          roomMenu(controller, dungeon, roomNumbered(dungeon, number, level), playable),
        );
    },
  };
}
