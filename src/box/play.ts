import { type Procedure, roll } from "../dice/procedure";
import { type Roll, showDice } from "../dice/roll";
import { present } from "../english/words";
import {
  type CardAction,
  type EndAction,
  type Ending,
  endOnCards,
  endingsOf,
  isOnCards,
  useCard,
} from "../fight/cards";
import {
  atLeastOne,
  canDrink,
  canRollFight,
  drinkPotion,
  fightOn,
  fightRound,
  retreat,
  rollSurprise,
  wound,
} from "../fight/combat";
import type { FightContext } from "../fight/events";
import { meet } from "../fight/monster";
import { ticks } from "../party/counters";
import type { PartyAction } from "../party/events";
import { isAlive, living } from "../party/party";
import { FINISH, type Room, contentsOf, doorsOf, rankOf, routes } from "./board";
import { monsterOfRank, trapOfRank } from "./ranks";
import { BOX } from "./rulebook";
import { type Box, type BoxEvent, type Trap, foesIn, isSafe, liveTrap } from "./state";

export type ActionType =
  "attack" | "fight" | "drink" | "retreat" | "disarm" | "cross" | "back" | "save" | "settle" | "end";

export type BoxAction =
  PartyAction | { type: "move"; to: Room } | CardAction | EndAction | { type: Exclude<ActionType, "end"> };

interface ActionContext extends FightContext {
  box: Box;
  record(event: BoxEvent): void;
}

/** The room that the hero came from, or another that is safe if a GM has closed that door. */
export function wayBack(box: Box): Room | undefined {
  const doors = doorsOf(box.board, box.at);
  return doors.find((room) => room === box.path.at(-2)) ?? doors.find((room) => isSafe(box, room));
}

/** What the hero can do now, other than move. The likeliest comes first. */
export function legalActions(box: Box): ActionType[] {
  if (box.outcome) return [];
  if (isOnCards(box.party)) return isSafe(box, box.at) ? [] : ["end"];
  const drink: ActionType[] = canDrink(box.party, box.hero) ? ["drink"] : [];
  const foes = living(foesIn(box, box.at));
  const away = (type: ActionType): ActionType[] => (wayBack(box) ? [type] : []);
  if (foes.length > 0) {
    if (!canRollFight(foes)) return ["settle", ...drink];
    return box.party.surprised === "heroes"
      ? ["attack", "fight", "settle"]
      : ["attack", "fight", ...drink, ...away("retreat"), "settle"];
  }
  const trap = liveTrap(box, box.at);
  if (!trap) return drink;
  return trap.status === "found"
    ? ["disarm", "cross", ...away("back"), ...drink, "settle"]
    : ["save", "settle"];
}

/** How what is on the cards can end. */
export function legalEndings(box: Box): Ending[] {
  if (liveTrap(box, box.at)) return ["sprung", "avoided"];
  const allowed = present<Ending>("won", wayBack(box) && "fled", "parted", "lost");
  return endingsOf(box.party, foesIn(box, box.at), allowed);
}

/** The route to each room that is behind a door of this one, or of a cleared room that can be walked to. */
export function legalRoutes(box: Box): Map<Room, Room[]> {
  if (box.outcome || !isSafe(box, box.at)) return new Map();
  const moves = routes(box.board, box.at, (room) => isSafe(box, room));
  moves.delete(box.at);
  return moves;
}

/** Plays one action on `box`, changing it, and returns the events for its line in the log. */
export function* playBox(box: Box, action: BoxAction): Procedure<BoxEvent[]> {
  const events: BoxEvent[] = [];
  const context: ActionContext = {
    box,
    party: box.party,
    foes: () => foesIn(box, box.at),
    record(event) {
      events.push(event);
      BOX.apply(box, event);
    },
  };
  if (action.type === "party") {
    for (const event of action.events) context.record(event);
  } else if (action.type === "move") {
    const route = legalRoutes(box).get(action.to);
    if (!route) throw new Error(`The hero cannot go to ${action.to} now.`);
    const isNew = !box.visited.has(action.to);
    for (const room of route) context.record({ is: "enter", room });
    for (const tick of isNew ? ticks(box.party) : []) context.record(tick);
    yield* arrive(context);
  } else if (action.type === "card") {
    yield* useCard(context, action);
  } else {
    if (!legalActions(box).includes(action.type)) throw new Error(`The hero cannot ${action.type} now.`);
    yield* perform(context, action);
  }
  if (!isAlive(box.hero)) context.record({ is: "lose" });
  BOX.endAction(box, events);
  return events;
}

/** A roll as an event records it. */
function logged(rolled: Roll): { roll: number; dice: { roll: string } } {
  return { roll: rolled.total, dice: { roll: showDice(rolled) } };
}

function* arrive(context: ActionContext): Procedure<void> {
  const { box } = context;
  const { at, hero } = box;
  const [holds, isOwn] = [contentsOf(box.board, at), box.party.isOwnSystem];
  if (at === FINISH) {
    const gem = yield* roll("3d4x10", "The gem's worth");
    context.record({ is: "win", gem: gem.total, dice: { gem: showDice(gem) } });
  } else if (holds === "potion" && !box.potions.has(at)) {
    context.record({ is: "find", what: "potion" });
  } else if (holds === "monster" && !box.foes.has(at)) {
    yield* meet(context, yield* monsterOfRank(rankOf(at), isOwn));
    if (!isOwn && canRollFight(context.foes())) yield* rollSurprise(context);
  } else if (holds === "trap" && !box.traps.has(at)) {
    const trap = yield* trapOfRank(rankOf(at));
    const chance = isOwn ? 0 : (hero.stats.traps ?? 0);
    const search = chance > 0 ? yield* roll("1d100", `${hero.name} looks for traps`) : null;
    context.record({
      is: isOwn || (search && search.total <= chance) ? "spot" : "spring",
      ...trap,
      ...(search && logged(search)),
    });
  }
}

function* perform(
  context: ActionContext,
  action: Exclude<BoxAction, { type: "move" | "party" | "card" }>,
): Procedure<void> {
  const { box } = context;
  const trap = liveTrap(box, box.at);
  switch (action.type) {
    case "attack":
      return yield* fightRound(context);
    case "fight":
      return yield* fightOn(context, {}, box.party.potions > 0);
    case "drink":
      return yield* drinkPotion(context, box.hero);
    case "retreat":
      yield* retreat(context);
      return goBack(context);
    case "back":
      context.record({ is: "back" });
      return goBack(context);
    case "settle":
      return context.record({ is: "takeover" });
    case "end":
      if (!legalEndings(box).includes(action.how)) throw new Error("It cannot end in that way now.");
      endOnCards(context, action);
      return action.how === "fled" ? goBack(context) : undefined;
    case "disarm": {
      const rolled = yield* roll("1d100", `${box.hero.name} disarms the trap`);
      const result = rolled.total <= (box.hero.stats.traps ?? 0) ? "done" : "failed";
      return context.record({ is: "disarm", result, ...logged(rolled) });
    }
    case "cross":
    case "save":
      if (trap) yield* suffer(context, trap);
  }
}

function goBack(context: ActionContext): void {
  const room = wayBack(context.box);
  if (room && isAlive(context.box.hero)) context.record({ is: "enter", room });
}

function* suffer(context: ActionContext, { name, damage, allowsSave }: Trap): Procedure<void> {
  const { hero } = context.box;
  const save = allowsSave ? yield* roll("1d20", `${hero.name}'s save`) : null;
  const made = save !== null && save.total >= hero.stats.save;
  if (save) context.record({ is: "save", result: made ? "made" : "failed", ...logged(save) });
  else context.record({ is: "save", result: "none" });
  const harm = yield* roll(damage, `${name}: damage`);
  wound(context, hero, atLeastOne(made ? harm.total / 2 : harm.total), showDice(harm));
}
