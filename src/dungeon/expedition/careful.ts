// What a careful player would do. The panel highlights it, and the simulations play by it.
import { parseDice } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import { inDanger } from "../../fight/combat";
import { type Fighter, type Hero, fullHp, isBadlyHurt, living } from "../../party/party";
import {
  type ActionType,
  hasBeasts,
  isAtLimit,
  isFighting,
  isGuarded,
  isMeeting,
  legalActions,
  legalDrinkers,
  legalEnds,
  meetingIn,
  reachable,
  retreatRoom,
  urgentDrinkers,
} from "../legal";
import { byWall } from "../map/grid";
import { type Door, type Exit, type Place, type Room, placeOf, wantedIn } from "../map/map";
import { chanceOf } from "../modx";
import type { DungeonAction } from "../play";
import { isWalkedOnly, roomsNextDoor } from "../release-1/walked";
import type { Dungeon } from "../state";
import { sneaker } from "./meeting";

/** "end" stands for asking the player how. */
export type Advice = Exclude<DungeonAction, { type: "end" }> | { type: "end" };

/** Shares of the party's hit points. */
const WORTH_FIGHTING = 0.2;
/** On the last level, XP comes too late to help. */
const WORTH_FIGHTING_AT_LAST = 0.08;
const WORTH_A_FAILED_SNEAK = 0.3;
const TOO_COSTLY = 0.9;
const NEEDS_REST = 0.45;
const FIT_FOR_BOSS = 0.75;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, one) => sum + one, 0) / Math.max(1, numbers.length);
}

function damageARound({ attack, damage }: Fighter, targets: readonly Fighter[]): number {
  const { min, max } = rangeOf(parseDice(damage));
  const hits = (21 - mean(targets.map(({ ac }) => ac)) + attack) / 20;
  return Math.min(0.95, Math.max(0.05, hits)) * Math.max(1, (min + max) / 2);
}

/** How many rounds the fight should last, and what share of the party's hit points it should cost. */
function forecast({ party, here }: Dungeon): { rounds: number; cost: number } {
  const [heroes, foes] = [living(party.heroes), living(here.foes).sort((a, b) => a.hp - b.hp)];
  const dealt = heroes.reduce((sum, hero) => sum + damageARound(hero, foes), 0);
  let [rounds, taken] = [0, 0];
  for (const foe of foes) {
    rounds += foe.hp / dealt;
    taken += (rounds + 0.5) * damageARound(foe, heroes);
  }
  return { rounds, cost: taken / heroes.reduce((sum, { hp }) => sum + hp, 0) };
}

function healthOf(heroes: readonly Hero[]): number {
  const shares = living(heroes).map((hero) => hero.hp / fullHp(hero));
  // One hero near death matters more than the mean shows.
  return shares.length > 0 ? Math.min(mean(shares), Math.min(...shares) + 0.2) : 1;
}

/** The nearest room in which the party could rest, from `place`. */
function campFrom(dungeon: Dungeon, place: Place): Room | undefined {
  const places = reachable({ ...dungeon, here: place });
  return [...places.keys()]
    .filter((one) => one.kind === "room")
    .find((room) => room.number > 0 && !hasBeasts(room));
}

/** Giving ground helps if the party can then rest, or has a fresh room behind it and another way to try. */
function isWorthRetreating(dungeon: Dungeon): boolean {
  const { map, here, party } = dungeon;
  const room = retreatRoom(dungeon);
  if (!room) return false;
  if (healthOf(party.heroes) < NEEDS_REST) return campFrom(dungeon, room) !== undefined;
  const isNeeded = map.stairs === here || map.goal?.room === here;
  return !isNeeded && legalEnds({ ...dungeon, here: room }).length > 0;
}

function inFight(dungeon: Dungeon, types: readonly ActionType[]): Advice {
  const { here, party } = dungeon;
  const can = (type: ActionType): boolean => types.includes(type);
  if (!can("fight")) return { type: "settle" };
  const { rounds, cost } = forecast(dungeon);
  const failing = living(party.heroes).filter((hero) => inDanger(hero, here.foes) && isBadlyHurt(hero));
  const worth = dungeon.map.level === dungeon.quest?.levels ? WORTH_FIGHTING_AT_LAST : WORTH_FIGHTING;
  if (isMeeting(dungeon) && !meetingIn(here).boss && (cost > worth || failing.length > 0)) {
    if (can("pay")) return { type: "pay" };
    if (can("talk")) return { type: "talk" };
    if (can("sneak") && chanceOf(sneaker(dungeon).modx) > WORTH_A_FAILED_SNEAK) return { type: "sneak" };
    if (can("retreat") && (cost > TOO_COSTLY || failing.length > 0) && isWorthRetreating(dungeon))
      return { type: "retreat" };
  }
  const [drinker] = urgentDrinkers(dungeon).filter((hero) => hero.hp * 2 <= hero.max);
  if (drinker) return { type: "drink", who: drinker.name, fightsOn: true };
  // The foes strike once more either way, so a fight that is all but won is finished.
  return {
    type:
      failing.length > 0 && rounds > 1 && can("retreat") && isWorthRetreating(dungeon) ? "retreat" : "fight",
  };
}

/** The first exit here, or else the newest elsewhere. A door that was left shut comes last. */
function nextEnd(dungeon: Dungeon): Exit | Door | undefined {
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  return [...near, ...ends.reverse()].find((end) => end.kind === "exit" || !end.leftShut) ?? ends[0];
}

function atEase(dungeon: Dungeon, types: readonly ActionType[]): Advice | null {
  const { party, map, here, won, quest, stock } = dungeon;
  const first = (...wanted: (Exclude<ActionType, "add"> | false)[]): Advice | null => {
    const type = wanted.find((one) => one !== false && types.includes(one));
    return type ? { type } : null;
  };
  const health = party.isOwnSystem ? 1 : healthOf(party.heroes);
  const isTired = health < (types.includes("challenge") ? FIT_FOR_BOSS : NEEDS_REST) && !won;
  const [weakest] = legalDrinkers(dungeon)
    .filter(isBadlyHurt)
    .sort((a, b) => a.hp - b.hp);
  const isLoot = here.kind === "room" && wantedIn(here).length > 0;
  const pressing = first(isGuarded(dungeon, here) && "face", "clear", isLoot && "take", won && "leave");
  if (pressing) return pressing;
  if (weakest) return { type: "drink", who: weakest.name };
  const camp = isTired && !types.includes("rest") && campFrom(dungeon, here);
  if (camp) return { type: "walk", room: camp.number, rests: true };
  const next = first(isTired && "rest", "challenge", "descend");
  if (next) return next;
  // Beasts that the party has backed away from may be on the stairs, or at the goal.
  const wanted = map.stairs ?? map.goal?.room;
  if (wanted && wanted !== here && !won && reachable(dungeon).has(wanted))
    return { type: "walk", room: wanted.number };
  const end = nextEnd(dungeon);
  if (end) return { type: "explore", end: { at: end.at, facing: end.facing } };
  const [onward] = roomsNextDoor(dungeon).onward;
  // What is left to find lies behind beasts that the party has backed away from.
  const barred = (room: Room): boolean => room !== here && isGuarded(dungeon, room);
  const places = reachable(dungeon);
  const room =
    onward ??
    (types.includes("secret") && !map.stairs && !map.goal
      ? undefined
      : map.rooms.find((one) => places.has(one) && barred(one)));
  if (room) return { type: "walk", room: room.number };
  if (stock) return first("secret", "leave");
  return isWalkedOnly(dungeon) ? null : first(isAtLimit(dungeon) && !quest ? "leave" : "secret");
}

/** Null if there is nothing to recommend. */
export function carefulAction(dungeon: Dungeon): Advice | null {
  const types = legalActions(dungeon);
  if (dungeon.ended) return types.includes("return") && !dungeon.won ? { type: "return" } : null;
  if (types.includes("end")) return { type: "end" };
  return isFighting(dungeon) ? inFight(dungeon, types) : atEase(dungeon, types);
}
