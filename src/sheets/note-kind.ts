// Whether a note in a bestiary is about a creature.
import type { Note } from "../dice/procedure";
import { noteName } from "../tables/table";
import { isGiven } from "./numbers/reading";
import { hasLabel, labelled } from "./places/entry";
import { HIT_POINT_LABELS, squashed } from "./places/labels";
import { partedAtCapitals, wordsIn } from "./places/pieces";
import type { StatBlock } from "./stat-block";

/** `lore` gives no one set of numbers, and may or may not be about a creature. What is `inert` has no way to fight. */
export type NoteKind = "creature" | "lore" | "inert" | "other";

const PAPERWORK = /^(?:templates?|index|readme|moc)$/iu;
const PLACEHOLDER = /<%|\{\{/;
const THING = /^#?(?:object|vehicle|item|trap|hazard|spell|location)s?(?:\/|$)/i;
const CREATURE = /\b(?:statblock|monster|creature|beast|npc)s?\b/i;
const STEM = 4;

/** "Cave bear" is one of the "Bears", but "Goblin" is only listed in "All monsters". */
function isKindOf(title: string, name: string): boolean {
  const stems = wordsIn(name).map((word) => word.slice(0, STEM));
  return wordsIn(title).some((word) => stems.includes(word.slice(0, STEM)));
}

/** `list` is the name of the folder or the tag. */
export function kindOfNote({ path, text }: Note, block: StatBlock, list: string): NoteKind {
  const { stranger } = block;
  const { readings, entries } = stranger ?? block;
  const name = partedAtCapitals(noteName(path));
  const types = labelled(block.entries, "type").map(({ value }) => value);
  const isPaperwork = [name, ...path.split("/").slice(-2, -1), ...types].some((words) =>
    words.split(/\P{L}/u).some((word) => PAPERWORK.test(word)),
  );
  if (isPaperwork || PLACEHOLDER.test(text) || types.some((type) => THING.test(type))) return "other";
  const hasHitPoints =
    readings.hp.found ?? labelled(entries, ...HIT_POINT_LABELS).some(({ value }) => /[1-9½]/.test(value));
  const isList = stranger && !stranger.isAlone && !isKindOf(stranger.title, name);
  if (!hasHitPoints || isList) return squashed(name) === squashed(list) ? "other" : "lore";
  // A door or a boat has hit points and an armour class too, but does not fight.
  const acts =
    [readings.attack, readings.damage, readings.hitDice, readings.xp, readings.save].some(isGiven) ||
    hasLabel(entries, "attack", "attacks", "damage", "morale", "level", "ability");
  return acts || types.some((type) => CREATURE.test(type)) ? "creature" : "inert";
}
