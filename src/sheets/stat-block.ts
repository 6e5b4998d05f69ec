// The one reader of stat blocks, for heroes and monsters.
import { parseDice } from "../dice/notation";
import { rangeOf } from "../dice/roll";
import type { HeroField, HeroNumbers } from "../party/hero";
import { bonus, count, percent } from "../save/codecs";
import { shorten } from "../save/syntax";
import { HIT_DICE } from "../tables/amounts";
import { firstDamage, readAttack } from "./attack";
import { type Entry, type Stated, squashed } from "./entries";
import { xpForChallenge, xpForHitDice } from "./worth";

/** A number, and the words of the note that it came from. */
export interface Found<Value = number> {
  value: Value;
  source: string;
}

/** Hit points are the maximum, and armour class is ascending. */
type FoundNumbers = { [Name in HeroField]?: Found<NonNullable<HeroNumbers[Name]>> };

/** Whatever the note does not give is left out. */
export interface StatBlock extends FoundNumbers {
  name?: string;
  hitDice?: Found<string>;
  xp?: Found;
  flaws: string[];
}

const HP = "(?:hp|hitpoints?|health|hitprotection)";
const AC = "(?:ac|armou?rclass)";
const MAX = "(?:max|maximum|total|full)";
/** Armour class 9 descending is 10 ascending, and THAC0 19 is a bonus of 0. */
const DESCENDING_SUM = 19;
/** No game with ascending armour class goes this low. */
const SURELY_DESCENDING = 4;

function whole(text: string): number | undefined {
  const [, digits] = /^([-+]?\d{1,3}(?:,\d{3})+|[-+]?\d{1,9})(?![\d]|d\d|\.\d)/.exec(text) ?? [];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", "")) || 0;
}

function sourceOf({ path, value }: Entry): string {
  return shorten(`${path.filter(Boolean).join(" ")}: ${value}`, 60);
}

/** The first entry with such a label that makes sense. A nested label counts with its parent, too. */
function first<Value>(
  { entries }: Stated,
  labels: string,
  read: (value: string) => Value | undefined,
): Found<Value> | undefined {
  const wanted = new RegExp(`^(?:${labels})$`);
  for (const entry of entries) {
    const labelled = entry.path.map(squashed).filter(Boolean);
    const isWanted = [1, 2].some((depth) => wanted.test(labelled.slice(-depth).join("")));
    const value = isWanted ? read(entry.value) : undefined;
    if (value !== undefined) return { value, source: sourceOf(entry) };
  }
  return undefined;
}

function hitPoints(stated: Stated): Pick<StatBlock, "hp" | "hitDice"> {
  // Of "14/20", the second is the maximum. Dice Roller shows "dice: 5d6|text(17)" as 17.
  const most = (text: string): number | undefined =>
    whole(text.replace(/^-?\d+ ?(?:\/|of) ?|^dice:.*?\|text\(/, "")) || undefined;
  const dice = (text: string): string | undefined =>
    HIT_DICE.read(text) ?? HIT_DICE.read(text.replace(/ ?[(,;].*/, ""));
  return {
    hp:
      first(stated, `${MAX}${HP}|${HP}${MAX}`, most) ??
      first(stated, `(?:base)?${HP}(?:value|base|average)?`, most) ??
      first(stated, "hd|hitdice", (text) => most(/\((\d+) ?hp/i.exec(text)?.[1] ?? "")) ??
      first(stated, `(?:current|cur)${HP}|${HP}(?:current|now)`, most),
    hitDice:
      first(stated, "hd|hitdice|hitdie", dice) ??
      first(stated, HP, (text) => (/^(?:dice: ?)?\d*d\d/.test(text) ? firstDamage(text) : undefined)),
  };
}

/** The ascending one of a pair such as `7 [12]`. */
function inBrackets(text: string): number | undefined {
  return whole(/^[-+]?\d+ ?\[(.*)/.exec(text)?.[1] ?? "");
}

function armourClass(stated: Stated): Found | undefined {
  const ascending = first(stated, `aac|ascending${AC}|${AC}ascending`, whole);
  const written =
    first(stated, `(?:base|total|d|descending)?${AC}(?:value|base|total|descending)?`, (text) =>
      whole(text) === undefined ? undefined : text,
    ) ??
    // In some games, a small "armour" lessens damage.
    first(stated, "armou?r", (text) => ((whole(text) ?? 0) > SURELY_DESCENDING ? text : undefined));
  if (ascending ?? !written) return ascending;
  const [number, paired] = [whole(written.value) ?? 0, inBrackets(written.value)];
  if (number > 10 || paired !== undefined)
    return { ...written, value: number > 10 ? number : (paired ?? number) };
  const isDescending =
    number <= SURELY_DESCENDING ||
    first(stated, "thac[0o]|dac|descendingac|acdescending", String) ||
    (number < 10 && first(stated, "hd|ml|morale", String) && !first(stated, "cr|challenge", String));
  return isDescending
    ? { value: DESCENDING_SUM - number, source: `${written.source}, taken as descending` }
    : { ...written, value: number };
}

const ATTACKS = /^(?:actions?|attacks?|atks?|att|melee|ranged|strikes?|weapons?)$/;

/** Each attack as one line, in the note's order. An attack kept as a list of fields is put together. */
function attackLines({ entries }: Stated): Found<string>[] {
  return entries
    .filter(({ path }) => path.some((label) => ATTACKS.test(squashed(label))))
    .map((entry) => {
      const label = entry.path.at(-1) ?? "";
      const value = /^(?:attack)?bonus$|^tohit$|^hit$/.test(squashed(label))
        ? `+${entry.value}`.replace(/^\+(?=[-+])/, "")
        : entry.value;
      return {
        value: `${label} ${value}`.trim().replace(/^(?:attacks?|atk|weapons?) /i, ""),
        source: sourceOf(entry),
      };
    });
}

function attackOf(stated: Stated): Pick<StatBlock, "attack" | "damage"> {
  const lines = attackLines(stated).map(({ value, source }) => ({ ...readAttack(value), source }));
  const full = lines.find(({ attack, damage }) => attack !== undefined && damage);
  const [hits, harms] = [
    full ?? lines.find(({ attack }) => attack !== undefined),
    full ?? lines.find(({ damage }) => damage),
  ];
  const fromThac0 = (text: string): number | undefined => {
    const number = whole(text);
    return inBrackets(text) ?? (number === undefined ? undefined : DESCENDING_SUM - number);
  };
  return {
    attack:
      first(stated, "attack|(?:base)?attack(?:bonus|mod|modifier)|tohit|hitbonus|atk|ab|bab", (text) =>
        bonus.read(text),
      ) ??
      (hits?.attack === undefined
        ? first(stated, "thac[0o]", fromThac0)
        : { value: hits.attack, source: hits.source }),
    damage:
      first(
        { ...stated, entries: stated.entries.filter(({ path }) => !full || !path.includes("")) },
        "(?:weapon)?(?:damage|dmg)|damagedice|damageattack",
        firstDamage,
      ) ?? (harms?.damage ? { value: harms.damage, source: harms.source } : undefined),
  };
}

/** Less than one is 0. */
export function countHitDice(dice: string): number {
  return /^1d[1-4]$|^1d8-/.test(dice) ? 0 : parseInt(dice, 10) || 1;
}

export function readStatBlock(stated: Stated): StatBlock {
  const { hp, hitDice } = hitPoints(stated);
  const stays = (text: string): number | undefined => count.read(String(whole(text)));
  const challenge = (text: string): number | undefined =>
    stays(/([\d,]+) ?xp|xp ([\d,]+)/i.exec(text)?.slice(1).join("") ?? "") ?? xpForChallenge(text);
  return {
    name: stated.entries.find(
      ({ path, value }) => value && path.length === 1 && /^(?:character)?name$/.test(squashed(path.join())),
    )?.value,
    hp,
    hitDice,
    ac: armourClass(stated),
    ...attackOf(stated),
    save: first(stated, "save|savingthrow", (text) => (/^\d+$/.test(text) && stays(text)) || undefined),
    traps: first(stated, "traps|findtraps", (text) => percent.read(text)),
    modx: first(stated, "modx", stays),
    xp:
      first(stated, "xp|exp|experience|xpvalue", stays) ??
      first(stated, "cr|challenge|challengerating", challenge) ??
      (hitDice && { ...hitDice, value: xpForHitDice(countHitDice(hitDice.value)) }),
    flaws: stated.flaws,
  };
}

export function averageOf({ value, source }: Found<string>): Found {
  const { min, max } = rangeOf(parseDice(value));
  return { value: Math.max(1, Math.ceil((min + max) / 2)), source: `${source}, on average` };
}
