import { type Procedure, roll } from "../dice/procedure";
import { showDice } from "../dice/roll";
import {
  type Settlement,
  atLeastOne,
  canDrink,
  canRollFight,
  drinkPotion,
  fightOn,
  fightRound,
  retreat,
  rollSurprise,
  settle,
  wound,
} from "../party/combat";
import { meet } from "../party/monster";
import { type Scene, living } from "../party/party";
import { FINISH, type Room, START, contentsOf, rankOf, routes } from "./board";
import { monsterOfRank, trapOfRank } from "./ranks";
import { BOX, type Box, type BoxEvent, type Trap, foesIn, isSafe, liveTrap } from "./state";

export type Deed = "attack" | "fight" | "drink" | "retreat" | "disarm" | "cross" | "back" | "save" | "settle";

export type BoxAction =
  { deed: "move"; to: Room } | { deed: "settle"; settlement: Settlement } | { deed: Exclude<Deed, "settle"> };

interface Turn extends Scene {
  box: Box;
  record(event: BoxEvent): void;
}

/** What the hero can do now, other than move. The likeliest comes first. */
export function legalDeeds(box: Box): Deed[] {
  if (box.outcome) return [];
  const drink: Deed[] = canDrink(box.party, box.hero) ? ["drink"] : [];
  const foes = living(foesIn(box, box.at));
  if (foes.length > 0) {
    if (!canRollFight(foes)) return ["settle", ...drink];
    return box.party.surprised === "heroes"
      ? ["attack", "fight", "settle"]
      : ["attack", "fight", ...drink, "retreat", "settle"];
  }
  const trap = liveTrap(box, box.at);
  if (!trap) return drink;
  return trap.status === "found" ? ["disarm", "cross", "back", ...drink, "settle"] : ["save", "settle"];
}

/** The route to each room that is behind a door of this one, or of a cleared room that can be walked to. */
export function legalMoves(box: Box): Map<Room, Room[]> {
  if (box.outcome || !isSafe(box, box.at)) return new Map();
  const moves = routes(box.board, box.at, (room) => isSafe(box, room));
  moves.delete(box.at);
  return moves;
}

/** Plays one action on `box`, changing it, and returns the events for its line in the log. */
export function* playBox(box: Box, action: BoxAction): Procedure<BoxEvent[]> {
  const events: BoxEvent[] = [];
  const turn: Turn = {
    box,
    party: box.party,
    foes: () => foesIn(box, box.at),
    record(event) {
      events.push(event);
      BOX.apply(box, event);
    },
  };
  if (action.deed === "move") {
    const route = legalMoves(box).get(action.to);
    if (!route) throw new Error(`The hero cannot go to ${action.to} now.`);
    for (const room of route) turn.record({ is: "enter", room });
    yield* arrive(turn);
  } else {
    if (!legalDeeds(box).includes(action.deed)) throw new Error(`The hero cannot ${action.deed} now.`);
    yield* perform(turn, action);
  }
  if (box.hero.hp === 0) turn.record({ is: "lose" });
  return events;
}

function* arrive(turn: Turn): Procedure<void> {
  const { box } = turn;
  const holds = contentsOf(box.board, box.at);
  if (box.at === FINISH) {
    const gem = yield* roll("3d4x10", "The gem's worth");
    turn.record({ is: "win", gem: gem.total, dice: { gem: showDice(gem) } });
  } else if (holds === "potion" && !box.potions.has(box.at)) {
    turn.record({ is: "find", what: "potion" });
  } else if (holds === "monster" && !box.foes.has(box.at)) {
    yield* meet(turn, yield* monsterOfRank(rankOf(box.at)));
    if (canRollFight(turn.foes())) yield* rollSurprise(turn);
  } else if (holds === "trap" && !box.traps.has(box.at)) {
    const trap = yield* trapOfRank(rankOf(box.at));
    const chance = box.hero.hero.traps ?? 0;
    const search = chance > 0 ? yield* roll("1d100", `${box.hero.name} looks for traps`) : null;
    const rolled = search ? { roll: search.total, dice: { roll: showDice(search) } } : {};
    turn.record({ is: search && search.total <= chance ? "spot" : "spring", ...trap, ...rolled });
  }
}

function* perform(turn: Turn, action: Exclude<BoxAction, { deed: "move" }>): Procedure<void> {
  const { box } = turn;
  const trap = liveTrap(box, box.at);
  switch (action.deed) {
    case "attack":
      return yield* fightRound(turn);
    case "fight":
      return yield* fightOn(turn, {}, box.party.potions > 0);
    case "drink":
      return yield* drinkPotion(turn, box.hero);
    case "retreat":
      yield* retreat(turn);
      return goBack(turn);
    case "back":
      turn.record({ is: "back" });
      return goBack(turn);
    case "settle":
      settle(turn, action.settlement);
      if (living(turn.foes()).length > 0) goBack(turn);
      return;
    case "disarm": {
      const attempt = yield* roll("1d100", `${box.hero.name} disarms the trap`);
      const result = attempt.total <= (box.hero.hero.traps ?? 0) ? "done" : "failed";
      return turn.record({ is: "disarm", result, roll: attempt.total, dice: { roll: showDice(attempt) } });
    }
    case "cross":
    case "save":
      if (trap) yield* suffer(turn, trap);
  }
}

function goBack(turn: Turn): void {
  if (turn.box.hero.hp > 0) turn.record({ is: "enter", room: turn.box.path.at(-2) ?? START });
}

function* suffer(turn: Turn, { name, damage, allowsSave }: Trap): Procedure<void> {
  const { hero } = turn.box;
  const save = allowsSave ? yield* roll("1d20", `${hero.name}'s save`) : null;
  const made = save !== null && save.total >= hero.hero.save;
  if (save)
    turn.record({
      is: "save",
      result: made ? "made" : "failed",
      roll: save.total,
      dice: { roll: showDice(save) },
    });
  else turn.record({ is: "save", result: "none" });
  const harm = yield* roll(damage, `${name}: damage`);
  wound(turn, hero, atLeastOne(made ? harm.total / 2 : harm.total), showDice(harm));
}
