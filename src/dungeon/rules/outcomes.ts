// What a row of Reactions says, and what a feature's boon or bane does.
import { plainText } from "../../markdown/plain";
import { excerpt } from "../../save/syntax";
import { AMOUNT } from "../../tables/amounts";
import { REACTION_COLUMNS } from "../../tables/columns";
import type { GameRow } from "../../tables/game-row";

export const REACTIONS = ["attack", "toll", "pass", "help"] as const;

type Reaction = (typeof REACTIONS)[number];

const REACTION_WORDS: Record<Reaction, RegExp> = {
  toll: /\b(?:toll|bribe|price|pay)/i,
  attack: /\b(?:attack|hostile|unfriendly|fight)/i,
  help: /\b(?:help|friendly|aid)/i,
  pass: /\b(?:pass|neutral|indifferent|ignore|uncertain)/i,
};

export function readReaction(row: GameRow): { result: Reaction; words?: string } {
  const written = row.name(REACTION_COLUMNS.name);
  const result = (Object.keys(REACTION_WORDS) as Reaction[]).find((reaction) =>
    REACTION_WORDS[reaction].test(written),
  );
  if (!result)
    row.fail(`${excerpt(written)} means nothing here. A row can say “attack”, “toll”, “pass” or “help”`);
  return {
    result,
    words:
      row.text(REACTION_COLUMNS.flavour) || (plainText(written).split(" ").length > 2 ? written : undefined),
  };
}

export interface Outcome {
  words: string;
  /** With none, the words are all that there is, and the player makes of them what they will. */
  effect?: "heal" | "gold" | "xp" | "potions" | "harm" | "harm all" | "venom" | "beast";
  amount: string;
}

const EFFECTS: readonly [Outcome["effect"], RegExp][] = [
  ["heal", /\bheals?\b/i],
  ["harm all", /\bdamage\b.*\b(?:all|everyone)\b/i],
  ["harm", /\bdamage\b/i],
  ["gold", /gp\b|\bgold\b/i],
  ["xp", /xp\b/i],
  ["potions", /\bpotions?\b/i],
  ["venom", /\b(?:venom|poison)/i],
  ["beast", /\b(?:beast|monster)/i],
];

/** "The water is sweet (heal 1d6)". */
export function readOutcome(written: string): Outcome {
  const [bracket, said = ""] = / ?\(([^()]{1,60})\)\.?$/.exec(written) ?? [];
  const effect = EFFECTS.find(([, words]) => words.test(said))?.[0];
  const amount = AMOUNT.read(/\d*d?\d[\dd+x×-]*/.exec(said)?.[0] ?? "1") ?? "1";
  return { words: effect && bracket ? written.slice(0, -bracket.length) : written, effect, amount };
}
