// Sets a table's name for a thing into a sentence: "an ogre", "three wolves", "the last of the lizard folk".
import { linksIn } from "../markdown/links";
import { plainText } from "../markdown/plain";
import { contained } from "../markdown/write";
import {
  type Forms,
  UNKNOWN,
  formsByPlural,
  formsOf,
  hasLaterCapital,
  isCapitalised,
  midSentence,
} from "./forms";
import { inWords, listed, lowerArticle } from "./words";

/** A name as a table gives it, in Markdown. */
export interface Named {
  name: string;
  /** The table's own plural. "none" keeps the name as it is written. */
  plural?: string;
  /** Only in older logs: its table was not in English. */
  language?: "other";
}

/** All are Markdown. */
export interface Noun extends Forms {
  /** As written, to stand after a colon or in brackets when nothing better is known. */
  written: string;
  /** Whether `written` can follow a verb, as a link or "Orsolin Vetch" can, but not "Newt, Giant". */
  standsAlone: boolean;
}

/** So many of a thing. */
export interface Counted {
  noun: Noun;
  count: number;
}

export function nounOf({ name, plural, language }: Named): Noun {
  const [words, written] = [plainText(name), contained(name)];
  const isLink = linksIn(name).length > 0;
  const standsAlone = isLink || isCapitalised(words) || words.startsWith("Varto's ");
  if (plural?.toLowerCase() === "none") return { ...UNKNOWN, written, standsAlone: true };
  if (language) return { ...UNKNOWN, written, standsAlone };
  const own = isLink ? UNKNOWN : formsOf(words);
  const forms = plural && !isLink && !own.the ? formsByPlural(words, plainText(plural)) : own;
  // The plural keeps its capital if the name does.
  const isLowered = !/\p{Lu}/u.test(forms.the ?? "A") && !hasLaterCapital(plural ?? "");
  const many = plural ? contained(isLowered ? plural.toLowerCase() : midSentence(plural)) : forms.many;
  return { ...forms, many, written: lowerArticle(written), standsAlone };
}

/** The name as it can follow a verb: "a wolf", "Orsolin Vetch", or with `what` it is, "a foe (Newt, Giant)". */
export function called(
  noun: Noun,
  form: "one" | "the",
  what: string,
  mark: (words: string) => string = String,
): string {
  const words = noun[form] ?? (noun.standsAlone ? noun.written : null);
  return words ? mark(words) : `${what} (${mark(noun.written)})`;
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
