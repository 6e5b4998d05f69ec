// Words a fight's kills, deaths, potions and talents, in the order that they happened.
import type { Choose } from "../dice/seeded";
import { runsOf, totalOf } from "../english/lists";
import { called } from "../english/nouns";
import { groupBy, inWords, listedNames, pluralInWords, present } from "../english/words";
import { literal } from "../markdown/write";
import { doing, joined } from "../party/clauses";
import { effectIn } from "../party/effects";
import type { FoeWords } from "./foe-words";
import {
  type Death,
  type Drink,
  type Feat,
  type FightSummary,
  type Kill,
  type Moment,
  slainBy,
} from "./summary";
import { type Teller, type ToldFight, byHero } from "./teller";

/** "Hild fells two of the wolves and Pim the last". `standing` were there before the first of these kills. */
function tellKills(
  kills: readonly Kill[],
  standing: readonly string[],
  foes: FoeWords,
  teller: Teller,
): string {
  const heroes = groupBy(kills, ({ hero }) => hero).sort(([, a], [, b]) => b.length - a.length);
  const verbs = byHero<[string, string]>(
    teller,
    heroes[0]?.[0],
    ["fells", "bring down"],
    ["cuts down", "cut down"],
    ["kills", "kill"],
    ["brings down", "bring down"],
    ["accounts for", "account for"],
    ["slays", "slay"],
    ["dispatches", "dispatch"],
    ["strikes down", "strike down"],
    ["defeats", "defeat"],
  );
  const victims = (own: readonly Kill[]): string[] => own.map(({ foe }) => foe);
  if (heroes.length === 1)
    return `${doing([kills[0]?.hero ?? ""], ...verbs)} ${foes.part(victims(kills), standing)}`;

  const isOneKind = foes.kinds(victims(kills)).length === 1;
  const shares = groupBy(heroes, ([, own]) => (isOneKind ? inWords(own.length) : foes.part(victims(own))));
  const parts = shares.map(([share, group], index) => {
    const [names, own] = [group.map(([name]) => name), victims(group[0]?.[1] ?? [])];
    const each = names.length > 1 ? " each" : "";
    if (index === 0)
      return `${doing(names, ...verbs)} ${isOneKind ? (each ? foes.few(own) : foes.among(own)) : share}${each}`;
    const isLast =
      kills.length === standing.length && index === shares.length - 1 && names.join() === kills.at(-1)?.hero;
    return `${listedNames(names)} ${isLast && share === "one" ? "the last" : share}${each}`;
  });
  return joined(parts);
}

function tellDeaths(deaths: readonly Death[], foes: FoeWords, choose: Choose): string {
  const verbs = choose<[string, string]>(["is killed", "are killed"], ["is slain", "are slain"]);
  const killer = ({ foe }: Death): string | undefined => foe && foes.kinds([foe])[0]?.noun.written;
  const parts = runsOf(deaths, killer).map((run, index) => {
    const [names, killers] = [run.map(({ hero }) => hero), present(...new Set(run.map(({ foe }) => foe)))];
    const by = killers.length > 0 ? ` by ${foes.among(killers)}` : "";
    return (index > 0 && by ? listedNames(names) : doing(names, ...verbs)) + by;
  });
  const isAtOnce = deaths.some(({ atOnce }) => atOnce);
  return (isAtOnce ? "in the same instant, " : "") + joined(parts);
}

function tellDrinks(drinks: readonly Drink[], teller: Teller): string {
  const [only] = drinks;
  const verb = byHero(
    teller,
    only?.hero,
    "drinks",
    "downs",
    "swallows",
    "gulps down",
    "drains",
    "gets through",
    "empties",
  );
  if (only && drinks.length === 1) return `${literal(only.hero)}, on ${only.had} hp, ${verb} a potion`;
  const parts = groupBy(drinks, ({ hero }) => hero).map(([hero, { length }], index) =>
    index === 0
      ? `${literal(hero)} ${verb} ${pluralInWords(length, "potion")}`
      : `${literal(hero)} ${drinks.length === 2 ? "another" : inWords(length)}`,
  );
  return joined(parts);
}

/** "Odo calls on Mending Prayer", or "Odo uses up the flask of fire". */
export function tellCall({ who, talent = "", item, does }: Feat["call"], teller: Teller): string {
  if (!item) {
    const verb = byHero(
      teller,
      who,
      "calls on",
      "turns to",
      "draws on",
      "resorts to",
      "trusts to",
      "makes use of",
      "relies on",
    );
    return `${literal(who)} ${verb} ${literal(talent)}`;
  }
  const verb =
    effectIn(does)?.does === "xp"
      ? "learns from"
      : byHero(teller, who, "uses up", "breaks out", "brings out");
  return `${literal(who)} ${verb} ${called(teller.nounOf(item), "one", "an item")}`;
}

function tellFeat({ call, effects }: Feat, teller: Teller): string {
  const does = effectIn(call.does)?.does;
  const total = totalOf(effects, "by");
  const amount = does === "heal" ? `, which restores ${total} hp` : `, for ${total} damage`;
  const result = total > 0 ? amount + (effects.length > 1 ? " in all" : "") : "";
  return tellCall(call, teller) + (does === "free round" ? ", to catch the enemy off guard" : result);
}

/** "In the same instant" would be false of a death in a later round, so that starts a sentence. So does each feat. */
function sortOf(moment: Moment): unknown {
  if (moment.is === "feat") return moment;
  return moment.is === "death" && moment.atOnce ? "death at once" : moment.is;
}

/** The hero that a run of moments is about, if it is about only one. */
export function heroOf(run: readonly Moment[]): string | undefined {
  return run.every(({ hero }) => hero === run[0]?.hero) ? run[0]?.hero : undefined;
}

export function tellMoments({ moments, standing }: FightSummary, foes: FoeWords, teller: Teller): ToldFight {
  // A hero who kills twice is not to do it in the same words.
  const again = { ...teller, opening: teller.opening && teller.opening + 4 };
  const clauses: string[] = [];
  let lastKill: number | undefined;
  let subject: string | undefined;
  let [left, featKills] = [standing, 0];
  for (const run of runsOf(moments, sortOf)) {
    const hero = heroOf(run);
    const feat = run.find((moment) => moment.is === "feat");
    const kills = run.filter((moment) => moment.is === "kill");
    const deaths = run.filter((moment) => moment.is === "death");
    let clause: string;
    if (feat) clause = tellFeat(feat, teller);
    else if (kills.length > 0) clause = tellKills(kills, left, foes, lastKill === undefined ? teller : again);
    else if (deaths.length > 0) clause = tellDeaths(deaths, foes, teller.choose);
    else
      clause = tellDrinks(
        run.filter((moment) => moment.is === "drink"),
        teller,
      );
    left = left.filter((name) => !kills.some(({ foe }) => foe === name));
    // Two in a row about one hero make one sentence.
    const name = `${literal(subject ?? "")} `;
    const runsOn = subject !== undefined && subject === hero && clause.startsWith(name);
    // "And" would give a feat the credit for a later blow.
    const isResult = featKills > 0 && featKills === kills.length;
    // A list of names has no verb among its first words to vary.
    const isList = kills.length > 0 && clauses.length > 0 && !hero;
    const lead = isList ? byHero(teller, undefined, "", "then ", "next, ", "after that, ", "now ") : "";
    clauses.push(
      runsOn ? `${clauses.pop()}, ${isResult ? "and" : "then"} ${clause.slice(name.length)}` : lead + clause,
    );
    subject = runsOn ? undefined : hero;
    featKills = slainBy(feat?.effects ?? []).length;
    if (kills.length > 0) lastKill = clauses.length - 1;
  }
  return { clauses, xpAfter: lastKill };
}
