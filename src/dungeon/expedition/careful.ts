// What a careful player would do. The panel highlights it, and the simulations play by it.
import { parseDice } from "../../dice/notation";
import { rangeOf } from "../../dice/roll";
import { type Call, inDanger } from "../../fight/combat";
import { effectIn } from "../../party/effects";
import { wantedGift } from "../../party/gear";
import { isBadlyHurt, living } from "../../party/party";
import {
  type ActionType,
  hasBeasts,
  isAtLimit,
  isFighting,
  isGuarded,
  isMeeting,
  legalActions,
  legalEnds,
  meetingIn,
  reachable,
  retreatRoom,
} from "../legal";
import { byWall, sideOf } from "../map/grid";
import { type Door, type Exit, type Place, type Room, placeOf, wantedIn } from "../map/map";
import { chanceOf } from "../modx";
import type { DungeonAction } from "../play";
import { isWalkedOnly, roomsNextDoor } from "../release-1/walked";
import type { Dungeon } from "../state";
import { survivors } from "../step-context";
import { legalItems, legalTalents } from "./calls";
import { forecast, healthOf } from "./forecast";
import { sneaker } from "./meeting";
import { neediestDrinker, unfitForBoss } from "./potions";
import { rankAt, xpForRank } from "./ranks";
import { isOnTrail } from "./trail";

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
const WORTH_A_TALENT = 0.15;
const WORTH_AN_ITEM = 0.45;
const WORTH_HEALING = 0.6;
/** The XP that a few more rooms would bring on the first level. It grows as the square of the level. */
const NEAR_A_RANK = 150;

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

/** One for each hero at most. Items do not come back, so they wait for a hard fight. */
function wantedCalls(dungeon: Dungeon, cost: number): Call[] {
  const { party, here } = dungeon;
  const isBoss = meetingIn(here).boss === true;
  const isWanted =
    (least: number) =>
    ({ does }: Call): boolean =>
      effectIn(does)?.does === "heal" ? healthOf(party.heroes) < WORTH_HEALING : isBoss || cost > least;
  // A second free round would be the same round.
  const isNew = (call: Call, at: number, all: Call[]): boolean =>
    all.findIndex(
      ({ who, does }) => who === call.who || (does === call.does && effectIn(does)?.does === "free round"),
    ) === at;
  const talents = legalTalents(dungeon).filter(isWanted(WORTH_A_TALENT));
  const items = legalItems(
    dungeon,
    talents.map(({ who }) => who),
  ).filter(isWanted(WORTH_AN_ITEM));
  return [...talents, ...items].filter(isNew);
}

/** The first of those `wanted` that the party can do. */
function firstOf(
  types: readonly ActionType[],
  ...wanted: (Exclude<ActionType, "add"> | false)[]
): Advice | null {
  const type = wanted.find((one) => one && types.includes(one));
  return type ? { type } : null;
}

function inFight(dungeon: Dungeon, types: readonly ActionType[]): Advice {
  const { here } = dungeon;
  if (!types.includes("fight")) return { type: "settle" };
  const { rounds, cost } = forecast(dungeon);
  const isFailing = survivors(dungeon).some((hero) => inDanger(hero, here.foes) && isBadlyHurt(hero));
  const worth = dungeon.map.level === dungeon.quest?.levels ? WORTH_FIGHTING_AT_LAST : WORTH_FIGHTING;
  const givesGround =
    (cost > TOO_COSTLY || isFailing) && types.includes("retreat") && isWorthRetreating(dungeon);
  if (isMeeting(dungeon) && !meetingIn(here).boss && (cost > worth || isFailing)) {
    const isStealthy = chanceOf(sneaker(dungeon).modx) > WORTH_A_FAILED_SNEAK;
    const wayOut = firstOf(types, "pay", "talk", isStealthy && "sneak", givesGround && "retreat");
    if (wayOut) return wayOut;
  }
  const drinker = neediestDrinker(dungeon);
  if (drinker) return { type: "drink", who: drinker.name, fightsOn: true, asNeeded: true };
  // The foes strike once more either way, so a fight that is all but won is finished.
  if (isFailing && rounds > 1 && givesGround) return { type: "retreat" };
  const calls = wantedCalls(dungeon, cost);
  return calls.length > 0 ? { type: "call", calls, fightsOn: true } : { type: "fight" };
}

/** The long way round is worth its risk while a rank is near, since that comes with the next stairs. */
function wantsTrail({ party, map, quest }: Dungeon): boolean {
  const rank = rankAt(party.xp);
  const short = xpForRank(rank + 1) - party.xp;
  const isRanked = !party.isOwnSystem && living(party.heroes).some(({ stats }) => !stats.note);
  return !isRanked || map.level === quest?.levels || short > NEAR_A_RANK * map.level ** 2;
}

/** The first exit here, or else the newest elsewhere. A door that was left shut comes last. */
function nextEnd(dungeon: Dungeon): Exit | Door | undefined {
  const ends = legalEnds(dungeon);
  const near = ends.filter((end) => placeOf(end) === dungeon.here).sort(byWall);
  const open = [...near, ...ends.reverse()].filter((end) => end.kind === "exit" || !end.leftShut);
  const follows = wantsTrail(dungeon);
  return open.find((end) => isOnTrail(dungeon, end) === follows) ?? open[0] ?? ends[0];
}

/** One hero is left, of several. The town has others. */
function isLoneSurvivor({ party, fallen, lost }: Dungeon): boolean {
  return !party.isOwnSystem && living(party.heroes).length === 1 && fallen.size > lost.length;
}

function atEase(dungeon: Dungeon, types: readonly ActionType[]): Advice | null {
  const { party, map, here, won, quest, stock } = dungeon;
  const health = party.isOwnSystem ? 1 : healthOf(party.heroes);
  const isTired =
    health < (types.includes("challenge") ? FIT_FOR_BOSS : NEEDS_REST) || unfitForBoss(dungeon).length > 0;
  const weakest = neediestDrinker(dungeon);
  const isLoot = here.kind === "room" && wantedIn(here).length > 0;
  const pressing = firstOf(types, isGuarded(dungeon, here) && "face", "clear", isLoot && "take");
  if (pressing) return pressing;
  if (won) return null;
  const gift = wantedGift(party);
  if (gift) return { type: "party", events: [gift] };
  // XP can wait until it brings a rank, which comes with the stairs.
  const lesson =
    types.includes("descend") &&
    legalItems(dungeon).find(({ does }) => {
      const effect = effectIn(does);
      return (
        effect?.does === "xp" && rankAt(party.xp + rangeOf(parseDice(effect.amount)).min) > rankAt(party.xp)
      );
    });
  if (lesson) return { type: "call", calls: [lesson] };
  if (weakest) return { type: "drink", who: weakest.name, asNeeded: true };
  if (isLoneSurvivor(dungeon) && types.includes("leave")) return { type: "leave" };
  const camp = isTired && !types.includes("rest") && campFrom(dungeon, here);
  if (camp) return { type: "walk", room: camp.number, rests: true };
  const next = firstOf(types, isTired && "rest", "challenge", "descend");
  if (next) return next;
  // Beasts that the party has backed away from may be on the stairs, or at the goal.
  const wanted = map.stairs ?? map.goal?.room;
  if (wanted && wanted !== here && reachable(dungeon).has(wanted))
    return { type: "walk", room: wanted.number };
  const end = nextEnd(dungeon);
  if (end) return { type: "explore", end: sideOf(end) };
  const places = reachable(dungeon);
  // What is left to find lies behind beasts that the party has backed away from.
  const barred = map.rooms.find((one) => one !== here && places.has(one) && isGuarded(dungeon, one));
  const room = roomsNextDoor(dungeon).onward[0] ?? (types.includes("secret") && !wanted ? null : barred);
  if (room) return { type: "walk", room: room.number };
  if (stock) return firstOf(types, "secret", "leave");
  return isWalkedOnly(dungeon) ? null : firstOf(types, isAtLimit(dungeon) && !quest ? "leave" : "secret");
}

/** Null if there is nothing to recommend in this dungeon. */
export function carefulAction(dungeon: Dungeon): Advice | null {
  const types = legalActions(dungeon);
  if (dungeon.ended)
    return types.includes("return") && !dungeon.won && !isLoneSurvivor(dungeon) ? { type: "return" } : null;
  if (dungeon.campaign?.inBox) return null;
  if (types.includes("end")) return { type: "end" };
  return isFighting(dungeon) ? inFight(dungeon, types) : atEase(dungeon, types);
}
