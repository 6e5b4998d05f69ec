// Every number that a note gives under a name, for a roll to use. None is ever worked out from another.
import { lazy } from "../dice/lazy";
import { narrowed } from "../dice/narrow";
import { present } from "../english/words";
import { isDelimiter } from "../tables/blocks";
import { splitCells } from "../tables/cells";
import { type ParseYaml, type Subject, statedIn } from "./entries";
import { ANY_DIGIT, type ScopedLine } from "./places/body";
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
const PAIR = lazy(
  () =>
    new RegExp(
      String.raw`[ ,;|·•]*(\p{L}[\p{L}\p{M} _'’-]{0,30}?) ?(?::{1,2} ?| )(${VALUE})\.?(?=$|[ ,;|·•])`,
      "gu",
    ),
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
  const stat = (digits: string, part?: SheetStat["part"]): SheetStat => ({
    ...place,
    part,
    value: Number(digits) + 0,
  });
  if (second === undefined) return [stat(first)];
  const isSigned = /^[-+]/.test(first) && !/^[-+]/.test(second);
  const isNowAndMax = slash && !/[-+]/.test(first + second);
  const pair = (one: SheetStat["part"], other: SheetStat["part"]): SheetStat[] => [
    stat(first, one),
    stat(second, other),
  ];
  if (isNowAndMax) return pair("now", "max");
  return isSigned ? pair("mod", "score") : pair("score", "mod");
}

function inKeys(nodes: readonly YamlNode[], above: string[] = [], optional = 0): SheetStat[] {
  return (above.length > DEEPEST ? [] : nodes).flatMap((node) => {
    const { key, line, text } = node;
    const inner = node.inner();
    const name = key || textAt(inner, /^(?:name|label)$/);
    const path = present(...above, statWord(name));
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
function pairsIn(line: string): RegExpMatchArray[] {
  const text = shownText(line.replace(/^\s*(?:[-*+•]\s+|#{1,6} (?=.*:))/, ""));
  const isAllPairs = text.replace(PAIR(), "").trim() === "";
  return [...line.matchAll(IN_BRACKETS), ...(isAllPairs ? text.matchAll(PAIR()) : [])];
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
    const [side = ""] = cells;
    const isPairs = cells.every((cell, at) => at % 2 === 1 || cell === "" || isLabel(cell));
    return cells.flatMap((cell, at) => {
      const title = titles[at] ?? "";
      const labels = !isLabel(side) ? [title] : isPairs && !isAcross ? [cells[at - 1] ?? ""] : [side, title];
      // "| | STR | DEX |" has a row for the score and one for the modifier, and the names are at the top.
      const isByColumn = labels.length > 1 && isAcross && !isLabel(titles[0]);
      return statsAt(placeOf(row, ...(isByColumn ? labels.reverse() : labels)), cell);
    });
  });
}

export function statsIn(note: string, parseYaml: ParseYaml, subject: Subject): SheetStat[] {
  const { keys, lines, strangerOver } = statedIn(note, parseYaml, subject);
  const placeOf = ({ under, line }: ScopedLine, ...labels: string[]): Place => ({
    path: [...present(strangerOver(under)), ...labels].map(statWord),
    optional: 0,
    line,
  });
  const stats = inKeys(keys);
  let grid: ScopedLine[] = [];
  for (const line of lines) {
    if (line.isRow) {
      if (!isDelimiter(line.text.trim())) grid.push(line);
      continue;
    }
    stats.push(...inGrid(grid, placeOf));
    grid = [];
    if (ANY_DIGIT.test(line.text))
      for (const [, key = "", value = ""] of pairsIn(narrowed(line.text)))
        stats.push(...statsAt(placeOf(line, key), shownText(value)));
  }
  return [...stats, ...inGrid(grid, placeOf)].slice(0, MOST_STATS);
}
