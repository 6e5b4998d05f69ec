import { tryDice } from "../dice/notation";
import { linksIn } from "../markdown/links";
import type { LineEdit } from "../save/fence";
import { BadHeader, changeHeaderLine, fromHeaderLine, isOwnSystem, linesWithKey } from "../save/header";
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
import { readTalent } from "./effects";
import {
  FIELD_NAMES,
  HERO_FIELDS,
  type HeroNumbers,
  type HeroStats,
  PLAIN_HERO,
  fieldsInUse,
  makeHero,
} from "./hero";
import { MOST_HEROES } from "./party";

type Part = Exclude<keyof HeroStats, "isBare">;

/** One piece of a hero line: the name, a field, or something of the player's own. */
interface Piece {
  phrase: Phrase;
  is: Part | null;
  value: string;
}

const LONGEST_LINE = 2000;
const FIELDS = FIELD_NAMES.join("|");

const MENTION = new RegExp(String.raw`\b(${FIELDS})\W{0,3}d?\d|\d\W{0,2}(${FIELDS})\b`, "gi");

function partsOf({ isBare }: HeroStats): Exclude<Part, "name">[] {
  return ["note", "keep", ...fieldsInUse(FIELD_NAMES, isBare), ...(isBare ? [] : (["talent"] as const))];
}

function has(pieces: readonly Piece[], part: Part): boolean {
  return pieces.some(({ is }) => is === part);
}

/** Those of a hero's fields that a line's `pieces` lack. */
function writeRest(hero: HeroStats, pieces: readonly Piece[]): string {
  return partsOf(hero)
    .map((field) => (has(pieces, field) ? "" : writeField(hero, field, ", ")))
    .join("");
}

export function writeHero(hero: HeroStats): string {
  return writeName(hero.name) + writeRest(hero, []);
}

/** Bare, a name such as "Save 2" would read as a field. */
function writeName(name: string): string {
  return quote(name, /\d/.test(name) && new RegExp(FIELDS, "i").test(name));
}

function writeField(hero: HeroStats, field: Exclude<Part, "name">, lead: string): string {
  if (field === "note" || field === "keep" || field === "talent") {
    const words = field === "keep" ? hero.keep?.join(" ") : hero[field];
    return words ? `${lead}${field} ${quote(words)}` : "";
  }
  const value = hero[field];
  return value === undefined ? "" : `${lead}${field} ${quote(HERO_FIELDS[field].write(value))}`;
}

function asField({ text, raw }: Phrase): [Part, string] | null {
  const [name, value] = splitField(text);
  const [, whole] = splitField(raw);
  const words = unquote(whole);
  // Anything else that starts with these words is a remark of the player's own.
  if ((name === "note" && isLink(words)) || (name === "talent" && readTalent(words))) return [name, words];
  if (name === "keep" && value.split(" ").every((word) => Object.hasOwn(HERO_FIELDS, word)))
    return [name, value];
  const field = FIELD_NAMES.find((known) => known === name);
  // Round brackets are a remark, unless they are part of the dice.
  if (field) return [field, field === "damage" && tryDice(whole) ? whole : value];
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
    const missed =
      is !== "note" &&
      is !== "talent" &&
      !isLink(unquote(phrase.raw)) &&
      [...unread.matchAll(MENTION)].some(
        ([, before, after]) => !((before ?? after ?? "").toLowerCase() in typed),
      );
    if (missed)
      throw new Unreadable(
        `put commas between a hero's numbers, as in “Wren, hp 14, ac 15”, and not ${excerpt(phrase.raw.trim())}`,
      );
    if (!is && /^\d+$/.test(value))
      throw new Unreadable(`the number ${excerpt(value)} has no name before it`);
  }
  const keep = FIELD_NAMES.filter((field) => typed.keep?.split(" ").includes(field));
  return {
    ...makeHero(typed.name ?? "", typed),
    ...(typed.note && { note: typed.note }),
    ...(typed.talent && { talent: typed.talent }),
    ...(keep.length > 0 && { keep }),
  };
}

/** For a line that starts with links in place of a name: those links, and the numbers that it gives. */
export function linksFor(line: string): { links: string[]; typed: Partial<HeroNumbers> } {
  const pieces = piecesOf(line);
  const start = pieces
    .flatMap(({ is, phrase }) => (!is || is === "name" ? [unquote(phrase.raw)] : []))
    .join(",");
  const links = linksIn(start).filter(({ path, source }) => path && isLink(source));
  if (links[0]?.start !== 0) return { links: [], typed: {} };
  const hero = readHero(line);
  const given = FIELD_NAMES.filter((field) => has(pieces, field));
  return {
    links: links.map(({ source }) => source),
    typed: Object.fromEntries(given.map((field) => [field, hero[field]])),
  };
}

function isLink(text: string): boolean {
  return /^\[\[[^[\]]+\]\]$/.test(text);
}

export function readHeroes(parsed: ParsedFence, most = MOST_HEROES): HeroStats[] {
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

/** A hero who joined during play has none. */
export function heroLine(parsed: ParsedFence, name: string): HeaderLine | undefined {
  return linesWithKey(parsed, "hero").find(({ value }) => readHero(value).name === name);
}

/** Makes a hero line say `hero`. Whatever is right already, and any remark or field of the player's own, stays. */
export function rewriteHero({ value: line }: HeaderLine, hero: HeroStats): string {
  const [old, pieces] = [readHero(line), piecesOf(line)];
  const kept = pieces.flatMap(({ phrase, is }) => {
    if (!is || String(old[is]) === String(hero[is])) return [phrase.raw];
    const written = is === "name" ? writeName(hero.name) : writeField(hero, is, " ");
    return written + (phrase.dice && is !== "note" && is !== "talent" ? ` (${phrase.dice})` : "") || [];
  });
  return kept.join(",").trim() + writeRest(hero, pieces);
}

/** The edits that make a hero line say what it says now, but for the `changes`. */
export function changeHero(line: HeaderLine, changes: Partial<HeroStats>): LineEdit[] {
  return changeHeaderLine(line, rewriteHero(line, { ...readHero(line.value), ...changes }));
}

/** Before the first action, adds to each hero line the numbers that it left to the defaults. */
export function completeHeroes(parsed: ParsedFence): LineEdit[] {
  if (parsed.actions.length > 0) return [];
  return linesWithKey(parsed, "hero").flatMap((headerLine) => {
    const isBare = isOwnSystem(parsed);
    const whole = fieldsInUse(FIELD_NAMES, isBare).every(
      (field) => !(field in PLAIN_HERO) || has(piecesOf(headerLine.value), field),
    );
    return whole ? [] : changeHero(headerLine, { isBare });
  });
}
