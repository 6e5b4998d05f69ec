// What a story calls some of a fight's foes: "the ogre", "two wolves", "the last of the wolves".
import { type Counted, type Noun, every, nounOf, oneOfEach, some, someOfEach } from "../english/nouns";
import { inWords, listed, present } from "../english/words";

const FOE = nounOf({ name: "Foe" });

/** "the wolves and the ogre". Empty if the grammar of any is not known. */
export function theFoes(foes: readonly Counted[]): string {
  const names = foes.map(({ noun, count }) => (count > 1 ? noun.many && `the ${noun.many}` : noun.the));
  return names.every(Boolean) ? listed(present(...names)) : "";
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
    const isOpaque = oneOfEach(nouns).some(({ noun, count }) => count > 1 && !noun.many);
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
      if (kind.count < this.count(kind, standing)) return some(kind);
      if (this.count(kind) === 2 && kind.noun.the) return kind.noun.the.replace(/^the /, "the other ");
      return `the last ${kind.count > 1 ? inWords(kind.count) : "of the"} ${kind.noun.many ?? ""}`;
    });
    return listed(words);
  }

  /** "a wolf" or "two wolves". `foes` are of one kind. */
  few(foes: readonly string[]): string {
    return someOfEach(this.kinds(foes));
  }

  /** "the ogre", "one of the wolves" or "two of the wolves". `foes` are of one kind. */
  among(foes: readonly string[]): string {
    const [kind = { noun: FOE, count: 1 }] = this.kinds(foes);
    return kind.count >= this.count(kind)
      ? every(kind)
      : `${inWords(kind.count)} of the ${kind.noun.many ?? ""}`;
  }
}
