// A note's numbers, for a script.
import type { Procedure } from "../dice/procedure";
import { present } from "../english/words";
import { linksIn } from "../markdown/links";
import { excerpt } from "../save/syntax";
import { titleOf, whyNothing } from "./hero-note";
import {
  type Readings,
  SHEET_FIELDS,
  type SheetField,
  type StatBlock,
  doubtsOf,
  unreadOf,
} from "./stat-block";
import { statBlockAt } from "./stat-block-at";

export interface Sheet {
  numbers: { [Field in SheetField]?: NonNullable<Readings[Field]["found"]>["value"] } & { name?: string };
  warnings: string[];
}

const LONGEST_LINK = 1000;

export function sheetOf(title: string, block: StatBlock): Sheet {
  const { name, readings, flaws } = block;
  const read = SHEET_FIELDS.flatMap((field) => {
    const { found } = readings[field];
    return found ? [[field, found.value] as const] : [];
  });
  const isLifeless = !readings.hp.found && !readings.hitDice.found;
  const gaps =
    read.length === 0
      ? [whyNothing(title, block)]
      : present(
          ...flaws.map((flaw) => `Part of the note “${title}” could not be read: ${flaw}.`),
          isLifeless && `The note “${title}” gives no hit points that Varto can read.`,
        );
  return {
    numbers: { ...(name && read.length > 0 && { name }), ...Object.fromEntries(read) },
    warnings: [...gaps, ...unreadOf(block, SHEET_FIELDS), ...doubtsOf(readings, SHEET_FIELDS)],
  };
}

/** `link` is `[[Note]]` or `[[Note#Heading]]`; the brackets may be left off. */
export function* readSheet(link: unknown): Procedure<Sheet> {
  if (typeof link !== "string") throw new Error('"link" must be text, such as "[[Dagna]]".');
  const written = link.trim();
  const [target] =
    written.length > LONGEST_LINK ? [] : linksIn(/^!?\[/.test(written) ? written : `[[${written}]]`);
  // A link cannot hold square brackets, but a path can.
  const { path = "", anchor = null } = target ?? (/\.md$/.test(written) ? { path: written } : {});
  if (!path) throw new Error(`${excerpt(written)} is not a link such as [[Note]] or [[Note#Heading]].`);
  const block = yield* statBlockAt({ path, anchor }, "");
  if (!block) throw new Error(`There is no note ${excerpt(path)}.`);
  return sheetOf(target ? titleOf(target) : path, block);
}
