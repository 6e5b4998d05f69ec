// The one grammar of effects, for features, items and talents: "The water is sweet (heal 1d6)".
// Brackets that do not match as a whole are only words.
import { amountIn, bare } from "../tables/phrases";

/** What a worn item adds to. */
const BONUSES = ["attack", "ac", "damage"] as const;
const AT_FOES = ["strike", "blast", "free round"] as const;

export type Bonus = (typeof BONUSES)[number];

export interface Effect {
  does:
    | Bonus
    | (typeof AT_FOES)[number]
    | ("heal" | "gold" | "lose gold" | "xp" | "potions" | "harm" | "harm all" | "venom" | "cure" | "beast");
  amount: string;
}

const PHRASES: readonly [Effect["does"], RegExp][] = [
  ["attack", /^\+([1-9]\d?) (?:to )?attack$/],
  ["ac", /^\+([1-9]\d?) (?:to )?(?:ac|armou?r class)$/],
  ["damage", /^\+([1-9]\d?) (?:to )?damage$/],
  ["strike", /^(.+?) damage to (?:a|one) foe$/],
  ["blast", /^(.+?) damage to (?:all foes|every foe)$/],
  ["free round", /^a free round$/],
  ["heal", /^heals? (.+?)(?: hp| hit points)?$/],
  ["harm all", /^(?:takes? )?(.+?) damage to (?:all|everyone)$/],
  ["harm", /^(?:takes? )?(.+?) damage$/],
  ["lose gold", /^(?:loses? |-)(.+?) ?(?:gp|gold(?: pieces)?)$/],
  ["gold", /^(?:gains? |\+)?(.+?) ?(?:gp|gold(?: pieces)?)$/],
  ["xp", /^(?:gains? |\+)?(.+?) ?xp$/],
  ["potions", /^(?:gains? )?(?:an? |(.+?) )?(?:healing )?potions?$/],
  ["cure", /^cures? (?:venom|poison)$/],
  ["venom", /^(?:venom|poison(?:ed)?)$/],
  ["beast", /^(?:a )?(?:beast|monster)$/],
];

export function effectIn(words = ""): Effect | undefined {
  const said = bare(words);
  for (const [does, phrase] of said ? PHRASES : []) {
    const [found, written = "1"] = phrase.exec(said) ?? [];
    const amount = found && !written.startsWith("-") && amountIn(written);
    if (amount && amount !== "0") return { does, amount };
  }
  return undefined;
}

/** A fixed sum that is an effect, as in "Gem (70 gp)". */
export function sumOf(does: string | undefined, kind: "gold" | "potions"): number | undefined {
  const effect = effectIn(does);
  return effect?.does === kind && /^\d+$/.test(effect.amount) ? Number(effect.amount) : undefined;
}

export function bonusOf(effect?: Effect): Bonus | undefined {
  return BONUSES.find((bonus) => bonus === effect?.does);
}

export function isAtFoes({ does }: Effect): boolean {
  return AT_FOES.some((one) => one === does);
}

export interface Outcome {
  words: string;
  effect?: Effect;
  /** The effect as it was written, which is how the log keeps it. */
  does?: string;
}

export function readOutcome(written: string): Outcome {
  const [brackets = "", does = ""] = / ?\(([^()]{1,60})\)\.?$/.exec(written) ?? [];
  const effect = effectIn(does);
  return effect ? { words: written.slice(0, -brackets.length), effect, does } : { words: written };
}

/** Nobody wears a feature, and it is tried with no foe in the room. */
export function featureOutcome(written: string): Outcome {
  const outcome = readOutcome(written);
  const { effect } = outcome;
  return effect && (bonusOf(effect) ?? isAtFoes(effect)) ? { words: written } : outcome;
}

/** Null unless it has a name, and an effect that a hero can call on. */
export function readTalent(written = ""): Required<Outcome> | null {
  const { words, effect, does } = readOutcome(written);
  return words && effect && does && !bonusOf(effect) ? { words, effect, does } : null;
}
