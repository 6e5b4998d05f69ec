import type { DungeonEvent } from "../../../dungeon/events";
import { retreatRoom } from "../../../dungeon/legal";
import { roomNumbered } from "../../../dungeon/map/shown";
import type { DungeonAction } from "../../../dungeon/play";
import { type Dungeon, ROOM_COUNT } from "../../../dungeon/state";
import { readValue } from "../../../save/events";
import { setHeader } from "../../../save/header";
import type { DungeonController } from "../../../views/dungeon/controller";
import { addHeroes, editHero } from "../../party/heroes";
import { askSettlement, fightOutcomes } from "../../party/settlement";
import { correctTally, manageItems } from "../../party/things";
import { askForm } from "../../prompts/prompt";
import type { GameController } from "../game";
import type { LockedDungeon } from "./locked";
import { retitle, roomMenu } from "./names";
import { setQuest } from "./quest";
import { chooseRules } from "./rules";

async function settle(locked: LockedDungeon): Promise<void> {
  const dungeon = locked.game.state;
  const outcomes = fightOutcomes(retreatRoom(dungeon) !== undefined);
  await askSettlement(locked.varto, dungeon.party, dungeon.here.foes, outcomes, (settlement) =>
    locked.play({ type: "settle", settlement }),
  );
}

async function setLimit(locked: LockedDungeon): Promise<void> {
  const { state, parsed } = locked.game;
  const lines = await askForm(locked.varto, {
    title: "Number of rooms",
    text: "Most dungeons never end by themselves. At this many rooms, the remaining exits are sealed. Leave it empty for no limit.",
    fields: [{ name: "rooms", label: "Rooms", value: String(state.limit ?? ""), numeric: true }],
    buttons: [{ id: "set", label: "Set" }],
    read: (value) => (value("rooms") ? [String(readValue("rooms", ROOM_COUNT, value("rooms")))] : []),
  });
  if (lines) await locked.edit({ edits: setHeader(parsed, "rooms", lines) });
}

export function dungeonController(
  controller: GameController<Dungeon, DungeonEvent, DungeonAction>,
): DungeonController {
  return {
    ...controller,
    settle: () => controller.withLock(settle),
    talkChance: () => null,
    addHeroes: (from) => controller.withLock((locked) => addHeroes(locked, from)),
    editHero: (who) => controller.withLock((locked) => editHero(locked, who)),
    chooseRules: () => controller.withLock(chooseRules),
    setQuest: () => controller.withLock(setQuest),
    manageItems: () => controller.withLock(manageItems),
    correctTally: () => controller.withLock(correctTally),
    retitle: () => controller.withLock(retitle),
    showRoomMenu(number, level, [x, y], playable) {
      const dungeon = controller.reread();
      if (dungeon)
        controller.showMenuAt(
          x,
          y,
          roomMenu(controller, dungeon, roomNumbered(dungeon, number, level), playable),
        );
    },
    setLimit: () => controller.withLock(setLimit),
  };
}
