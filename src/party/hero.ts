import { readValue } from "../note/events";
import type { LineEdit } from "../note/fence";
import { BadSetting, fromSetting } from "../note/game";
import { Unreadable, excerpt, isQuoted, quote, splitField, splitPhrases, unquote } from "../note/phrases";
import { type Sheet, settingsFor } from "../note/sheet";
import { type Kind, between, bonus, dice, percent } from "../note/values";

export interface Hero {
  name: string;
  hp: number;
  ac: number;
  attack: number;
  damage: string;
  save: number;
  /** The chance in a hundred to find or disarm one of the box's traps. */
  traps?: number;
  /** Makes this hero a party's rogue. */
  modx?: number;
}

export type HeroField = Exclude<keyof Hero, "name">;

export const HERO_FIELDS: Record<HeroField, Kind<number | string>> = {
  hp: between(1, 9999),
  ac: between(-99, 99),
  attack: bonus,
  damage: dice,
  save: between(1, 99),
  traps: percent,
  modx: between(0, 99),
};

export const FIELD_NAMES = Object.keys(HERO_FIELDS) as HeroField[];

/** What a hero line may leave out. Saved games rely on these, so they never change. */
export const PLAIN_HERO: Hero = { name: "Hero", hp: 20, ac: 14, attack: 2, damage: "1d6", save: 13 };

const LONGEST_NAME = 200;

/** Checks a hero as typed in a fence, a form or a note's properties. */
export function makeHero(name: string, typed: Partial<Record<HeroField, string>>): Hero {
  if (name.trim() === "") throw new Unreadable("a hero needs a name");
  if (name.length > LONGEST_NAME) throw new Unreadable(`a name can have at most ${LONGEST_NAME} characters`);
  const given = FIELD_NAMES.flatMap((field) => {
    const written = typed[field];
    return written === undefined ? [] : [[field, readValue(field, HERO_FIELDS[field], written)] as const];
  });
  return { ...PLAIN_HERO, ...Object.fromEntries(given), name: name.normalize() };
}

export function writeHero(hero: Hero): string {
  // Bare, a name such as "Save 2" would read as a field.
  return quote(hero.name, asField(hero.name) !== null) + writeFields(hero, FIELD_NAMES);
}

function writeFields(hero: Hero, fields: readonly HeroField[]): string {
  const write = (field: HeroField): string => {
    const value = hero[field];
    return value === undefined ? "" : `, ${field} ${quote(HERO_FIELDS[field].write(value))}`;
  };
  return fields.map(write).join("");
}

function asField(phrase: string): [HeroField, string] | null {
  const [name, value] = splitField(phrase);
  const field = FIELD_NAMES.find((known) => known === name);
  if (field) return [field, value];
  const backwards = /^\s*([+−-]?\d[\dd+−%-]*)\s+(\p{L}+)\s*$/iu.exec(phrase);
  const trailing = FIELD_NAMES.find((known) => known === backwards?.[2]?.toLowerCase());
  return trailing ? [trailing, backwards?.[1] ?? ""] : null;
}

function splitHero(line: string): { name: string; typed: Partial<Record<HeroField, string>> } {
  const quotedWhole =
    isQuoted(line) && /^.[^"“”]*,\s*(?:hp|ac|attack|damage|save|traps|modx)\b[^"“”]*.$/i.test(line);
  let name = "";
  const typed: Partial<Record<HeroField, string>> = {};
  for (const [index, { text }] of splitPhrases(quotedWhole ? unquote(line) : line)
    .flat()
    .entries()) {
    const field = asField(text);
    if (field && (index > 0 || /^\W*d?\d/i.test(field[1]))) typed[field[0]] = field[1];
    else if (!name) name = unquote(text);
  }
  if (
    !isQuoted(line.split(",")[0]?.trim() ?? "") &&
    /\s(?:hp|ac) ?\d/i.test(name) &&
    Object.keys(typed).length === 0
  ) {
    throw new Unreadable(`put commas between a hero's name and numbers in ${excerpt(name)}`);
  }
  return { name, typed };
}

export function readHero(line: string): Hero {
  const { name, typed } = splitHero(line);
  return makeHero(name, typed);
}

export function readHeroes(sheet: Sheet, most: number): Hero[] {
  const heroes: Hero[] = [];
  for (const setting of settingsFor(sheet, "hero")) {
    const hero = fromSetting(setting, readHero);
    if (heroes.length === most)
      throw new BadSetting(
        setting.line,
        `this game takes at most ${most} “hero” ${most === 1 ? "line" : "lines"}`,
      );
    if (heroes.some(({ name }) => name === hero.name))
      throw new BadSetting(setting.line, `two heroes are called ${excerpt(hero.name)}`);
    heroes.push(hero);
  }
  return heroes;
}

/** Adds to each hero line the numbers that it left to the defaults. */
export function completeHeroes(body: readonly string[], sheet: Sheet): LineEdit[] {
  return settingsFor(sheet, "hero").flatMap(({ value, line }): LineEdit[] => {
    const { typed } = splitHero(value);
    const missing = writeFields(
      PLAIN_HERO,
      FIELD_NAMES.filter((field) => !(field in typed)),
    );
    if (!missing || (isQuoted(value) && Object.keys(typed).length > 0)) return [];
    return [{ kind: "replace", line, text: (body[line] ?? "").trimEnd() + missing }];
  });
}
