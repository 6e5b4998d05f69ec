import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { bare } from "../markdown/write";
import {
  type Settlement,
  canRollFight,
  drinkPotion,
  fightOn,
  fightRound,
  retreat,
  settle,
} from "../party/combat";
import { living, named } from "../party/party";
import { type Turn, beginTurn } from "./action-context";
import type { DungeonEvent } from "./events";
import { explore, findSecretDoor } from "./explore";
import { type Deed, hasBeasts, isFighting, legalDeeds, legalDrinkers, refuge } from "./legal";
import type { Side } from "./map/grid";
import { rollBeast } from "./occupancy";
import type { Dungeon } from "./state";
import { isWipedOut } from "./step-context";
import { enterRooms, faceBeasts, walkTo } from "./travel";

export type DungeonAction =
  | { deed: "explore"; end: Side }
  | { deed: "walk"; room: number }
  | { deed: "drink"; who: string; target?: string }
  | { deed: "correct"; who: string; hp: number }
  | { deed: "settle"; settlement: Settlement }
  | { deed: Exclude<Deed, "settle">; target?: string };

/** Plays one action on `dungeon`, changing it, and returns the events for its line in the log. */
export function* playDungeon(dungeon: Dungeon, action: DungeonAction): Procedure<DungeonEvent[]> {
  const turn = beginTurn(dungeon);
  yield* perform(turn, action);
  if (!dungeon.ended && isWipedOut(dungeon)) turn.record({ is: "perish" });
  return turn.events;
}

function* perform(turn: Turn, action: DungeonAction): Procedure<void> {
  const { dungeon } = turn;
  switch (action.deed) {
    case "explore":
      return yield* explore(turn, action.end);
    case "walk":
      return yield* walkTo(turn, dungeon.chart.room(action.room));
    case "correct":
      return turn.record({ is: "correct", who: named(turn.party.members, action.who).name, hp: action.hp });
    case "drink":
      return yield* drinkPotion(turn, named(legalDrinkers(dungeon), action.who), action.target);
  }
  if (!legalDeeds(dungeon).includes(action.deed)) throw new Error(`The party cannot ${action.deed} now.`);
  switch (action.deed) {
    case "attack":
      return yield* fightRound(turn, { target: action.target });
    case "fight":
      return yield* fightOn(turn, { target: action.target }, true);
    case "retreat":
      yield* retreat(turn);
      return fallBack(turn);
    case "settle":
      settle(turn, action.settlement);
      return hasBeasts(dungeon.here) ? fallBack(turn) : undefined;
    case "face":
      return yield* faceBeasts(turn, false);
    case "clear":
      return turn.record({ is: "settle", winner: "heroes" });
    case "take":
      return takeTreasure(turn);
    case "rest":
      return yield* rest(turn);
    case "secret":
      return findSecretDoor(turn);
    case "leave":
      if (isFighting(dungeon) && canRollFight(turn.foes())) yield* retreat(turn);
      if (!isWipedOut(dungeon)) turn.record({ is: "leave" });
      return;
    case "return":
      return turn.record({ is: "return" });
  }
}

function fallBack(turn: Turn): void {
  const room = refuge(turn.dungeon);
  if (!room || living(turn.party.members).length === 0) return;
  turn.record({ is: "walk", room: room.number });
  enterRooms(turn, 1);
}

function takeTreasure(turn: Turn): void {
  const { here } = turn.dungeon;
  const treasures = here.kind === "room" ? here.treasures : [];
  turn.record({ is: "take" });
  for (const { name, gold, potions, item } of treasures) {
    // A row with no amounts is a thing in itself.
    const thing = item ?? (gold === undefined && potions === undefined ? name : "");
    turn.record({ is: "gain", gold, potions, item: bare(thing) || undefined });
  }
}

function* rest(turn: Turn): Procedure<void> {
  turn.record({ is: "rest" });
  for (const member of living(turn.party.members).filter(({ hp, max }) => hp < max)) {
    const healing = yield* roll("1d6", `${member.name} rests`);
    const hp = Math.min(member.max, member.hp + healing.total);
    turn.record({ is: "heal", who: member.name, by: hp - member.hp, hp, dice: { by: showDice(healing) } });
  }
  const watch = yield* roll("1d6", "Whether beasts find the camp");
  turn.record({
    is: "watch",
    result: watch.total <= 2 ? "disturbed" : "quiet",
    dice: { result: showDice(watch) },
  });
  if (watch.total > 2) return;
  yield* rollBeast(turn);
  yield* faceBeasts(turn, false);
}
