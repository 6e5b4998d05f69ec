// The one summary of a fight. Every telling of a fight, in either game, is worded from it.
import { namesOf, totalOf, whoIn } from "../english/lists";
import type { PartyEvent, PartyEventNamed } from "../party/events";
import { type Fighter, living } from "../party/party";
import type { FightEvent, Foe } from "./events";

/** A stretch of a fight, as it is being fought. */
export interface Fight {
  /** Every foe, those slain before this stretch too. */
  foes: readonly string[];
  /** Those that were on their feet when it began. */
  standing: readonly string[];
  /** No blow had been struck against these foes before it. */
  isFromStart: boolean;
  events: (FightEvent | PartyEvent)[];
}

export type Kill = { is: "kill"; hero: string; foe: string };
/** If it is `atOnce`, its foe was slain in the same instant. A trap or venom is no foe. */
export type Death = { is: "death"; hero: string; foe?: string; atOnce: boolean };
/** `had` is the hero's hit points before it. */
export type Drink = { is: "drink"; hero: string; had: number };

/** A talent or an item, with each of the heals or wounds that came of it. */
export type Feat = {
  is: "feat";
  hero: string;
  call: PartyEventNamed<"call">;
  effects: { who: string; by: number; hp: number }[];
};

export type Moment = Kill | Death | Drink | Feat;

/** What a stretch has cost a fighter who lives. */
export interface Wounded {
  who: string;
  isHero: boolean;
  by: number;
  hp: number;
  max: number;
  /** Nobody alive on its side has fewer hit points, hurt or not. */
  isWeakest: boolean;
}

/** If they `healedFirst`, the damage alone would have killed them. */
interface SettledHero {
  who: string;
  damage: number;
  healing: number;
  potions: number;
  healedFirst?: boolean;
}

/** What the player entered for a fight that they settled themselves. */
export interface Settled {
  winner?: "heroes" | "foes";
  text?: string;
  living: SettledHero[];
  dead: string[];
}

/** The foes are `routed` if the last of them flee. */
export type Outcome = "won" | "routed" | "retreated" | "lost";

export interface FightSummary extends Omit<Fight, "events"> {
  /** In the order that they came. */
  moments: Moment[];
  /** The foes that no blow has slain. */
  left: string[];
  wounded: Wounded[];
  rounds: number;
  misses: number;
  hits: number;
  xp: number;
  gold: number;
  settled: Settled | null;
  /** Null while it goes on. */
  outcome: Outcome | null;
}

/** The names of those whom these leave on no hit points. */
export function slainBy(harms: readonly { who: string; hp: number }[]): string[] {
  return whoIn(harms.filter(({ hp }) => hp <= 0));
}

export function beginFight(foes: readonly Foe[], isFromStart: boolean): Fight {
  return { foes: namesOf(foes), standing: namesOf(living(foes)), isFromStart, events: [] };
}

function settledIn([settle, ...events]: Fight["events"]): Settled | null {
  if (settle?.is !== "settle") return null;
  const heroes = new Map<string, SettledHero>();
  const dead: string[] = [];
  for (const event of events) {
    if (event.is !== "wound" && event.is !== "heal" && event.is !== "drink" && event.is !== "correct")
      continue;
    const { who } = event;
    const outcome: SettledHero = heroes.get(who) ?? { who, damage: 0, healing: 0, potions: 0 };
    if (event.is === "wound") {
      outcome.damage += event.by;
      outcome.healedFirst = outcome.healing > 0;
    }
    if (event.is === "heal") outcome.healing += event.by;
    if (event.is === "drink") outcome.potions++;
    heroes.set(who, outcome);
    if (event.hp <= 0) dead.push(who);
  }
  const alive = [...heroes.values()].filter(({ who }) => !dead.includes(who));
  return { winner: settle.winner, text: settle.text, living: alive, dead };
}

/** `fighters` are the heroes and the foes, as the stretch has left them. */
export function sumUpFight(
  { events, ...fight }: Fight,
  fighters: readonly Fighter[],
  outcome: Outcome | null,
): FightSummary {
  const settle = events.findIndex(({ is }) => is === "settle");
  const rolled = settle < 0 ? events : events.slice(0, settle);
  const left = new Set(fight.standing);
  const moments: Moment[] = [];
  const damage = new Map<string, number>();
  let feat: Feat | undefined;
  for (const event of rolled) {
    // Only a feat's wounds come with no roll to hit.
    if (event.is === "call") moments.push((feat = { is: "feat", hero: event.who, call: event, effects: [] }));
    else if (
      event.is === "heal" ||
      (event.is === "wound" && event.from === feat?.hero && event.roll === undefined)
    )
      feat?.effects.push(event);
    else feat = undefined;
    if (event.is === "drink") moments.push({ is: "drink", hero: event.who, had: event.hp - event.by });
    if (event.is !== "wound" && event.is !== "drain") continue;
    const { who } = event;
    const from = event.is === "wound" ? event.from : undefined;
    damage.set(who, event.by + (damage.get(who) ?? 0));
    if (event.hp > 0) continue;
    damage.delete(who);
    if (left.delete(who)) moments.push({ is: "kill", hero: from ?? "", foe: who });
    else moments.push({ is: "death", hero: who, foe: from, atOnce: from !== undefined && !left.has(from) });
  }
  const wounded = [...damage].flatMap(([who, by]): Wounded[] => {
    const fighter = fighters.find(({ name }) => name === who);
    if (!fighter?.hp) return [];
    const isHero = !fight.foes.includes(who);
    const side = living(fighters).filter(({ name }) => fight.foes.includes(name) !== isHero);
    const isWeakest = side.every(({ hp }) => hp >= fighter.hp);
    return [{ who, isHero, by, hp: fighter.hp, max: fighter.max, isWeakest }];
  });
  const count = (...keywords: string[]): number => rolled.filter(({ is }) => keywords.includes(is)).length;
  const gains = events.filter((event) => event.is === "gain");
  return {
    ...fight,
    moments,
    left: [...left],
    wounded,
    rounds: count("round", "ambush"),
    misses: count("miss"),
    hits: count("wound", "drain"),
    xp: totalOf(gains, "xp"),
    gold: totalOf(gains, "gold"),
    settled: settledIn(events.slice(rolled.length)),
    outcome,
  };
}
