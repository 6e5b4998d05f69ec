// What every part of a fight's wording shares.
import type { Choose } from "../dice/seeded";
import type { Noun } from "../english/nouns";

/** What the wording needs besides the facts. */
export interface Teller {
  /** The party, as the action left it. */
  heroes: readonly { name: string }[];
  /** What kind of thing a foe or an item is. */
  nounOf: (name: string) => Noun;
  choose: Choose;
  /** It goes up by one with each fight. Without it, every sentence has its first form. */
  opening?: number;
}

export interface ToldFight {
  clauses: string[];
  /** The clause that its XP belongs after, where that is not the end of the entry. */
  xpAfter?: number;
}

/** The form whose turn it is for a hero. No two heroes have the same one in a fight. */
export function byHero<Form>(
  { heroes, opening }: Teller,
  hero: string | undefined,
  ...forms: [Form, ...Form[]]
): Form {
  const place = heroes.findIndex(({ name }) => name === hero);
  return (opening !== undefined && forms[(opening + place) % forms.length]) || forms[0];
}
