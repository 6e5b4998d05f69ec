// What a hero takes from the note that they are linked to.
import type { Procedure } from "../dice/procedure";
import { listed } from "../english/words";
import { type Link, linksIn } from "../markdown/links";
import { FIELD_NAMES, HERO_FIELDS, type HeroField, type HeroNumbers, PLAIN_HERO } from "../party/hero";
import { noteName } from "../tables/table";
import { type StatBlock, averageOf } from "./stat-block";
import { statBlockAt } from "./stat-block-at";

export interface HeroNote {
  name: string;
  numbers: Partial<HeroNumbers>;
  /** The words of the note that each number came from. */
  sources: Partial<Record<HeroField, string>>;
  /** Set if the note is missing, or gives no number at all. It ends with a full stop. */
  failure?: string;
}

export function titleOf({ path, anchor, alias }: Link): string {
  return alias ?? anchor ?? noteName(path);
}

export function heroIn(title: string, block: StatBlock | null): HeroNote {
  const found = { ...block, hp: block?.hp ?? (block?.hitDice && averageOf(block.hitDice)) };
  const read = FIELD_NAMES.flatMap((field) => {
    const { value, source } = found[field] ?? {};
    return source && HERO_FIELDS[field].read(String(value)) !== undefined ? [{ field, value, source }] : [];
  });
  const cause = block?.flaws.length
    ? `could not be read: ${listed(block.flaws)}`
    : "has no hit points, armour class or attack that Varto can read";
  return {
    name: block?.name ?? title,
    numbers: Object.fromEntries(read.map(({ field, value }) => [field, value])),
    sources: Object.fromEntries(read.map(({ field, source }) => [field, source])),
    failure: read.length > 0 ? undefined : `The note “${title}” ${block ? cause : "cannot be found"}.`,
  };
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
        : [`${HERO_FIELDS[field].label.toLowerCase()} ${HERO_FIELDS[field].write(value)}`];
    }),
  );
}
