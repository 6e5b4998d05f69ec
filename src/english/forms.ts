// Works out a name's article and plural, where they are certain.
import { lazy } from "../dice/lazy";
import { articleFor, pluralOf } from "./plurals";
import { type WordKind, kindOfWord } from "./vocabulary";

/** A form is null where it cannot be known. */
export interface Forms {
  /** "a wolf", "scattered coins", "the Pale King". */
  one: string | null;
  /** "the wolf". */
  the: string | null;
  /** "wolves". */
  many: string | null;
  /** Whether `one` takes a plural verb. */
  oneIsPlural: boolean;
}

export const UNKNOWN: Forms = { one: null, the: null, many: null, oneIsPlural: false };

/** "Dead explorer's pack of maps" has the head "pack", two words before it, and the tail " of maps". */
interface Phrase {
  words: string;
  before: string[];
  head: string;
  tail: string;
}

const ONLY_WORDS = lazy(() => /^\p{L}[\p{L}\p{M}'’ -]*$/u);
const OWNER = /['’]s$/;
const SMALL_WORD = /^(?:an?|the|of|in|on|at|to|by|for|from|with|under|over|behind)$/i;
const MOST_WORDS = 8;

function phraseOf(words: string): Phrase {
  const cut = / (?:of|in) /.exec(words)?.index ?? words.length;
  const before = words.slice(0, cut).split(" ");
  return { words, head: before.pop() ?? "", before, tail: words.slice(cut) };
}

export function hasLaterCapital(words: string): boolean {
  return /.\p{Lu}/u.test(words);
}

/** Only a known word loses its capital. One after the first letter is meant, and then so is the first. */
export function midSentence(words: string): string {
  const [first = ""] = words.split(/[ ,]/, 1);
  return (kindOfWord(first) ?? SMALL_WORD.test(first)) && !hasLaterCapital(words)
    ? words.toLowerCase()
    : words;
}

/** Whether it is a name by its looks alone, as "Grishnak the Bold" is, and so needs no article. */
export function isCapitalised(words: string): boolean {
  return (
    ONLY_WORDS().test(words) &&
    kindOfWord(words) !== "describing" &&
    words.split(" ").every((word, at) => !/^\p{Ll}/u.test(word) || (at > 0 && SMALL_WORD.test(word)))
  );
}

/** The kind of its head, if no word of it could be a verb or somebody's name. */
function kindOfPhrase({ before, head, tail }: Phrase): WordKind | undefined {
  const describes = (word: string): boolean => (kindOfWord(word.replace(OWNER, "")) ?? "plural") !== "plural";
  const after = tail.replace(/^ \w+ (?:(?:an?|the) )?/, "");
  const isPlainTail = /^[a-z]*$/.test(after) || after.split(" ").every(kindOfWord);
  return before.every(describes) && isPlainTail ? kindOfWord(head) : undefined;
}

function isOwned({ before }: Phrase): boolean {
  return before.some((word) => OWNER.test(word));
}

/** Two of "a healer's case" are "two healers' cases". */
function withPluralOwner(word: string): string {
  const [, owner, mark] = /^(.+)(['’])s$/.exec(word) ?? [];
  return owner ? `${pluralOf(owner)}${mark}${pluralOf(owner).endsWith("s") ? "" : "s"}` : word;
}

function manyOf({ before, head, tail }: Phrase): string {
  return (
    [...before.map(withPluralOwner), kindOfWord(head) === "plural" ? head : pluralOf(head)].join(" ") + tail
  );
}

/** "A goblin sleeps" is a sentence, and "A sword and shield" is two things. */
function mayBeMore(words: string): boolean {
  const all = words.split(" ");
  return all.some((word, at) => {
    const last = all[at - 1] ?? "a";
    const isNoun = SMALL_WORD.test(last) || OWNER.test(last) || kindOfWord(last) === "describing";
    return /^(?:and|or|can|will|may)$/.test(word) || (/[^su'’]s$/.test(word) && !isNoun);
  });
}

function afterA(article: string, phrase: Phrase): Forms {
  const [{ words, head }, kind] = [phrase, kindOfPhrase(phrase)];
  const oneIsPlural = kindOfWord(head) === "plural";
  // "A shrine's offerings" are the shrine's, but "A dozen men" are not one thing.
  if (oneIsPlural ? !isOwned(phrase) : !kind && mayBeMore(words)) return UNKNOWN;
  const counts = kind === "singular" || kind === "title" || kind === "plural";
  return {
    one: `${article} ${words}`,
    the: `the ${words}`,
    many: counts ? manyOf(phrase) : null,
    oneIsPlural,
  };
}

function afterThe(phrase: Phrase): Forms {
  const isName = isCapitalised(`The ${phrase.words}`);
  const [the, kind] = [`the ${phrase.words}`, isName ? kindOfWord(phrase.head) : kindOfPhrase(phrase)];
  // "The Drowned" may be one or many, so no verb can follow it.
  if (!kind || kind === "describing") return isName ? { ...UNKNOWN, the } : UNKNOWN;
  return { one: the, the, many: null, oneIsPlural: kind === "plural" || kind === "people" };
}

function withNoArticle(phrase: Phrase): Forms {
  const { words, tail } = phrase;
  const isTitled = hasLaterCapital(words) && words.split(" ").some((word) => kindOfWord(word) === "title");
  // "Giant's ring" may be the ring of someone called Giant.
  const kind = isTitled || isOwned(phrase) ? undefined : kindOfPhrase(phrase);
  const the = `the ${words}`;
  if (!kind || kind === "describing") return UNKNOWN;
  if (kind === "plural") return { one: words, the, many: words, oneIsPlural: true };
  if (kind === "people") return { one: `one of ${the}`, the, many: words, oneIsPlural: false };
  if (kind === "uncounted") return { one: words, the, many: null, oneIsPlural: false };
  // There is only one "crown of a forgotten queen".
  const article = /^ of (?:an?|the) /.test(tail) ? "the" : articleFor(words);
  return { one: `${article} ${words}`, the, many: manyOf(phrase), oneIsPlural: false };
}

/** `name` is plain text. */
export function formsOf(name: string): Forms {
  if (!ONLY_WORDS().test(name) || name.split(" ").length > MOST_WORDS) return UNKNOWN;
  const [, article = "", rest = ""] = /^(?:(an?|the) )?(.*)$/i.exec(name) ?? [];
  if (!article) return withNoArticle(phraseOf(midSentence(rest)));
  return /the/i.test(article) ? afterThe(phraseOf(rest)) : afterA(article.toLowerCase(), phraseOf(rest));
}

/** The spelling of these does not say whether they start with a vowel's sound. */
const UNSURE_SOUND = /^(?:[ux]|[^a-z]|.[^a-z])/i;

/** A plural shows that a name can be counted, unless it is the same or another phrase, as "sticks of chalk" is. */
export function formsByPlural(name: string, plural: string): Forms {
  const isCounted =
    ONLY_WORDS().test(name) &&
    !/^(?:an?|the) /i.test(name) &&
    name.toLowerCase() !== plural.toLowerCase() &&
    name.split(" ").length === plural.split(" ").length;
  if (!isCounted) return UNKNOWN;
  // A plural in small letters shows that the name's capital is only the table's.
  const words = plural === plural.toLowerCase() ? name.toLowerCase() : midSentence(name);
  const isInitials = /^\p{Lu}{2}/u.test(words);
  const one = isInitials || UNSURE_SOUND.test(words) ? null : `${articleFor(words)} ${words}`;
  return { ...UNKNOWN, one, the: `the ${words}` };
}
