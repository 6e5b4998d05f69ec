// The one reader of a note's numbers, for heroes, beasts and scripts.
import { capital, listed, present } from "../english/words";
import { FIELD_NAMES, HERO_FIELDS, type HeroField } from "../party/hero";
import { percent } from "../save/codecs";
import { excerpt } from "../save/syntax";
import type { Stated } from "./entries";
import { readArmourClass } from "./numbers/armour";
import { readAttack } from "./numbers/attack";
import { readHitDice, readHitPoints } from "./numbers/hit-points";
import { type Found, type Reading, agreed, doubtAbout, isGiven, readingOf } from "./numbers/reading";
import { wholeNumber } from "./numbers/values";
import { readWorth } from "./numbers/worth";
import { type Entry, labelled } from "./places/entry";
import { isTranslated } from "./places/labels";
import type { Stranger } from "./places/subject";

export type SheetField = HeroField | "hitDice" | "xp";
export const SHEET_FIELDS: readonly SheetField[] = [...FIELD_NAMES, "hitDice", "xp"];

/** Hit points are the maximum, and armour class is ascending. */
export type Readings = {
  [Field in SheetField]: Reading<Field extends "damage" | "hitDice" ? string : number>;
};

export interface StatBlock {
  name?: string;
  readings: Readings;
  /** The places that are its subject's. */
  entries: Entry[];
  /** For a note with no hit points of its own, the first creature under one of its keys or headings. */
  stranger?: { title: string; readings: Readings; entries: Entry[]; isAlone: boolean };
  /** Why a part of the note could not be read. Each completes "The note could not be read: …". */
  flaws: string[];
}

type Other = Stranger & { readings: Readings };

const MOST_STRANGERS = 20;
const MOST_QUOTED = 3;

export function nameOfField(field: SheetField): string {
  if (field === "xp" || field === "modx") return field.toUpperCase();
  return field === "hitDice" ? "hit dice" : HERO_FIELDS[field].label.toLowerCase();
}

export function eachReading(make: (field: SheetField) => Reading<number | string>): Readings {
  return Object.fromEntries(SHEET_FIELDS.map((field) => [field, make(field)])) as Readings;
}

function readNumbers(entries: readonly Entry[]): Readings {
  const hitDice = readHitDice(entries);
  // "+3" is added to a roll, and is no number to roll against.
  const plain = (entry: Entry): number | undefined =>
    entry.label === "save" && !/^\d/.test(entry.value)
      ? undefined
      : wholeNumber({ value: entry.value.replace(/^(\d+)\+$/, "$1"), isBare: true });
  return {
    hp: readHitPoints(entries),
    hitDice,
    ac: readArmourClass(entries),
    ...readAttack(entries),
    save: readingOf(labelled(entries, "save"), plain),
    traps: readingOf(labelled(entries, "traps"), ({ value }) => percent.read(value)),
    modx: readingOf(labelled(entries, "modx"), plain),
    xp: readWorth(entries, hitDice),
  };
}

/** A number that only a stranger has is never read, but the player may know it for the subject's. */
function askedOf(field: SheetField, others: readonly Other[]): Reading<number | string> {
  const { found, doubt } = agreed(offeredBy(others, field));
  if (!found) return {};
  const choices = doubt?.choices ?? [found];
  return {
    doubt: doubtAbout(choices.map(({ source }) => source).join("; "), "may be another creature's", choices),
  };
}

function withRivals(
  own: Reading<number | string>,
  field: SheetField,
  rivals: readonly Other[],
): Reading<number | string> {
  const { doubt } = agreed(present(own.found, ...offeredBy(rivals, field)));
  return own.found && doubt ? { ...own, doubt: own.doubt ?? doubt } : own;
}

function offeredBy(others: readonly Other[], field: SheetField): Found<number | string>[] {
  return others.flatMap(({ title, readings }) => {
    const { found, doubt } = readings[field];
    return (found ? (doubt?.choices ?? [found]) : []).map(({ value, source }) => ({
      value,
      source: `${source}, under ${excerpt(title)}`,
    }));
  });
}

export function readStatBlock({ entries, strangers, flaws }: Stated): StatBlock {
  const own = readNumbers(entries);
  const others = strangers
    .slice(0, MOST_STRANGERS)
    .map((other) => ({ ...other, readings: readNumbers(other.entries) }));
  const rivals = others.filter(({ isRival }) => isRival);
  const unknown = others.filter(({ isRival }) => !isRival);
  const isAlive = ({ hp, hitDice }: Readings): boolean => isGiven(hp) || isGiven(hitDice);
  const [first, second] = others.filter(({ readings }) => isAlive(readings));
  const isAsked = (field: SheetField): boolean => !isGiven(own[field]) && !(field === "xp" && isAlive(own));
  return {
    name: labelled(entries, "name")[0]?.value,
    readings: eachReading((field) =>
      isAsked(field) ? askedOf(field, unknown) : withRivals(own[field], field, rivals),
    ),
    entries,
    stranger: first && !isAlive(own) ? { ...first, isAlone: !second } : undefined,
    flaws,
  };
}

/** Sentences that quote what could not be read of these numbers. */
export function unreadOf(
  { readings, entries }: Pick<StatBlock, "readings" | "entries">,
  fields: readonly SheetField[],
): string[] {
  // With hit points at hand, hit dice are not needed.
  const wanted = fields.filter((field) => field !== "hitDice" || !readings.hp.found);
  const foreign = [...new Set(entries.map(({ key }) => key).filter(isTranslated))];
  return present(
    ...wanted.flatMap((field) =>
      (readings[field].unread ?? [])
        .slice(0, MOST_QUOTED)
        .map(
          (source) => `${capital(source)}, cannot be read whole as ${nameOfField(field)}, and is not used.`,
        ),
    ),
    foreign.length > 0 &&
      `Labels in another language were read by their usual meaning: ${listed(foreign.map(excerpt))}.`,
  );
}

/** Sentences that quote each doubt, and say what is used where nobody is asked. */
export function doubtsOf(readings: Readings, fields: readonly SheetField[]): string[] {
  return fields.flatMap((field) => {
    const { found, doubt } = readings[field];
    if (!doubt || (field === "hitDice" && readings.hp.found)) return [];
    return `${doubt.why} ${found ? `Varto takes ${found.value} for its` : "Varto takes no"} ${nameOfField(field)}.`;
  });
}
