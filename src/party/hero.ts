import { type Codec, between, bonus, dice, percent } from "../save/codecs";
import { type Values, optional, readValue } from "../save/events";
import { Unreadable } from "../save/syntax";

/** How one of a hero's numbers is read, written and named. */
interface Field<Value> extends Codec<Value> {
  label: string;
  /** Its label in a form, where that says more. */
  asked?: string;
  /** In a sentence, with # for its value. */
  words: string;
}

export const ARMOUR_CLASS = between(-99, 99);

/** The one list of a hero's numbers. Hero lines, events, forms and sentences are all made from it. */
const FIELDS = {
  hp: { ...between(1, 9999), label: "Hit points", words: "# hp" },
  ac: { ...ARMOUR_CLASS, label: "Armour class", words: "AC #" },
  attack: { ...bonus, label: "Attack bonus", words: "attack #" },
  damage: { ...dice, label: "Damage", words: "damage #" },
  save: { ...between(1, 99), label: "Save", asked: "Save on d20", words: "save #" },
  /** The chance in a hundred to find or disarm one of the box's traps. */
  traps: { ...optional(percent), label: "Find traps", asked: "Find traps, %", words: "traps #" },
  /** Makes this hero a party's rogue. */
  modx: { ...optional(between(0, 99)), label: "MODX", asked: "MODX (a rogue's skill)", words: "MODX #" },
};

/** The printed rules use the word, so it stays, and whatever shows it says this too. */
export const MODX_MEANS =
  "MODX is a rogue's skill with traps, locks and sneaking. They succeed if 4d6 comes to no more than it.";

export type HeroField = keyof typeof FIELDS;
export type HeroNumbers = Values<typeof FIELDS>;

export interface HeroStats extends HeroNumbers {
  name: string;
  /** A link to the hero's own note. */
  note?: string;
  /** The numbers that the player has typed over the note's, and that reading it again leaves alone. */
  keep?: HeroField[];
  /** A name with its effect in brackets, such as "Mending Prayer (heal 1d6)". */
  talent?: string;
  /** Under the player's own system only `BARE_FIELDS` count. The rest are defaults, never to be shown or written. */
  isBare?: boolean;
}

const BARE_FIELDS: readonly HeroField[] = ["hp", "modx"];

/** Those of some fields that count. */
export function fieldsInUse(fields: readonly HeroField[], isBare = false): HeroField[] {
  return fields.filter((field) => !isBare || BARE_FIELDS.includes(field));
}

export const HERO_FIELDS: Record<HeroField, Field<number | string>> = FIELDS;
export const FIELD_NAMES = Object.keys(FIELDS) as HeroField[];

/** The numbers as an event's fields, any of which may be left out. */
export const EVENT_FIELDS = Object.fromEntries(
  FIELD_NAMES.map((field) => [field, optional(HERO_FIELDS[field])]),
) as unknown as { [Name in HeroField]: (typeof FIELDS)[Name] & { optional: true } };

/** Only the numbers of a hero, a note or an event, and only those that it has. */
export function numbersOf(
  source: Partial<Record<HeroField, unknown>> & { isBare?: boolean },
): Partial<HeroNumbers> {
  const given = fieldsInUse(FIELD_NAMES, source.isBare).filter((field) => source[field] !== undefined);
  return Object.fromEntries(given.map((field) => [field, source[field]]));
}

/** What a hero line means by leaving a number out. Saved games rely on these, so they never change. */
export const PLAIN_HERO: HeroStats = { name: "Hero", hp: 20, ac: 14, attack: 2, damage: "1d6", save: 13 };

/** "22 hp", "AC 17" and so on, for each number that is given. */
export function numbersInWords(numbers: Partial<HeroStats>): string[] {
  return fieldsInUse(FIELD_NAMES, numbers.isBare).flatMap((field) => {
    const [value, kind] = [numbers[field], HERO_FIELDS[field]];
    return value === undefined ? [] : [kind.words.replace("#", () => kind.write(value))];
  });
}

export const LONGEST_HERO_NAME = 200;

/** Checks a hero as typed in a fence, or in a form, whose fields are `labelled`. */
export function makeHero(
  name: string,
  typed: Partial<Record<HeroField, string>>,
  labelled = false,
): HeroStats {
  if (name.trim() === "") throw new Unreadable("a hero needs a name");
  if (name.length > LONGEST_HERO_NAME)
    throw new Unreadable(`a name can have at most ${LONGEST_HERO_NAME} characters`);
  const given = FIELD_NAMES.flatMap((field) => {
    const [written, kind] = [typed[field], HERO_FIELDS[field]];
    return written === undefined
      ? []
      : [[field, readValue(labelled ? kind.label : field, kind, written)] as const];
  });
  return { ...PLAIN_HERO, ...Object.fromEntries(given), name: name.normalize() };
}
