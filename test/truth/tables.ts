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
  cells(row, ["Beast", "Monster", "Trap", "Treasure", "Item", "Feature"]),
).concat(OTHER_NAMES);

export const isAlsoCalled = (name: string, other: string) =>
  ROWS.some((row) => row.Treasure === name && otherNames(row).includes(other));

const PAIRS = new Set(
  ROWS.flatMap((row) =>
    cells(row, ["Beast", "Treasure", "Room", "Feature"]).flatMap((name) =>
      cells(row, ["Flavour", "Detail"]).map((line) => `${name}|${line}`),
    ),
  ),
);

export const isLineOf = (name: string, line: string) => PAIRS.has(`${name}|${line}`);
