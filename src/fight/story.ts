// Words a fight's summary: its moments, how it ended and what it cost. Each clause is a sentence, in Markdown.
import type { Choose } from "../dice/seeded";
import { runsOf } from "../english/lists";
import { type Counted, every, isKnown, takesPlural } from "../english/nouns";
import { listed, listedApart, ordinal, pluralInWords, present } from "../english/words";
import { plainText } from "../markdown/plain";
import { literal } from "../markdown/write";
import { asSentence, doing, tellAmounts } from "../party/clauses";
import { isBadlyHurt } from "../party/party";
import { type FoeWords, foeWords, theFoes } from "./foe-words";
import { heroOf, tellMoments } from "./moments";
import type { FightSummary, Settled } from "./summary";
import { type Teller, type ToldFight, byHero } from "./teller";

/** A journal says how a fight ended. A screen has each action's damage in place of that. */
export type Medium = "journal" | "screen";

const NEARLY_DEAD = 3;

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

/** Empty if nobody is. */
export function tellKilled(names: readonly string[]): string {
  return names.length > 0 ? doing(names, "is killed", "are killed") : "";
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
  return present(present(...lines).join("; "), tellKilled(dead));
}

/** `beaten` has a foe with no numbers as the many that it stands for. */
function tellSettled(fight: FightSummary, { winner }: Settled, beaten: readonly Counted[]): string {
  const enemy = theFoes(beaten);
  const all = fight.left.length === fight.foes.length ? listed(beaten.map(every)) : enemy;
  const gold = fight.gold > 0 ? `comes away with ${fight.gold} gp` : "";
  if (winner === "heroes")
    return listedApart(present(`the party ${enemy ? `beats ${all}` : "wins the fight"}`, gold));
  if (fight.outcome === "lost") return `the party loses ${enemy ? `to ${enemy}` : "the fight"}`;
  return gold && `the party ${gold}`;
}

/** Ends the story of a fight with the hero who is lowest, of those that it has hurt. */
function withCost(clauses: string[], fight: FightSummary, teller: Teller): string[] {
  const { moments, outcome, isFromStart, rounds } = fight;
  const hurt = fight.wounded.filter(({ isHero }) => isHero).sort((a, b) => a.hp - b.hp);
  const [worst] = hurt;
  const last = runsOf(moments, ({ is }) => is).at(-1);
  const isClean = outcome === "won" && isFromStart && moments.every(({ is }) => is === "kill");
  const round = isClean && fight.foes.length === 1 && ordinal(rounds);
  const kills = (clauses.at(-1) ?? "") + (round ? ` in the ${round} round` : "");
  if (!worst)
    return isClean && !kills.includes(",") ? [kills + teller.choose(", without a scratch", "")] : clauses;
  if (worst.hp >= worst.max) return clauses;
  const [name, hp] = [literal(worst.who), `${worst.hp} hp`];
  const victor = outcome === "won" && last?.[0]?.is === "kill" && heroOf(last);
  if (victor)
    return [
      ...clauses.slice(0, -1),
      `${kills}, ${victor === worst.who ? "but is" : `with ${name}`} left on ${hp}`,
    ];
  // An earlier stretch of the fight may have cost another hero more, or their life.
  const isWorst =
    isFromStart && moments.every(({ is }) => is !== "death") && hurt.every(({ by }) => by <= worst.by);
  const [isGrave, areSeveral] = [isBadlyHurt(worst), hurt.length > 1];
  const cost = byHero(
    teller,
    teller.heroes[0]?.name,
    `${name} ${isGrave ? "hangs on at" : "is left on"} ${hp}`,
    `${name} comes ${areSeveral && isWorst ? "off worst, at" : "out of it on"} ${hp}`,
    `that leaves ${name} on ${hp}`,
    `${name} ${isGrave && worst.hp <= NEARLY_DEAD ? "barely lives, on" : "ends it on"} ${hp}`,
    `${name} is down to ${hp}`,
    areSeveral && worst.isWeakest ? `the weakest now is ${name}, on ${hp}` : `${name} is bloodied, on ${hp}`,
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
  const foes = foeWords(fight.foes, teller.nounOf);
  const { clauses, xpAfter: lastKill } = tellMoments(fight, foes, teller);
  // After a death or a retreat, it would seem to be the reward for that.
  const xpAfter = outcome === "won" || outcome === "routed" ? undefined : lastKill;
  if (settled)
    return {
      clauses: [...clauses, ...present(tellSettled(fight, settled, facing)), ...tellSettledCost(settled)],
      xpAfter,
    };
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
