// Tells a fight from its events: who felled what, the closest call, and who died to what. All is Markdown.
import type { Choose } from "../dice/seeded";
import { type Noun, every, nounOf, oneOfEach, some, someOfEach } from "../english/nouns";
import {
  groupBy,
  inWords,
  listed,
  listedApart,
  ordinal,
  pluralInWords,
  present,
  sentence,
} from "../english/words";
import { literal } from "../markdown/write";
import type { PartyEvent } from "../party/events";
import { type Hero, fullHp, isBadlyHurt, living } from "../party/party";
import type { FightEvent } from "./events";

/** What a story needs besides its events. */
export interface Teller {
  heroes: readonly Hero[];
  /** What kind of thing a foe is. */
  nounOf(foe: string): Noun;
  choose: Choose;
}

type Wound = Extract<FightEvent, { is: "wound" }>;

/** Starts with a capital, unless it starts with a hero's name, which stays as it was typed. */
export function asSentence(clause: string, heroes: readonly Hero[]): string {
  const leads = ({ name }: Hero): boolean =>
    clause.startsWith(literal(name)) && !/\p{L}/u.test(clause.charAt(literal(name).length));
  const isName = !clause.startsWith("the ") && heroes.some(leads);
  return sentence(isName ? clause : clause.replace(/^\**[a-z]/, (start) => start.toUpperCase()));
}

/** "Hild rests", or "Hild and Pim rest". */
export function doing(names: readonly string[], one: string, several: string): string {
  return `${listed(names.map(literal))} ${names.length > 1 ? several : one}`;
}

export function isHero({ heroes }: Pick<Teller, "heroes">, who: string): boolean {
  return heroes.some(({ name }) => name === who);
}

function woundsIn(events: readonly (FightEvent | PartyEvent)[]): Wound[] {
  return events.filter((event) => event.is === "wound");
}

/** "Hild and Pim take 4 damage each, and Odo 2". */
export function tellAmounts(
  amounts: readonly { who: string; by: number }[],
  verbs: [one: string, several: string],
  unit: string,
): string {
  const totals = groupBy(amounts, ({ who }) => who).map(([who, own]) => ({
    who,
    by: own.reduce((sum, { by }) => sum + by, 0),
  }));
  const parts = groupBy(totals, ({ by }) => by).map(([by, group], index) => {
    const names = group.map(({ who }) => who);
    const each = names.length > 1 ? " each" : "";
    return index === 0
      ? `${doing(names, ...verbs)} ${by} ${unit}${each}`
      : `${listed(names.map(literal))} ${by}${each}`;
  });
  return joined(parts);
}

function joined(parts: readonly string[]): string {
  return parts.some((part) => part.includes(" and ")) ? listedApart(parts) : listed(parts);
}

/** "Hild fells two of the wolves and Pim the last". If the fight is `won`, these were all the foes. */
export function tellKills(
  events: readonly (FightEvent | PartyEvent)[],
  teller: Teller,
  won: boolean,
): string {
  const kills = woundsIn(events).filter(({ who, from, hp }) => from && hp <= 0 && !isHero(teller, who));
  const victims = (blows: readonly Wound[]): Noun[] => blows.map(({ who }) => teller.nounOf(who));
  const all = oneOfEach(victims(kills));
  const [kind] = all;
  if (!kind) return "";
  const verbs = teller.choose<[string, string]>(
    ["fells", "bring down"],
    ["cuts down", "cut down"],
    ["kills", "kill"],
    ["brings down", "bring down"],
    ["accounts for", "account for"],
    ["slays", "slay"],
  );
  const heroes = teller.heroes
    .map(({ name }): [string, Wound[]] => [name, kills.filter(({ from }) => from === name)])
    .filter(([, blows]) => blows.length > 0)
    .sort(([, a], [, b]) => b.length - a.length);
  if (heroes.length === 1) {
    const round = ordinal(events.filter(({ is }) => is === "round" || is === "ambush").length);
    const when = won && kills.length === 1 && round ? ` in the ${round} round` : "";
    // "Goblin (archer) (four of them)" is never wrong, but it is no way to tell a fight.
    const isOpaque = all.length === 1 && kind.count > 1 && !kind.noun.many;
    const felled = isOpaque ? [{ ...kind, noun: nounOf({ name: "Foe" }) }] : all;
    return `${literal(heroes[0]?.[0] ?? "")} ${verbs[0]} ${won ? listed(felled.map(every)) : someOfEach(felled)}${when}`;
  }

  const share = (blows: readonly Wound[]): string =>
    all.length === 1
      ? inWords(blows.length)
      : listed(
          oneOfEach(victims(blows)).map((one) =>
            won && all.some(({ noun, count }) => count === 1 && noun.written === one.noun.written)
              ? every(one)
              : some(one),
          ),
        );
  const groups = groupBy(heroes, ([, blows]) => share(blows));
  const parts = groups.map(([felled, group], index) => {
    const names = group.map(([name]) => name);
    const each = names.length > 1 ? " each" : "";
    if (index > 0) {
      const isLast =
        won && !each && felled === "one" && index === groups.length - 1 && names[0] === kills.at(-1)?.from;
      return `${listed(names.map(literal))} ${isLast ? "the last" : felled}${each}`;
    }
    const count = group[0]?.[1].length ?? 1;
    const ofThem = `${felled} of the ${kind.noun.many ?? "foes"}`;
    const shared =
      kind.noun.many && /^an? /.test(kind.noun.one ?? "") ? some({ noun: kind.noun, count }) : felled;
    const first = all.length > 1 ? felled : each ? shared : ofThem;
    return `${doing(names, ...verbs)} ${first}${each}`;
  });
  return joined(parts);
}

/** The lowest that any hero was brought, for their size, among those who lived. */
export function closestCall(
  events: readonly (FightEvent | PartyEvent)[],
  heroes: readonly Hero[],
): { wound: Wound; hero: Hero } | undefined {
  const wounds = woundsIn(events);
  const calls = heroes.flatMap((hero) => {
    const own = wounds.filter(({ who }) => who === hero.name);
    return own.some(({ hp }) => hp <= 0) ? [] : own.map((wound) => ({ wound, hero }));
  });
  return calls.sort((a, b) => a.wound.hp / fullHp(a.hero) - b.wound.hp / fullHp(b.hero))[0];
}

/** "the ogre", or "one of the wolves" if the fight has had several. */
function attacker(from: string, events: readonly (FightEvent | PartyEvent)[], teller: Teller): string {
  const noun = teller.nounOf(from);
  const names = events.flatMap((event) =>
    "from" in event ? [event.who, event.from ?? from] : "who" in event ? [event.who] : [],
  );
  const isAlone = names.every(
    (name) =>
      name === undefined ||
      name === from ||
      isHero(teller, name) ||
      teller.nounOf(name).written !== noun.written,
  );
  return isAlone || !noun.many ? (noun.the ?? noun.written) : `one of the ${noun.many}`;
}

export function slainIn(events: readonly (FightEvent | PartyEvent)[], teller: Teller): Wound[] {
  return woundsIn(events).filter(({ who, from, hp }) => from && hp <= 0 && isHero(teller, who));
}

/** Those slain by a foe in `latest`, the last action of the fight `events`. */
export function tellDeaths(
  latest: readonly (FightEvent | PartyEvent)[],
  events: readonly (FightEvent | PartyEvent)[],
  teller: Teller,
): string {
  const deaths = slainIn(latest, teller);
  const verbs = teller.choose<[string, string]>(
    ["is killed by", "are killed by"],
    ["is slain by", "are slain by"],
  );
  const parts = groupBy(deaths, ({ from = "" }) => attacker(from, events, teller)).map(
    ([killer, slain], index) => {
      const names = slain.map(({ who }) => who);
      const by = new Set(slain.map(({ from }) => from)).size > 1 ? killer.replace(/^one of /, "") : killer;
      const isOnly = deaths.length === 1 && teller.heroes.length > 1;
      if (isOnly && living(teller.heroes).length === 0)
        return `${literal(names.join())}, the last one standing, ${verbs[0]} ${by}`;
      if (isOnly && slainIn(events, teller).length > 1)
        return `${literal(names.join())} is next to die, killed by ${by}`;
      return index === 0 ? `${doing(names, ...verbs)} ${by}` : `${listed(names.map(literal))} by ${by}`;
    },
  );
  return joined(parts);
}

const NEARLY_DEAD = 3;

/** What the fight cost those who lived through it. Empty if none of them was hurt. */
export function tellCost(events: readonly (FightEvent | PartyEvent)[], teller: Teller): string {
  const call = closestCall(events, teller.heroes);
  const drinks = events.filter((event) => event.is === "drink");
  const [drinker, ...others] = new Set(drinks.map(({ who }) => who));
  const potions = pluralInWords(drinks.length, "potion");
  const drinking = drinker && `${others.length > 0 ? "the party" : literal(drinker)} drinks ${potions}`;
  if (!call) return drinking ?? "";
  const { hero, wound } = call;
  const [name, hp] = [literal(hero.name), `${wound.hp} hp`];
  if (drinker === hero.name && others.length === 0)
    return `${name} is brought down to ${hp}, and drinks ${potions}`;
  // Only one of several can come off worst.
  const isOnlyOneHurt = woundsIn(events).every(({ who }) => who === hero.name || !isHero(teller, who));
  const grave = teller.choose(
    `${name} is beaten down to ${hp}`,
    wound.hp <= NEARLY_DEAD ? `${name} barely lives, on ${hp}` : `${name} hangs on at ${hp}`,
  );
  const light = isOnlyOneHurt
    ? teller.choose(`${name} is left on ${hp}`, `${name} comes out of it on ${hp}`)
    : teller.choose(
        `${name} comes off worst, at ${hp}`,
        `${name} takes the worst of it, down to ${hp}`,
        `the closest call is ${name}'s, at ${hp}`,
      );
  return listedApart(present(isBadlyHurt({ hp: wound.hp, max: fullHp(hero) }) ? grave : light, drinking));
}

/** A fight that one hero wins, with no death and no potion, may take one sentence. Null for any other. */
export function tellDuel(events: readonly (FightEvent | PartyEvent)[], teller: Teller): string | null {
  const [kill, ...others] = woundsIn(events).filter(({ hp }) => hp <= 0);
  const call = closestCall(events, teller.heroes);
  if (
    !kill ||
    !call ||
    others.some(({ from }) => from !== kill.from) ||
    events.some(({ is }) => is === "drink")
  )
    return null;
  const [kills, hp] = [tellKills(events, teller, true), `${call.wound.hp} hp`];
  if (kill.from === call.hero.name) return `${kills}, but is left on ${hp}`;
  const name = literal(call.hero.name);
  return teller.choose(
    `${kills}, but not before ${name} is down to ${hp}`,
    `${kills}, with ${name} left on ${hp}`,
  );
}

/** " (280 XP)", to follow a sentence. */
export function withXp(xp: number): string {
  return xp > 0 ? ` (${xp} XP)` : "";
}
