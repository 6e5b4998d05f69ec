import { talkChance } from "../../../dungeon/expedition/talk-chance";
import { isFighting, legalEndings } from "../../../dungeon/legal";
import { roomNumbered } from "../../../dungeon/map/shown";
import { kindOf } from "../../../dungeon/nouns";
import type { Foe } from "../../../fight/events";
import { plainText } from "../../../markdown/plain";
import { type Hero, living, named } from "../../../party/party";
import type { DungeonController } from "../../../views/dungeon/controller";
import { readVault } from "../../answerer";
import { askCard } from "../../party/card";
import { askEnding } from "../../party/ending";
import { showMenu } from "../menu";
import { showPartyScreen } from "../party-screen";
import { askAddition } from "./add";
import { addHeroes, editHero } from "./heroes";
import type { LockedDungeon, SharedController } from "./locked";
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

export function dungeonController(controller: SharedController): DungeonController {
  const { view, locking } = controller;
  const { varto, saved, host } = view;
  return {
    ...controller,
    useCard: locking(useCard),
    endCards: locking(endCards),
    addToRoom: locking(askAddition),
    // Rules that cannot be read say so when Talk is pressed.
    talkChance: (dungeon) => readVault(varto, talkChance(dungeon), saved?.file.path).catch(() => null),
    addHeroes: locking(addHeroes),
    editHero: locking((locked, who) => editHero(locked, who)),
    goOn: locking((locked) => goOn(locked, host)),
    showTown: locking(showTown),
    meetVarto: locking((locked) => meetVarto(locked, host)),
    leaveBox: locking((locked) => leaveBox(locked, host)),
    divideSpoils: locking(divideUnlessGoneOn),
    showParty: () => showPartyScreen(controller, dungeonParty),
    showSetup: locking(showSetup),
    showRoomMenu(number, level, [x, y], playable) {
      const dungeon = controller.reread();
      if (dungeon)
        showMenu(
          view.root.doc,
          { x, y },
          roomMenu(controller, dungeon, roomNumbered(dungeon, number, level), playable),
        );
    },
  };
}
