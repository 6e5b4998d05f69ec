// What a story calls some of a fight's foes: "the ogre", "two wolves", "the last of the wolves".
import { type Counted, type Noun, every, isKnown, nounOf, oneOfEach, some } from "../english/nouns";
import { inWords, listed, present } from "../english/words";

/** "the wolves" or "Orsolin Vetch". Null if the name cannot follow a verb. */
function theKind({ noun, count }: Counted): string | null {
  if (count > 1) return noun.many && `the ${noun.many}`;
  return noun.the ?? (noun.standsAlone ? noun.written : null);
}

/** "the wolves and the ogre". Empty if any of them cannot follow a verb. */
export function theFoes(foes: readonly Counted[]): string {
  const names = foes.map(theKind);
  return names.every(Boolean) ? listed(present(...names)) : "";
}

/** The same, but never empty. */
export function theCreatures(foes: readonly Counted[]): string {
  return theFoes(foes) || (foes.length === 1 && foes[0]?.count === 1 ? "the creature" : "the creatures");
}

/** Some of a kind that has a plural. */
function someOf(kind: Counted): string {
  return isKnown(kind) ? some(kind) : `one of the ${kind.noun.many ?? ""}`;
}

/** The foes of one fight, by their kinds. */
export interface FoeWords {
  kinds(foes: readonly string[]): Counted[];
  /** `foes`, out of those that are `standing`. */
  part(foes: readonly string[], standing?: readonly string[]): string;
  /** "a wolf" or "two wolves". `foes` are of one kind. */
  few(foes: readonly string[]): string;
  /** "the ogre", "one of the wolves" or "two of the wolves". `foes` are of one kind. */
  among(foes: readonly string[]): string;
}

export function foeWords(all: readonly string[], nounOfFoe: (foe: string) => Noun): FoeWords {
  const unnamed = nounOf({ name: "Foe" });
  const nouns = all.map(nounOfFoe);
  // "Goblin (archer) (four of them)" is never wrong, but it is no way to tell a fight.
  const isOpaque = !oneOfEach(nouns).every(theKind);
  const known = new Map(isOpaque ? [] : all.map((name, at) => [name, nouns[at]]));
  const kinds = (foes: readonly string[]): Counted[] =>
    oneOfEach(foes.map((name) => known.get(name) ?? unnamed));
  const countIn = (foes: readonly string[], { written }: Noun): number =>
    kinds(foes).find(({ noun }) => noun.written === written)?.count ?? 0;
  return {
    kinds,
    part(foes, standing = all) {
      const words = kinds(foes).map((kind) => {
        const { noun, count } = kind;
        const total = countIn(all, noun);
        if (count === total) return every(kind);
        if (count < countIn(standing, noun)) return someOf(kind);
        if (total === 2 && noun.the) return noun.the.replace(/^the /, "the other ");
        return `the last ${count > 1 ? inWords(count) : "of the"} ${noun.many ?? ""}`;
      });
      return listed(words);
    },
    few: (foes) => listed(kinds(foes).map(someOf)),
    among(foes) {
      const [kind = { noun: unnamed, count: 1 }] = kinds(foes);
      const { noun, count } = kind;
      return count >= countIn(all, noun) ? every(kind) : `${inWords(count)} of the ${noun.many ?? ""}`;
    },
  };
}
