// The built-in tables as a player would look them up, with no help from the plugin's reader.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["dungeon/rules/built-in", "tables/house"].map((folder) =>
  join(import.meta.dirname, "../../src", folder),
);

function rowsIn(path: string): Record<string, string>[] {
  return (readFileSync(path, "utf8").match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
    const [titles = [], , ...rows] = table
      .trim()
      .split("\n")
      .map((line) => line.split("|").map((cell) => cell.trim()));
    return rows.map((cells) => Object.fromEntries(titles.map((title, at) => [title, cells[at] ?? ""])));
  });
}

const ROWS = FOLDERS.flatMap((folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".md") ? rowsIn(join(folder, file)) : [])),
);

const cells = (row, titles: string[]): string[] => titles.flatMap((title) => row[title] || []);

const otherNames = (row): string[] => cells(row, ["Also called"]).flatMap((cell) => cell.split("; "));

export const OTHER_NAMES = ROWS.flatMap(otherNames);

export const NAMES = ROWS.flatMap((row) =>
  cells(row, ["Beast", "Boss", "Monster", "Trap", "Treasure", "Item", "Other items", "Feature"])
    .flatMap((cell) => cell.split("; "))
    .map((name) => name.replace(/ \(.*\)$/, "")),
).concat(OTHER_NAMES);

export const TALENTS = ROWS.flatMap((row) => cells(row, ["Talent"]));

export const QUESTS = ROWS.filter((row) => row.Quest);

/** A typed quest has no row. */
export const questCalled = (goal?: string) => QUESTS.find((row) => row.Quest === goal);

export const isSignOf = (goal: string | undefined, sign: string) =>
  Boolean(questCalled(goal)?.Signs?.split("; ").includes(sign)) || ROWS.some((row) => row.Sign === sign);

/** What the table of gear says that an item does. */
export const effectOf = (item: string) =>
  ROWS.find((row) => row.Item?.startsWith(`${item} (`))?.Item?.slice(item.length + 2, -1);

export const isAlsoCalled = (name: string, other: string) =>
  ROWS.some((row) => row.Treasure === name && otherNames(row).includes(other));

const PAIRS = new Set(
  ROWS.flatMap((row) =>
    cells(row, ["Beast", "Boss", "Treasure", "Room", "Feature"]).flatMap((name) =>
      cells(row, ["Flavour", "Detail"]).map((line) => `${name}|${line}`),
    ),
  ),
);

export const isLineOf = (name: string, line: string) => PAIRS.has(`${name}|${line}`);
