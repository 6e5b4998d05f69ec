// The reader's own English: numbers, lists, and the built-in names. Capitals are patterns.
import { NAMES } from "./tables";

export const NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
export const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
export const HERO_NAMES = (
  "Hild Pim Corvane Odo Berit Lark Issachar Gam Sunniva Tick Maelis Dunstan Ragna Fitch Ondry Bram " +
  "Sorrel Wystan Edda Crake Tamsin Joss Ketta Alaric Nan Perrin Gudrun Sim Orla Hob Linnet Cuthbert Yara Moss " +
  "Ansel Dilys Brannoc Wren Ysolt"
).split(" ");

export const listOf = (item: string) => `${item}(?:(?:, | and )${item})*`;
export const all = (pattern: string) => {
  const everywhere = new RegExp(pattern, "gi");
  return (text = "") => [...text.matchAll(everywhere)];
};

export const AND = "(?:, and |, | and )";
export const COUNT = `(?:\\d+|${NUMBER_WORDS.join("|")})\\b`;
export const HERO = `(?:${HERO_NAMES.join("|")})\\b`;
export const HEROES = listOf(HERO);
export const FACING = "(?:north|south|east|west)";
export const ROOM = "(?:room \\d+|the entrance|the stair of level \\d+)";
export const PLACE = `(?:${ROOM}|the door (?:${FACING} )?of ${ROOM})`;

export function countOf(word: string): number {
  return /^an?$/i.test(word) ? 1 : NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || Number(word);
}

export const itemsIn = (list = "") => (list ? list.split(/, and |, | and /) : []);

/** "Goblin 2" and "a goblin" are both of the kind "goblin". */
export const kindOf = (name: string) => name.toLowerCase().replace(/^(?:an?|the) | \d+$/g, "");

const IRREGULAR = { wolf: "wolves", man: "men", folk: "folk", mummy: "mummies" };

function pluralOf(kind: string): string {
  const plural = (word: string) =>
    IRREGULAR[word] ?? (/[^s]s$/.test(word) ? word : /(?:s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`);
  return kind.replace(/[a-z]+(?= of | in |$)/, plural).replace(/'s /, "s' ");
}

const KINDS = [...NAMES, "The lost party's packs"].map(kindOf);
const NOUNS = new Map(KINDS.flatMap((kind) => [[pluralOf(kind), kind] as const, [kind, kind] as const]));
const GEM = "varto's gem \\(\\d+ gp\\)";
const NOUN = `(?:${GEM}|(?:${[...NOUNS.keys()].sort((a, b) => b.length - a.length).join("|")})\\b)`;
const ANY_NOUN = new RegExp(`\\b${NOUN}`, "gi");
const NAME_END = "\u00a0";

/** Only the bold type tells "**a skeleton** guards" from "**two skeleton guards**", so that break is kept. */
export const plain = (text: string) => text.replaceAll("** guard", `${NAME_END}guard`).replaceAll("**", "");

/** Stands for each letter of a name. Patterns that spelt out all the names took seconds to compile. */
export const MASK = "\0";
export const masked = (text: string) =>
  text.replace(ANY_NOUN, ({ length }) => MASK.repeat(length)).replaceAll(NAME_END, " ");

const LEAD = `(?:an?|the other|the last of the|the last ${COUNT}|the|both|all ${COUNT}|${COUNT}(?: of the| lots of)?)`;

export const THING = `(?:${LEAD} )?${MASK}+(?: \\(${COUNT} of them\\))?`;
export const THINGS = listOf(THING);
/** What a player with no party needs for their paper. */
export const NUMBERS = "(?:each )?\\S+ hp, AC \\d+, attack [+-]\\d+, damage \\S+, \\d+ XP";
export const SEEN = listOf(`${THING}(?: \\(${NUMBERS}\\))?`);
export const HAUL = listOf(`(?:\\d+ gp|(?:a|${COUNT}) healing potions?|${THING})`);

export interface Thing {
  words: string;
  kind: string;
  /** Not known for "the wolves". */
  count?: number;
  /** It says that these are all, the last, or only some of their kind. */
  claim?: "all" | "last" | "some";
  /** "the lizard folk" may be one or many. */
  mayBeOne: boolean;
  mayBeMany: boolean;
  numbers?: string;
}

const eachThing = all(`(?:\\b(${LEAD}) )?\\b(${NOUN})(?: \\((${COUNT}) of them\\))?(?: \\((${NUMBERS})\\))?`);
const countsIn = all(`\\b${COUNT}`);

export function thingsIn(list?: string): Thing[] {
  return eachThing(list).map(([words, written = "", said = "", ofThem, numbers]) => {
    const [lead, noun] = [written.toLowerCase(), said.toLowerCase()];
    const kind = NOUNS.get(noun) ?? noun;
    const [mayBeOne, mayBeMany] = [noun === kind, noun === pluralOf(kind) || /lots/.test(lead) || !!ofThem];
    const number = ofThem ?? countsIn(lead)[0]?.[0] ?? (lead === "both" ? "2" : undefined);
    const count = number ? countOf(number) : lead === "the" && !mayBeOne ? undefined : 1;
    const isPlural = count !== 1 || lead.endsWith("of the");
    const claim = (
      [
        ["last", /^the (?:last|other)/],
        ["all", /^(?:the|both|all)\b/],
        ["some", /of the$/],
      ] as const
    ).find(([, pattern]) => pattern.test(lead))?.[0];
    // "Two wolf" names nothing, and so matches nothing that happened.
    const agrees = isPlural ? mayBeMany : mayBeOne;
    return { words, kind: agrees ? kind : `${words}?`, count, claim, mayBeOne, mayBeMany, numbers };
  });
}

export const times = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);

/** One entry for each single thing. */
export const kindsIn = (things: Thing[]) => things.flatMap(({ kind, count = 0 }) => times(count, kind));

export function haulIn(list?: string) {
  const haul = { gold: 0, potions: 0, items: [] as string[] };
  for (const part of itemsIn(list)) {
    const [, count = "", unit] = /^(\w+) (gp|healing potions?)$/.exec(part) ?? [];
    if (unit) haul[unit === "gp" ? "gold" : "potions"] += countOf(count);
    else haul.items.push(...kindsIn(thingsIn(part)));
  }
  return haul;
}

/** "Hild and Pim take 4 damage each, and Odo 2". */
export const amounts = (verb: string, unit: string) =>
  `${HEROES} ${verb}s? \\d+ ${unit}(?: each)?(?:${AND}${HEROES} \\d+(?: each)?)*`;

const eachAmount = all(`\\b(${HEROES}) (?:[a-z]+ )?(\\d+)`);

export function amountsIn(text?: string): [string, number][] {
  return eachAmount(text).flatMap(([, names, by]) =>
    itemsIn(names).map((name): [string, number] => [name, Number(by)]),
  );
}
