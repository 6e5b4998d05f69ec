// Drawing a creature from a `Folder/` or a `#tag`, whose notes are not all creatures.
import { type Procedure, warn } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { type Link, linksIn } from "../markdown/links";
import { pickRow } from "../tables/pick";
import { type Row, type Table, TableError, noteName } from "../tables/table";
import { isGiven } from "./numbers/reading";
import { labelled } from "./places/entry";
import { squashed } from "./places/labels";
import type { StatBlock } from "./stat-block";
import { statBlockAt } from "./stat-block-at";

const MOST_DRAWS = 5;
const MOST_NOTES = 500;
const PAPERWORK = /(?:^|[^\p{L}])(?:templates?|index|readme|moc)(?:$|[^\p{Ll}])/iu;
const PLACEHOLDER = /<%|\{\{/;
const THING = /^#?(?:object|vehicle|item|trap|hazard|spell|location)s?(?:\/|$)/i;
const CREATURE = /\b(?:statblock|monster|creature|beast|npc)s?\b/i;

/** `lore` has no hit points, and so may or may not be about a creature. */
function kindOf({ path }: Link, list: string, block: StatBlock): "creature" | "lore" | "other" {
  const { readings, entries } = block.stranger ?? block;
  const types = labelled(block.entries, "type").map(({ value }) => value);
  const names = [noteName(path).replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 "), ...path.split("/").slice(-2, -1)];
  const isBlank = [
    ...entries.map(({ value }) => value),
    ...entries.flatMap(({ under }) => under.map(({ title }) => title)),
  ].some((text) => PLACEHOLDER.test(text));
  if (
    isBlank ||
    [...names, ...types].some((name) => PAPERWORK.test(name)) ||
    types.some((type) => THING.test(type))
  )
    return "other";
  if (!isGiven(readings.hp) && !isGiven(readings.hitDice))
    return squashed(noteName(path)) === squashed(list) ? "other" : "lore";
  // A door or a boat has hit points and an armour class too, but does not fight.
  const acts =
    [readings.attack, readings.damage, readings.hitDice, readings.xp, readings.save].some(isGiven) ||
    labelled(entries, "attack", "attacks", "damage", "morale", "level", "ability").length > 0;
  return acts || types.some((type) => CREATURE.test(type)) ? "creature" : "other";
}

export interface Drawn {
  /** A link to its note. */
  written: string;
  /** The rolls that found it, as the log shows them. */
  dice: string;
}

/** `list` has a link in each row, as seen from the note at `from`. Only the notes that come up are read. */
export function* drawCreature(list: Table, from: string): Procedure<Drawn> {
  const kinds = new Map<string, ReturnType<typeof kindOf>>();
  const [rolls, name] = [[] as string[], noteName(list.path)];
  const linkIn = (row: Row): string => row.cells[0] ?? "";
  function* isCreature(written: string): Procedure<boolean> {
    const [link] = kinds.has(written) ? [] : linksIn(written);
    const block = link && (yield* statBlockAt(link, from));
    if (link) kinds.set(written, block ? kindOf(link, name, block) : "other");
    return kinds.get(written) === "creature";
  }
  const shown = (): string => `${name}, ${rolls.join(", passed over, ")}`;

  let at = 0;
  while (rolls.length < Math.min(MOST_DRAWS, list.rows.length === 1 ? 1 : Infinity)) {
    const { row, roll } = yield* pickRow(list);
    rolls.push(showDice(roll));
    if (yield* isCreature(linkIn(row)))
      return { written: linkIn(row), dice: list.rows.length > 1 ? shown() : `${name}, its only note` };
    at = list.rows.findIndex(({ keys }) => keys === row.keys);
  }
  const inTurn = [...list.rows.slice(at), ...list.rows.slice(0, at)].slice(0, MOST_NOTES).map(linkIn);
  const dice = `${shown()}, moved on to a later note`;
  for (const written of inTurn) if (yield* isCreature(written)) return { written, dice };
  const lore = inTurn.find((written) => kinds.get(written) === "lore");
  const lack = `Varto found no creature with hit points in “${name}”`;
  if (!lore)
    throw new TableError(
      `${lack}. A creature's note needs hit points, and an attack, damage, hit dice or XP.`,
    );
  yield* warn([`${lack}, so its fights are yours to settle.`], true);
  return { written: lore, dice: lore === inTurn[0] ? shown() : dice };
}
