// An attack as books print it: a name, a bonus and its damage, with little else between them.
import { lazy } from "../../dice/lazy";
import { withLetterD } from "../../dice/letters";
import { outsideBrackets, splitOutsideBrackets, wordsIn } from "../places/pieces";
import { leadingDamage } from "./values";

export interface Attack {
  attack?: number;
  damage?: string;
}

const LONGEST_NAME = 8;
/** "to hit", "melee touch" or "vs. AC". */
const LONGEST_GAP = 3;
const BONUS = /(^|[ (:,])([-+] ?\d{1,3})(?:\/[-+]\d{1,3})*(?![\dd]|\.\d)/g;
const IN_SUM = lazy(() => /^ ?(?:[-+] ?[\p{L}\d]|(?:plus|per)\b)/u);

function bonusOf(written = ""): number {
  return Number(written.replace(" ", "")) || 0;
}

/** "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) damage." */
function inBook(line: string): Attack | undefined {
  const [, before, after = ""] = /^(.*?)\bhit: ?(.*)/i.exec(line) ?? [];
  const [, bonus, rest = ""] =
    /(?:^|attack(?: roll)?: ?|[.:] )([-+] ?\d{1,3})(?![\dd])(.*)/i.exec(before ?? line) ?? [];
  if (!bonus || (before === undefined && !/attack(?: roll)?:/i.test(line))) return undefined;
  const harm = leadingDamage(after);
  const attack = IN_SUM().test(rest) ? undefined : bonusOf(bonus);
  if (before === undefined) return { attack, damage: attacksIn(rest.replace(/^ to hit/, "+0"))[0]?.damage };
  return {
    attack,
    damage: harm && /d|^\d+ .{0,30}damage/i.test(harm.damage + harm.rest) ? harm.damage : undefined,
  };
}

/** In brackets, after "damage", or as dice. A plain number is damage only where it says so, or is all there is. */
function damageIn(text: string): { damage?: string; at: number } | undefined {
  for (const { 0: lead, index } of text.matchAll(/^|\b(?:damage|dmg):? |[ (:/]/gi)) {
    const before = text.slice(0, index + lead.length);
    const rest = text.slice(before.length);
    const isDice = /^(?:\d{1,4} ?\()?\d{0,3}d\d/i.test(rest);
    const isNamed = /\p{L}/u.test(lead) || /^\d+ (?:\p{L}+ ){0,2}(?:damage|dmg)\b/iu.test(rest);
    const isAlone = lead === "(" && /^\d+(?:-\d+)?(?:\)|(?: \p{L}+)? ?(?:\+|plus) \p{L})/u.test(rest);
    // "1d4 claws +5" and "+5 vs. AC (1d3 enemies)" count attacks and targets.
    const isCount =
      (index === 0 && /^\S+ [\p{L}× ]+(?: [-+]\d|\(\d*d\d)/u.test(rest)) ||
      /\bvs\b[^()]*\([^()]*$/.test(before);
    // In "(deadly d10)", the die belongs to a trait.
    const isTrait = /^d\d/i.test(rest) && /\([^()]*\p{L} $/u.test(before);
    if ((isDice || isNamed || isAlone) && !isCount && !isTrait && !/(?:[-+]|ongoing) ?$/.test(before))
      return { damage: leadingDamage(rest)?.damage, at: index };
  }
  return undefined;
}

function attackIn(text: string): Attack & { isNamed: boolean } {
  const harm = damageIn(text);
  const head = text.slice(0, harm?.at);
  // The +1 of "+1 sword" or "sword +1 +5" is the weapon's own, and one in brackets is a remark on another.
  const all = [...head.matchAll(BONUS)];
  const open = all.filter(({ index, 1: lead = "" }) => !/\([^()]*$/.test(head.slice(0, index) + lead));
  const bonuses = (open.length > 0 ? open : all.filter(({ 1: lead }) => lead === "(")).filter(
    ({ index }) =>
      !/^[\d ]*$/.test(head.slice(0, index)) ||
      !/^ ?\+\d (?!to hit|vs|melee|ranged|touch)\p{L}/iu.test(head.slice(index)) ||
      (all.length === 1 && !harm),
  );
  const said = all.find(({ index, 0: written }) => head.startsWith(" to hit", index + written.length));
  const bonus = said ?? bonuses.at(-1);
  const name = head.slice(0, bonus?.index);
  const gap = bonus ? head.slice(bonus.index + bonus[0].length) : "";
  const isNamed = /\p{L}/u.test(name);
  const fits = (words: string, most: number): boolean => wordsIn(outsideBrackets(words)).length <= most;
  if (!fits(name, LONGEST_NAME) || !fits(gap.replace(/^( vs\b[^:]*):.*/, "$1"), LONGEST_GAP))
    return { isNamed };
  const isWhole = bonus && !/^ ?(?:\+|- ?\d|(?:plus|per)\b)/.test(gap);
  return {
    attack: isWhole ? bonusOf(bonus[2]) : undefined,
    damage: harm?.damage,
    isNamed,
  };
}

/** Each attack of a line. Its bonus or its damage may be missing. */
export function attacksIn(written: string): Attack[] {
  const line = withLetterD(written)
    .replace(/\b1?d20 ?(?=[-+]|to hit)/gi, "")
    .replace(/(\p{L})(?=\+\d+ to hit)/gu, "$1 ")
    .replace(/^\[(.*?)\]/, "$1");
  const printed = inBook(line);
  if (printed) return [printed];
  const attacks: Attack[] = [];
  // "Punch or kick +5" is one attack.
  for (const { text } of splitOutsideBrackets(line, /^(?:[,;]| (?:or|and) )/)) {
    const { isNamed, ...found } = attackIn(text);
    const last = attacks.at(-1);
    const isRest =
      last?.attack !== undefined && found.attack === undefined && (!isNamed || /^(?:damage|dmg)/i.test(text));
    if (isRest) last.damage ??= found.damage;
    else if (found.attack !== undefined || found.damage) attacks.push(found);
  }
  return attacks;
}

/** The first that has both its numbers, or else the first that has either. */
export function likeliestAttack<Some extends Attack>(attacks: readonly Some[]): Some | undefined {
  return (
    attacks.find(({ attack, damage }) => attack !== undefined && damage) ??
    attacks.find(({ damage }) => damage) ??
    attacks.find(({ attack }) => attack !== undefined)
  );
}
