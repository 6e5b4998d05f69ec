// Words a fight's summary, in the order that things happened. Each clause is a sentence, in Markdown.
import type { Choose } from "../dice/seeded";
import { type Counted, type Noun, called, every, isKnown, takesPlural } from "../english/nouns";
import { groupBy, inWords, listed, listedApart, ordinal, pluralInWords, present } from "../english/words";
import { plainText } from "../markdown/plain";
import { literal } from "../markdown/write";
import { asSentence, doing, joined, tellAmounts } from "../party/clauses";
import { effectIn } from "../party/effects";
import { FoeWords, theFoes } from "./foe-words";
import type { Death, Drink, Feat, FightSummary, Kill, Moment, Settled } from "./summary";

/** What the wording needs besides the facts. */
export interface Teller {
  /** The party, as the action left it. */
  heroes: readonly { name: string }[];
  /** What kind of thing a foe or an item is. */
  nounOf(name: string): Noun;
  choose: Choose;
  /** It goes up by one with each fight. Without it, every sentence has its first form. */
  opening?: number;
}

/** A journal says how a fight ended. A screen has each action's damage in place of that. */
export type Medium = "journal" | "screen";

export interface ToldFight {
  clauses: string[];
  /** The clause that its XP belongs after, where that is not the end of the entry. */
  xpAfter?: number;
}

const NEARLY_DEAD = 3;

/** The form whose turn it is for a hero. No two heroes have the same one in a fight. */
function byHero<Form>(
  { heroes, opening }: Teller,
  hero: string | undefined,
  ...forms: [Form, ...Form[]]
): Form {
  const place = heroes.findIndex(({ name }) => name === hero);
  return (opening !== undefined && forms[(opening + place) % forms.length]) || forms[0];
}

/** Gathers neighbours that are alike, so that the order is kept. */
function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.[0] !== undefined && keyOf(run[0]) === keyOf(item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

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
    return `${listed(names.map(literal))} ${isLast && share === "one" ? "the last" : share}${each}`;
  });
  return joined(parts);
}

function tellDeaths(deaths: readonly Death[], foes: FoeWords, choose: Choose): string {
  const verbs = choose<[string, string]>(["is killed", "are killed"], ["is slain", "are slain"]);
  const killer = ({ foe }: Death): string | undefined => foe && foes.kinds([foe])[0]?.noun.written;
  const parts = runsOf(deaths, killer).map((run, index) => {
    const [names, killers] = [run.map(({ hero }) => hero), present(...new Set(run.map(({ foe }) => foe)))];
    const by = killers.length > 0 ? ` by ${foes.among(killers)}` : "";
    return (index > 0 && by ? listed(names.map(literal)) : doing(names, ...verbs)) + by;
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
  const verb = item
    ? effectIn(does)?.does === "xp"
      ? "learns from"
      : byHero(teller, who, "uses up", "breaks out", "brings out")
    : byHero(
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
  return `${literal(who)} ${verb} ${item ? called(teller.nounOf(item), "one", "an item") : literal(talent)}`;
}

function tellFeat({ call, effects }: Feat, teller: Teller): string {
  const does = effectIn(call.does)?.does;
  const total = effects.reduce((sum, { by }) => sum + by, 0);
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
function heroOf(run: readonly Moment[] = []): string | undefined {
  return run.every(({ hero }) => hero === run[0]?.hero) ? run[0]?.hero : undefined;
}

function tellMoments({ moments, standing }: FightSummary, foes: FoeWords, teller: Teller): ToldFight {
  const { choose } = teller;
  // A hero who kills twice is not to do it in the same words.
  const again = { ...teller, opening: teller.opening && teller.opening + 4 };
  const clauses: string[] = [];
  let lastKill: number | undefined;
  let [left, subject, featKills] = [standing, undefined as string | undefined, 0];
  for (const run of runsOf(moments, sortOf)) {
    const kills = run.filter((moment) => moment.is === "kill");
    const deaths = run.filter((moment) => moment.is === "death");
    const clause =
      run[0]?.is === "feat"
        ? tellFeat(run[0], teller)
        : kills.length > 0
          ? tellKills(kills, left, foes, lastKill === undefined ? teller : again)
          : deaths.length > 0
            ? tellDeaths(deaths, foes, choose)
            : tellDrinks(
                run.filter((moment) => moment.is === "drink"),
                teller,
              );
    left = left.filter((name) => !kills.some(({ foe }) => foe === name));
    // Two in a row about one hero make one sentence.
    const name = `${literal(subject ?? "")} `;
    const runsOn = subject !== undefined && subject === heroOf(run) && clause.startsWith(name);
    // "And" would give a feat the credit for a later blow.
    const isResult = featKills > 0 && featKills === kills.length;
    // A list of names has no verb among its first words to vary.
    const isList = kills.length > 0 && clauses.length > 0 && !heroOf(run);
    const lead = isList ? byHero(teller, undefined, "", "then ", "next, ", "after that, ", "now ") : "";
    clauses.push(
      runsOn
        ? `${clauses.pop() ?? ""}, ${isResult ? "and" : "then"} ${clause.slice(name.length)}`
        : lead + clause,
    );
    subject = runsOn ? undefined : heroOf(run);
    featKills = run[0]?.is === "feat" ? run[0].effects.filter(({ hp }) => hp <= 0).length : 0;
    if (kills.length > 0) lastKill = clauses.length - 1;
  }
  return { clauses, xpAfter: lastKill };
}

function tellFlight({ left }: FightSummary, foes: FoeWords, choose: Choose): string {
  const [one, several] = choose(["flees", "flee"], ["bolts", "break and run"]);
  const kinds = foes.kinds(left);
  if (!kinds.every(isKnown)) return left.length > 1 ? `the rest ${several}` : `the last foe ${one}`;
  return `${foes.part(left, left)} ${takesPlural(kinds) ? several : one}`;
}

/** Foes go by the names on their cards. */
function tellWounds({ wounded, hits, misses, moments }: FightSummary): string[] {
  // These are sums over the action, and must not seem to follow its kills and potions.
  const verbs: [string, string] = moments.length > 0 ? ["has taken", "have taken"] : ["takes", "take"];
  const heroes = wounded.filter(({ isHero }) => isHero);
  const foes = wounded.flatMap(({ who, by, isHero }) =>
    isHero ? [] : `${literal(who)} ${verbs[0]} ${by} damage`,
  );
  return present(
    listed(foes),
    tellAmounts(heroes, verbs, "damage"),
    misses > 0 && hits === 0 && (misses > 1 ? "every blow misses" : "the blow misses"),
  );
}

function tellSettledCost({ living, dead }: Settled): string[] {
  const lines = living.map(({ who, damage, potions, healing, healedFirst }) => {
    const harm = present<string>(damage && `takes ${damage} damage`);
    const help = present<string>(
      potions && `drinks ${pluralInWords(potions, "potion")}`,
      healing && `regains ${healing} hp`,
    );
    const deeds = healedFirst ? [...help, ...harm] : [...harm, ...help];
    return deeds.length > 0 && `${literal(who)} ${listed(deeds)}`;
  });
  return present(present(...lines).join("; "), dead.length > 0 && doing(dead, "is killed", "are killed"));
}

/** `beaten` has a foe with no numbers as the many that it stands for. */
function tellSettled(fight: FightSummary, settled: Settled, beaten: readonly Counted[]): string[] {
  const enemy = theFoes(beaten);
  const all = fight.left.length === fight.foes.length ? listed(beaten.map(every)) : enemy;
  const gold = fight.gold > 0 && `comes away with ${fight.gold} gp`;
  const result =
    settled.winner === "heroes"
      ? listedApart(present(`the party ${enemy ? `beats ${all}` : "wins the fight"}`, gold))
      : fight.outcome === "lost"
        ? `the party loses ${enemy ? `to ${enemy}` : "the fight"}`
        : gold && `the party ${gold}`;
  return present(result, ...tellSettledCost(settled));
}

/** Ends the story of a fight with the hero who is lowest, of those that it has hurt. */
function withCost(clauses: string[], fight: FightSummary, teller: Teller): string[] {
  const { moments, outcome, isFromStart, rounds } = fight;
  const hurt = fight.wounded.filter(({ isHero }) => isHero).sort((a, b) => a.hp - b.hp);
  const [worst] = hurt;
  const last = runsOf(moments, ({ is }) => is).at(-1);
  const isClean = outcome === "won" && isFromStart && moments.every(({ is }) => is === "kill");
  const round = isClean && fight.foes.length === 1 && ordinal(rounds);
  const [earlier, kills] = [
    clauses.slice(0, -1),
    `${clauses.at(-1) ?? ""}${round ? ` in the ${round} round` : ""}`,
  ];
  if (!worst)
    return isClean && !kills.includes(",") ? [kills + teller.choose(", without a scratch", "")] : clauses;
  if (worst.hp >= worst.max) return clauses;
  const [name, hp] = [literal(worst.who), `${worst.hp} hp`];
  const victor = outcome === "won" && last?.[0]?.is === "kill" && heroOf(last);
  if (victor)
    return [
      ...earlier,
      victor === worst.who ? `${kills}, but is left on ${hp}` : `${kills}, with ${name} left on ${hp}`,
    ];
  // An earlier stretch of the fight may have cost another hero more, or their life.
  const isWorst =
    isFromStart && moments.every(({ is }) => is !== "death") && hurt.every(({ by }) => by <= worst.by);
  const [{ isGrave, isWeakest }, areSeveral] = [worst, hurt.length > 1];
  const cost = byHero(
    teller,
    teller.heroes[0]?.name,
    `${name} ${isGrave ? "hangs on at" : "is left on"} ${hp}`,
    `${name} comes ${areSeveral && isWorst ? "off worst, at" : "out of it on"} ${hp}`,
    `that leaves ${name} on ${hp}`,
    `${name} ${isGrave && worst.hp <= NEARLY_DEAD ? "barely lives, on" : "ends it on"} ${hp}`,
    `${name} is down to ${hp}`,
    areSeveral && isWeakest ? `the weakest now is ${name}, on ${hp}` : `${name} is bloodied, on ${hp}`,
    `the fight has brought ${name} down to ${hp}`,
  );
  return [...clauses, cost];
}

/** The game itself says where a party retreats to. `facing` are the foes that were there when the player settled it. */
export function tellFight(
  fight: FightSummary,
  teller: Teller,
  medium: Medium,
  facing: readonly Counted[] = [],
): ToldFight {
  const { outcome, settled, moments } = fight;
  const foes = new FoeWords(fight.foes, (foe) => teller.nounOf(foe));
  const told = tellMoments(fight, foes, teller);
  const { clauses } = told;
  // After a death or a retreat, it would seem to be the reward for that.
  const xpAfter = outcome === "won" || outcome === "routed" ? undefined : told.xpAfter;
  if (settled) return { clauses: [...clauses, ...tellSettled(fight, settled, facing)], xpAfter };
  if (medium === "screen") clauses.push(...tellWounds(fight));
  if (outcome === "routed") {
    const flight = tellFlight(fight, foes, teller.choose);
    const kills = medium === "journal" && moments.at(-1)?.is === "kill" && clauses.pop();
    clauses.push(kills ? `${kills}${kills.includes(",") ? "; " : ", and "}${flight}` : flight);
  }
  return {
    clauses: medium === "journal" && outcome ? withCost(clauses, fight, teller) : clauses,
    xpAfter,
  };
}

/** An action's blows as plain text, for the screen. */
export function tellBlows(fight: FightSummary, teller: Teller): string {
  const { clauses } = tellFight({ ...fight, settled: null }, teller, "screen");
  const all = fight.settled ? [...clauses, ...tellSettledCost(fight.settled)] : clauses;
  return plainText(all.map((clause) => asSentence(clause, teller.heroes)).join(" "));
}
