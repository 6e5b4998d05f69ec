// What a hero takes from the note that they are linked to.
import { parseDice } from "../dice/notation";
import type { Procedure } from "../dice/procedure";
import { rangeOf } from "../dice/roll";
import { listed } from "../english/words";
import { type Link, linksIn } from "../markdown/links";
import { FIELD_NAMES, HERO_FIELDS, type HeroField, type HeroNumbers, PLAIN_HERO } from "../party/hero";
import { noteName } from "../tables/table";
import { type Found, type Reading, isGiven } from "./numbers/reading";
import { type Readings, type StatBlock, nameOfField, unreadOf } from "./stat-block";
import { statBlockAt } from "./stat-block-at";

export interface HeroDoubt {
  /** A sentence that quotes the note. */
  why: string;
  /** The likeliest is first. */
  choices: Found<number | string>[];
}

export interface HeroNote {
  name: string;
  /** Only what is certain. */
  numbers: Partial<HeroNumbers>;
  /** Where each came from, such as `line 3, “hp: 34”`. */
  sources: Partial<Record<HeroField, string>>;
  /** The numbers that only the player can settle. */
  doubts: Partial<Record<HeroField, HeroDoubt>>;
  /** Sentences that quote what could not be read. */
  warnings: string[];
  /** Set if the note is missing, or gives no number and no doubt. It ends with a full stop. */
  failure?: string;
}

export function titleOf({ path, anchor, alias }: Link): string {
  return alias ?? anchor ?? noteName(path);
}

export function whyNothing(title: string, block: StatBlock | null): string {
  if (!block) return `The note “${title}” cannot be found.`;
  return block.flaws.length > 0
    ? `The note “${title}” could not be read: ${listed(block.flaws)}.`
    : `The note “${title}” has no hit points, armour class or attack that Varto can read.`;
}

function averageOf({ value, source }: Found<string>): Found {
  const { min, max } = rangeOf(parseDice(value));
  return { value: Math.max(1, Math.ceil((min + max) / 2)), source: `${source}, on average` };
}

/** With only hit dice, a hero takes their average. */
function hitPointsOf({ hp, hitDice }: Readings): Reading {
  const { found, doubt } = hitDice;
  if (isGiven(hp) && (hp.found ?? hp.unread?.length ?? !found)) return hp;
  return {
    found: found && averageOf(found),
    doubt: doubt && { ...doubt, choices: doubt.choices.map(averageOf) },
  };
}

export function heroIn(title: string, block: StatBlock | null): HeroNote {
  const note: HeroNote = { name: block?.name ?? title, numbers: {}, sources: {}, doubts: {}, warnings: [] };
  if (!block) return { ...note, failure: whyNothing(title, block) };
  const readings = { ...block.readings, hp: hitPointsOf(block.readings) };
  for (const field of FIELD_NAMES) {
    const { found, doubt }: Reading<number | string> = readings[field];
    const kind = HERO_FIELDS[field];
    const plain = PLAIN_HERO[field];
    const fits = ({ value }: Found<number | string>): boolean => kind.read(String(value)) !== undefined;
    const choices = doubt?.choices.filter(fits) ?? [];
    if (doubt && choices.length > 0) {
      const none = doubt.isUnlikely && plain !== undefined ? [{ value: plain, source: "a default" }] : [];
      note.doubts[field] = { why: doubt.why, choices: [...none, ...choices] };
    } else if (found && fits(found)) {
      note.numbers = { ...note.numbers, [field]: found.value };
      note.sources[field] = found.source;
    } else if (found)
      note.warnings.push(`${kind.label} must be ${kind.expects}, so ${found.source}, is not used.`);
  }
  note.warnings.push(...unreadOf(block, [...FIELD_NAMES, "hitDice"]));
  if (Object.keys({ ...note.numbers, ...note.doubts }).length === 0)
    return { ...note, failure: whyNothing(title, block) };
  note.warnings.push(...block.flaws.map((flaw) => `Part of the note could not be read: ${flaw}.`));
  return note;
}

/** `link` is seen from the note that is being played in. */
export function* readHeroNote(link: string): Procedure<HeroNote> {
  const [target] = linksIn(link);
  const hero = heroIn(target ? titleOf(target) : link, target?.path ? yield* statBlockAt(target, "") : null);
  return { ...hero, name: target?.alias ?? hero.name };
}

/** "damage 1d6 and save 13", for those of `fields` that are left to the defaults. */
export function describeDefaults(fields: readonly HeroField[], given: Partial<HeroNumbers>): string {
  return listed(
    fields.flatMap((field) => {
      const value = PLAIN_HERO[field];
      return value === undefined || field in given
        ? []
        : `${nameOfField(field)} ${HERO_FIELDS[field].write(value)}`;
    }),
  );
}
