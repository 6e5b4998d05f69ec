import type { Procedure } from "../dice/procedure";
import { namesOf } from "../english/lists";
import { type CardAction, type EndAction, endOnCards, useCard } from "../fight/cards";
import {
  type Call,
  canRollFight,
  drinkPotion,
  fightOn,
  fightRound,
  inDanger,
  retreat,
} from "../fight/combat";
import { effectIn } from "../party/effects";
import type { PartyAction, PartyEvent } from "../party/events";
import { type Hero, isAlive, named } from "../party/party";
import { rereadHeroes } from "../sheets/reread";
import { type ActionContext, beginAction } from "./action-context";
import { type AddAction, addToRoom } from "./add";
import { refuseBuried } from "./campaign/campaign";
import { type TavernAction, playTavern } from "./campaign/tavern";
import { type TownAction, visitTown } from "./campaign/town";
import type { DungeonEvent } from "./events";
import { whyUseless } from "./expedition/calls";
import { takeEffect } from "./expedition/effects";
import { tryFeature } from "./expedition/features";
import { checkMorale, payToll, sneak, talk } from "./expedition/meeting";
import { neediestDrinker } from "./expedition/potions";
import { challenge, isQuestDone, takeStairs } from "./expedition/quest";
import { advance } from "./expedition/ranks";
import { leave, rest } from "./expedition/rest";
import { explore } from "./explore";
import { gather, safeRoom, takeEverything } from "./gather";
import {
  type ActionType,
  followsLostParty,
  isFighting,
  isMeeting,
  legalActions,
  legalDrinkers,
  legalEndings,
  meetingIn,
  retreatRoom,
} from "./legal";
import type { Side } from "./map/grid";
import { findSecretDoor, search } from "./secret";
import type { Dungeon } from "./state";
import { isWipedOut, survivors } from "./step-context";
import { endAction } from "./sum-up";
import { enterRooms, faceBeasts, walkTo } from "./travel";

export type DungeonAction =
  | { type: "explore"; end: Side; follows?: "yes" }
  | { type: "walk"; room: number; rests?: boolean }
  | { type: "drink"; who: string; target?: string; fightsOn?: boolean; asNeeded?: boolean }
  | { type: "call"; calls: readonly Call[]; target?: string; fightsOn?: boolean }
  | PartyAction
  | CardAction
  | EndAction
  | AddAction
  | TownAction
  | TavernAction
  | { type: Exclude<ActionType, "end" | "add">; target?: string };

/** Plays one action on `dungeon`, changing it, and returns the events for its line in the log. */
export function* playDungeon(dungeon: Dungeon, action: DungeonAction): Procedure<DungeonEvent[]> {
  const context = beginAction(dungeon);
  context.afterRound = () => checkMorale(context);
  const before = safeRoom(dungeon);
  yield* perform(context, action);
  // Before the win, so that the quest's ending counts the last haul.
  gather(context, before);
  if (!dungeon.ended && isWipedOut(dungeon)) context.record({ is: "perish" });
  if (isQuestDone(dungeon)) context.record({ is: "win" });
  const events = context.events();
  endAction(dungeon, events);
  return events;
}

function* perform(context: ActionContext, action: DungeonAction): Procedure<void> {
  const { dungeon } = context;
  if (action.type === "party") return action.events.forEach((event) => changeParty(context, event));
  if (action.type === "town") return yield* visitTown(context, action);
  if (action.type === "tavern" || action.type === "prize") return playTavern(context, action);
  // The others say for themselves why they cannot be done.
  if (
    !("end" in action || "room" in action || "who" in action || "calls" in action) &&
    !legalActions(dungeon).includes(action.type)
  )
    throw new Error(`The party cannot ${action.type} now.`);
  switch (action.type) {
    case "explore":
      return yield* explore(context, action.end, action.follows);
    case "walk":
      yield* walkTo(context, dungeon.map.room(action.room));
      return action.rests && !isWipedOut(dungeon) && legalActions(dungeon).includes("rest")
        ? yield* rest(context)
        : undefined;
    case "drink":
      return yield* thenFightOn(context, action, drink(context, action));
    case "call":
      return yield* thenFightOn(context, action, callOn(context, action.calls, action.target));
    case "attack":
      return yield* fightRound(context, action);
    case "fight":
      return yield* fightOn(context, action, true);
    case "retreat":
      if (isMeeting(dungeon)) context.record({ is: "back" });
      else yield* retreat(context);
      return fallBack(context);
    case "settle":
      return context.record({ is: "takeover" });
    case "card":
      return yield* useCard(context, action);
    case "end":
      if (!legalEndings(dungeon).includes(action.how)) throw new Error("It cannot end in that way now.");
      endOnCards(context, action);
      return action.how === "fled" ? fallBack(context) : undefined;
    case "add":
      return yield* addToRoom(context, action);
    case "face":
      if (meetingIn(dungeon.here).passed) context.record({ is: "rouse" });
      return yield* faceBeasts(context);
    case "clear":
      return context.record({ is: "settle", winner: "heroes" });
    case "take":
      return takeEverything(context);
    case "rest":
      return yield* rest(context);
    case "secret":
      return yield* findSecretDoor(context);
    case "search":
      return yield* search(context);
    case "leave":
      return yield* leave(context);
    case "return": {
      const { gold, potions, xp, items } = dungeon.party;
      if (followsLostParty(dungeon) && gold + potions + xp + items.length > 0)
        context.record({ is: "abandon" });
      context.record({ is: "return", healed: dungeon.party.isOwnSystem ? "no" : undefined });
      yield* rereadHeroes(context);
      return advance(context);
    }
    case "talk":
      return yield* talk(context);
    case "sneak":
      return yield* sneak(context);
    case "pay":
      return payToll(context);
    case "try":
      return yield* tryFeature(context);
    case "challenge":
      return yield* challenge(context);
    case "descend":
    case "ascend":
      return yield* takeStairs(context, action.type);
  }
}

/** With `asNeeded`, whoever is then in need has the next. A death is for the player to think about. */
function* drink(
  context: ActionContext,
  { who, target, asNeeded }: Extract<DungeonAction, { type: "drink" }>,
): Procedure<void> {
  const { dungeon } = context;
  const [heroes, wasFighting] = [survivors(dungeon), isFighting(dungeon)];
  for (let hero: Hero | undefined = named(legalDrinkers(dungeon), who); hero;) {
    yield* drinkPotion(context, hero, target);
    const goesOn = asNeeded && isFighting(dungeon) === wasFighting && heroes.every(isAlive);
    hero = goesOn ? neediestDrinker(dungeon) : undefined;
  }
}

/** With `fightsOn`, it stops only if the round has slain a hero, or hurt or healed one who is then in danger. */
function* thenFightOn(
  context: ActionContext,
  { target, fightsOn }: Extract<DungeonAction, { type: "drink" | "call" }>,
  round: Procedure<void>,
): Procedure<void> {
  const before = survivors(context).map((hero) => ({ hero, hp: hero.hp }));
  yield* round;
  const touched = before.filter(({ hero, hp }) => hero.hp !== hp);
  const isSafe = touched.every(({ hero }) => hero.hp > 0 && !inDanger(hero, context.foes()));
  if (fightsOn && isSafe && canRollFight(context.foes())) yield* fightOn(context, { target }, true);
}

/** In a fight, each takes its hero's turn of one round. */
function* callOn(context: ActionContext, calls: readonly Call[], target?: string): Procedure<void> {
  const { dungeon } = context;
  const isFight = isFighting(dungeon);
  for (const call of calls) {
    const [hero, effect] = [named(survivors(dungeon), call.who), effectIn(call.does)];
    const refusal = effect ? whyUseless(dungeon, effect) : "It has no effect.";
    if (refusal) throw new Error(refusal);
    if (!call.item && hero.isSpent) throw new Error(`${hero.name} must rest first.`);
    if (isFight || !effect) continue;
    context.record({ is: "call", ...call });
    yield* takeEffect(context, effect);
  }
  if (isFight) yield* fightRound(context, { calls, target });
}

function changeParty(context: ActionContext, event: PartyEvent): void {
  const { dungeon } = context;
  if (event.is === "depart") {
    if (isFighting(dungeon)) throw new Error("Nobody can leave the party in a fight.");
    if (event.who === dungeon.campaign?.inBox) throw new Error(`${event.who} is still in Varto's box.`);
  }
  if (event.is === "join") {
    refuseBuried(dungeon, event.who);
    const places = dungeon.levels.flatMap(({ entrance, rooms, passages }) => [
      entrance,
      ...rooms,
      ...passages,
    ]);
    if (places.some(({ foes }) => namesOf(foes).includes(event.who)))
      throw new Error(
        `A foe in this game is called “${event.who}” too, so the log could not tell them apart.`,
      );
  }
  context.record(event);
}

function fallBack(context: ActionContext): void {
  const room = retreatRoom(context.dungeon);
  if (!room || survivors(context).length === 0) return;
  context.record({ is: "walk", room: room.number });
  enterRooms(context, 1);
}
