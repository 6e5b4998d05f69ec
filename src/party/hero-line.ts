import { tryDice } from "../dice/notation";
import type { LineEdit } from "../save/fence";
import { BadHeader, changeHeaderLine, fromHeaderLine, linesWithKey } from "../save/header";
import type { HeaderLine, ParsedFence } from "../save/parse";
import {
  type Phrase,
  Unreadable,
  excerpt,
  isQuoted,
  quote,
  splitField,
  splitPhrases,
  unquote,
} from "../save/syntax";
import { FIELD_NAMES, HERO_FIELDS, type HeroField, type HeroStats, PLAIN_HERO, makeHero } from "./hero";

/** One piece of a hero line: the name, a field, or something of the player's own. */
interface Piece {
  phrase: Phrase;
  is: HeroField | "name" | null;
  value: string;
}

const LONGEST_LINE = 2000;
const FIELDS = FIELD_NAMES.join("|");
const MENTION = new RegExp(String.raw`\b(${FIELDS})\W{0,3}d?\d|\d\W{0,2}(${FIELDS})\b`, "gi");

export function writeHero(hero: HeroStats): string {
  return writeName(hero.name) + FIELD_NAMES.map((field) => writeField(hero, field, ", ")).join("");
}

/** Bare, a name such as "Save 2" would read as a field. */
function writeName(name: string): string {
  return quote(name, /\d/.test(name) && new RegExp(FIELDS, "i").test(name));
}

function writeField(hero: HeroStats, field: HeroField, lead: string): string {
  const value = hero[field];
  return value === undefined ? "" : `${lead}${field} ${quote(HERO_FIELDS[field].write(value))}`;
}

function asField({ text, raw }: Phrase): [HeroField, string] | null {
  const [name, value] = splitField(text);
  const field = FIELD_NAMES.find((known) => known === name);
  // Round brackets are a remark, unless they are part of the dice.
  if (field) return [field, field === "damage" && tryDice(splitField(raw)[1]) ? splitField(raw)[1] : value];
  const [, number = "", word = ""] = /^([+−-]?d?\d[\dd+−% -]*) (\p{L}+)$/iu.exec(unquote(text)) ?? [];
  const trailing = isQuoted(text.trim())
    ? undefined
    : FIELD_NAMES.find((known) => known === word.toLowerCase());
  return trailing ? [trailing, number] : null;
}

/** Some people quote the whole line, as they would a property. */
function unwrap(line: string): string {
  const inner = line.slice(1, -1);
  const wrapped =
    isQuoted(line) &&
    !inner.includes(line.slice(-1)) &&
    new RegExp(String.raw`,\s*(?:${FIELDS})\b`, "i").test(inner);
  return wrapped ? inner : line;
}

function piecesOf(line: string): Piece[] {
  if (line.length > LONGEST_LINE) throw new Unreadable("a hero line can have at most 2,000 characters");
  let named = false;
  return splitPhrases(unwrap(line))
    .flat()
    .map((phrase, index): Piece => {
      const field = asField(phrase);
      if (field && (index > 0 || /^\W*d?\d/i.test(field[1])))
        return { phrase, is: field[0], value: field[1] };
      const is = named ? null : "name";
      named = true;
      return { phrase, is, value: unquote(phrase.text) };
    });
}

export function readHero(line: string): HeroStats {
  const pieces = piecesOf(line);
  const typed = Object.fromEntries(pieces.flatMap(({ is, value }) => (is ? [[is, value] as const] : [])));
  for (const { phrase, is, value } of pieces) {
    // A number that was plainly meant must not be passed over for a default.
    const unread = is === "name" && isQuoted(phrase.text.trim()) ? phrase.dice : phrase.raw;
    const missed = [...unread.matchAll(MENTION)].some(
      ([, before, after]) => !((before ?? after ?? "").toLowerCase() in typed),
    );
    if (missed)
      throw new Unreadable(
        `put commas between a hero's numbers, as in “Wren, hp 14, ac 15”, and not ${excerpt(phrase.raw.trim())}`,
      );
    if (!is && /^\d+$/.test(value))
      throw new Unreadable(`the number ${excerpt(value)} has no name before it`);
  }
  return makeHero(typed.name ?? "", typed);
}

export function readHeroes(parsed: ParsedFence, most: number): HeroStats[] {
  const heroes: HeroStats[] = [];
  for (const headerLine of linesWithKey(parsed, "hero")) {
    const hero = fromHeaderLine(headerLine, readHero);
    if (heroes.length === most)
      throw new BadHeader(
        headerLine.line,
        `this game takes at most ${most} “hero” ${most === 1 ? "line" : "lines"}`,
      );
    if (heroes.some(({ name }) => name === hero.name))
      throw new BadHeader(headerLine.line, `two heroes are called ${excerpt(hero.name)}`);
    heroes.push(hero);
  }
  return heroes;
}

/** Makes a hero line say `hero`. Whatever is right already, and any remark or field of the player's own, stays. */
export function rewriteHero({ value: line }: HeaderLine, hero: HeroStats): string {
  const [old, pieces] = [readHero(line), piecesOf(line)];
  const kept = pieces.flatMap(({ phrase, is }) => {
    if (!is || old[is] === hero[is]) return [phrase.raw];
    const written = is === "name" ? writeName(hero.name) : writeField(hero, is, " ");
    return written + (phrase.dice ? ` (${phrase.dice})` : "") || [];
  });
  const missing = FIELD_NAMES.filter((field) => !pieces.some(({ is }) => is === field));
  return kept.join(",").trim() + missing.map((field) => writeField(hero, field, ", ")).join("");
}

/** Before the first action, adds to each hero line the numbers that it left to the defaults. */
export function completeHeroes(parsed: ParsedFence): LineEdit[] {
  if (parsed.actions.length > 0) return [];
  return linesWithKey(parsed, "hero").flatMap((headerLine) => {
    const whole = FIELD_NAMES.every(
      (field) => !(field in PLAIN_HERO) || piecesOf(headerLine.value).some(({ is }) => is === field),
    );
    return whole ? [] : changeHeaderLine(headerLine, rewriteHero(headerLine, readHero(headerLine.value)));
  });
}
