// What a boon or a bane does: "The water is sweet (heal 1d6)". Brackets that do not match as a whole are only words.
import { amountIn } from "./phrases/steps";
import { bare } from "./reading";

export interface Effect {
  does: "heal" | "gold" | "lose gold" | "xp" | "potions" | "harm" | "harm all" | "venom" | "cure" | "beast";
  amount: string;
}

const GOLD = " ?(?:gp|gold(?: pieces)?)";
const EFFECTS: readonly [Effect["does"], string][] = [
  ["heal", "heals? (.+?)(?: hp| hit points)?"],
  ["harm all", "(?:takes? )?(.+?) damage to (?:all|everyone)"],
  ["harm", "(?:takes? )?(.+?) damage"],
  ["lose gold", `(?:loses? |-)(.+?)${GOLD}`],
  ["gold", `(?:gains? |\\+)?(.+?)${GOLD}`],
  ["xp", "(?:gains? |\\+)?(.+?) ?xp"],
  ["potions", "(?:gains? )?(?:an? |(.+?) )?(?:healing )?potions?"],
  ["cure", "cures? (?:venom|poison)"],
  ["venom", "venom|poison(?:ed)?"],
  ["beast", "(?:a )?(?:beast|monster)"],
];

export function effectIn(words: string): Effect | undefined {
  for (const [does, phrase] of EFFECTS) {
    const [found, written = "1"] = new RegExp(`^(?:${phrase})$`).exec(bare(words)) ?? [];
    const amount = found && !written.startsWith("-") && amountIn(written);
    if (amount) return { does, amount };
  }
  return undefined;
}

export function readOutcome(written: string): { words: string; effect?: Effect } {
  const [brackets = "", said = ""] = / ?\(([^()]{1,60})\)\.?$/.exec(written) ?? [];
  const effect = effectIn(said);
  return { words: effect ? written.slice(0, -brackets.length) : written, effect };
}
