// Every number that a note gives under a name, for a roll to use. None is ever worked out from another.
import { narrowed } from "../dice/narrow";
import { present } from "../english/words";
import { isDelimiter } from "../tables/blocks";
import { splitCells } from "../tables/cells";
import { type ParseYaml, type Subject, statedIn } from "./entries";
import type { ScopedLine } from "./places/body";
import { shownText } from "./places/entry";
import { textAt } from "./places/keys";
import { isSection } from "./places/titles";
import type { YamlNode } from "./places/yaml";

export interface SheetStat {
  /** Its name, after those of the keys or the heading that it is under. */
  path: string[];
  /** How many of those a roll may leave out, since they only say which part of the sheet it is in. */
  optional: number;
  /** For one of a pair, such as `16 (+3)`. */
  part?: "score" | "mod" | "now" | "max";
  value: number;
  line: number;
}

type Place = Pick<SheetStat, "path" | "optional" | "line">;

const DEEPEST = 4;
const MOST_STATS = 500;
const NUMBER = String.raw`[-+]?\d{1,9}`;
const VALUE = String.raw`(${NUMBER})(?: ?[([] ?(${NUMBER}) ?[)\]]| ?(/) ?(${NUMBER}))?`;
const WHOLE_VALUE = new RegExp(`^${VALUE}$`);
const PAIR = new RegExp(
  String.raw`[ ,;|·•]*(\p{L}[\p{L}\p{M} _'’-]{0,30}?) ?(?::{1,2} ?| )(${VALUE})\.?(?=$|[ ,;|·•])`,
  "gu",
);
const IN_BRACKETS = /[[(]([^[\]():]{1,40})::([^[\]()]*(?:\([^()]*\))?) ?[\])]/g;
/** Fantasy Statblocks gives these as a list of six. */
const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

/** As a roll writes it: "Wis Mod" is `wis_mod`. */
export function statWord(label: string): string {
  return (
    narrowed(label)
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu) ?? []
  ).join("_");
}

function statsAt(place: Place, text: string): SheetStat[] {
  const [, first, bracketed, slash, afterSlash] = WHOLE_VALUE.exec(narrowed(text).trim()) ?? [];
  const second = bracketed ?? afterSlash;
  if (first === undefined || !place.path.every((word) => /^\p{L}/u.test(word))) return [];
  if (second === undefined) return [{ ...place, value: Number(first) + 0 }];
  const isSigned = /^[-+]/.test(first) && !/^[-+]/.test(second);
  const isNowAndMax = slash && !/[-+]/.test(first + second);
  const parts = isNowAndMax
    ? (["now", "max"] as const)
    : isSigned
      ? (["mod", "score"] as const)
      : (["score", "mod"] as const);
  return parts.map((part, at) => ({ ...place, part, value: Number(at === 0 ? first : second) + 0 }));
}

function inKeys(nodes: readonly YamlNode[], above: string[] = [], optional = 0): SheetStat[] {
  return (above.length > DEEPEST ? [] : nodes).flatMap((node) => {
    const { key, line, text } = node;
    const inner = node.inner();
    const name = key || textAt(inner, /^(?:name|label)$/);
    const path = [...above, ...present(statWord(name))];
    const value = text ?? (!key && textAt(inner, /^(?:value|desc)$/));
    if (value) return name ? statsAt({ path, optional, line }, shownText(value)) : [];
    if (key === "stats" && inner.length === ABILITIES.length && inner.every((one) => !one.key && one.text))
      return ABILITIES.flatMap((ability, at) =>
        statsAt({ path: [...path, ability], optional: optional + 1, line }, inner[at]?.text ?? ""),
      );
    return inKeys(inner, path, optional === above.length && isSection(name) ? path.length : optional);
  });
}

/** Only a line that is nothing but names and numbers counts, so that no sentence gives one. */
function pairsIn(line: string): [string, string][] {
  const fields = [...line.matchAll(IN_BRACKETS)].map(([, key = "", value = ""]): [string, string] => [
    key,
    value,
  ]);
  const text = shownText(line.replace(/^\s*(?:[-*+•]\s+|#{1,6} (?=.*:))/, ""));
  const isAllPairs = text.replace(PAIR, "").trim() === "";
  const pairs = isAllPairs ? [...text.matchAll(PAIR)] : [];
  return [...fields, ...pairs.map(([, key = "", value = ""]): [string, string] => [key, value])];
}

/** Each cell is named by its row, its column or both. The first row is the header. */
function inGrid(
  rows: readonly ScopedLine[],
  placeOf: (row: ScopedLine, ...labels: string[]) => Place,
): SheetStat[] {
  const cellsOf = ({ text }: ScopedLine): string[] => splitCells(text.trim()).map(shownText);
  const isLabel = (cell = ""): boolean => /^\p{L}/u.test(cell);
  const titles = rows[0] ? cellsOf(rows[0]) : [];
  const isAcross =
    titles.length > 2 && titles.slice(1).every(isLabel) && (rows.length <= 3 || !isLabel(titles[0]));
  return rows.flatMap((row) => {
    const cells = cellsOf(row);
    const isPairs = cells.every((cell, at) => at % 2 === 1 || cell === "" || isLabel(cell));
    return cells.flatMap((cell, at) => {
      const [side = "", title = ""] = [cells[0], titles[at]];
      const labels = !isLabel(side) ? [title] : isPairs && !isAcross ? [cells[at - 1] ?? ""] : [side, title];
      // "| | STR | DEX |" has a row for the score and one for the modifier, and the names are at the top.
      const isByColumn = labels.length > 1 && isAcross && !isLabel(titles[0]);
      return statsAt(placeOf(row, ...(isByColumn ? labels.reverse() : labels)), cell);
    });
  });
}

function inLines(
  lines: readonly ScopedLine[],
  strangerOver: (line: ScopedLine) => string | undefined,
): SheetStat[] {
  const placeOf = (row: ScopedLine, ...labels: string[]): Place => ({
    path: [...present(strangerOver(row)), ...labels].map(statWord),
    optional: 0,
    line: row.line,
  });
  const stats: SheetStat[] = [];
  let grid: ScopedLine[] = [];
  const endGrid = (): void => {
    stats.push(...inGrid(grid, placeOf));
    grid = [];
  };
  for (const line of lines) {
    if (!line.isRow) endGrid();
    else if (!isDelimiter(line.text.trim())) grid.push(line);
    if (!line.isRow && /[\d０-９]/.test(line.text))
      stats.push(
        ...pairsIn(narrowed(line.text)).flatMap(([key, value]) =>
          statsAt(placeOf(line, key), shownText(value)),
        ),
      );
  }
  endGrid();
  return stats;
}

export function statsIn(note: string, parseYaml: ParseYaml, subject: Subject): SheetStat[] {
  const { keys, lines, strangerOver } = statedIn(note, parseYaml, subject);
  return [...inKeys(keys), ...inLines(lines, ({ under }) => strangerOver(under))].slice(0, MOST_STATS);
}
