// What has changed in a hero's note since the game read it.
import { type Procedure, warn } from "../dice/procedure";
import type { FightContext } from "../fight/events";
import type { PartyEvent } from "../party/events";
import { FIELD_NAMES, type HeroNumbers, type HeroStats } from "../party/hero";
import { living } from "../party/party";
import { type HeroNote, readHeroNote } from "./hero-note";

/** The note's numbers that differ from the hero's, but for those that the player has typed over. */
export function changesIn({ numbers }: HeroNote, stats: HeroStats): Partial<HeroNumbers> {
  const changed = FIELD_NAMES.filter(
    (field) => field in numbers && numbers[field] !== stats[field] && !stats.keep?.includes(field),
  );
  return Object.fromEntries(changed.map((field) => [field, numbers[field]]));
}

/** Logs whatever has changed in the notes of the living heroes. */
export function* rereadHeroes(
  context: Pick<FightContext, "party"> & { record(event: PartyEvent): void },
): Procedure<void> {
  for (const { name, stats } of living(context.party.heroes)) {
    if (!stats.note) continue;
    const note = yield* readHeroNote(stats.note);
    if (note.failure) yield* warn([`${note.failure} ${name} keeps the same numbers.`]);
    const changes = changesIn(note, stats);
    if (Object.keys(changes).length > 0) context.record({ is: "update", who: name, ...changes });
  }
}
