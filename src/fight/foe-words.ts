// What a story calls some of a fight's foes: "the ogre", "two wolves", "the last of the wolves".
import { type Counted, type Noun, every, isKnown, nounOf, oneOfEach, some } from "../english/nouns";
import { inWords, listed, present } from "../english/words";

const FOE = nounOf({ name: "Foe" });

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
export class FoeWords {
  private readonly nouns: Map<string, Noun>;

  constructor(
    private readonly all: readonly string[],
    nounOfFoe: (foe: string) => Noun,
  ) {
    const nouns = all.map(nounOfFoe);
    // "Goblin (archer) (four of them)" is never wrong, but it is no way to tell a fight.
    const isOpaque = oneOfEach(nouns).some((kind) => !theKind(kind));
    this.nouns = new Map(all.map((name, at) => [name, (!isOpaque && nouns[at]) || FOE]));
  }

  kinds(foes: readonly string[]): Counted[] {
    return oneOfEach(foes.map((name) => this.nouns.get(name) ?? FOE));
  }

  /** How many of a kind are among some foes. */
  count({ noun }: Counted, among = this.all): number {
    return this.kinds(among).find((kind) => kind.noun.written === noun.written)?.count ?? 0;
  }

  /** `foes`, out of those that are `standing`. */
  part(foes: readonly string[], standing: readonly string[] = this.all): string {
    const words = this.kinds(foes).map((kind) => {
      if (kind.count === this.count(kind)) return every(kind);
      if (kind.count < this.count(kind, standing)) return someOf(kind);
      if (this.count(kind) === 2 && kind.noun.the) return kind.noun.the.replace(/^the /, "the other ");
      return `the last ${kind.count > 1 ? inWords(kind.count) : "of the"} ${kind.noun.many ?? ""}`;
    });
    return listed(words);
  }

  /** "a wolf" or "two wolves". `foes` are of one kind. */
  few(foes: readonly string[]): string {
    return listed(this.kinds(foes).map(someOf));
  }

  /** "the ogre", "one of the wolves" or "two of the wolves". `foes` are of one kind. */
  among(foes: readonly string[]): string {
    const [kind = { noun: FOE, count: 1 }] = this.kinds(foes);
    return kind.count >= this.count(kind)
      ? every(kind)
      : `${inWords(kind.count)} of the ${kind.noun.many ?? ""}`;
  }
}
