// One entry of the table picker, and how far up it stands.
import { type Placed, groupsOf } from "../../../tables/groups";
import { builtInNote } from "../../../tables/house";
import { type Table, noteName } from "../../../tables/table";
import type { Choice } from "../../prompts/picker";
import type { TableRef } from "./recent";

/** An `unread` one is known only from metadata, and may or may not have a die. */
const STANDINGS = ["first", "dice", "unread", "list", "built in", "far list", "game's part"] as const;
type Standing = (typeof STANDINGS)[number];

/** The built-in tables whose rows mean little outside a game or a command. */
const GAME_PARTS = ["Reactions", "Speechless", "Death Dealer", "Box monsters", "Box traps", "Oracle"];

export interface TableChoice extends Choice<TableRef> {
  /** Other words that a search can match. */
  aliases: string[];
  standing: Standing;
}

/** All that the picker needs of a table, so that its note's text need not be kept. */
export interface Listed extends Pick<Table, "name" | "aliases" | "firstLine" | "lastLine"> {
  /** Among the note's tables of that name. */
  nth: number;
  isDice: boolean;
  /** Its die, or its rows if it is for looking things up in. */
  size: string;
}

export function tableChoice(
  standing: Standing,
  title: string,
  detail: string,
  value: TableRef,
  aliases: string[] = [],
): TableChoice {
  return { standing, title, detail, value, aliases };
}

export function inOrder(choices: readonly TableChoice[]): TableChoice[] {
  return STANDINGS.flatMap((standing) => choices.filter((choice) => choice.standing === standing));
}

/** For a built-in table, or a player's copy of one. */
export function standingOfHouse(name: string): Standing | undefined {
  const house = builtInNote(name);
  if (!house) return undefined;
  return GAME_PARTS.includes(house.path) ? "game's part" : "built in";
}

export function listed(tables: readonly Table[]): Listed[] {
  const counts = new Map<string, number>();
  return tables.flatMap(
    ({ name, aliases, headings, link, kind, keyTitle, dice, rows, firstLine, lastLine }) => {
      const nth = counts.get(name) ?? 0;
      counts.set(name, nth + 1);
      if (kind === "clutter") return [];
      const ids = link?.startsWith("^") ? [link.slice(1).replaceAll("-", " ")] : [];
      const size = kind === "plain" && keyTitle ? `${rows.length} rows` : dice.notation;
      const words = [...aliases, ...headings, ...ids];
      return [{ name, aliases: words, nth, isDice: kind === "dice", size, firstLine, lastLine }];
    },
  );
}

/** The tables of another note. `plain` is the standing of those that have no die. */
export function choicesOf(path: string, tables: readonly Listed[], plain: Standing): TableChoice[] {
  const note = noteName(path);
  const house = plain === "list" ? standingOfHouse(note) : undefined;
  const each = tables.map(({ name, nth, aliases, isDice }) => {
    const standing = (name === note ? house : undefined) ?? (isDice ? "dice" : plain);
    return tableChoice(standing, name, path, { path, name, nth }, [...aliases, note]);
  });
  // A table with its note's name stands in for the note, which would leave no way to roll them all.
  if (tables.length < 2 || tables.every(({ name }) => name !== note)) return each;
  const value = { path, headings: [], every: true };
  return [...each, tableChoice(house ?? plain, note, `Every table in it · ${path}`, value)];
}

/** One for each heading that has several of these tables under it. */
export function groupChoices(
  path: string,
  tables: readonly Placed[],
  standing: Standing,
  detailFor: (count: number) => string,
): TableChoice[] {
  return groupsOf(tables)
    .filter(({ headings }) => headings.length > 0)
    .map(({ name, headings, tables: { length } }) =>
      tableChoice(standing, name, `Every table under it · ${detailFor(length)}`, {
        path,
        headings,
        every: true,
      }),
    );
}
