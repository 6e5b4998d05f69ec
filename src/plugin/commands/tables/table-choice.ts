// One entry of the table picker, and how far up it stands.
import { HOUSE_NOTES } from "../../../tables/house";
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
  aliases?: string[];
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

export function inOrder(choices: readonly TableChoice[]): TableChoice[] {
  return STANDINGS.flatMap((standing) => choices.filter((choice) => choice.standing === standing));
}

/** For a built-in table, or a player's copy of one. */
export function standingOfHouse(name: string): Standing | undefined {
  const house = Object.keys(HOUSE_NOTES).find((known) => known.toLowerCase() === name.toLowerCase());
  return house === undefined ? undefined : GAME_PARTS.includes(house) ? "game's part" : "built in";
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
  const each = tables.map(({ name, nth, aliases, isDice }): TableChoice => ({
    title: name,
    detail: path,
    aliases: [...aliases, note],
    standing: (name === note ? house : undefined) ?? (isDice ? "dice" : plain),
    value: { path, name, nth },
  }));
  // A table with its note's name stands in for the note, which would leave no way to roll them all.
  if (tables.length < 2 || tables.every(({ name }) => name !== note)) return each;
  const value = { path, headings: [], every: true };
  return [...each, { title: note, detail: `Every table in it · ${path}`, standing: house ?? plain, value }];
}
