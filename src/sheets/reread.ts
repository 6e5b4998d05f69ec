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

function written(field: HeroField, value?: number | string): string {
  return value === undefined ? "none" : HERO_FIELDS[field].write(value);
}

/** The note's numbers that differ from the hero's, if the player wants them. */
function* agreed(
  { numbers, sources }: HeroNote,
  stats: HeroStats,
  fields: readonly HeroField[],
): Procedure<Partial<HeroNumbers>> {
  const changed = fields.filter((field) => numbers[field] !== undefined && numbers[field] !== stats[field]);
  if (changed.length === 0) return {};
  const { choice } = yield* decide({
    title: `${stats.name}'s note has other numbers`,
    text: "The game has the first of each pair, and the note has the second.",
    lines: changed.map(
      (field) =>
        `${HERO_FIELDS[field].label}: ${written(field, stats[field])} → ${written(field, numbers[field])}, from ${sources[field]}`,
    ),
    options: [
      { id: "update", label: "Use the note's" },
      { id: "keep", label: "Keep the game's" },
    ],
    usual: "keep",
  });
  return choice === "update" ? Object.fromEntries(changed.map((field) => [field, numbers[field]])) : {};
}

/** A doubt is settled already if the hero has one of its answers. Otherwise the note has changed. */
function* settled({ doubts }: HeroNote, stats: HeroStats, field: HeroField): Procedure<Partial<HeroNumbers>> {
  const { why = "", choices = [] } = doubts[field] ?? {};
  const values = choices.filter(({ source }) => source.startsWith("line")).map(({ value }) => value);
  const offers = values.map((value, at) => ({
    id: `choice-${at + 1}`,
    label: `Use ${written(field, value)}`,
  }));
  const [first, ...rest] = offers;
  if (!first || [PLAIN_HERO[field], ...values].includes(stats[field])) return {};
  const { choice } = yield* decide({
    title: `${stats.name}'s ${nameOfField(field)}`,
    text: why,
    options: [first, ...rest, { id: "keep", label: `Keep ${written(field, stats[field])}` }],
    usual: "keep",
  });
  const value = values[offers.findIndex(({ id }) => id === choice)];
  return value === undefined ? {} : { [field]: value };
}

/** The numbers that the player takes over from a hero's note. Those that they have typed over are not asked about. */
export function* rereadHero(stats: HeroStats): Procedure<Partial<HeroNumbers>> {
  if (!stats.note) return {};
  const note = yield* readHeroNote(stats.note);
  if (note.failure) yield* warn([`${note.failure} ${stats.name} keeps the same numbers.`]);
  const fields = fieldsInUse(FIELD_NAMES, stats.isBare).filter((field) => !stats.keep?.includes(field));
  const taken = yield* agreed(note, stats, fields);
  for (const field of fields) Object.assign(taken, yield* settled(note, stats, field));
  return taken;
}

export function* rereadHeroes(
  context: Pick<FightContext, "party"> & { record(event: PartyEvent): void },
): Procedure<void> {
  for (const { name, stats } of living(context.party.heroes)) {
    const changes = yield* rereadHero(stats);
    if (Object.keys(changes).length > 0) context.record({ is: "update", who: name, ...changes });
  }
}
