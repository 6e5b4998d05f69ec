// Sets a table's name for a thing into a sentence: "an ogre", "three wolves", "the last of the lizard folk".
import { linksIn } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { contained } from "../markdown/write";
import { isEnglish } from "./language";
import { articleFor, countability, pluralOf } from "./plurals";
import { inWords, listed } from "./words";

/** A name as a table gives it, in Markdown. */
export interface Named {
  name: string;
  /** The table's own plural. "none" keeps the name as it is written. */
  plural?: string;
  /** Its table is not in English. */
  language?: "other";
}

/** All are Markdown. A form is null where the grammar cannot be known. */
export interface Noun {
  /** As written, to stand after a colon or a verb when nothing better is known. */
  written: string;
  /** "a wolf", "scattered coins", "the Pale King". */
  one: string | null;
  /** "the wolf". */
  the: string | null;
  /** "wolves". */
  many: string | null;
  /** Whether `one` takes a plural verb. */
  oneIsPlural: boolean;
}

/** So many of a thing. */
export interface Counted {
  noun: Noun;
  count: number;
}

const MOST_WORDS = 8;
const MOST_BEFORE_HEAD = 3;
const PREPOSITION = /[ -](?:of|in|with|from|on|at|for|under|over)[ -]| errant$/i;
/** With one of these before its head, a name is a list, a sentence or an amount. */
const NOT_A_NOUN =
  /\b(?:an?|the|and|or|but|is|are|has|have|collapses|opens|closes|gives|that|who|which|to|by|no|none|nothing|nobody|empty|some\w*|many|several|few|(?:one|two|three|four|five|six|seven|eight|nine|ten|dozen)(?!-))\b/i;
/** "Sleeping" and "chained", but not "ring", "halfling", "painting" or "steed". */
const PARTICIPLE =
  /^(?!.*(?:ling|king|ring|wing|painting|carving|thing|being|pudding|eed)$)\w{3,}(?:ing|ed)$|^asleep$/;
const TITLE =
  /^(?:Lord|Lady|Sir|Dame|King|Queen|Prince|Princess|Captain|Mother|Father|Brother|Sister|Saint) [A-Z]/;
const KEEPS_CAPITAL =
  /^(?:Roman|Greek|Norse|Viking|Egyptian|Celtic|Persian|English|French|Spanish|Chinese)\b/;

/** A capital after the first letter is meant, and then so is the first. */
export function midSentence(words: string): string {
  return /^.+[A-Z]/.test(words) || KEEPS_CAPITAL.test(words) ? words : words.toLowerCase();
}

/** A verb such as "playing", or a plural, in the middle of a name means that its last word is not its head. */
function isPlainPhrase(words: readonly string[]): boolean {
  const describing = words.slice(0, -1);
  return (
    describing.length <= MOST_BEFORE_HEAD &&
    !NOT_A_NOUN.test(words.join(" ").replace("-the-", "-")) &&
    !describing.some((word) => !/['’]/.test(word) && countability(word) === "plural") &&
    !describing.slice(1).some((word) => word.endsWith("ing")) &&
    !(describing.length > 0 && PARTICIPLE.test(words.at(-1) ?? ""))
  );
}

/** Two of "a healer's case" are "two healers' cases". */
function withPluralOwner(word: string): string {
  const [, owner, mark] = /^(.+)(['’])s$/.exec(word) ?? [];
  return owner ? `${pluralOf(owner)}${mark}${pluralOf(owner).endsWith("s") ? "" : "s"}` : word;
}

type Forms = Omit<Noun, "written">;

const UNKNOWN: Forms = { one: null, the: null, many: null, oneIsPlural: false };

function formsOf(name: string): Forms {
  if (!/^[A-Za-z][A-Za-z'’ -]*$/.test(name) || !isEnglish(name) || TITLE.test(name)) return UNKNOWN;
  const [, article = "", rest = ""] = /^(?:(an?|the) )?(.*)$/i.exec(name) ?? [];
  const words = article ? rest : midSentence(rest);
  const cut = PREPOSITION.exec(words)?.index ?? words.length;
  const [phrase, tail] = [words.slice(0, cut).split(" "), words.slice(cut)];
  const [head = "", owned] = [phrase.at(-1), /['’]s? /.test(phrase.join(" "))];
  // With no article, "Vecna's hand" cannot be told from "Healer's kit".
  if (words.split(" ").length > MOST_WORDS || !isPlainPhrase(phrase) || (owned && !article)) return UNKNOWN;
  const [the, kind] = [`the ${words}`, countability(head)];
  if (/the/i.test(article)) return { one: the, the, many: null, oneIsPlural: kind === "plural" };
  // "A swarm of bats" is one thing, but "A goblin sleeps" is a sentence.
  if (kind === "plural" && !owned)
    return article ? UNKNOWN : { one: words, the, many: words, oneIsPlural: true };
  if (kind === "people") return { one: `one of ${the}`, the, many: words, oneIsPlural: false };
  if (kind === "uncounted" && !article) return { one: words, the, many: null, oneIsPlural: false };
  // There is only one "crown of a forgotten queen".
  const lead = article.toLowerCase() || (/^ of (?:an?|the) /i.test(tail) ? "the" : articleFor(words));
  const many = [...phrase.slice(0, -1).map(withPluralOwner), kind === "plural" ? head : pluralOf(head)];
  return { one: `${lead} ${words}`, the, many: many.join(" ") + tail, oneIsPlural: kind === "plural" };
}

export function nounOf({ name, plural, language }: Named): Noun {
  const isFixed = plural?.toLowerCase() === "none";
  const forms = language || isFixed || linksIn(name).length > 0 ? UNKNOWN : formsOf(plainText(name));
  const given = plural && !isFixed && contained(forms.one ? midSentence(plural) : plural);
  // A table's plural in another language cannot follow an English number.
  return { ...forms, written: contained(name), many: given && !language ? given : forms.many };
}

/** Whether it can be the subject of a sentence, or open one. */
export function isKnown({ noun, count }: Counted): boolean {
  return (count > 1 ? noun.many : noun.one) !== null;
}

export function takesPlural([first, ...rest]: readonly Counted[]): boolean {
  return rest.length > 0 || (first !== undefined && (first.count > 1 || first.noun.oneIsPlural));
}

/** "a wolf", "three wolves", or, for any name at all, "[[Wolf]] (three of them)". `mark` dresses the name. */
export function some({ noun, count }: Counted, mark: (words: string) => string = String): string {
  const single = mark(noun.one ?? noun.written);
  if (count < 2) return single;
  return noun.many ? mark(`${inWords(count)} ${noun.many}`) : `${single} (${inWords(count)} of them)`;
}

/** "the wolf", "both wolves" or "all three wolves". */
export function every(counted: Counted): string {
  const { noun, count } = counted;
  if (count < 2) return noun.the ?? noun.written;
  return noun.many ? `${count === 2 ? "both" : `all ${inWords(count)}`} ${noun.many}` : some(counted);
}

/** Adds up those of one name, in the order that they first come. */
export function gathered(things: readonly Counted[]): Counted[] {
  const counts = new Map<string, Counted>();
  for (const { noun, count } of things)
    counts.set(noun.written, { noun, count: count + (counts.get(noun.written)?.count ?? 0) });
  return [...counts.values()];
}

export function oneOfEach(nouns: readonly Noun[]): Counted[] {
  return gathered(nouns.map((noun) => ({ noun, count: 1 })));
}

/** For treasure, where two finds of "scattered coins" are not two coins. */
export function finds(nouns: readonly Noun[]): Counted[] {
  const isBulk = ({ one, the }: Noun): boolean => `the ${one}` === the;
  return oneOfEach(nouns.map((noun) => (isBulk(noun) ? { ...noun, many: `lots of ${noun.one}` } : noun)));
}

/** "three wolves and an ogre". */
export function someOfEach(things: readonly Counted[]): string {
  return listed(things.map((thing) => some(thing)));
}
