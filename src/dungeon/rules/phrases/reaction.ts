import { bare } from "../../../tables/phrases";
import { keyMatching } from "../patterns";
import { type Vocabulary, hasNegation } from "../reading";

export const REACTIONS = ["attack", "toll", "pass", "help"] as const;

export type Reaction = (typeof REACTIONS)[number];

const PHRASES: Record<Reaction, RegExp> = {
  attack: /^(?:attacks?|hostile)$/,
  toll: /^(?:(?:asks?|wants?) a )?toll$/,
  pass: /^(?:lets? (?:the party|you) )?pass$/,
  help: /^helps?$/,
};

/** In the order that they are looked for. */
const WORDS: Record<Reaction, RegExp> = {
  toll: /\b(?:toll|bribe|price|pay)/i,
  attack: /\b(?:attack|hostile|unfriendly|fight)/i,
  help: /\b(?:help|friendly|aid)/i,
  pass: /\b(?:pass|neutral|indifferent|ignore|uncertain)/i,
};

export const REACTION: Vocabulary<Reaction> = {
  step: "Reaction",
  phrase: (words) => keyMatching(PHRASES, bare(words).replace(/^(?:they|it) /, "")) ?? null,
  say: String,
  hasWord: (description) => keyMatching(WORDS, description) !== undefined,
  likely: (row) => (hasNegation(row) ? null : (keyMatching(WORDS, row) ?? null)),
  offers: () => [...REACTIONS],
};
