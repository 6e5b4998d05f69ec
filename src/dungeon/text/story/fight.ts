// A fight is told when it ends, from all of its actions. A death is told at once.
import { every, gathered } from "../../../markdown/nouns";
import { listed, listedApart, present } from "../../../markdown/words";
import { COMBAT_EVENTS, type CombatEvent } from "../../../party/party";
import {
  type Teller,
  doing,
  slainIn,
  tellAmounts,
  tellCost,
  tellDeaths,
  tellDuel,
  tellKills,
} from "../../../party/story";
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

function combatIn(events: readonly DungeonEvent[]): CombatEvent[] {
  return events.filter((event) => !isVenomBite(event)).filter((event) => belongsTo(COMBAT_EVENTS, event));
}

/** The events of the fight under way, before this action. Whatever began it lends only the foes that were met. */
function fightSoFar(earlier: readonly DungeonEvent[][]): CombatEvent[] {
  let start = earlier.length;
  while (start > 0 && !has(earlier[start - 1] ?? [], "explore", "approach", "walk", "meet", "return"))
    start--;
  const rounds = earlier.slice(start).filter((events) => has(events, "round", "ambush"));
  return [...eventsNamed(earlier[start - 1] ?? [], "meet"), ...combatIn(rounds.flat())];
}

function tellSettled(dungeon: Dungeon, events: readonly DungeonEvent[], outcome: string): string[] {
  const { here } = dungeon;
  const [settle] = eventsNamed(events, "settle");
  const foes =
    here.kind === "room" && here.metBeasts.length > 0
      ? gathered(here.metBeasts.map(countOf))
      : countFoes(dungeon, here, here.foes);
  const enemy = foes.length > 0 && foes.every(({ noun }) => noun.one) ? listed(foes.map(every)) : "";
  const wounds = eventsNamed(combatIn(events), "wound");
  const slain = eventsNamed(events, "wound", "correct").flatMap((event) =>
    event.hp > 0 || isVenomBite(event) ? [] : [event.who],
  );
  const lived = wounds.filter(({ who }) => !slain.includes(who));
  const gold = eventsNamed(events, "gain")[0]?.gold;
  const [drinks, heals] = [eventsNamed(events, "drink"), eventsNamed(events, "heal")];
  const result = {
    heroes: `the party ${enemy ? `beats ${enemy}` : "wins the fight"}`,
    foes: `the party loses ${enemy ? `to ${listed(foes.map(({ noun, count }) => (count > 1 ? `the ${noun.many ?? "foes"}` : (noun.the ?? ""))))}` : "the fight"}`,
    none: outcome,
  }[settle?.winner ?? "none"];
  const cost = present(
    slain.length > 0 && doing(slain, "is killed", "are killed"),
    lived.length > 0 && tellAmounts(lived, ["takes", "take"], "damage"),
    drinks.length > 0 &&
      `${doing([...new Set(drinks.map(({ who }) => who))], "turns", "turn")} to the potions`,
    heals.length > 0 && tellAmounts(heals, ["regains", "regain"], "hp"),
  );
  return present(
    listedApart(present(result, gold && `${result ? "" : "the party "}comes away with ${gold} gp`)),
    cost.join("; "),
  );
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
  const escape = walk
    ? `the party falls back to ${roomName(walk.room)}`
    : has(events, "leave")
      ? "the party runs for the stair"
      : "";
  if (has(events, "settle")) return { clauses: tellSettled(dungeon, events, escape), xp };
  const deaths = tellDeaths(latest, fight, teller);
  const won = !escape && !hasBeasts(dungeon.here);
  if (!won && !escape && !dungeon.ended) return { clauses: present(deaths), xp: 0 };

  const duel = won && tellDuel(fight, teller);
  if (duel) return { clauses: [duel], xp };
  const [felled, cost] = [tellKills(fight, teller, won), tellCost(fight, teller)];
  // The dead have had their line already, and their blows came before it.
  const kills =
    felled && slainIn(fight, teller).length > slainIn(latest, teller).length ? `all told, ${felled}` : felled;
  if (!won)
    return {
      clauses: present(
        present(kills, escape || deaths).join(", but "),
        escape && listedApart(present(deaths, cost)),
      ),
      xp,
    };
  const isClean = !cost && slainIn(fight, teller).length === 0 && !kills.includes(",");
  return {
    clauses: present(
      kills + (isClean ? teller.choose(", without a scratch", "") : ""),
      listedApart(present(deaths, cost)),
    ),
    xp,
  };
}
