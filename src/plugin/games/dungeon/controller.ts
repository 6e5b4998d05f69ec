import type { DungeonEvent } from "../../../dungeon/events";
import { talkChance } from "../../../dungeon/expedition/talk-chance";
import { isFighting, legalEndings } from "../../../dungeon/legal";
import { roomNumbered } from "../../../dungeon/map/shown";
import { kindOf } from "../../../dungeon/nouns";
import type { DungeonAction } from "../../../dungeon/play";
import type { Dungeon } from "../../../dungeon/state";
import type { Foe } from "../../../fight/events";
import { plainText } from "../../../markdown/plain";
import { type Hero, living, named } from "../../../party/party";
import type { DungeonController } from "../../../views/dungeon/controller";
import { readVault } from "../../answerer";
import { askCard } from "../../party/card";
import { askEnding } from "../../party/ending";
import type { GameController } from "../game";
import { showPartyScreen } from "../party-screen";
import { askAddition } from "./add";
import { addHeroes, editHero } from "./heroes";
import type { LockedDungeon } from "./locked";
import { roomMenu } from "./names";
import { divideUnlessGoneOn, goOn } from "./next";
import { dungeonParty } from "./party";
import { showSetup } from "./setup";
import { leaveBox, meetVarto } from "./tavern";
import { showTown } from "./town";

function useCard(locked: LockedDungeon, who: string): Promise<void> {
  const { party, here } = locked.game.state;
  const beast =
    here.kind === "room" &&
    here.metBeasts.find(({ name }) => plainText(name) === who || plainText(name) === kindOf({ name: who }));
  return askCard(locked, named<Hero | Foe>([...party.heroes, ...here.foes], who), beast || {});
}

function endCards(locked: LockedDungeon): Promise<void> {
  const dungeon = locked.game.state;
  return askEnding(locked, isFighting(dungeon) ? living(dungeon.here.foes) : [], legalEndings(dungeon));
}

export function dungeonController(
  controller: GameController<Dungeon, DungeonEvent, DungeonAction>,
): DungeonController {
  const { varto, saved, host } = controller.view;
  return {
    ...controller,
    useCard: (who) => controller.withLock((locked) => useCard(locked, who)),
    endCards: () => controller.withLock(endCards),
    addToRoom: () => controller.withLock(askAddition),
    // Rules that cannot be read say so when Talk is pressed.
    talkChance: (dungeon) => readVault(varto, talkChance(dungeon), saved?.file.path).catch(() => null),
    addHeroes: (from) => controller.withLock((locked) => addHeroes(locked, from)),
    editHero: (who) => controller.withLock((locked) => editHero(locked, who)),
    goOn: () => controller.withLock((locked) => goOn(locked, host)),
    showTown: () => controller.withLock(showTown),
    meetVarto: () => controller.withLock((locked) => meetVarto(locked, host)),
    leaveBox: () => controller.withLock((locked) => leaveBox(locked, host)),
    divideSpoils: (isOver) => controller.withLock((locked) => divideUnlessGoneOn(locked, isOver)),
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
