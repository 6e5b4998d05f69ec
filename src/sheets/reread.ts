// What has changed in a hero's note since the game read it. No number is taken over unless the player agrees.
import { type Procedure, decide, warn } from "../dice/procedure";
import type { FightContext } from "../fight/events";
import type { PartyEvent } from "../party/events";
import {
  FIELD_NAMES,
  HERO_FIELDS,
  type HeroField,
  type HeroNumbers,
  type HeroStats,
  PLAIN_HERO,
  fieldsInUse,
} from "../party/hero";
import { living } from "../party/party";
import { type HeroNote, readHeroNote } from "./hero-note";
import { nameOfField } from "./stat-block";

interface Change {
  field: HeroField;
  value: number | string;
  source: string;
}

function written(field: HeroField, value?: number | string): string {
  return value === undefined ? "none" : HERO_FIELDS[field].write(value);
}

function describe({ field, value, source }: Change, stats: HeroStats): string {
  return `${HERO_FIELDS[field].label}: ${written(field, stats[field])} → ${written(field, value)}, from ${source}`;
}

/** The note's numbers that differ from the hero's. */
function changesIn({ numbers, sources }: HeroNote, stats: HeroStats, fields: readonly HeroField[]): Change[] {
  return fields.flatMap((field) => {
    const value = numbers[field];
    return value === undefined || value === stats[field]
      ? []
      : { field, value, source: sources[field] ?? "" };
  });
}

function* agreed(changes: readonly Change[], stats: HeroStats): Procedure<readonly Change[]> {
  if (changes.length === 0) return [];
  const { choice } = yield* decide({
    title: `${stats.name}'s note has other numbers`,
    text: "The game has the first of each pair, and the note has the second.",
    lines: changes.map((change) => describe(change, stats)),
    options: [
      { id: "update", label: "Use the note's" },
      { id: "keep", label: "Keep the game's" },
    ],
    usual: "keep",
  });
  return choice === "update" ? changes : [];
}

/** A doubt is settled already if the hero has one of its answers. Otherwise the note has changed. */
function* settled({ doubts }: HeroNote, stats: HeroStats, field: HeroField): Procedure<Change[]> {
  const { why = "", choices = [] } = doubts[field] ?? {};
  if (
    choices.length === 0 ||
    [PLAIN_HERO[field], ...choices.map(({ value }) => value)].includes(stats[field])
  )
    return [];
  const offers = choices.filter(({ source }) => source.startsWith("line"));
  const [first, ...rest] = offers.map(({ value }, at) => ({
    id: `choice-${at + 1}`,
    label: `Use ${written(field, value)}`,
  }));
  if (!first) return [];
  const { choice } = yield* decide({
    title: `${stats.name}'s ${nameOfField(field)}`,
    text: why,
    options: [first, ...rest, { id: "keep", label: `Keep ${written(field, stats[field])}` }],
    usual: "keep",
  });
  return offers.flatMap((offer, at) => (choice === `choice-${at + 1}` ? { field, ...offer } : []));
}

/** The numbers that the player takes over from a hero's note. Those that they have typed over are not asked about. */
export function* rereadHero(stats: HeroStats): Procedure<Partial<HeroNumbers>> {
  if (!stats.note) return {};
  const note = yield* readHeroNote(stats.note);
  if (note.failure) yield* warn([`${note.failure} ${stats.name} keeps the same numbers.`]);
  const fields = fieldsInUse(FIELD_NAMES, stats.isBare).filter((field) => !stats.keep?.includes(field));
  const taken = [...(yield* agreed(changesIn(note, stats, fields), stats))];
  for (const field of fields) taken.push(...(yield* settled(note, stats, field)));
  return Object.fromEntries(taken.map(({ field, value }) => [field, value]));
}

export function* rereadHeroes(
  context: Pick<FightContext, "party"> & { record(event: PartyEvent): void },
): Procedure<void> {
  for (const { name, stats } of living(context.party.heroes)) {
    const changes = yield* rereadHero(stats);
    if (Object.keys(changes).length > 0) context.record({ is: "update", who: name, ...changes });
  }
}
