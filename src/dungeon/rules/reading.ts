// A row of a rules note is exact, stated or open, and never anything else.
import { lazy } from "../../dice/lazy";
import { LINK_OR_CODE } from "./patterns";

/** What one step can be told, and in what words. */
export interface Vocabulary<Meaning> {
  step: string;
  /** Null unless all of `words` is one of the step's phrases. */
  phrase(words: string): Meaning | null;
  /** As a phrase, for a button and for the log. */
  say(meaning: Meaning): string;
  /** Whether a description has a word of the step, and so might change what the phrase before it means. */
  hasWord(description: string, meaning: Meaning): boolean;
  /** What to highlight for an open row. It is never played without a question or a warning. */
  likely(row: string): Meaning | null;
  offers(row: string): Meaning[];
  /** What it means to have only the row's words, where the step allows that. */
  onlyWords?: Meaning;
  /** For a step that any number can answer. */
  number?: { label: string; min: number; max: number };
}

export interface Read<Meaning> {
  meaning: Meaning;
  /** What the row says beyond its result, for the journal. */
  words?: string;
}

export type Reading<Meaning> = (Read<Meaning> & { is: "exact" | "stated" }) | { is: "open" };

/** No phrase is near this long, and a description may be longer. */
const LONGEST_PHRASE = 200;
const BREAK = new RegExp(String.raw`${LINK_OR_CODE}|([,;:(!]|\.(?= )| [-–—] |[–—](?!\d))`, "g");
const NUMBER = lazy(
  () =>
    /\p{N}|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|once|twice|thrice|half|double|both|several|many|pair)\b/iu,
);
const NEGATION =
  /\b(?:no|not|non|never|none|nothing|nobody|without|neither|nor|unless|except|instead|or|if|otherwise)\b|n['’]t\b/i;

export function hasNegation(words: string): boolean {
  return NEGATION.test(words);
}

export function isDescription<Meaning>(words: Vocabulary<Meaning>, text: string, meaning: Meaning): boolean {
  return !NUMBER().test(text) && !hasNegation(text) && !words.hasWord(text, meaning);
}

export function readRow<Meaning>(words: Vocabulary<Meaning>, row: string): Reading<Meaning> {
  const whole = row.length <= LONGEST_PHRASE ? words.phrase(row) : null;
  if (whole !== null) return { is: "exact", meaning: whole };
  const breaks = [...row.slice(0, LONGEST_PHRASE).matchAll(BREAK)].filter(([, mark]) => mark);
  for (const { 0: mark, index } of breaks.reverse()) {
    const meaning = words.phrase(row.slice(0, index));
    const rest = row.slice(index + mark.length).trim();
    const description = mark === "(" ? rest.replace(/\)\.?$/, "").replace(")", ",") : rest;
    if (meaning !== null && isDescription(words, description, meaning))
      return { is: "exact", meaning, words: description || undefined };
  }
  const brackets = /\(([^()]{1,200})\)\.?$/.exec(row);
  const meaning = brackets ? words.phrase(brackets[1] ?? "") : null;
  return brackets && meaning !== null
    ? { is: "stated", meaning, words: row.slice(0, brackets.index).trim() || undefined }
    : { is: "open" };
}
