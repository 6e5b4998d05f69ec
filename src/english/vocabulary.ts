// A name made of words that Vocabulary.md lacks is left as it is written.
import { shippedNote } from "../markdown/shipped";
import { pluralOf } from "./plurals";

/**
 * With capitals, a title makes a proper name, as in "King Rat". A describing word stands before a noun, or
 * after "of", and alone it could be anything. A word of two kinds has the later.
 */
const KINDS = ["plural", "singular", "title", "uncounted", "people", "describing"] as const;

export type WordKind = (typeof KINDS)[number];

const kinds = new Map<string, WordKind>();

/** Left until a name is first met, so that the plugin loads no slower. */
function learn(): void {
  const sections = shippedNote("Vocabulary")
    .text.split("## ")
    .map((section) => section.trim().split(/\s+/));
  const wordsOf = (kind: WordKind): string[] =>
    sections.find(([heading]) => heading === kind)?.slice(1) ?? [];
  for (const word of [...wordsOf("singular"), ...wordsOf("title")]) kinds.set(pluralOf(word), "plural");
  for (const kind of KINDS) for (const word of wordsOf(kind)) kinds.set(word, kind);
}

export function kindOfWord(word: string): WordKind | undefined {
  if (kinds.size === 0) learn();
  return kinds.get(word.toLowerCase());
}
