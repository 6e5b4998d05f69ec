// A fight is told when it ends, from all of its actions. A death is told at once.
import { type Counted, every, gathered, oneOfEach } from "../../../english/nouns";
import { groupBy, listed, listedApart, pluralInWords, present } from "../../../english/words";
import { FIGHT_EVENTS, type FightEvent } from "../../../fight/events";
import {
  type Teller,
  doing,
  isHero,
  slainIn,
  tellCost,
  tellDeaths,
  tellDuel,
  tellKills,
} from "../../../fight/story";
import { literal } from "../../../markdown/write";
import { PARTY_EVENTS, type PartyEvent } from "../../../party/events";
import { belongsTo } from "../../../save/events";
import { type DungeonEvent, eventsNamed, has, isVenomBite } from "../../events";
import { hasBeasts } from "../../legal";
import type { Dungeon } from "../../state";
import { countOf, roomName } from "../events";
import { countFoes } from "../labels";

export interface ToldFight {
  /** Each is a sentence. */
  clauses: string[];
  xp: number;
}

export function combatIn(events: readonly DungeonEvent[]): (FightEvent | PartyEvent)[] {
  return events
    .filter((event) => !isVenomBite(event))
    .filter((event) => belongsTo({ ...FIGHT_EVENTS, ...PARTY_EVENTS }, event));
}

/** The events of the fight under way, before this action. Whatever began it lends only the foes that were met. */
function fightSoFar(earlier: readonly DungeonEvent[][]): (FightEvent | PartyEvent)[] {
  let start = earlier.length;
  while (
    start > 0 &&
    !has(earlier[start - 1] ?? [], "explore", "approach", "walk", "meet", "return", "ascend")
  )
    start--;
  const rounds = earlier.slice(start).filter((events) => has(events, "round", "ambush"));
  return [...eventsNamed(earlier[start - 1] ?? [], "meet"), ...combatIn(rounds.flat())];
}

/** "the wolves and the ogre". Empty if the grammar of any is not known. */
export function theFoes(foes: readonly Counted[]): string {
  const names = foes.map(({ noun, count }) => (count > 1 ? noun.many && `the ${noun.many}` : noun.the));
  return names.every(Boolean) ? listed(present(...names)) : "";
}

/** Those that the fight's events name, and that it has left alive. */
function foesLeft(fight: readonly (FightEvent | PartyEvent)[], teller: Teller): Counted[] {
  const blows = eventsNamed(fight, "wound", "miss");
  const names = new Set([
    ...eventsNamed(fight, "meet").map(({ who }) => who),
    ...blows.flatMap(({ who, from = who }) => [who, from]),
  ]);
  for (const { who, hp } of eventsNamed(fight, "wound")) if (hp <= 0) names.delete(who);
  return oneOfEach([...names].flatMap((name) => (isHero(teller, name) ? [] : [teller.nounOf(name)])));
}

/** What each hero came through, as the player has settled it. The dead come last. */
export function tellSettledCost(events: readonly DungeonEvent[]): string[] {
  const own = combatIn(events);
  const slain = [...eventsNamed(own, "wound"), ...eventsNamed(events, "correct")].flatMap(({ who, hp }) =>
    hp > 0 ? [] : [who],
  );
  const living = eventsNamed(own, "wound", "drink", "heal").filter(({ who }) => !slain.includes(who));
  const lines = groupBy(living, ({ who }) => who).map(([who, theirs]) => {
    const [[wound], [heal], drinks] = [
      eventsNamed(theirs, "wound"),
      eventsNamed(theirs, "heal"),
      eventsNamed(theirs, "drink"),
    ];
    const deeds = present(
      wound && `takes ${wound.by} damage`,
      drinks.length > 0 && `drinks ${pluralInWords(drinks.length, "potion")}`,
      heal && `regains ${heal.by} hp`,
    );
    return `${literal(who)} ${listed(deeds)}`;
  });
  return present(lines.join("; "), slain.length > 0 && doing(slain, "is killed", "are killed"));
}

function tellSettled(dungeon: Dungeon, events: readonly DungeonEvent[], escape: string): string[] {
  const { here, ended } = dungeon;
  const foes =
    here.kind === "room" && here.metBeasts.length > 0
      ? gathered(here.metBeasts.map(countOf))
      : countFoes(dungeon, here, here.foes);
  const enemy = theFoes(foes);
  const won = `the party ${enemy ? `beats ${listed(foes.map(every))}` : "wins the fight"}`;
  const lost = `the party loses ${enemy ? `to ${enemy}` : "the fight"}`;
  const result = eventsNamed(events, "settle")[0]?.winner === "heroes" ? won : escape || lost;
  const gold = !ended && eventsNamed(events, "gain")[0]?.gold;
  return [listedApart(present(result, gold && `comes away with ${gold} gp`)), ...tellSettledCost(events)];
}

/** Null for an action that is no part of a fight. */
export function tellFight(
  dungeon: Dungeon,
  events: readonly DungeonEvent[],
  earlier: readonly DungeonEvent[][],
  teller: Teller,
): ToldFight | null {
  if (!has(events, "round", "ambush", "retreat", "settle")) return null;
  const latest = combatIn(events);
  const fight = [...fightSoFar(earlier), ...latest];
  const xp = eventsNamed(fight, "gain").reduce((sum, gain) => sum + (gain.xp ?? 0), 0);
  const [walk] = eventsNamed(events, "walk");
  const enemy = theFoes(foesLeft(fight, teller));
  const from = enemy && ` from ${enemy}`;
  const escape = walk
    ? `the party falls back${from} to ${roomName(walk.room)}`
    : has(events, "leave")
      ? `the party runs${from} for the stair`
      : "";
  if (has(events, "settle"))
    return { clauses: present(tellKills(fight, teller, false), ...tellSettled(dungeon, events, escape)), xp };
  const deaths = tellDeaths(latest, fight, teller);
  const won = !escape && !hasBeasts(dungeon.here);
  if (!won && !escape && !dungeon.ended) return { clauses: present(deaths), xp: 0 };

  if (eventsNamed(events, "morale")[0]?.result === "flee") {
    const left = foesLeft(fight, teller).reduce((sum, { count }) => sum + count, 0);
    const flight = `${left === 1 ? "the last one" : "the rest"} ${left === 1 ? teller.choose("flees", "bolts") : teller.choose("flee", "break and run")}`;
    const kills = tellKills(fight, teller, false);
    return {
      clauses: present(
        present(kills, flight).join(kills.includes(",") ? "; " : ", and "),
        listedApart(present(deaths, tellCost(fight, teller))),
      ),
      xp,
    };
  }
  const duel = won && slainIn(fight, teller).length === 0 && tellDuel(fight, teller);
  if (duel) return { clauses: [duel], xp };
  const [felled, cost] = [tellKills(fight, teller, won), tellCost(fight, teller)];
  const toll = listedApart(present(deaths, cost));
  // The dead have had their line already, and their blows came before it.
  const isLate = slainIn(fight, teller).length > slainIn(latest, teller).length;
  const kills = felled && (isLate ? `all told, ${felled}` : felled);
  if (escape) return { clauses: present(present(kills, escape).join(", but "), toll), xp };
  const isClean = !toll && !isLate && !kills.includes(",");
  return { clauses: present(kills + (isClean ? teller.choose(", without a scratch", "") : ""), toll), xp };
}
