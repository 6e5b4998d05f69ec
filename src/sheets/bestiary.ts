// Drawing a creature from a `Folder/` or a `#tag`, whose notes are not all creatures.
import { type Procedure, ask, warn } from "../dice/procedure";
import { showDice } from "../dice/roll";
import { linksIn } from "../markdown/links";
import type { TableLink } from "../tables/link";
import { pickRow } from "../tables/pick";
import { NestedRoller } from "../tables/roller";
import { type Row, type Table, TableError, noteName } from "../tables/table";
import { type NoteKind, kindOfNote } from "./note-kind";
import { statBlockAt } from "./stat-block-at";

const MOST_DRAWS = 5;
const MOST_NOTES = 500;

/** Null if the folder or the tag has no notes. Rolling on it then tells the player why. */
export function* notesOf(link: TableLink, from: string): Procedure<Table | null> {
  try {
    return (yield* new NestedRoller().resolve(link, { path: from })).table;
  } catch (error) {
    if (error instanceof TableError) return null;
    throw error;
  }
}

export interface Drawn {
  /** A link to its note. */
  written: string;
  /** The rolls that found it, as the log shows them. */
  dice: string;
}

/** `list` has a link in each row, as seen from the note at `from`. Only the notes that come up are read. */
export function* drawCreature(list: Table, from: string, isOwnSystem: boolean): Procedure<Drawn> {
  const kinds = new Map<string, NoteKind>();
  const rolls: string[] = [];
  const name = noteName(list.path);
  const linkIn = (row: Row): string => row.cells[0] ?? "";
  function* isCreature(written: string): Procedure<boolean> {
    const [link] = kinds.has(written) ? [] : linksIn(written);
    if (link) {
      const block = yield* statBlockAt(link, from);
      const note = yield* ask((answerer) => answerer.note(link.path, from));
      const kind = note && block ? kindOfNote(note, block, name) : "other";
      // The player's own system needs no more than hit points.
      kinds.set(written, isOwnSystem && kind === "inert" ? "creature" : kind);
      if (!isOwnSystem && kind === "inert")
        yield* warn(
          [
            `“${noteName(link.path)}” is passed over as no creature, since it has no attack, damage, hit dice or XP.`,
          ],
          true,
        );
    }
    return kinds.get(written) === "creature";
  }
  const shown = (): string => `${name}, ${rolls.join(", passed over, ")}`;

  let at = 0;
  while (rolls.length < (list.rows.length > 1 ? MOST_DRAWS : 1)) {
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
  if (!isOwnSystem) yield* warn([`${lack}, so its fights are yours to settle.`], true);
  return { written: lore, dice: lore === inTurn[0] ? shown() : dice };
}
