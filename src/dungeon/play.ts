import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { plainText } from "../markdown/plain";
import { canRollFight, drinkPotion, fightOn, fightRound, retreat } from "../party/combat";
import { living, named } from "../party/party";
import { type Settlement, settle } from "../party/settle";
import { type ActionContext, beginAction } from "./action-context";
import type { DungeonEvent } from "./events";
import { explore, findSecretDoor } from "./explore";
import { type ActionType, hasBeasts, isFighting, legalActions, legalDrinkers, retreatRoom } from "./legal";
import type { Side } from "./map/grid";
import { rollBeast } from "./occupancy";
import type { Dungeon } from "./state";
import { isWipedOut } from "./step-context";
import { enterRooms, faceBeasts, walkTo } from "./travel";

export type DungeonAction =
  | { type: "explore"; end: Side }
  | { type: "walk"; room: number }
  | { type: "drink"; who: string; target?: string }
  | { type: "correct"; who: string; hp: number }
  | { type: "settle"; settlement: Settlement }
  | { type: Exclude<ActionType, "settle">; target?: string };

/** Plays one action on `dungeon`, changing it, and returns the events for its line in the log. */
export function* playDungeon(dungeon: Dungeon, action: DungeonAction): Procedure<DungeonEvent[]> {
  const context = beginAction(dungeon);
  yield* perform(context, action);
  if (!dungeon.ended && isWipedOut(dungeon)) context.record({ is: "perish" });
  return context.events;
}

function* perform(context: ActionContext, action: DungeonAction): Procedure<void> {
  const { dungeon } = context;
  // The others say for themselves why they cannot be done.
  if (
    !("end" in action || "room" in action || "who" in action) &&
    !legalActions(dungeon).includes(action.type)
  )
    throw new Error(`The party cannot ${action.type} now.`);
  switch (action.type) {
    case "explore":
      return yield* explore(context, action.end);
    case "walk":
      return yield* walkTo(context, dungeon.map.room(action.room));
    case "correct":
      return context.record({
        is: "correct",
        who: named(context.party.heroes, action.who).name,
        hp: action.hp,
      });
    case "drink":
      return yield* drinkPotion(context, named(legalDrinkers(dungeon), action.who), action.target);
    case "attack":
      return yield* fightRound(context, { target: action.target });
    case "fight":
      return yield* fightOn(context, { target: action.target }, true);
    case "retreat":
      yield* retreat(context);
      return fallBack(context);
    case "settle":
      settle(context, action.settlement);
      // By name, so that the log does not slay a hero who joins later.
      for (const { name } of action.settlement.winner === "foes" ? living(dungeon.party.heroes) : [])
        context.record({ is: "correct", who: name, hp: 0 });
      return hasBeasts(dungeon.here) ? fallBack(context) : undefined;
    case "face":
      return yield* faceBeasts(context, false);
    case "clear":
      return context.record({ is: "settle", winner: "heroes" });
    case "take":
      return takeTreasure(context);
    case "rest":
      return yield* rest(context);
    case "secret":
      return yield* findSecretDoor(context);
    case "leave":
      if (isFighting(dungeon) && canRollFight(context.foes())) yield* retreat(context);
      if (!isWipedOut(dungeon)) context.record({ is: "leave" });
      return;
    case "return":
      return context.record({ is: "return" });
  }
}

function fallBack(context: ActionContext): void {
  const room = retreatRoom(context.dungeon);
  if (!room || living(context.party.heroes).length === 0) return;
  context.record({ is: "walk", room: room.number });
  enterRooms(context, 1);
}

function takeTreasure(context: ActionContext): void {
  const { here } = context.dungeon;
  const treasures = here.kind === "room" ? here.treasures : [];
  context.record({ is: "take" });
  for (const { name, gold, potions, item } of treasures) {
    // A row with no amounts is a thing in itself.
    const thing = item ?? (gold === undefined && potions === undefined ? name : "");
    context.record({ is: "gain", gold, potions, item: plainText(thing) || undefined });
  }
}

function* rest(context: ActionContext): Procedure<void> {
  // A rest may bring beasts, so it must not begin without the rules.
  yield* context.rules();
  context.record({ is: "rest" });
  for (const hero of living(context.party.heroes).filter(({ hp, max }) => hp < max)) {
    const healing = yield* roll("1d6", `${hero.name} rests`);
    const hp = Math.min(hero.max, hero.hp + healing.total);
    context.record({ is: "heal", who: hero.name, by: hp - hero.hp, hp, dice: { by: showDice(healing) } });
  }
  const watch = yield* roll("1d6", "Whether beasts find the camp");
  context.record({
    is: "watch",
    result: watch.total <= 2 ? "disturbed" : "quiet",
    dice: { result: showDice(watch) },
  });
  if (watch.total > 2) return;
  yield* rollBeast(context);
  yield* faceBeasts(context, false);
}
