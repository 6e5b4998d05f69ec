// Clauses that have heroes for their subject, in Markdown.
import { groupBy, listed, listedApart, sentence } from "../english/words";
import { literal } from "../markdown/write";

/** Starts with a capital, unless it starts with a hero's name, which stays as it was typed. */
export function asSentence(clause: string, heroes: readonly { name: string }[]): string {
  const leads = ({ name }: { name: string }): boolean =>
    clause.startsWith(literal(name)) && !/\p{L}/u.test(clause.charAt(literal(name).length));
  const isName = !clause.startsWith("the ") && heroes.some(leads);
  return sentence(isName ? clause : clause.replace(/^\**[a-z]/, (start) => start.toUpperCase()));
}

/** "Hild rests", or "Hild and Pim rest". */
export function doing(names: readonly string[], one: string, several: string): string {
  return `${listed(names.map(literal))} ${names.length > 1 ? several : one}`;
}

export function joined(parts: readonly string[]): string {
  return parts.some((part) => part.includes(" and ")) ? listedApart(parts) : listed(parts);
}

/** "Hild and Pim take 4 damage each, and Odo 2". Empty if there are no amounts. */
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

/** " (280 XP)", to follow a sentence. */
export function withXp(xp: number): string {
  return xp > 0 ? ` (${xp} XP)` : "";
}
