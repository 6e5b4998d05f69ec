import { contained, literal } from "../markdown/write";

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function joinedBy(and: string, items: readonly string[]): string {
  return items.length < 2 ? items.join("") : items.slice(0, -1).join(", ") + and + items.at(-1);
}

/** "A, B and C". */
export function listed(items: readonly string[]): string {
  return joinedBy(" and ", items);
}

/** For names that must show as they were typed. */
export function listedNames(names: readonly string[]): string {
  return listed(names.map(literal));
}

/** "Slain: Hild and Pim." Empty if there are no items. */
export function labelled(label: string, items: readonly string[]): string {
  return items.length > 0 ? `${label}: ${listed(items)}.` : "";
}

/** For items that have an "and" of their own, or are whole clauses. */
export function listedApart(items: readonly string[]): string {
  return joinedBy(", and ", items);
}

/** "The well" as it stands inside a sentence. Other first words may be names. */
export function lowerArticle(text: string): string {
  return text.replace(/^(?:An?|The) /, (article) => article.toLowerCase());
}

/** Drops the parts that are not there. */
export function present<Part>(...parts: (Part | false | null | undefined | "" | 0)[]): Part[] {
  return parts.filter((part): part is Part => Boolean(part));
}

/** The parts that are there, with a space between each two. */
export function spaced(...parts: (string | false | null | undefined | 0)[]): string {
  return present(...parts).join(" ");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The dice or numbers behind a result, to follow it in a sentence. */
export function withDice(...dice: (string | false | undefined)[]): string {
  const shown = dice.filter(Boolean).join("; ");
  return shown ? ` (${shown})` : "";
}

/** Ends `text` with a full stop unless it has an ending of its own. */
export function sentence(text: string): string {
  return /[.!?…。！？][*_"”)]*$/.test(text) ? text : `${text}.`;
}

/** A table's words or a player's as a sentence. Empty if there are none. */
export function quoted(text: string | undefined, escape = contained): string {
  return text ? sentence(escape(text)) : "";
}

/** Round brackets that show a roll, such as `(2d6: 3 + 4)`. Splitting by it keeps them, as the odd pieces. */
export const SHOWN_DICE = /(\([^()]{0,99}\b\d*d[\d%F][^\s():]{0,99}(?::| =)[^()]{0,999}\))/;

/** For a screen reader, which would spell out every die. */
export function withoutDice(text: string): string {
  return text.replace(new RegExp(` ?${SHOWN_DICE.source}`, "g"), "");
}

const NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(
  " ",
);

/** Small numbers are spelt out. */
export function inWords(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** "a square", "three squares". `noun` starts with a consonant, and takes an s. */
export function pluralInWords(count: number, noun: string): string {
  return count === 1 ? `a ${noun}` : `${inWords(count)} ${noun}s`;
}

/** Null past the twelfth. */
export function ordinal(place: number): string | null {
  return ORDINALS[place - 1] ?? null;
}

/** "5,000". Starting `Intl` for this would slow the plugin's loading. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

/** Keeps the order in which each key first comes. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}
